;; valid
declare noundef align 8 ptr @a(ptr returned nonnull, i32 zeroext, ptr writable) memory(argmem: write)
declare void @s(ptr, ptr sret(i32) inreg, ptr inalloca(i32))
declare <2 x i32> @b(<4 x i16> returned) noinline optnone vscale_range(2, 0)
declare ptr @zeroed(i64, i64) allockind("alloc,zeroed") allocsize(0, 1) "alloc-family"="mine"
declare ptr @plain(i64, i64) allockind("alloc") "alloc-family"="mine" "alloc-variant-zeroed"="zeroed"
declare void @c() unnamed_addr jumptable "frame-pointer"="non-leaf" "denormal-fp-math"="ieee,dynamic" "warn-stack-size"="80"
declare void @d(ptr, ...) "target-features"="+a,-b" "modular-format"="printf,1,2,f,g" "no-jump-tables"="true"
declare void @e(i32, ptr) "vector-function-abi-variant"="_ZGV_LLVM_N2vl8a16_e(e2),_ZGVnM4uRs0_e(e4)"
;; Attribute 'zeroext' applied to incompatible type!
declare void @f(ptr zeroext)
;; Attributes 'zeroext and signext' are incompatible!
declare void @f(i8 zeroext signext)
;; Attributes writable and readonly are incompatible!
declare void @f(ptr writable readonly)
;; Attribute writable and memory without argmem: write are incompatible!
declare void @f(ptr writable) memory(read)
;; More than one parameter has attribute nest!
declare void @f(ptr nest, i32, ptr nest)
;; Incompatible argument and return types for 'returned' attribute
declare i32 @f(float returned)
;; Attribute 'sret' is not on first or second parameter!
declare void @f(i32, i32, ptr sret(i32))
;; inalloca isn't on the last parameter!
declare void @f(ptr inalloca(i32), i32)
;; immarg attribute only applies to intrinsics
declare void @f(i32 immarg)
;; huge 'byref' arguments are unsupported
declare void @f(ptr byref([4294967296 x i8]))
;; Attribute 'optnone' requires 'noinline'!
declare void @f() optnone
;; Attributes 'minsize and optdebug' are incompatible!
declare void @f() minsize optdebug
;; 'allocsize' number of elements argument must refer to an integer parameter
declare ptr @f(i64, ptr) allocsize(0, 1)
;; 'allockind("free")' doesn't allow uninitialized, zeroed, or aligned modifiers.
declare void @f(ptr) allockind("free,zeroed")
;; 'alloc-variant-zeroed' must name a function with the same signature
declare ptr @g() allockind("alloc,zeroed")
declare ptr @f(i64) "alloc-variant-zeroed"="g"
;; 'vscale_range' minimum cannot be greater than maximum
declare void @f() vscale_range(4, 2)
;; target-features attribute should not contain an empty string
declare void @f() "target-features"="+a,,+b"
;; target feature 'avx' must start with a '+' or '-'
declare void @f() "target-features"="avx"
;; modular-format attribute first arg index is out of bounds
declare void @f(ptr) "modular-format"="printf,1,2,f,g"
;; invalid name for a VFABI variant: _ZGVnN2vv_f
declare void @f(i32) "vector-function-abi-variant"="_ZGVnN2vv_f"
;; 'sign-return-address-key' present without `sign-return-address`
declare void @f() "sign-return-address-key"="a_key"
;; 'aarch64_preserves_za' and 'aarch64_za_state_agnostic' are mutually exclusive
declare void @f() "aarch64_in_za" "aarch64_out_za"
;; Attribute 'aarch64_zt0_undef' can only be applied to a callsite.
declare void @f() "aarch64_zt0_undef"
;; Calling convention does not support varargs or perfect forwarding!
declare fastcc void @f(...)
;; Calling convention disallows byval
declare amdgpu_kernel void @f(ptr byval(i32))
;; Calling convention requires first argument to be i1
declare amdgpu_gfx_whole_wave void @f(i32)
;; invalid name for a VFABI variant: _ZGVsMxu_f
declare void @f(i32) "vector-function-abi-variant"="_ZGVsMxu_f"
