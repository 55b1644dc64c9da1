;; valid
define i32 @loop(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %head ]
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %head
exit:
  ret i32 %next
dead:
  %a = add i32 %b, %a
  %b = add i32 %a, %next
  br label %exit
}
;; valid
define i64 @edges(i32 %x) {
entry:
  switch i32 %x, label %join [ i32 0, label %join i32 1, label %other ]
other:
  br label %join
join:
  %v = phi i64 [ 123456789012, %entry ], [ 2, %other ], [ 123456789012, %entry ]
  ret i64 %v
}
;; Entry block to function must not have predecessors!
define void @f() {
entry:
  br label %entry
}
;; blockaddress may not be used with the entry block!
@g = global ptr blockaddress(@f, %entry)
define void @f() {
entry:
  ret void
}
;; Instruction does not dominate all uses!
define i32 @f(i1 %c) {
  br i1 %c, label %a, label %b
a:
  %x = add i32 1, 2
  br label %b
b:
  ret i32 %x
}
;; Instruction does not dominate all uses!
define i32 @f() {
  %y = select i1 true, i32 0, i32 %x
  %x = add i32 1, 2
  ret i32 %y
}
;; Instruction does not dominate all uses!
define i32 @f() {
  br label %b
dead:
  %x = add i32 1, 2
  br label %b
b:
  ret i32 %x
}
;; Instruction does not dominate all uses!
define i32 @f() {
entry:
  br label %b
b:
  %p = phi i32 [ %x, %entry ]
  %x = add i32 1, 2
  ret i32 %p
}
;; Only PHI nodes may reference their own value!
define void @f() {
  %x = add i32 %x, 1
  ret void
}
;; PHINode should have one entry for each predecessor of its parent basic block!
define void @f(i1 %c) {
entry:
  br i1 %c, label %b, label %b
b:
  %p = phi i32 [ 0, %entry ]
  ret void
}
;; PHI node entries do not match predecessors!
define void @f() {
  br label %b
b:
  %p = phi i32 [ 0, %b ]
  ret void
}
;; PHI node has multiple entries for the same basic block with different incoming values!
define void @f(i1 %c) {
entry:
  br i1 %c, label %b, label %b
b:
  %p = phi i32 [ 0, %entry ], [ 1, %entry ]
  ret void
}
;; PHI nodes not grouped at top of basic block!
define void @f() {
entry:
  br label %b
b:
  fence acquire
  %p = phi i32 [ 0, %entry ]
  ret void
}
;; PHI nodes cannot have token type!
define void @f() {
entry:
  br label %b
b:
  %p = phi token [ none, %entry ]
  ret void
}
;; valid
define i32 @f() personality ptr @f {
entry:
  %x = invoke i32 @f() to label %ok unwind label %pad
ok:
  %p = phi i32 [ %x, %entry ], [ %x, %ok ]
  br i1 true, label %ok, label %exit
exit:
  ret i32 %x
pad:
  %e = landingpad { ptr, i32 } cleanup catch ptr null filter [1 x ptr] [ptr @f]
  resume { ptr, i32 } %e
}
;; Instruction does not dominate all uses!
define i32 @f() personality ptr @f {
  %x = invoke i32 @f() to label %ok unwind label %pad
ok:
  ret i32 %x
pad:
  %e = landingpad i32 cleanup
  br label %ok
}
;; Instruction does not dominate all uses!
define i32 @f() personality ptr @f {
entry:
  %x = invoke i32 @f() to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %p = phi i32 [ %x, %entry ]
  %e = landingpad i32 cleanup
  ret i32 %p
}
;; valid
define void @f(ptr %p, ptr swifterror %e) {
  %slot = alloca swifterror ptr
  store ptr null, ptr %slot
  %error = load ptr, ptr %e
  call void @f(ptr %p, ptr swifterror %slot)
  %v = load atomic <2 x i32>, ptr %p acquire, align 8
  store atomic float 0.0, ptr %p release, align 4
  %x = cmpxchg ptr %p, i32 0, i32 1 seq_cst monotonic
  %y = atomicrmw fadd ptr %p, <2 x half> zeroinitializer monotonic
  %a = ptrtoaddr ptr %p to i64
  ret void
}
;; atomic load operand must have integer, pointer, floating point, or vector type!
define void @f(ptr %p) {
  %v = load atomic { i32 }, ptr %p acquire, align 4
  ret void
}
;; atomic memory access' size must be byte-sized
define void @f(ptr %p) {
  store atomic i1 true, ptr %p release, align 4
  ret void
}
;; atomic memory access' operand must have a power-of-two size
define void @f(ptr %p) {
  %x = cmpxchg ptr %p, i24 0, i24 1 seq_cst monotonic, align 4
  ret void
}
;; cmpxchg operand must have integer or pointer type
define void @f(ptr %p) {
  %x = cmpxchg ptr %p, float 0.0, float 1.0 seq_cst monotonic
  ret void
}
;; PtrToAddr result must be address width
define void @f(ptr %p) {
  %a = ptrtoaddr ptr %p to i32
  ret void
}
;; PtrToAddr result must be address width
@g = global i32 ptrtoaddr (ptr @g to i32)
;; swifterror alloca must have pointer type
define void @f() {
  %a = alloca swifterror i32
  ret void
}
;; swifterror alloca must not be array allocation
define void @f() {
  %a = alloca swifterror ptr, i32 2
  ret void
}
;; swifterror value should be the second operand when used by stores
define void @f(ptr swifterror %e) {
  store ptr %e, ptr null
  ret void
}
;; swifterror value when used in a callsite should be marked with swifterror attribute
declare void @g(ptr)
define void @f(ptr swifterror %e) {
  call void @g(ptr %e)
  ret void
}
;; Alloca has illegal target extension type
define void @f() {
  %a = alloca [2 x target("amdgcn.named.barrier", 0)]
  ret void
}
;; cannot use argument of naked function
define i32 @f(i32 %x) naked {
  ret i32 %x
}
