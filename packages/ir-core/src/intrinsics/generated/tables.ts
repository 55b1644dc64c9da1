// Generated from LLVM 22's Intrinsics.td by `npm run generate:intrinsics`. Do not edit.
import type { StoredIntrinsics } from "../table-format";

export const INTRINSICS: StoredIntrinsics = {
targets: {
"": `0 abs
2 cos
3 ddressofreturnaddress
20 just.trampoline
16 lloc.token.id
10 w.runtime.check
13 sanitize.address
7 hwaddress
9 memory
6 thread
15 ubsan.check
16 nnotation
9 rithmetic.fence
15 san.check.memaccess
18 in
2 sume
5 tan
0 2
5 bitreverse
9 swap
5 call.preallocated.arg
3 setup
5 teardown
22 br.landingpad
15 nonicalize
11 eil
3 lear_cache
9 mul
4 odeview.annotation
17 nvert.from.fp16
9 to.fp16
13 pysign
6 ro.align
3 loc
0 a.alloc
5 free
4 get
9 sync.context.alloc
5 dealloc
15 resume
6 size.replace
17 wait.suspend.bool
4 handle
6 void
18 begin
0 .custom.abi
16 destroy
6 one
4 end
0 .async
5 results
11 frame
3 ee
4 id
0 .async
5 retcon
0 .once
13 s_in_ramp
10 noop
4 prepare.async
5 retcon
12 omise
7 resume
6 save
3 ize
3 ubfn.addr
8 spend
0 .async
5 retcon
17 s
0 h
3 tlz
2 pop
3 tz
4 dbg.assign
6 declare
7 label
5 value
8 ebugtrap
8 onothing
9 eh.dwarf.cfa
9 exceptioncode
4 pointer
16 recoverfp
7 turn.i32
2 64
10 sjlj.callsite
8 functioncontext
15 longjmp
6 sda
4 setjmp
3 up.dispatch
19 typeid.for
10 unwind.init
13 xp
0 10
2 2
1 ect
0 .with.probability
19 rimental.constrained.acos
3 sin
3 tan
0 2
5 ceil
3 os
0 h
4 exp
0 2
4 fadd
3 cmp
0 s
4 div
3 loor
4 ma
1 ul
0 add
6 pext
3 tosi
2 ui
3 runc
6 rem
3 sub
4 ldexp
4 lrint
3 ound
6 og
0 10
2 2
3 rint
3 ound
6 maximum
4 num
5 inimum
4 num
6 nearbyint
9 pow
0 i
4 rint
3 ound
0 even
9 sin
0 h
2 tofp
5 qrt
4 tan
0 h
3 runc
5 uitofp
15 vergence.anchor
6 entry
5 loop
15 ttz.elts
9 deoptimize
10 gc.get.pointer.base
4 offset
18 relocate
6 sult
6 statepoint
12 et.vector.length
16 uard
5 memset.pattern
14 noalias.scope.decl
18 patchpoint
0 .void
15 stackmap
8 vector.compress
8 extract.last.active
19 histogram.add
3 uadd.sat
7 max
2 in
14 match
11 p.reverse
7 splice
5 trided.load
4 store
16 widenable.condition
32 fabs
2 ke.use
7 loor
4 ma
1 uladd
6 ptosi.sat
6 ui.sat
7 runc.round
12 rameaddress
10 exp
4 shl
1 r
4 gcread
3 oot
4 write
6 et.active.lane.mask
16 dynamic.area.offset
19 fpenv
3 mode
6 rounding
12 hwasan.check.memaccess
0 .fixedshadow
11 shortgranules
0 .fixedshadow
48 icall.branch.funnel
18 nit.trampoline
13 strprof.callsite
7 over
5 increment
0 .step
14 mcdc.parameters
10 tvbitmap.update
20 timestamp
9 value.profile
21 variant.end
3 start
14 s.constant
8 fpclass
10 launder.invariant.group
22 dexp
4 ifetime.end
3 start
13 lrint
3 ound
6 oad.relative
11 caladdress
7 escape
6 recover
10 g
0 10
2 2
2 op.decrement
0 .reg
11 pendence.raw.mask
8 war.mask
23 rint
3 ound
6 masked.compressstore
13 expandload
10 gather
6 load
4 scatter
6 tore
10 trix.column.major.load
4 store
18 multiply
8 transpose
14 ximum
0 num
7 num
5 emcpy
0 .element.unordered.atomic
24 inline
10 move
0 .element.unordered.atomic
29 set
0 .element.unordered.atomic
24 inline
12 inimum
0 num
7 num
5 odf
4 nearbyint
9 objc.arc.annotation.bottomup.bbend
3 start
16 topdown.bbend
3 start
29 utorelease
0 PoolPop
2 ush
8 ReturnValue
22 claimAutoreleasedReturnValue
25 ng.arc.noop.use
8 use
12 opyWeak
8 destroyWeak
11 initWeak
8 loadWeak
0 Retained
16 moveWeak
8 release
5 tain
0 .autorelease
12 Autorelease
0 ReturnValue
11 dReturnValue
23 Block
5 edObject
14 storeStrong
6 Weak
8 ync.enter
4 xit
9 unretainedObject
6 Pointer
15 safeClaimAutoreleasedReturnValue
36 ectsize
10 pcmarker
7 ow
0 i
3 refetch
5 serve.array.access.index
18 static.offset
11 ruct.access.index
19 union.access.index
25 otected.field.ptr
18 seudoprobe
10 tr.annotation
11 auth.auth
4 blend
5 resign
6 sign
0 .generic
11 trip
10 mask
6 ublic.type.test
16 read_register
8 volatile_register
18 cyclecounter
12 steadycounter
15 loc.none
8 set.fpenv
3 mode
10 turnaddress
12 int
3 ound
0 even
9 sadd.sat
3 with.overflow
17 cmp
3 div.fix
0 .sat
11 eh.scope.begin
5 end
9 try.begin
5 end
9 t.fpenv
3 mode
6 loop.iterations
15 rounding
11 ideeffect
8 n
0 cos
0 pi
5 h
3 max
2 in
2 ul.fix
0 .sat
7 with.overflow
17 ponentry
8 qrt
3 sa.copy
6 hl.sat
6 ub.sat
3 with.overflow
17 tackaddress
7 guard
5 protector
9 restore
7 save
6 rt.loop.iterations
19 epvector
8 rip.invariant.group
20 wift.async.context.addr
24 tan
0 h
3 est.set.loop.iterations
18 tart.loop.iterations
25 hread.pointer
8 local.address
18 rap
2 unc
4 ype.checked.load
0 .relative
21 test
9 uadd.sat
3 with.overflow
17 bsantrap
8 cmp
3 div.fix
0 .sat
11 max
2 in
2 ul.fix
0 .sat
7 with.overflow
17 shl.sat
6 ub.sat
3 with.overflow
18 va_copy
4 end
3 start
6 r.annotation
13 ector.deinterleave2
1 3
1 4
1 5
1 6
1 7
1 8
13 extract
7 insert
4 terleave2
1 3
1 4
1 5
1 6
1 7
1 8
11 partial.reduce.add
3 fadd
19 reduce.add
2 nd
3 fadd
3 max
0 imum
6 in
0 imum
6 ul
4 mul
3 or
2 smax
2 in
4 umax
2 in
4 xor
8 verse
7 splice.left
4 right
18 p.abs
2 dd
2 nd
2 shr
4 bitreverse
9 swap
5 ceil
3 opysign
7 tlz
2 pop
3 tz
0 .elts
9 fabs
2 dd
3 cmp
3 div
3 loor
4 ma
1 ul
0 add
6 neg
3 pext
3 tosi
2 ui
3 runc
6 rem
3 shl
1 r
2 ub
4 gather
6 icmp
3 nttoptr
7 s.fpclass
10 llrint
5 oad
0 .ff
6 rint
4 shr
4 maximum
4 num
5 erge
4 inimum
4 num
5 ul
3 nearbyint
9 or
2 ptrtoint
8 reduce.add
2 nd
3 fadd
3 max
0 imum
6 in
0 imum
6 ul
4 mul
3 or
2 smax
2 in
4 umax
2 in
4 xor
9 int
3 ound
0 even
4 tozero
11 sadd.sat
7 catter
6 div
3 elect
4 xt
3 hl
2 itofp
5 max
2 in
3 qrt
3 rem
3 sub.sat
7 tore
4 ub
3 trunc
5 uadd.sat
7 div
3 itofp
5 max
2 in
3 rem
3 sub.sat
8 xor
3 zext
6 scale
6 write_register
14 xray.customevent
11 typedevent

0 0 0 0 0 0 0 1 1 1 0 0 0 0 10 0 2 0 0 1 0 0 0 0 10 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 14 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 1 0 6 0 1 0 13 0 27 0 0 0 0 37 44 54 44 2 0 0 0 2 0 0 0 0 0 0 0 0 0 42 0 28 0 13 0 2 21 1 1 0 0 0 1 1 0 0 3 1 1 1 3 0 1 2 4 0 3 2 0 0 1 0 5 1 0 0 5 10 1 1 3 3 0 1 1 1 4 6 0 3 11 1 2 1 0 2 1 1 3 3 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 40 0 2 0 1 0 1 0 0 0 0 1 0 91 0 0 0 0 1 0 0 0 2 2 0 0 0 0 1 0 0 0 4 0 0 0 0 0 0 0 0 1 29 1 0 0 18 0 34 1 1 0 0 0 1 9 1 0 0 0 0 0 0 0 0 0 0 136 1 1 0 0 2 0 3 0 0 2 6 1 1 0 22 48 1 1 1 0 101 0 3 0 59 0 7 7 142 6 1 4 4 7 1 1 1 4 1 1 4 5 103 1 4 1 1 0 0 14 39 0 0 0 2 0 0 0 0 0 0 0 0 3 0 0 0 0 0 0 1 0 0 1 0 34 1 1 172 0 0 0 1 0 1 0 1 0 1 0 0 12 11 44 1 150 13 1 0 1 14 195 7 0 0 7 6 0 0 0 0 4 0 0 0 56 16 1 75 0 17 0 0 19 0 1 36 19 19 0 32 32 1 5 1 25 1 6 24 4 3 0 23 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 2 1 1 1 2 2 1 1 1 1 1 1 0 0 1 0 0 1 1 141 1 1 2 0 3 2 0 3 4 0 2 3 0 3 2 3 0 1 1 1 4 4 1 2 0 6 5 0 2 0 0 3 7 1 1 0 2 1 1 10 2 4 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 4 1 1 1 4 0 0 7 7 5 2 2 1 6 5 3 0 2 5 2 4 3 3 1 3 2 1 3 0 0 0 0

int0 same0 i1
float0 same0
pointer0
p0 p0
int0 metadata
i1 metadata
i1
i1 i8
int0 same0 pointer1 same1 i32
float0 same0
void p0 i32
void i1
float0 same0 same0
int0 same0
p0 token i32
token i32
void token
any0 same0
void p0 p0
int0 same0 same0
void metadata
float0 i16
i16 float0
float0 same0 same0
int0
i1 token
token int0 i32
void token
p0 token
p0 p0 p0
void p0
p0
i1 p0 p0 p0
void p0 p0 p0
p0 token p0
p0 token p0 i32
void p0
i1 p0
void p0 i1 token
void p0 i1 ...
token ...
p0
p0 token p0
token i32 p0 p0 p0
token i32 i32 i32 p0
token i32 i32 p0 p0 p0 p0
i1
p0 p0
p0 p0 i32 i1
token p0
p0 p0 i8
i8 token i1
any0 i32 p0 p0 ...
any0 ...
void metadata metadata metadata metadata metadata metadata
void metadata metadata metadata
void metadata
void
void
p0 i32
i32 token
pointer0 token
p0 p0 p0
void i32 p0
void i64 p0
void i32
void p0
i32 p0
i32 pointer0
int0 same0 same0
int0 same0 same0 double
float0 same0 metadata metadata
float0 same0 same0 metadata metadata
float0 same0 metadata
shape0 i1 float0 same0 metadata metadata
float0 same0 same0 same0 metadata metadata
float0 float1 metadata
int0 float1 metadata
float0 float1 metadata metadata
float0 same0 int1 metadata metadata
int0 float1 metadata metadata
float0 same0 same0 metadata
float0 same0 i32 metadata metadata
float0 int1 metadata metadata
token
int0 vector1 i1
any0 ...
pointer0 pointer1
i64 pointer0
any0 token i32 i32
any0 token
token i64 i32 pointer0 i32 i32 ...
i32 int0 i32 i1
void i1 ...
void pointer0 any1 int2 i1
void metadata
any0 i64 i32 p0 i32 ...
void i64 i32 p0 i32 ...
void i64 i32 ...
vector0 same0 shape0 i1 same0
element0 vector0 shape0 i1 element0
void vector0 int1 shape0 i1
shape0 i1 vector0 vector1 shape0 i1
vector0 same0 shape0 i1 i32
vector0 same0 same0 i32 shape0 i1 i32 i32
vector0 pointer1 int2 shape0 i1 i32
void vector0 pointer1 int2 shape0 i1 i32
i1
void ...
float0 same0 same0 same0
int0 float1
float0 float1 metadata
pointer0 i32
struct2 float0 int1 same0
int0 same0 same0 same0
p0 p0 p0
void p0 p0 p0
vector0 int1 same1
int0
int0
i32
void p0 p0 i32
void p0 i32 i64
void ...
void p0 p0 p0
void p0 i64 i32 i32 p0
void p0 i64 i32 i32
void p0 i64 i32 i32 i64
void p0 i64 i32
void p0 i64 i32 p0
void p0 i64 i64 i32 i32
void p0 i64 pointer0
p0 i64 pointer0
i1 any0
shape0 i1 float0 i32
pointer0 same0
float0 same0 int1
void pointer0
p0 p0 int0
p0
p0 p0 p0 i32
i1 int0
int0 same0 same0
vector0 p0 p0 i64
void vector0 p0 shape0 i1
vector0 p0 shape0 i1 same0
vector0 pointers1,0 shape0 i1 same0
vector0 pointer1 shape0 i1 same0
void vector0 pointers1,0 shape0 i1
void vector0 pointer1 shape0 i1
vector0 p0 int1 i1 i32 i32
void vector0 p0 int1 i1 i32 i32
vector0 vector1 vector2 i32 i32 i32
vector0 same0 i32 i32
void pointer0 pointer1 int2 i1
void pointer0 pointer1 int2 i32
void pointer0 pointer1 int2 i1
void pointer0 i8 int1 i1
void pointer0 i8 int1 i32
struct2 same0 same0 float0
p0 p0
p0
p0 p0
void ...
int0 pointer1 i1 i1 i1
void i32
void pointer0 i32 i32 i32
pointer0 pointer1 i32 i32
p0 p0
pointer0 pointer1 i32
pointer0 same0 i64 i1
void i64 i64 i32 i64
pointer0 same0 pointer1 same1 i32 same1
i64 i64 i32 i64
i64 i64 i64
i64 i64 i32 i64 i32 i64
i64 i64 i32 i64
i64 i64 i32
any0 same0 int1
i1 p0 metadata
int0 metadata
int0 metadata
i64
void metadata
void
p0 i32
struct2 int0 shape0 i1 same0 same0
int0 int1 same1
int0 same0 same0 i32
void
void
void int0
void int0
void i32
int0 same0 same0 i32
any0 same0
int0 same0 same0
pointer0
p0
void p0 p0
void pointer0
int0 same0
vector0
pointer0 same0
struct2 int0 i1 same0
pointer0 same0
void
struct2 p0 i1 p0 i32 metadata
void i8
void pointer0 same0
void pointer0 pointer1 same1 i32 same1
struct2 part0,2 part0,2 vector0
struct3 part0,3 part0,3 part0,3 vector0
struct4 part0,4 part0,4 part0,4 part0,4 vector0
struct5 part0,5 part0,5 part0,5 part0,5 part0,5 vector0
struct6 part0,6 part0,6 part0,6 part0,6 part0,6 part0,6 vector0
struct7 part0,7 part0,7 part0,7 part0,7 part0,7 part0,7 part0,7 vector0
struct8 part0,8 part0,8 part0,8 part0,8 part0,8 part0,8 part0,8 part0,8 vector0
vector0 vector1 i64
vector0 same0 vector1 i64
vector0 part0,2 part0,2
vector0 part0,3 part0,3 part0,3
vector0 part0,4 part0,4 part0,4 part0,4
vector0 part0,5 part0,5 part0,5 part0,5 part0,5
vector0 part0,6 part0,6 part0,6 part0,6 part0,6 part0,6
vector0 part0,7 part0,7 part0,7 part0,7 part0,7 part0,7 part0,7
vector0 part0,8 part0,8 part0,8 part0,8 part0,8 part0,8 part0,8 part0,8
same0 vector0 vector1
same0 float0 float1
element0 vector0
element0 element0 vector0
vector0 same0
vector0 same0 same0 i32
vector0 same0 i1 shape0 i1 i32
vector0 same0 same0 shape0 i1 i32
vector0 same0 i1 shape0 i1 i32
int0 vector1 i1 shape1 i1 i32
shape0 i1 vector0 same0 metadata shape0 i1 i32
vector0 same0 same0 same0 shape0 i1 i32
vector0 vector1 shape0 i1 i32
vector0 pointers1,0 shape0 i1 i32
shape0 i1 vector0 i32 shape0 i1 i32
vector0 pointer1 shape0 i1 i32
struct2 vector0 i32 pointer1 shape0 i1 i32
vector0 shape0 i1 same0 same0 i32
element0 element0 vector0 shape0 i1 i32
void vector0 pointers1,0 shape0 i1 i32
vector0 same0 same0 shape0 i1 i32
void vector0 pointer1 shape0 i1 i32
int0
void metadata int0
void p0 i64
void i64 p0 i64

0 1 1 2
0 1
3 1
4 1
3 5
6 5
6 5
6 5 2
6 1
7 1
8 1 1 2
9 1 5
0 1
7 1
a 1 1 2
a 1 2
a 1
b 1
8 1
7 1
c 1
3 1
3 1
7 1
d 1
8 1
8 1
8 1
8 1
8 1
8 1
b 1
1 1
1 1
8 1 1 e
8 1 1 e
1 1
f 1 g
8 1
8 1
8 1
d 1
h 1 1 g
4 1 1 i g
8 1
8 1
d 1
d 1
d 1 j
b 1
4 1 g
8 1
b 1
8 1
0 1
0 1
0 1
8 1
3 1
8 1
d 1
d 1
3 1
8 1
8 1
d 1 2
k 1
8 1
d 1
3 1
3 1 1 1 2
l 1
l 1
l 1
l 1
l 1
l 1
l 1
l 1
l 1
l 1
l 1
l 1
l 1
m 1
0 1 1 2
1 1
3 1 n
3 1 n
3 1 1 2 2
3 1
1 1 2 2 1 2 2
0 1 1 2 2
1 1
o 1 p 1 1 2
6 1
1 1 2 2 1 2
1 1 2 2 1 2
q 1 2 2
3 1
0 1
r 1
0 1
0 1
0 1 1 1 2
4 1 j
s 1 1 j
t 5
6 1
7 1
7 1
7 1
3 1 2
7 1
7 1
h 1
f 1 1 j j
0 1
a 1
6 1
6 1
8 1 1 1 2
8 1 1 2 2
a 1
r 1 p i i
8 1
8 1
8 1
8 1
8 1
8 1
r 1 1 2 j
r 1 2 j
m 1
7 1 1 2
t 1
7 1
r 1 j
4 1
3 1
3 1 1 1 2
u 1
u 1
3 1 1 1 2
s 1 1 j
v 1 j
v 1
4 1 j
w 1
s 1 1 j
4 1 j 1 2 2 2
s 1 1 p 1 2 2 2
0 1 1 1 2 2 2
0 1 1 2 2
x 1 y z 1 2
10 1 p g 1 2
x 1 p g 1 2
o 1 p 1 1 2
11 1 p 1 1 2
0 1
8 1 12
8 1
8 1
8 1
0 1 1 2 2 2
a 1
13 1 g 2 2 2
3 1 1 2 2
0 1 i
3 1 1 2
3 1 1 1 2
6 1
6 1
d 1 1 2
3 1
d 1 1 2 1 2
3 1 1 2
3 1 1 2
7 1
0 1
v 1
8 1
a 1
a 1
6 1
3 1 2
7 1
7 14
3 1 1 1 2
d 1
15 1
6 1
u 1
6 1
0 1 1 1 2
3 1 12
0 1
a 1
a 1
a 1
a 1
u 1
3 1
0 1
u 1
0 16 16
17 1
3 1
17 1 2
a 1
6 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1 1 2
0 1 1 1 2
0 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1
3 1
0 1
0 1
0 1
0 1 1 1 2
0 1
0 1
0 1 1 2
0 1 1 2
0 1
0 1
0 1
v 1
0 1 1 2
4 1 j
4 1 j
0 1
0 1
a 1
3 1
s 1 1 j
0 1
18 1
19 1 g
19 1 1 g`,
"aarch64": `0 aarch64.addg
4 break
5 chkfeat
6 lrex
3 s
0 64
4 rc32b
1 cb
1 h
1 w
1 x
2 h
1 w
1 x
4 ypto.aesd
1 e
1 imc
3 mc
5 bcaxs
1 u
5 eor3s
1 u
5 rax1
4 sha1c
1 h
1 m
1 p
1 su0
1 1
4 256h
0 2
2 su0
1 1
6 512h
0 2
2 su0
1 1
8 m3partw1
1 2
6 ss1
3 tt1a
1 b
2 2a
1 b
5 4e
0 key
7 xar
10 dmb
2 sb
3 fjcvtzs
6 rint32x
1 z
3 64x
1 z
8 gcspopm
4 ss
4 et.fpcr
2 sr
7 mi
3 hint
3 lt
3 irg
0 .sp
5 sb
3 ld64b
3 axp
1 r
3 g
1 xp
1 r
4 mops.memset.tag
15 neon.abs
2 ddhn
2 p
4 bfdot
3 mlalb
1 t
4 mla
6 cls
3 fabd
2 cge
1 t
3 ddp
1 v
3 max
2 in
4 cvtas
1 u
2 ms
1 u
2 ns
1 u
2 ps
1 u
2 xn
2 zs
1 u
5 max
0 nm
0 p
1 v
3 p
1 v
3 in
0 nm
0 p
1 v
3 p
1 v
3 lal
0 2
3 sl
0 2
4 mla
3 ulx
4 p8.cvtl1
1 2
5 fcvtn
0 2
5 dot2
0 .lane
6 4
0 .lane
9 mlalb
0 .lane
6 lbb
0 .lane
6 t
0 .lane
7 tb
0 .lane
6 t
0 .lane
8 t
0 .lane
10 scale
9 recpe
1 s
1 x
4 int32x
1 z
3 64x
1 z
6 sqrte
1 s
7 ld1x2
1 3
1 4
3 2
0 lane
4 r
2 3
0 lane
4 r
2 4
0 lane
4 r
4 pmul
0 l
0 64
7 raddhn
5 shrn
3 ubhn
6 sabd
2 ddlp
1 v
2 v
4 calar.sqxtn
1 un
6 uqxtn
11 dot
3 hadd
3 ll
2 sub
4 max
0 p
1 v
3 in
0 p
1 v
3 mla
3 ull
4 qabs
2 dd
3 dmulh
0 .lane
0 q
7 l
0 s.scalar
13 neg
3 rdmlah
2 sh
3 ulh
0 .lane
0 q
11 shl
1 rn
1 un
6 shl
0 u
2 rn
1 un
4 ub
3 xtn
1 un
5 rhadd
4 shl
4 shl
0 l
4 t1x2
1 3
1 4
3 2
0 lane
5 3
0 lane
5 4
0 lane
6 ubhn
3 qadd
6 tbl1
1 2
1 3
1 4
2 x1
1 2
1 3
1 4
4 uabd
2 ddlp
1 v
2 v
4 dot
3 hadd
3 sub
4 max
0 p
1 v
3 in
0 p
1 v
3 mla
3 ull
4 qadd
3 rshl
1 rn
5 shl
1 rn
3 ub
3 xtn
4 recpe
4 hadd
4 shl
2 qrte
6 sdot
3 hl
0 l
3 mmla
4 qadd
6 vcadd.rot270
3 90
9 mla.rot0
1 180
3 270
3 90
9 opy.lane
8 vtfp2fxs
1 u
3 hf
4 xs2fp
4 u2fp
6 hf2fp
8 luti2.lane
0 q
7 4q.lane
0 .x2
3 q
0 .x2
15 sli
2 ri
9 prefetch
8 range.prefetch
13 ndr
0 rs
6 sdiv
3 et.fpcr
2 mr
2 sr
5 tag
0 .zero
10 isd.fabd
3 cvtxn
10 me.add.write.single.za.vg1x2
1 4
15 za.vg1x2
1 4
14 za16.vg1x2
1 4
8 32.vg1x2
1 4
8 64.vg1x2
1 4
11 ha
2 va
5 bmopa.za32
6 s.za32
10 cntsd
5 famax.x2
1 4
5 in.x2
1 4
7 dot.lane.za32.vg1x2
1 4
15 single.za32.vg1x2
1 4
17 za32.vg1x2
1 4
14 mla.lane.vg1x2
1 4
10 single.vg1x2
1 4
12 vg1x2
1 4
6 l.lane.vg2x1
1 2
1 4
10 single.vg2x1
1 2
1 4
12 vg2x2
1 4
8 s.lane.vg1x2
1 4
10 single.vg1x2
1 4
12 vg1x2
1 4
6 l.lane.vg2x1
1 2
1 4
10 single.vg2x1
1 2
1 4
12 vg2x2
1 4
10 p8.fdot.lane.za16.vg1x2
1 4
8 32.vg1x2
1 4
15 multi.za16.vg1x2
1 4
8 32.vg1x2
1 4
16 single.za16.vg1x2
1 4
8 32.vg1x2
1 4
21 mlal.lane.za16.vg2x1
1 2
1 4
15 multi.za16.vg2x2
1 4
16 single.za16.vg2x2
1 4
17 za16.vg2x1
11 l.lane.za32.vg4x1
1 2
1 4
15 multi.za32.vg4x2
1 4
16 single.za32.vg4x2
1 4
17 za32.vg4x1
15 op4a.za16.1x1
1 2
3 2x1
1 2
6 32.1x1
1 2
3 2x1
1 2
11 a.za16
2 32
9 vdot.lane.za16.vg1x2
16 b.lane.za32.vg1x4
17 t.lane.za32.vg1x4
22 scale.single.x2
1 4
9 x2
1 4
11 tmopa.za16
2 32
10 vdot.lane.za32.vg1x2
21 get.tpidr2
10 in.streaming.mode
17 ld1b.horiz
5 vert
6 d.horiz
5 vert
6 h.horiz
5 vert
6 q.horiz
5 vert
6 w.horiz
5 vert
7 r
0 .zt
5 uti2.lane.zt
0 .x2
1 4
12 4.lane.zt
0 .x2
1 4
10 zt.x4
11 mop4a.1x1
1 2
3 2x1
1 2
3 wide.1x1
1 2
3 2x1
1 2
10 s.1x1
1 2
3 2x1
1 2
3 wide.1x1
1 2
3 2x1
1 2
11 a
0 .nonwide
7 wide
6 s
0 .nonwide
7 wide
9 read.hor.vg2
1 4
4 iz
5 ver.vg2
1 4
4 t
3 g1x2
1 4
6 q.horiz
5 vert
6 z.horiz
0 .x2
1 4
8 q.horiz
5 vert
6 vert
0 .x2
1 4
7 x2
1 4
8 sdot.lane.za32.vg1x2
1 4
8 64.vg1x2
1 4
15 single.za32.vg1x2
1 4
8 64.vg1x2
1 4
17 za32.vg1x2
1 4
8 64.vg1x2
1 4
14 et.tpidr2
9 mla.za32.lane.vg4x1
1 2
1 4
10 single.vg4x1
1 2
1 4
12 vg4x2
1 4
8 64.lane.vg4x1
1 2
1 4
10 single.vg4x1
1 2
1 4
12 vg4x2
1 4
11 l.lane.vg2x1
1 2
1 4
10 single.vg2x1
1 2
1 4
12 vg2x2
1 4
8 s.za32.lane.vg4x1
1 2
1 4
10 single.vg4x1
1 2
1 4
12 vg4x2
1 4
8 64.lane.vg4x1
1 2
1 4
10 single.vg4x1
1 2
1 4
12 vg4x2
1 4
11 l.lane.vg2x1
1 2
1 4
10 single.vg2x1
1 2
1 4
12 vg2x2
1 4
9 op4a.wide.1x1
1 2
3 2x1
1 2
8 za64.wide.1x1
1 2
3 2x1
1 2
15 s.wide.1x1
1 2
3 2x1
1 2
8 za64.wide.1x1
1 2
3 2x1
1 2
16 a.wide
4 za32
6 s.wide
4 za32
9 t1b.horiz
5 vert
6 d.horiz
5 vert
6 h.horiz
5 vert
6 q.horiz
5 vert
6 w.horiz
5 vert
7 mopa.za32
9 r
0 .zt
5 ub.write.single.za.vg1x2
1 4
15 za.vg1x2
1 4
14 za16.vg1x2
1 4
8 32.vg1x2
1 4
8 64.vg1x2
1 4
12 dot.lane.za32.vg1x2
1 4
15 single.za32.vg1x2
1 4
21 mla.za32.lane.vg4x1
1 2
1 4
10 single.vg4x2
1 4
20 op4a.wide.1x1
1 2
3 2x1
1 2
8 za64.wide.1x1
1 2
3 2x1
1 2
15 s.wide.1x1
1 2
3 2x1
1 2
8 za64.wide.1x1
1 2
3 2x1
1 2
16 a.wide
6 s.wide
9 tmopa.za32
10 vdot.lane.za32.vg1x4
21 vdot.lane.za32.vg1x2
1 4
8 64.vg1x4
21 udot.lane.za32.vg1x2
1 4
8 64.vg1x2
1 4
15 single.za32.vg1x2
1 4
8 64.vg1x2
1 4
17 za32.vg1x2
1 4
8 64.vg1x2
1 4
14 mla.za32.lane.vg4x1
1 2
1 4
10 single.vg4x1
1 2
1 4
12 vg4x2
1 4
8 64.lane.vg4x1
1 2
1 4
10 single.vg4x1
1 2
1 4
12 vg4x2
1 4
11 l.lane.vg2x1
1 2
1 4
10 single.vg2x1
1 2
1 4
12 vg2x2
1 4
8 s.za32.lane.vg4x1
1 2
1 4
10 single.vg4x1
1 2
1 4
12 vg4x2
1 4
8 64.lane.vg4x1
1 2
1 4
10 single.vg4x1
1 2
1 4
12 vg4x2
1 4
11 l.lane.vg2x1
1 2
1 4
10 single.vg2x1
1 2
1 4
12 vg2x2
1 4
9 op4a.wide.1x1
1 2
3 2x1
1 2
8 za64.wide.1x1
1 2
3 2x1
1 2
15 s.wide.1x1
1 2
3 2x1
1 2
8 za64.wide.1x1
1 2
3 2x1
1 2
16 a.wide
4 za32
6 s.wide
4 za32
9 sdot.lane.za32.vg1x2
1 4
15 single.za32.vg1x2
1 4
17 za32.vg1x2
1 4
14 mla.za32.lane.vg4x1
1 2
1 4
10 single.vg4x1
1 2
1 4
12 vg4x2
1 4
13 op4a.wide.1x1
1 2
3 2x1
1 2
8 za64.wide.1x1
1 2
3 2x1
1 2
15 s.wide.1x1
1 2
3 2x1
1 2
8 za64.wide.1x1
1 2
3 2x1
1 2
16 a.wide
6 s.wide
9 tmopa.za32
10 vdot.lane.za32.vg1x4
21 tmopa.za32
10 vdot.lane.za32.vg1x2
1 4
8 64.vg1x4
21 write.hor.vg2
1 4
4 iz
5 lane.zt
7 ver.vg2
1 4
4 t
3 g1x2
1 4
5 zt
3 q.horiz
5 vert
11 za.disable
7 enable
8 ero
0 .za64.vg1x2
1 4
3 2x1
1 2
1 4
3 4x1
1 2
1 4
9 t
10 pace
4 t64b
0 v
0 0
5 g
0 p
2 lxp
1 r
3 xp
1 r
3 ubp
3 ve.abs
2 dclb
1 t
3 d
0 .single.x2
1 4
9 u
2 hnb
1 t
3 p
1 qv
3 rb
1 d
1 h
1 w
3 esd
0 .lane.x2
1 4
8 imc.lane.x2
1 4
12 e
0 .lane.x2
1 4
8 mc.lane.x2
1 4
11 imc
3 mc
4 nd
0 .u
1 z
2 qv
2 v
3 sr
0 .u
1 wide
5 d
4 bcax
3 dep.x
5 ext.x
5 fclamp.single.x2
1 4
14 vt.x2
3 n.x2
7 dot
0 .lane.v2
11 mlalb
0 .lane.v2
9 t
0 .lane.v2
11 slb
0 .lane
6 t
0 .lane
9 mla
5 grp.x
5 ic
0 .u
1 z
4 rka
0 .z
3 b
0 .z
3 n.z
3 pa.z
3 b.z
6 sl
0 1n
2 2n
5 cadd.x
5 dot
0 .lane
8 lasta
0 .n
3 b
0 .n
6 s
1 z
2 mla.lane.x
6 x
4 peq
0 .wide
7 ge
0 .wide
6 t
0 .wide
7 hi
0 .wide
6 s
0 .wide
7 le.wide
6 o.wide
6 s.wide
6 t.wide
7 ne
0 .wide
9 not
2 t
0 b
1 d
1 h
1 p
0 .c16
2 32
2 64
2 8
4 w
3 ompact
5 nvert.from.svbool
11 to.svbool
17 dup
0 .laneq
5 x
2 q.lane
9 eor
0 .u
1 z
2 3
1 bt
2 qv
2 tb
2 v
3 xpand
4 t
0 q
4 fabd
0 .u
3 s
2 cge
1 t
3 dd
0 .u
2 a
1 p
1 qv
2 v
3 max
0 .u
4 in
0 .u
6 cadd
3 lamp
0 .single.x2
1 4
14 mla
0 .lane
7 peq
2 ge
1 t
2 ne
2 uo
4 vt
0 .bf16f32.v2
10 f16f32
2 64
5 32f16
2 64
5 64f16
2 32
6 widen.x2
8 x2
3 l.widen.x2
9 t.f32f16
5 64f32
9 n.x2
3 t.bf16f32.v2
10 f16f32
5 32f64
6 z.bf16f32
7 f16f32
5 32f64
11 x.f32f64
7 nt.f32f64
6 z.f32f64
12 zs
0 .i32f16
2 64
5 64f16
2 32
6 x2
1 4
4 u
0 .i32f16
2 64
5 64f16
2 32
6 x2
1 4
8 div
0 .u
2 r
3 ot.lane.x2
7 x2
6 expa.x
6 irstp
5 logb
4 mad
1 x
0 .single.x2
1 4
9 u
1 x2
1 4
3 nm
0 .single.x2
1 4
9 u
1 x2
1 4
3 p
1 qv
2 v
3 p
1 qv
2 v
3 in
0 .single.x2
1 4
9 u
1 x2
1 4
3 nm
0 .single.x2
1 4
9 u
1 x2
1 4
3 p
1 qv
2 v
3 p
1 qv
2 v
3 la
0 .lane
4 u
2 lb
0 .lane
6 t
0 .lane
8 s
0 .lane
4 u
2 lb
0 .lane
6 t
0 .lane
9 mla
3 sb
2 ul
0 .lane
4 single.x2
1 4
9 u
1 x2
1 4
3 x
0 .u
6 neg
2 mad
2 la
0 .u
3 s
0 .u
4 sb
4 p8.cvt.x2
1 4
3 1
0 .x2
4 2
0 .x2
4 l1.x2
4 2.x2
4 t1
1 2
3 n
0 .x4
3 b
1 t
5 fdot
0 .lane
8 mlalb
0 .lane
6 lbb
0 .lane
6 t
0 .lane
7 tb
0 .lane
6 t
0 .lane
8 t
0 .lane
9 mla
8 recpe.x
3 s.x
3 x
4 int32x
1 z
3 64x
1 z
3 a
0 .x2
1 4
4 i
1 m
0 .x2
1 4
4 n
0 .x2
1 4
4 p
0 .x2
1 4
4 x
1 z
4 sqrte.x
3 s.x
8 scale
0 .single.x2
1 4
9 x2
1 4
7 qrt
3 ub
0 .u
2 r
4 tmad.x
5 smul.x
5 sel.x
8 histcnt
3 seg
7 index
3 sr
4 lasta
1 b
1 p
4 d1
0 .gather
0 .index
5 scalar.offset
12 xtw
0 .index
10 uxtw
0 .index
17 pn.x2
1 4
6 q.gather.index
5 scalar.offset
13 vector.offset
22 ro
1 q
2 udq
2 wq
4 2.sret
5 q.sret
7 3.sret
5 q.sret
7 4.sret
5 q.sret
7 ff1
0 .gather
0 .index
5 scalar.offset
12 xtw
0 .index
10 uxtw
0 .index
21 nf1
2 t1
0 .gather
0 .index
5 scalar.offset
13 uxtw
11 pn.x2
1 4
10 sl
0 .u
1 wide
6 r
0 .u
1 wide
7 uti2.lane
6 4.lane
0 .x2
13 mad
1 tch
4 la
0 .lane
4 u
3 s
0 .lane
4 u
4 sb
2 ul
0 .lane
4 u
5 nand.z
5 bsl
3 eg
2 match
5 or.z
3 t
3 orn.z
3 qv
2 r
0 .u
1 z
3 v
3 pext
0 .x2
6 first
5 mlal.pair.x2
11 ov.to.pred.lane
0 .zero
14 vector.lane.merging
7 zeroing
25 ul
0 l.pair.x2
8 b.pair
6 t.pair
10 next
4 rf
0 b.gather.index
5 scalar.offset
12 xtw.index
10 uxtw.index
19 d.gather.index
5 scalar.offset
12 xtw.index
10 uxtw.index
19 h.gather.index
5 scalar.offset
12 xtw.index
10 uxtw.index
19 w.gather.index
5 scalar.offset
12 xtw.index
10 uxtw.index
21 sel
3 test.any
3 first
5 last
8 rue
0 .c16
2 32
2 64
2 8
7 unpkhi
2 lo
7 raddhnb
1 t
5 x1
3 bit
3 dffr
0 .z
6 ev.b16
2 32
2 64
4 b
1 d
1 h
1 w
3 shrnb
1 t
4 ubhnb
1 t
7 saba
0 lb
1 t
3 d
0 .u
2 lb
1 t
4 dalp
3 dlb
0 t
2 t
2 v
1 wb
1 t
5 bclb
1 t
4 clamp
0 .single.x2
1 4
14 vtf
0 .f16i32
2 64
5 32i64
5 64i32
6 x2
1 4
7 div
0 .u
2 r
3 ot
0 .lane
0 .x2
7 x2
6 el
0 .x2
1 4
4 tffr
5 hadd
3 rnb
1 t
3 sub
0 .u
2 r
5 li
2 m4e
0 key
5 ax
0 .single.x2
1 4
9 u
1 x2
1 4
3 p
1 qv
2 v
3 in
0 .single.x2
1 4
9 u
1 x2
1 4
3 p
1 qv
2 v
3 lalb
0 .lane
6 t
0 .lane
8 slb
0 .lane
6 t
0 .lane
9 mla
3 ulh
0 .u
3 lb
0 .lane
6 t
0 .lane
10 plice
5 qabs
2 dd
0 .x
5 cadd.x
5 vt.x2
1 4
3 n.x2
1 4
4 u.x2
1 4
3 n.x2
1 4
8 decb.n32
2 64
5 d
0 .n32
2 64
5 h
0 .n32
2 64
5 p
0 .n32
2 64
5 w
0 .n32
2 64
7 mlalb
0 .lane
5 t
2 t
0 .lane
8 slb
0 .lane
5 t
2 t
0 .lane
9 ulh
0 .lane
4 single.vgx2
1 4
11 vgx2
1 4
6 lb
0 .lane
6 t
0 .lane
11 incb.n32
2 64
5 d
0 .n32
2 64
5 h
0 .n32
2 64
5 p
0 .n32
2 64
5 w
0 .n32
2 64
8 neg
3 rdcmlah.lane.x
6 x
7 mlah
0 .lane
7 sh
0 .lane
8 ulh
0 .lane
10 shl
0 .u
3 r.x2
1 4
3 n.x2
1 4
3 b
1 t
2 u.x2
1 4
3 n.x2
1 4
3 b
1 t
7 shl
0 .u
2 u
2 rnb
1 t
2 unb
1 t
5 ub
0 .u
1 x
2 r
4 xtnb
1 t
2 unb
1 t
6 rhadd
4 i
1 shl
0 .single.x2
1 4
9 u
1 x2
1 4
4 r
2 ra
4 shllb
1 t
4 ra
2 ublb
0 t
2 t
0 b
3 wb
1 t
5 t1
0 .pn.x2
1 4
5 scatter
0 .index
5 scalar.offset
12 xtw
0 .index
10 uxtw
0 .index
19 dq
2 q.scatter.index
5 scalar.offset
13 vector.offset
23 wq
3 2
0 q
2 3
0 q
2 4
0 q
2 nt1
0 .pn.x2
1 4
5 scatter
0 .index
5 scalar.offset
13 uxtw
17 ub
0 .u
2 hnb
1 t
3 r
2 dot.lane
8 npk.x2
1 4
3 hi
2 lo
5 qadd
5 xtb
1 h
1 w
4 tbl
0 2
1 q
2 x
0 q
3 rn1
0 .b16
2 32
2 64
4 q
2 2
0 .b16
2 32
2 64
4 q
5 uaba
0 lb
1 t
3 d
0 .u
2 lb
1 t
4 dalp
3 dlb
1 t
2 v
1 wb
1 t
5 clamp
0 .single.x2
1 4
14 vtf
0 .f16i32
2 64
5 32i64
5 64i32
6 x2
1 4
7 div
0 .u
2 r
3 ot
0 .lane
0 .x2
7 x2
6 hadd
3 sub
0 .u
2 r
5 max
0 .single.x2
1 4
9 u
1 x2
1 4
3 p
1 qv
2 v
3 in
0 .single.x2
1 4
9 u
1 x2
1 4
3 p
1 qv
2 v
3 lalb
0 .lane
6 t
0 .lane
8 slb
0 .lane
6 t
0 .lane
9 mla
3 ulh
0 .u
3 lb
0 .lane
6 t
0 .lane
10 qadd
0 .x
5 cvt.x2
1 4
3 n.x2
1 4
7 decb.n32
2 64
5 d
0 .n32
2 64
5 h
0 .n32
2 64
5 p
0 .n32
2 64
5 w
0 .n32
2 64
8 incb.n32
2 64
5 d
0 .n32
2 64
5 h
0 .n32
2 64
5 p
0 .n32
2 64
5 w
0 .n32
2 64
8 rshl
0 .u
3 r.x2
1 4
3 n.x2
1 4
3 b
1 t
6 shl
0 .u
3 rnb
1 t
4 ub
0 .u
1 x
2 r
4 xtnb
1 t
5 recpe
4 hadd
4 shl
0 .single.x2
1 4
9 u
1 x2
1 4
4 r
2 qrte
4 ra
4 sdot
0 .lane
8 hllb
1 t
4 mmla
4 qadd
4 ra
2 ublb
1 t
2 wb
1 t
5 unpk.x2
1 4
3 hi
2 lo
6 xtb
1 h
1 w
3 zp.x2
1 4
3 1
0 .b16
2 32
2 64
4 q
2 2
0 .b16
2 32
2 64
4 q
2 q.x2
1 4
3 1
1 2
5 whilege
0 .c16
2 32
2 64
2 8
2 x2
4 t
0 .c16
2 32
2 64
2 8
2 x2
5 hi
0 .c16
2 32
2 64
2 8
2 x2
4 s
0 .c16
2 32
2 64
2 8
2 x2
5 le
0 .c16
2 32
2 64
2 8
2 x2
4 o
0 .c16
2 32
2 64
2 8
2 x2
4 s
0 .c16
2 32
2 64
2 8
2 x2
4 t
0 .c16
2 32
2 64
2 8
2 x2
5 rw.b
1 d
1 h
1 s
4 wr.b
1 d
1 h
1 s
8 rffr
5 xar
3 zip.x2
1 4
3 1
0 .b16
2 32
2 64
4 q
2 2
0 .b16
2 32
2 64
4 q
2 q.x2
1 4
3 1
1 2
9 tagp
4 udiv

0 0 0 0 0 0 0 1 1 1 0 2 1 2 0 1 0 1 0 1 1 1 0 0 9 2 1 0 0 2 1 2 2 0 1 6 2 0 1 1 0 1 1 1 0 1 0 0 1 0 0 1 1 1 0 0 0 1 0 0 27 0 0 11 0 0 0 0 3 3 0 0 0 0 0 0 1 1 0 4 0 1 2 0 2 1 0 1 1 1 1 1 1 1 0 2 1 0 1 4 5 2 2 3 1 3 3 2 2 9 1 1 1 1 4 0 1 0 0 1 0 2 2 0 0 2 2 2 2 2 2 2 2 2 2 0 33 9 2 1 1 1 1 1 2 0 0 0 3 0 2 4 0 2 5 0 2 18 0 0 26 0 2 5 24 0 1 0 1 1 24 5 0 2 1 1 5 2 1 2 4 10 0 0 1 0 1 4 0 5 0 1 6 6 1 2 14 1 2 1 2 1 2 0 1 11 3 1 0 0 0 0 3 0 4 0 5 0 22 9 0 0 0 0 0 0 0 0 18 30 28 1 28 4 1 1 1 3 2 1 2 3 28 14 1 24 2 2 2 24 50 8 4 3 7 3 25 3 3 5 1 78 1 1 1 0 0 1 0 0 1 0 0 0 0 0 0 0 0 1 0 0 0 1 18 0 0 2 0 1 58 0 0 0 0 0 0 0 2 2 2 2 0 1 0 1 0 0 0 2 2 0 0 0 0 10 0 6 6 6 6 6 6 0 7 7 13 8 8 8 8 7 7 6 6 6 6 8 7 7 8 8 8 8 8 0 0 2 2 0 0 2 2 0 0 2 2 0 7 7 7 7 7 7 0 8 8 8 8 8 8 8 8 0 0 1 0 3 3 1 3 0 1 11 1 1 0 0 0 0 0 1 24 118 0 0 1 0 1 0 1 0 1 0 1 0 0 0 0 0 3 3 3 0 24 24 1 24 3 3 1 3 3 3 1 3 3 3 1 3 42 1 1 1 1 1 0 0 0 3 3 3 0 0 3 1 0 0 0 3 1 1 3 3 0 0 28 48 2 2 47 47 2 2 47 47 2 2 61 50 8 8 50 9 9 9 9 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 23 23 1 23 3 3 1 3 3 3 1 3 3 3 1 3 23 1 1 1 34 1 34 1 34 1 34 1 34 1 37 35 35 58 58 58 58 21 19 2 2 2 2 23 23 23 23 24 5 5 5 5 23 23 1 23 3 3 1 3 3 3 1 3 3 3 1 3 23 1 18 8 9 2 1 2 2 2 2 9 9 2 2 11 24 2 2 12 7 7 13 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 13 13 1 13 3 3 1 3 3 3 1 3 3 3 1 3 13 1 1 1 11 11 10 10 10 10 12 7 7 12 8 8 8 8 12 12 1 12 3 3 1 3 3 3 1 3 3 3 1 3 12 1 13 11 2 12 3 1 0 0 0 0 4 4 4 0 20 0 4 1 0 1 0 0 1 1 1 1 1 1 1 2 0 0 0 1 0 0 0 0 2 2 0 0 0 1 0 0 0 3 0 0 3 0 0 1 1 1 0 0 0 2 2 3 3 3 2 2 0 1 7 1 1 7 0 3 1 0 0 15 11 1 89 0 0 1 0 0 2 2 2 2 2 2 2 2 2 6 10 1 1 21 0 2 2 3 1 1 10 1 1 0 0 0 5 0 2 2 8 1 0 0 0 0 2 2 2 2 2 2 2 2 1 1 1 1 2 2 5 0 0 1 1 0 0 1 1 1 3 16 0 0 0 0 0 0 18 1 1 22 1 32 2 32 11 24 1 0 1 0 0 1 3 1 0 2 0 0 3 1 1 1 0 142 38 38 0 0 11 1 1 1 1 0 0 0 0 0 0 0 0 0 0 2 6 4 4 9 9 8 3 3 3 1 1 1 0 0 0 0 0 0 0 7 7 7 7 7 7 7 25 1 1 0 0 0 47 0 0 7 72 72 3 31 144 3 5 5 3 5 5 3 36 36 3 3 3 3 7 7 3 7 7 3 5 5 3 5 5 3 7 7 3 3 3 8 0 2 13 14 2 2 3 4 2 4 4 2 2 169 4 8 157 13 13 4 13 13 3 1 41 8 1 1 1 1 1 0 0 0 0 2 2 1 1 2 1 4 4 2 0 0 0 2 2 2 2 2 2 2 2 2 2 2 2 2 178 177 11 1 1 1 1 1 0 0 3 1 3 3 3 3 3 3 3 3 3 1 5 5 0 150 150 150 150 8 19 1 1 24 216 1 64 82 0 0 65 1 38 0 0 1 0 0 1 1 1 0 0 0 0 2 8 1 0 1 0 1 0 1 0 1 0 0 1 0 0 1 1 1 4 9 16 1 16 16 16 16 22 1 105 2 1 2 0 1 0 0 99 2 100 2 1 2 2 1 7 86 2 1 88 99 7 4 3 2 90 2 1 1 29 0 0 92 0 0 0 0 0 40 0 2 1 8 0 0 0 2 1 1 2 2 1 1 2 2 1 1 2 2 1 0 0 1 1 0 0 1 1 1 0 1 130 130 0 25 0 0 0 1 1 4 1 1 1 0 0 9 9 32 0 1 31 1 0 1 0 2 1 1 0 0 1 7 1 1 85 116 113 0 0 0 0 103 103 15 1 1 0 138 0 19 5 0 0 160 4 26 26 3 1 1 53 0 1 3 102 102 3 23 102 3 56 56 3 7 7 3 7 7 3 7 7 15 16 2 2 2 2 2 2 18 6 1 30 0 2 2 3 35 2 49 16 120 0 2 2 2 2 2 2 0 0 0 3 3 3 3 3 0 0 0 6 6 6 17 17 2 1 2 2 2 2 1 2 12 12 23 23 23 23 20 20 2 2 12 12 13 3 3 3 3 3 16 16 16 6 6 6 20 149 69 41 2 2 2 18 18 23 1 0 0 2 2 31 31 4 4 2 2 4 4 5 1 157 4 4 2 2 4 1 8 2 0 0 2 2 3 10 2 26 26 3 26 26 12 7 0 1 2 27 1 1 1 48 1 0 0 0 0 1 0 0 1 1 1 0 0 0 2 3 0 1 0 1 0 1 12 12 12 12 1 12 12 20 1 64 64 3 54 149 0 0 1 5 39 1 1 0 0 2 2 1 34 0 1 1 2 1 2 1 1 2 41 51 1 8 1 28 1 70 2 1 70 30 1 7 35 70 70 70 70 70 70 70 70 15 1 1 64 26 62 19 5 1 1 1 1 47 47 3 16 47 3 66 66 3 7 7 3 7 7 3 7 7 8 9 2 2 2 2 2 2 11 6 1 23 64 2 2 3 26 66 66 2 2 62 62 63 3 3 3 3 3 66 66 66 6 6 6 2 2 3 3 3 3 3 3 6 6 6 6 6 6 10 1 64 64 2 2 64 64 5 1 3 3 3 1 14 2 64 64 44 4 1 28 28 3 28 28 64 7 63 26 31 64 1 3 9 5 28 1 42 1 50 50 50 1 11 1 1 128 128 21 50 1 1 2 1 2 1 1 2 4 4 3 1 0 0 1 1 1 0 3 3 1 1 1 3 3 3 1 1 1 3 3 3 1 1 1 3 3 3 1 1 1 3 3 3 1 1 1 3 3 3 1 1 1 3 3 3 1 1 1 3 0 1 1 1 1 1 1 1 0 16 9 9 9 10 1 1 2 1 2 1 1 2 4 4 3 1 0 260

p0 p0 i64
void i32
i64 i64
void
i32 i32
i32 i64
i32 i32 i32
i32 i32 i64
v16 i8 v16 i8 v16 i8
v16 i8 v16 i8
vector0 same0 same0 same0
v2 i64 v2 i64 v2 i64
v4 i32 v4 i32 i32 v4 i32
v4 i32 v4 i32 v4 i32 v4 i32
v4 i32 v4 i32 v4 i32
v2 i64 v2 i64 v2 i64 v2 i64
v4 i32 v4 i32 v4 i32 v4 i32
v4 i32 v4 i32 v4 i32 v4 i32 i64
v4 i32 v4 i32 v4 i32
v2 i64 v2 i64 v2 i64 i64
void i32
i32 double
float0 same0
i64 i64
p0 p0
i64
i64 p0 i64
void i32
p0 p0 i64
p0 i64
struct8 i64 i64 i64 i64 i64 i64 i64 i64 p0
struct2 i64 i64 p0
i64 pointer0
p0 p0 p0
p0 p0 i8 i64
any0 same0
vector0 extend0 extend0
vector0 same0 same0
vector0 same0 vector1 same1
v4 single v4 single v8 bfloat v8 bfloat
vector0 same0
int0 float1 same1
float0 vector1
int0 float1
vector0 vector1
float0 same0 same0
vector0 vector1
vector0 vector1 same1
vector0 same0 vector1 same1
vector0 same0 vector1 v16 i8 i32
vector0 same0 v16 i8 v16 i8
vector0 same0 v16 i8 v16 i8 i32
vector0 same0 bits0
struct2 same0 vector0 pointer1
struct3 same0 same0 vector0 pointer1
struct4 same0 same0 same0 vector0 pointer1
struct2 same0 same0 same0 vector0 i64 pointer1
struct3 same0 same0 same0 same0 same0 vector0 i64 pointer1
struct4 same0 same0 same0 same0 same0 same0 same0 vector0 i64 pointer1
vector0 truncate0 truncate0
v16 i8 i64 i64
int0 extend0 i32
int0 vector1
any0 any1
vector0 truncate0
int0 same0
int0 same0 same0
int0 same0 int1 i32
i64 i32 i32
int0 same0 same0 same0
int0 extend0
vector0 truncate0 i32
void vector0 same0 pointer1
void vector0 same0 same0 pointer1
void vector0 same0 same0 same0 pointer1
void vector0 same0 i64 pointer1
void vector0 same0 same0 i64 pointer1
void vector0 same0 same0 same0 i64 pointer1
vector0 v16 i8 same0
vector0 v16 i8 v16 i8 same0
vector0 v16 i8 v16 i8 v16 i8 same0
vector0 v16 i8 v16 i8 v16 i8 v16 i8 same0
vector0 same0 v16 i8 same0
vector0 same0 v16 i8 v16 i8 same0
vector0 same0 v16 i8 v16 i8 v16 i8 same0
vector0 same0 v16 i8 v16 i8 v16 i8 v16 i8 same0
vector0 vector1 i64 same0 i64
int0 float1 i32
v4 i16 v4 single
float0 int1 i32
v4 single v4 i16
vector0 vector1 v8 i8 i32
vector0 vector1 v16 i8 i32
vector0 same0 v8 i8 i32
vector0 same0 same0 v8 i8 i32
vector0 same0 v16 i8 i32
vector0 same0 same0 v16 i8 i32
vector0 same0 same0 i32
void p0 i32 i32 i32 i32
void p0 i32 i32 i64
struct2 i64 i1
void i64
void i64
void p0 i64
single double
void i32 vector0 same0 same0
void i32 vector0 same0 same0 same0 same0
void i32 vector0 same0 same0 same0
void i32 vector0 same0 same0 same0 same0 same0 same0 same0
void i32 vector0 same0
void i32 vector0 same0 same0 same0
void i32 shape0 i1 shape0 i1 vector0
void i32 shape0 i1 shape0 i1 same0 vector0
i64
struct2 vector0 same0 same0 same0 same0 same0
struct4 vector0 same0 same0 same0 same0 same0 same0 same0 same0 same0 same0 same0
void i32 vector0 same0 same0 i32
void i32 vector0 same0 same0 same0 same0 i32
void i32 vector0 same0 same0
void i32 vector0 same0 same0 same0 same0
void i32 vector0 same0 same0 same0 same0 same0 same0 same0
void i32 vector0 same0 i32
void i32 nxv16 i8 nxv16 i8 nxv16 i8 i32
void i32 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 i32
void i32 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8
void i32 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8
void i32 nxv16 i8 nxv16 i8 nxv16 i8
void i32 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8
void i32 nxv16 i8 nxv16 i8 i32
void i32 nxv16 i8 nxv16 i8
void i32 vector0 same0
void i32 vector0 same0 same0
void i32 vector0 same0 same0 same0
void i32 nxv16 i1 nxv16 i1 nxv16 i8 nxv16 i8
struct2 vector0 same0 same0 same0 bits0
struct4 vector0 same0 same0 same0 same0 same0 same0 same0 bits0
struct2 vector0 same0 same0 same0 bits0 bits0
struct4 vector0 same0 same0 same0 same0 same0 same0 same0 bits0 bits0 bits0 bits0
void i32 vector0 same0 same0 nxv16 i8 i32
i1
void nxv16 i1 p0 i32 i32
void nxv2 i1 p0 i32 i32
void nxv8 i1 p0 i32 i32
void nxv1 i1 p0 i32 i32
void nxv4 i1 p0 i32 i32
void i32 p0 i32
void i32 p0
vector0 i32 nxv16 i8 i32
struct2 vector0 same0 i32 nxv16 i8 i32
struct4 vector0 same0 same0 same0 i32 nxv16 i8 i32
struct4 vector0 same0 same0 same0 i32 nxv16 i8 nxv16 i8
struct2 vector0 same0 i32 i32
struct4 vector0 same0 same0 same0 i32 i32
vector0 same0 shape0 i1 i32 i32
struct2 vector0 same0 i32
struct4 vector0 same0 same0 same0 i32
vector0 i32 i32
struct2 vector0 same0 i32 i32
struct4 vector0 same0 same0 same0 i32 i32
struct2 vector0 same0 i32
struct4 vector0 same0 same0 same0 i32
void i32 i32 vector0 same0
void i32 i32 vector0 same0 same0 same0
void i32 i32 shape0 i1 vector0
void i32 vector0 i32
void i32 vector0 same0
void i32 vector0
void
void i32
void i32
i64 i32 i64
void p0 i64 i64 i64 i64 i64 i64 i64 i64
i64 p0 i64 i64 i64 i64 i64 i64 i64 i64
void p0 p0
void p0 i64 i64
i32 i64 i64 p0
i32 i64 pointer0
i64 p0 p0
vector0 same0 shape0 i1 same0
vector0 same0 same0 same0
vector0 shape0 i1 same0 same0
struct2 vector0 same0 same0 same0 same0
struct4 vector0 same0 same0 same0 same0 same0 same0 same0 same0
subdivide0,1 vector0 same0
subdivide0,1 subdivide0,1 vector0 same0
vector0 shape1 i1 vector1
vector0 same0 same0
nxv16 i8 nxv16 i8 nxv16 i8
struct2 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 i32
struct4 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 i32
nxv16 i8 nxv16 i8
element0 shape0 i1 vector0
vector0 shape0 i1 same0 nxv2 i64
vector0 shape0 i1 same0 i32
struct4 vector0 same0 same0 same0 same0 same0 same0 same0 same0 same0
nxv8 bfloat nxv4 single nxv4 single
nxv4 single nxv4 single nxv8 bfloat nxv8 bfloat
nxv4 single nxv4 single nxv8 bfloat nxv8 bfloat i32
vector0 shape0 i1 same0
vector0 same0 same0 i32
vector0 same0 subdivide0,2 subdivide0,2 i32
vector0 same0 subdivide0,2 subdivide0,2 i32 i32
element0 shape0 i1 element0 vector0
vector0 same0 same0 same0 i32 i32
vector0 same0 same0 same0 i32
shape0 i1 shape0 i1 vector0 same0
shape0 i1 shape0 i1 vector0 nxv2 i64
bits0 bits0 shape0 i1 vector0
i64 i32
i64 vector0 same0
i64 @aarch64.svcount i32
any0 nxv16 i1
nxv16 i1 any0
vector0 same0 shape0 i1 element0
vector0 same0 i32
vector0 element0
vector0 same0 i64
vector0 shape0 i1 same0 same0
vector0 same0 shape0 i1 same0
shape0 i1 shape0 i1 vector0 same0
element0 shape0 i1 element0 vector0
vector0 shape1 i1 vector1
element0 shape0 i1 vector0
vector0 shape0 i1 same0 same0 i32
vector0 shape0 i1 same0 same0 same0 i32
vector0 same0 same0 same0 i32 i32
vector0 same0 shape0 i1 vector1
nxv8 bfloat nxv8 bfloat nxv4 i1 nxv4 single
nxv8 half nxv8 half nxv4 i1 nxv4 single
nxv8 half nxv8 half nxv2 i1 nxv2 double
nxv4 single nxv4 single nxv4 i1 nxv8 half
nxv4 single nxv4 single nxv2 i1 nxv2 double
nxv2 double nxv2 double nxv2 i1 nxv8 half
nxv2 double nxv2 double nxv2 i1 nxv4 single
struct2 vector0 same0 subdivide0,1
subdivide0,1 vector0 same0
vector0 bits0 shape0 i1 vector1
nxv4 i32 nxv4 i32 nxv4 i1 nxv8 half
nxv4 i32 nxv4 i32 nxv2 i1 nxv2 double
nxv2 i64 nxv2 i64 nxv2 i1 nxv8 half
nxv2 i64 nxv2 i64 nxv2 i1 nxv4 single
struct2 vector0 same0 vector1 same1
struct4 vector0 same0 same0 same0 vector1 same1 same1 same1
vector0 same0 subdivide0,1 subdivide0,1 i32
vector0 same0 subdivide0,1 subdivide0,1
vector0 bits0
bits0 bits0 shape0 i1 vector0
vector0 shape0 i1 same0 same0 same0
vector0 same0 same0 same0 i32
nxv16 i8 vector0 same0
nxv16 i8 nxv4 single nxv4 single nxv4 single nxv4 single
vector0 nxv16 i8
struct2 vector0 same0 nxv16 i8
nxv16 i8 nxv16 i8 vector0 same0
vector0 same0 nxv16 i8 nxv16 i8
vector0 same0 nxv16 i8 nxv16 i8 i32
struct2 vector0 same0 same0 same0
struct4 vector0 same0 same0 same0 same0 same0 same0 same0
vector0 shape0 i1 same0 bits0
vector0 element0 element0
vector0 same0 element0
vector0 shape0 i1 p0
vector0 shape0 i1 p0 shape0 i64
vector0 shape0 i1 vector1 i64
vector0 shape0 i1 p0 shape0 i32
struct2 vector0 same0 @aarch64.svcount p0
struct4 vector0 same0 same0 same0 @aarch64.svcount p0
vector0 nxv1 i1 p0 nxv2 i64
vector0 nxv1 i1 vector1 i64
vector0 nxv1 i1 p0
struct2 vector0 same0 shape0 i1 p0
struct3 vector0 same0 same0 shape0 i1 p0
struct4 vector0 same0 same0 same0 shape0 i1 p0
vector0 shape0 i1 p0
vector0 shape0 i1 p0 shape0 i64
vector0 shape0 i1 vector1 i64
vector0 shape0 i1 p0 shape0 i32
vector0 same0 nxv16 i8 i32
vector0 same0 same0 nxv16 i8 i32
vector0 shape0 i1 same0 same0 same0
vector0 @aarch64.svcount i32
struct2 vector0 same0 @aarch64.svcount i32
struct2 nxv2 i64 nxv2 i64 nxv2 i64 nxv2 i64 nxv2 i64 nxv2 i64
shape0 i1 vector0 i32
shape0 i1 vector0
vector0 same0 shape0 i1 i32
vector0 shape0 i1
struct2 nxv2 i64 nxv2 i64 nxv2 i64 nxv2 i64
void vector0 p0 i32
void shape0 i1 p0 vector0 i32
void shape0 i1 vector0 i64 i32
nxv16 i1 nxv16 i1 vector0 i32
i1 vector0 same0
vector0 i32
@aarch64.svcount
part0,2 vector0
nxv2 i64 nxv2 i64 nxv2 i64
nxv16 i1
nxv16 i1 nxv16 i1
nxv16 i1 nxv16 i1
subdivide0,1 vector0 i32
subdivide0,1 subdivide0,1 vector0 i32
vector0 same0 subdivide0,1 subdivide0,1
vector0 subdivide0,1 subdivide0,1
vector0 shape0 i1 same0 subdivide0,1
i64 shape0 i1 vector0
vector0 same0 subdivide0,1
nxv8 half nxv8 half nxv4 i1 nxv4 i32
nxv8 half nxv8 half nxv2 i1 nxv2 i64
nxv4 single nxv4 single nxv2 i1 nxv2 i64
nxv2 double nxv2 double nxv2 i1 nxv4 i32
vector0 same0 subdivide0,2 subdivide0,2
vector0 same0 subdivide0,1 subdivide0,1 i32
struct2 vector0 same0 @aarch64.svcount same0 same0 same0 same0
struct4 vector0 same0 same0 same0 @aarch64.svcount same0 same0 same0 same0 same0 same0 same0 same0
nxv4 i32 nxv4 i32 nxv4 i32
vector0 subdivide0,1 subdivide0,1 i32
subdivide0,2 vector0 same0 same0 same0
i32 i32 i32 i32
i64 i64 i32 i32
vector0 same0 i32 i32
vector0 same0 shape0 i1
i32 i32 vector0
i64 i64 vector0
subdivide0,1 vector0 same0 i32
subdivide0,2 vector0 same0 same0 same0 i32
subdivide0,1 vector0
subdivide0,1 subdivide0,1 vector0
vector0 subdivide0,1 i32
void vector0 shape0 i1 p0
void vector0 same0 @aarch64.svcount p0
void vector0 same0 same0 same0 @aarch64.svcount p0
void vector0 shape0 i1 p0 shape0 i64
void vector0 shape0 i1 vector1 i64
void vector0 shape0 i1 p0 shape0 i32
void vector0 nxv1 i1 p0
void vector0 nxv1 i1 p0 nxv2 i64
void vector0 nxv1 i1 vector1 i64
void vector0 same0 shape0 i1 p0
void vector0 same0 same0 shape0 i1 p0
void vector0 same0 same0 same0 shape0 i1 p0
struct4 vector0 same0 same0 same0 subdivide0,1 subdivide0,1
vector0 subdivide0,1
vector0 same0 bits0
vector0 same0 same0 bits0
nxv16 i1 nxv16 i1 nxv16 i1
vector0 int1 same1
@aarch64.svcount i64 i64 i32
struct2 vector0 same0 i64 i64
vector0 pointer1 same1
void nxv16 i1
pointer0 same0 p0 i64

3 1
1a 1 2
3 1
8 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
d 1
d 1 1 1 1 2
d 1
3 1 1 1 2
1b 1
3 1
3 1
a 1
a 1
a 1
3 1
a 1
a 1
a 1
8 1
1b 1
1b 1
v 1
s 1 p
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
1c 1
1c 1
1c 1
1c 1 1 1 1 2
1c 1
1c 1 1 1 1 2
3 1
4 1
4 1
4 1
4 1
4 1
4 1
3 1
3 1
3 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
s 1 1 1 j
s 1 1 1 1 j
s 1 1 1 1 1 j
s 1 1 1 1 j
s 1 1 1 1 1 j
s 1 1 1 1 1 1 j
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 2
3 1
3 1 1 2
3 1
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 1 2
3 1 1 1 2
3 1 1 1 1 2
3 1 1 1 2
1d 1 1e 2 2 2 2
1d 1 1e 2 2
a 1
a 1
9 1
s 1 p
3 1
9 1
9 1
9 1
9 1
6 1
6 1
6 1 2
6 1 2
3 1
3 1
3 1
6 1 1 1 1 1 2
6 1 1 1 1 1 1 1 2
6 1
6 1
6 1
6 1 1 1 1 2
6 1 1 1 1 1 2
6 1 1 1 1 1 1 1 2
6 1
6 1
6 1
6 1
6 1 1 1 1 2
6 1
6 1 2
6 1 2
6 1 2
6 1 2
3 1
3 1
3 1
3 1
6 1 2 1 1 1 1 2
3 1
13 1 1 1 2
13 1 1 1 2
13 1 1 1 2
13 1 1 1 2
13 1 1 1 2
13 1
13 1
1c 1 2 1 2
1c 1 2 1 2
1c 1 2 1 2
1c 1 2
1c 1
1c 1
1c 1 1 1 2
1c 1
1c 1
6 1 2
6 1 2
6 1 2
6 1
6 1
9 1 2
9 1 2
6 1 2
6 1 2 1 2
9 1
9 1 2
9 1
9 1 2
9 1
a 1
8 1
8 1
w 1
s 1 p
1b 1
1b 1
3 1
0 1
0 1
0 1
3 1
3 1
0 1
0 1
0 1
0 1
0 1
3 1 1 1 1 2
3 1 1 1 1 1 1 2
0 1
0 1
0 1
0 1 1 1 2
3 1
3 1
3 1
3 1 1 1 1 2
0 1
0 1 1 1 2
0 1 1 1 1 2
0 1 1 1 1 2 2
0 1
0 1 1 1 1 2 2
0 1 1 1 1 2
0 1
0 1
0 1
0 1 2
0 1
3 1 1 2
0 1
0 1
0 1
0 1 1 2
0 1
0 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 1 2
3 1 1 1 1 1 2
3 1 1 1 1 2 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1
3 1
3 1 1 1 1 2
1c 1
1c 1
1c 1
1c 1
1c 1
1c 1
1c 1 1 1 1 2
3 1
3 1
3 1
0 1
0 1
4 1
4 1
v 1
4 1
4 1
4 1
4 1
v 1
4 1
4 1
4 1
4 1
13 1
13 1
13 1
13 1
0 1 1 1 2
0 1 1 1 1 2
0 1
3 1 1 2
3 1 1 2
3 1
0 1 1 2
0 1
0 1 1 1 2
0 1
3 1
r 1 1 1 2
13 1 1 j 1 2
13 1 1 1 1 2
3 1
0 1
3 1 2
3 1
0 1
0 1
1c 1
1c 1
0 1
0 1 1 2
0 1 1 1 2
0 1
0 1
0 1
0 1
0 1
3 1
3 1
3 1
3 1
0 1
0 1 1 1 1 2
3 1
3 1
0 1
0 1 1 1 2
3 1
0 1 1 2 2
0 1 1 2 2
0 1 1 2 2
0 1
0 1
0 1
3 1 1 1 2
3 1 1 1 1 1 2
0 1
0 1
0 1 1 2
r 1 1 1 j
s 1
s 1
s 1
w 1
s 1
s 1
s 1
w 1
r 1 1 1 1 j
r 1 1 1 1 1 j
r 1 1 1 1 1 1 j
3 1
0 1
0 1
0 1
0 1
0 1
3 1 1 1 2
3 1
0 1
9 1
3 1 1 1 2`,
"amdgcn": `0 amdgcn.add.max.i32
3 u32
6 in.i32
3 u32
8 rspacecast.nonnull
20 lignbyte
8 shr.pk.i8.i32
6 u8.i32
14 ballot
5 itop3
5 uffer.wbinvl1
0 .sc
2 vol
18 call.whole.wave
14 lass
3 uster.id.x
1 y
1 z
4 load.async.to.lds.b128
3 32
2 64
2 8
15 b128
3 32
2 64
8 workgroup.flat.id
7 id.x
1 y
1 z
4 max.flat.id
7 id.x
1 y
1 z
25 ooperative.atomic.load.16x8B
5 32x4B
5 8x16B
10 store.16x8B
5 32x4B
5 8x16B
28 s
2 s.chain
7 ubeid
2 ma
2 sc
2 tc
5 vt.f16.bf8
3 fp8
6 32.bf8
3 fp8
0 .e5m3
12 off.f32.i4
10 pk.bf8.f16
2 32
7 f16.bf8
3 fp8
6 32.bf8
3 fp8
6 p8.f16
2 32
0 .e5m3
12 i16
3 u16
2 8.f32
7 norm.i16
3 u16
8 rtz
5 scale.pk16.bf16.bf6
3 fp6
8 f16.bf6
3 fp6
6 32.bf6
3 fp6
10 8.bf16.bf8
3 fp4
1 8
8 f16.bf8
3 fp4
1 8
6 32.bf8
3 fp4
1 8
12 f32.2xpk16.bf6.f32
7 fp6.f32
14 f16.bf8
3 fp8
6 32.bf8
3 fp8
7 pk.bf16.bf8
3 fp4
1 8
6 8.bf16
4 f16
2 32
7 f16.bf8
3 fp4
1 8
6 32.bf8
3 fp4
1 8
6 p4.bf16
4 f16
2 32
5 8.bf16
4 f16
2 32
8 16.bf6.bf16
4 f16
2 32
7 fp6.bf16
4 f16
2 32
10 32.bf16.bf6
3 fp6
6 6.bf16
4 f16
7 f16.bf6
3 fp6
6 32.bf6
3 fp6
6 p6.bf16
4 f16
10 8.bf8.bf16
4 f16
2 32
7 fp4.bf16
4 f16
2 32
5 8.bf16
4 f16
2 32
11 sr.bf8.bf16
4 f16
2 32
7 fp8.bf16
4 f16
2 32
7 pk.fp4.bf16
4 f16
2 32
8 16.bf6.bf16
4 f16
2 32
7 fp6.bf16
4 f16
2 32
10 32.bf6.bf16
4 f16
2 32
7 fp6.bf16
4 f16
2 32
10 8.bf8.bf16
4 f16
2 32
7 fp4.bf16
4 f16
2 32
5 8.bf16
4 f16
2 32
22 r.bf16.f32
6 8.f16
2 32
7 f16.f32
6 p8.f16
2 32
0 .e5m3
12 pk.bf16.f32
8 f16.f32
17 dead
3 ispatch.id
2 ptr
10 v.fixup
4 mas
4 scale
8 ot4.f32.bf8.bf8
3 fp8
7 fp8.bf8
3 fp8
15 s.add.gs.reg.rtn
13 ppend
5 tomic.async.barrier.arrive.b64
24 barrier.arrive.rtn.b64
29 bpermute
0 .fi.b32
14 vh.stack.push4.pop1.rtn
10 8.pop1.rtn
5 2.rtn
14 rtn
13 consume
7 gws.barrier
7 init
4 sema.br
2 p
1 release.all
11 v
10 load.tr16.b128
7 4.b64
5 6.b96
5 8.b64
12 ordered.add
3 swap
12 permute
7 read.tr16.b64
6 4.b64
5 6.b96
5 8.b64
12 sub.gs.reg.rtn
13 wizzle
10 else
3 nd.cf
3 pgm
5 xp
0 .compr
5 row
4 2
4 fcmp
3 div.fast
7 ot2
0 .bf16.bf16
9 f16.f16
6 32.bf16
9 c.f32.bf16
14 lat.atomic.fmax.num
6 in.num
15 load.monitor.b128
3 32
2 64
16 prefetch
12 ma.legacy
7 d.ftz
6 ed3
3 ul.legacy
10 ract
3 exp.exp
3 mant
10 global.atomic.fmax.num
6 in.num
8 ordered.add.b64
22 load.async.to.lds.b128
3 32
2 64
2 8
15 lds
3 monitor.b128
3 32
2 64
11 tr.b128
3 64
4 4.b64
5 6.b96
12 prefetch
8 store.async.from.lds.b128
3 32
2 64
2 8
29 roupstaticsize
15 icmp
3 f
0 .break
7 glp.opt
7 mage.atomic.add.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
4 flt.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
11 nd.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
8 cmpswap.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
12 dec.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
8 fmax.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
7 in.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
9 inc.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
8 max.flt.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
11 in.flt.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
12 or.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
7 pk.add.bf16.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
9 f16.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
15 smax.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
7 in.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
8 ub.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
7 wap.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
9 umax.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
7 in.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
9 xor.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
15 bvh.dual.intersect.ray
18 intersect.ray
14 8.intersect.ray
18 gather4.2d
0 array
7 b.2d
0 array
7 cl.2d
0 array
7 cube
4 o.2d
0 array
7 cube
8 ube
4 o.2d
0 array
7 cube
8 c.2d
0 array
7 b.2d
0 array
7 cl.2d
0 array
7 cube
4 o.2d
0 array
7 cube
8 ube
4 o.2d
0 array
7 cube
8 cl.2d
0 array
7 cube
4 o.2d
0 array
7 cube
8 ube
4 l.2d
0 array
7 cube
4 o.2d
0 array
7 cube
7 z.2d
0 array
7 cube
4 o.2d
0 array
7 cube
9 o.2d
0 array
7 cube
7 l.2d
0 array
7 cube
4 o.2d
0 array
7 cube
8 ube
4 l.2d
0 array
7 cube
4 o.2d
0 array
7 cube
7 z.2d
0 array
7 cube
4 o.2d
0 array
7 cube
9 o.2d
0 array
7 cube
13 etlod.1d
0 array
7 2d
0 array
7 3d
2 cube
8 resinfo.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
15 load.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
4 mip.1d
0 array
7 2d
0 array
7 3d
2 cube
13 msaa.load.2darraymsaa
9 msaa
6 x.2darraymsaa
9 msaa
18 sample.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 b.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cl.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 ube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 c.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 b.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cl.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 ube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 cd.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cl.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 ube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 l.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 ube
0 .nortn
10 d.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cl.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 ube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 l.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
13 z.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
15 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
13 d.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cl.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 ube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 l.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 ube
0 .nortn
10 d.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cl.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 ube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
14 l.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
13 z.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
10 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
15 o.1d
0 .nortn
6 array
0 .nortn
13 2d
0 .nortn
6 array
0 .nortn
13 3d
0 .nortn
8 cube
0 .nortn
18 tore.1d
0 array
7 2d
0 array
0 msaa
9 msaa
6 3d
2 cube
4 mip.1d
0 array
7 2d
0 array
7 3d
2 cube
18 plicit.buffer.ptr
11 arg.ptr
14 nit.exec
0 .from.input
15 whole.wave
13 terp.inreg.p10
0 .f16
6 2
0 .f16
12 mov
3 p1
0 .f16
4 0.rtz.f16
10 2
0 .f16
3 rtz.f16
15 verse.ballot
13 s.private
7 shared
9 kernarg.segment.ptr
18 ill
4 lds.direct.load
11 kernel.id
9 param.load
13 erp
3 ive.mask
8 oad.to.lds
9 g
0 .clamp
7 op
4 make.buffer.rsrc
15 bcnt.hi
2 lo
7 fma.f32.16x16x16bf16.1k
7 f16
4 f32
4 2bf16
5 32.bf16
2 8.bf8
3 fp8
7 f16
2 p8.bf8
3 fp8
10 4bf16.1k
7 f16
2 32
4 8.xf32
5 bf16
11 32x32x16.bf16
2 8.bf8
3 fp8
7 f16
2 p8.bf8
3 fp8
9 f32
4 2bf16
4 f32
4 4.xf32
5 bf16
0 .1k
7 f16
4 8bf16.1k
7 f16
10 4x4x1f32
4 2bf16
5 4bf16.1k
7 f16
11 64.16x16x4f64
10 4x4x4f64
12 i32.16x16x16i8
4 32.i8
5 4i8
3 64.i8
11 32x32x16.i8
5 32.i8
5 4i8
3 8i8
9 4x4x4i8
11 scale.f32.16x16x128.f8f6f4
16 32x32x64.f8f6f4
29 ov.dpp
0 8
7 qsad.pk.u16.u8
9 u32.u8
11 sad.u8
6 ul.i24
3 u24
4 hi.i24
3 u24
9 perm
0 .pk16.b4.u4
4 6.u4
4 8.u4
11 lane.bcast
5 down
4 idx.gen
7 up
2 xor
4 16
0 .swap
4 var
6 32.swap
7 64
2 x16
0 .var
14 k.add.max.i16
3 u16
6 in.i16
3 u16
13 ops.exiting.wave.id
19 rng.b32
7 s.live
7 qsad.pk.u16.u8
13 ueue.ptr
9 raw.atomic.buffer.load
18 buffer.atomic.add
2 nd
3 cmpswap
6 ond.sub.u32
12 dec
3 fadd
3 max
2 in
4 inc
3 or
2 smax
2 in
3 ub
0 .clamp.u32
12 wap
4 umax
2 in
4 xor
10 load
0 .format
6 lds
8 store
0 .format
19 ptr.atomic.buffer.load
18 buffer.atomic.add
2 nd
3 cmpswap
6 ond.sub.u32
12 dec
3 fadd
3 max
2 in
4 inc
3 or
2 smax
2 in
3 ub
0 .clamp.u32
12 wap
4 umax
2 in
4 xor
10 load
0 .format
6 lds
8 store
0 .format
19 tbuffer.load
4 store
17 tbuffer.load
4 store
16 cp
0 .legacy
9 eadfirstlane
9 lane
6 loc.constant
13 sq
0 .clamp
5 legacy
10 s.barrier
0 .init
4 join
4 leave
5 signal
0 .isfirst
7 var
10 wait
11 itreplicate
11 uffer.load
4 prefetch.data
20 cluster.barrier
15 dcache.inv
0 .vol
7 wb
0 .vol
12 ecperflevel
12 get.barrier.state
13 named.barrier.state
19 waveid.in.workgroup
20 pc
2 reg
6 incperflevel
12 memrealtime
8 time
6 onitor.sleep
13 nop
3 prefetch.data
13 quadmask
8 sendmsg
0 .rtn
4 halt
9 thalt
4 prio
0 .inc.wg
11 reg
5 leep
0 .var
9 ttracedata
0 .imm
14 wait.asynccnt
8 bvhcnt
6 dscnt
5 event.export.ready
17 xpcnt
6 kmcnt
5 loadcnt
7 samplecnt
8 torecnt
8 tensorcnt
10 cnt
5 keup.barrier
13 qm
4 ad.hi.u8
5 u16
2 8
4 t.pk4.i4.i8
5 u4.u8
12 bfe
3 ched.barrier
7 group.barrier
18 dot2
1 4
1 8
4 et.inactive
0 .chain.arg
21 ffbh
4 in
2 mfmac.f32.16x16x128.bf8.bf8
3 fp8
7 fp8.bf8
3 fp8
11 32.bf16
4 f16
6 64.bf16
2 8.bf8
3 fp8
7 f16
2 p8.bf8
3 fp8
16 32x32x16.bf16
4 f16
6 32.bf16
2 8.bf8
3 fp8
7 f16
2 p8.bf8
3 fp8
10 64.bf8.bf8
3 fp8
7 fp8.bf8
3 fp8
20 i32.16x16x128.i8
6 64.i8
11 32x32x32.i8
5 64.i8
21 oftwqm
6 qrt
3 trict.wqm
2 wm
7 uct.atomic.buffer.load
18 buffer.atomic.add
2 nd
3 cmpswap
6 ond.sub.u32
12 dec
3 fadd
3 max
2 in
4 inc
3 or
2 smax
2 in
3 ub
0 .clamp.u32
12 wap
4 umax
2 in
4 xor
10 load
0 .format
6 lds
8 store
0 .format
19 ptr.atomic.buffer.load
18 buffer.atomic.add
2 nd
3 cmpswap
6 ond.sub.u32
12 dec
3 fadd
3 max
2 in
4 inc
3 or
2 smax
2 in
3 ub
0 .clamp.u32
12 wap
4 umax
2 in
4 xor
10 load
0 .format
6 lds
8 store
0 .format
19 tbuffer.load
4 store
17 tbuffer.load
4 store
19 udot4
1 8
5 wmmac.bf16.16x16x32.bf16
7 64.bf16
14 f32.16x16x64.bf16
21 f16.16x16x128.bf8.bf8
3 fp8
7 fp8.bf8
3 fp8
11 32.f16
6 64.f16
15 32.16x16x128.bf8.bf8
3 fp8
7 fp8.bf8
3 fp8
11 32.bf16
2 8.bf8
3 fp8
7 f16
2 p8.bf8
3 fp8
10 64.bf16
4 f16
16 i32.16x16x128.iu8
7 32.iu4
1 8
6 64.iu4
23 tanh
3 ensor.load.to.lds
0 .d2
14 store.from.lds
0 .d2
23 rig.preop
10 ubfe
3 dot2
1 4
1 8
4 nreachable
10 pdate.dpp
10 wave.barrier
7 id
2 reduce.add
2 nd
3 fadd
3 max
2 in
3 sub
4 max
2 in
3 or
2 sub
3 umax
2 in
4 xor
10 shuffle
8 frontsize
12 mma.bf16.16x16x16.bf16
0 .tied
12 32.bf16
14 f32.16x16x32.bf16
21 f16.16x16x128.bf8.bf8
3 fp8
7 fp8.bf8
3 fp8
10 6.f16
0 .tied
11 32.f16
6 64.bf8.bf8
3 fp8
7 fp8.bf8
3 fp8
19 32.16x16x128.bf8.bf8
3 fp8
7 f8f6f4
5 p8.bf8
3 fp8
10 6.bf16
2 8.bf8
3 fp8
7 f16
2 p8.bf8
3 fp8
10 32.bf16
4 f16
6 4.f32
5 64.bf8.bf8
3 fp8
7 fp8.bf8
3 fp8
16 32x16x128.f4
16 i32.16x16x16.iu4
1 8
6 32.iu4
6 64.iu8
16 scale.f32.16x16x128.f8f6f4
16 32x16x128.f4
17 16.f32.16x16x128.f8f6f4
16 32x16x128.f4
28 orkgroup.id.x
1 y
1 z
10 item.id.x
1 y
1 z
12 qm
0 .demote
6 vote
7 ritelane
8 wm

0 1 1 1 0 0 0 1 0 0 0 1 1 0 0 0 1 1 0 1 1 1 0 1 1 0 4 1 1 2 2 1 1 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 1 1 0 0 0 0 1 0 1 4 4 1 0 1 0 0 1 0 0 1 0 1 0 1 0 0 2 0 0 2 0 0 2 0 1 0 1 0 1 0 0 2 0 0 0 0 0 2 0 0 2 0 0 0 10 10 10 0 0 0 3 3 3 0 1 0 0 0 1 0 1 4 4 0 0 0 0 0 0 6 6 6 0 0 0 3 3 3 0 0 0 0 0 0 3 3 3 0 0 0 3 3 3 0 0 0 0 0 0 6 6 6 0 0 0 0 3 3 1 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 1 0 0 0 3 7 0 0 2 0 1 1 0 1 1 1 0 1 10 3 1 1 1 13 0 0 0 0 0 0 0 104 0 0 0 0 0 0 1 0 1 0 1 1 0 112 35 1 10 12 0 2 8 1 0 0 1 1 1 0 0 1 1 0 1 1 1 0 0 1 1 1 128 0 0 0 0 0 0 1 0 0 2 1 1 0 0 1 0 0 2 1 1 8 8 1 7 8 2 1 1 0 0 1 0 0 2 1 1 8 8 1 7 8 2 1 1 12 12 1 11 12 2 1 1 4 4 1 3 4 2 1 1 8 8 1 7 8 2 1 1 8 8 1 7 8 2 1 1 4 4 1 3 4 2 1 1 8 8 1 7 8 2 1 1 8 8 1 7 8 2 1 1 4 4 1 3 4 2 1 1 8 8 1 7 8 2 1 1 4 4 1 3 4 2 1 1 4 4 1 3 4 2 1 1 0 0 1 0 0 2 1 1 8 8 1 7 8 2 1 1 4 4 1 3 4 2 1 1 4 4 1 3 4 2 1 1 0 0 0 0 0 0 0 1 0 1 0 0 1 4 0 4 1 0 0 0 0 1 0 1 0 0 1 4 0 4 1 7 0 1 0 0 1 4 1 4 1 4 4 1 11 5 1 0 5 1 2 2 1 19 0 1 0 0 1 4 1 4 1 4 4 1 23 5 1 0 5 1 2 2 1 0 0 1 0 1 1 0 1 1 1 1 1 1 1 0 0 1 0 0 2 1 1 3 2 1 3 1 1 1 2 2 2 0 0 0 0 2 2 0 0 2 2 0 0 0 0 2 2 0 0 2 2 4 4 4 4 2 2 0 0 2 2 2 2 0 0 0 0 2 2 0 0 2 2 2 2 10 10 0 0 10 10 2 2 10 10 2 2 2 2 0 0 0 0 2 2 0 0 2 2 0 0 0 0 2 2 0 0 2 2 4 4 4 4 2 2 0 0 2 2 2 2 0 0 0 0 2 2 0 0 2 2 2 2 10 10 0 0 10 10 2 2 10 10 2 2 2 2 0 0 0 0 0 0 0 0 0 0 8 8 0 0 8 8 0 0 0 0 4 4 0 0 0 0 0 0 0 0 0 0 4 4 16 16 0 0 14 14 0 0 14 14 0 0 4 4 52 52 52 52 2 2 0 0 2 2 2 2 0 0 0 0 2 2 0 0 2 2 2 2 10 10 44 44 40 40 44 44 30 30 44 44 8 8 44 44 8 8 42 42 44 44 4 4 36 36 44 44 34 34 42 42 44 44 4 4 16 16 44 44 14 14 44 44 14 14 44 44 4 4 102 0 103 0 2 2 106 0 2 2 2 2 106 0 107 0 2 2 109 0 2 2 2 2 0 0 14 14 2 2 14 14 2 2 2 2 0 0 14 14 2 2 14 14 2 2 2 2 0 0 58 58 2 2 58 58 2 2 2 2 0 0 0 0 0 0 0 0 0 0 8 8 0 0 8 8 0 0 0 0 4 4 0 0 0 0 0 0 0 0 0 0 4 4 16 16 0 0 14 14 0 0 14 14 0 0 4 4 132 132 132 132 2 2 0 0 2 2 2 2 0 0 0 0 2 2 0 0 2 2 2 2 10 10 44 44 40 40 44 44 30 30 44 44 8 8 44 44 8 8 42 42 44 44 4 4 36 36 44 44 34 34 42 42 44 44 4 4 16 16 44 44 14 14 44 44 14 14 44 44 4 4 154 0 155 0 2 2 158 0 2 2 2 2 158 0 159 0 2 2 161 0 2 2 2 2 0 0 14 14 2 2 14 14 2 2 2 2 0 0 14 14 2 2 14 14 2 2 2 2 0 0 58 58 2 2 58 58 2 2 2 2 0 0 1 0 0 2 1 1 3 2 1 3 1 1 0 1 0 0 0 0 0 2 0 0 0 0 6 0 0 7 0 0 1 14 0 0 224 0 0 0 0 237 1 0 0 0 1 0 0 0 0 0 0 1 0 2 1 0 0 0 0 0 0 0 1 0 2 1 0 0 15 0 16 0 0 15 15 15 14 20 20 0 0 0 0 0 0 0 0 0 5 7 0 0 0 0 0 0 42 0 1 0 1 0 0 0 0 0 1 303 2 1 0 0 0 2 0 4 4 0 1 1 1 0 0 0 19 325 0 0 1 0 2 1 0 1 1 2 1 1 1 1 1 1 1 1 1 0 1 0 0 0 0 0 1 0 2 1 0 1 1 2 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 78 0 0 0 0 5 1 5 0 0 0 0 310 0 5 4 0 0 0 9 447 1 0 1 0 0 0 0 365 0 6 0 0 0 1 0 0 0 0 0 9 7 1 0 3 0 0 5 0 0 1 0 2 1 1 1 1 3 0 32 14 77 1 1 0 1 0 35 0 0 478 1 0 0 0 43 0 1 1 1 0 0 0 0 1 0 2 1 0 0 0 0 1 0 2 1 0 1 1 1 0 0 0 0 0 18 0 1 0 0 1 0 2 1 0 1 1 2 1 1 1 1 1 1 1 1 1 0 1 0 0 1 0 0 1 0 2 1 0 1 1 2 1 1 1 1 1 1 1 1 1 0 1 0 0 1 0 0 0 0 0 1 0 0 1 0 1 1 1 0 3 3 1 1 1 0 1 1 4 2 1 4 1 0 0 1 1 28 0 0 2 2 0 56 54 54 1 0 0 85 175 137 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 1 0 0 0 1 1 1 0 1 4 3 1 1 1 1 1 0 2 1 0 1 1 0 2 1 5 1 1 4 1 1 1 0 0 1 1 0 0 0 0 0 19 1 1 0 1 1 58 0 0 0 61

i32 i32 i32 i32 i1
pointer0 pointer1
i32 i32 i32 i32
i16 i32 i32 i32
int0 i1
int0 same0 same0 same0 i32
void
any0 pointer1 ...
i1 float0 i32
i32
void p1 p3 i32 i32 i32
any0 p1 i32 i32
i32
v2 i32 pointer0 i32 metadata
i32 pointer0 i32 metadata
v4 i32 pointer0 i32 metadata
void pointer0 v2 i32 i32 metadata
void pointer0 i32 i32 metadata
void pointer0 v4 i32 i32 metadata
float0 same0
void pointer0 int1 any2 any3 i32 ...
single single single single
half i32 i32
half i32 i32
single i32 i32
single i32
i16 v2 half
i32 single single i32 i1
v2 half i16
v2 single i32 i1
v2 i16 i32 i32
i32 single i32 i32
v2 i16 single single
v2 half single single
v16 bfloat v3 i32 i32 i32
v16 half v3 i32 i32 i32
v16 single v3 i32 i32 i32
v8 bfloat v2 i32 i32 i32
v8 bfloat i32 i32 i32
v8 half v2 i32 i32 i32
v8 half i32 i32 i32
v8 single v2 i32 i32 i32
v8 single i32 i32 i32
v6 i32 v16 single v16 single single
v2 half v2 half i32 single i32 i1
single i32 single i32
v2 bfloat i32 single i1
v2 bfloat i32 single i32
v2 i16 v2 i16 v2 bfloat single i1
v2 i16 v2 i16 v2 half single i1
v2 i16 v2 i16 single single single i1
v2 half i32 single i1
v2 half i32 single i32
v2 single i32 single i1
v2 single i32 single i32
i32 i32 v2 bfloat single i32
i32 i32 v2 half single i32
i32 i32 single single single i32
v3 i32 v16 bfloat single
v3 i32 v16 half single
v3 i32 v16 single single
v32 bfloat v6 i32 single
v6 i32 v32 bfloat single
v6 i32 v32 half single
v32 half v6 i32 single
v32 single v6 i32 single
v2 i32 v8 bfloat single
v2 i32 v8 half single
v2 i32 v8 single single
i32 v8 bfloat single
i32 v8 half single
i32 v8 single single
i32 i32 bfloat i32 single i32
i32 i32 half i32 single i32
i32 i32 single i32 single i32
i32 i32 v2 bfloat i32 single i32
i32 i32 v2 half i32 single i32
i32 i32 v2 single i32 single i32
v3 i32 v16 bfloat i32 single
v3 i32 v16 half i32 single
v3 i32 v16 single i32 single
v6 i32 v32 bfloat i32 single
v6 i32 v32 half i32 single
v6 i32 v32 single i32 single
v2 i32 v8 bfloat i32 single
v2 i32 v8 half i32 single
v2 i32 v8 single i32 single
i32 v8 bfloat i32 single
i32 v8 half i32 single
i32 v8 single i32 single
v2 bfloat v2 bfloat single i32 i1
i32 half i32 i32 i32
i32 single i32 i32 i32
v2 half v2 half single i32 i1
v2 bfloat single single i32
v2 half single single i32
any0
i64
p4
float0 same0 same0 same0
float0 same0 same0 same0 i1
struct2 float0 i1 same0 same0 i1
single i32 i32 single
int0 i32 i32
i32 pointer0 i1
void p3
i64 p3 i64
i32 i32 i32
struct2 i32 i32 i32 i32 v4 i32 i32
struct2 i32 i32 i32 i32 v8 i32 i32
struct2 i64 i32 i32 i32 v8 i32 i32
void i32 i32
void i32 i32
void i32
any0 p3
i32 p2 i32 i32 i32 i1 i32 i1 i1
i32 i32 i32
struct2 i1 int0 int1
void int0
void
void i32 i32 any0 same0 same0 same0 i1 i1
void i32 i32 vector0 same0 i1 i1
void i32 i32 any0 same0 same0 same0 i1 i32
int0 float1 same1 i32
single single single
single v2 half v2 half single i1
bfloat v2 bfloat v2 bfloat bfloat
half v2 half v2 half half
single v2 bfloat v2 bfloat single i1
float0 pointer1 float2
any0 p0 i32
void p0 i32
int0 float1
i64 p1 i64
void p1 p3 i32 i32
void p1 p3 i32 i32 i32
any0 p1 i32
any0 p1
void p1 i32
void p1 p3 i32 i32
int0 int1 same1 i32
struct2 i1 int0 i1
int0 i1 same0
void i32
int0 same0 int1 any2 i32 i32
int0 same0 int1 same1 any2 i32 i32
int0 same0 int1 same1 same1 any2 i32 i32
int0 same0 int1 same1 same1 same1 any2 i32 i32
float0 same0 int1 any2 i32 i32
float0 same0 int1 same1 any2 i32 i32
float0 same0 int1 same1 same1 any2 i32 i32
float0 same0 int1 same1 same1 same1 any2 i32 i32
int0 same0 same0 int1 any2 i32 i32
int0 same0 same0 int1 same1 any2 i32 i32
int0 same0 same0 int1 same1 same1 any2 i32 i32
int0 same0 same0 int1 same1 same1 same1 any2 i32 i32
any0 same0 int1 any2 i32 i32
any0 same0 int1 same1 any2 i32 i32
any0 same0 int1 same1 same1 any2 i32 i32
any0 same0 int1 same1 same1 same1 any2 i32 i32
struct3 v10 i32 v3 single v3 single i64 single i8 v3 single v3 single v2 i32 v4 i32
v4 i32 int0 single v3 single vector1 same1 v4 i32
struct3 v10 i32 v3 single v3 single i64 single i8 v3 single v3 single i32 v4 i32
any0 i32 float1 same1 any2 any3 i1 i32 i32
any0 i32 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 float1 float2 same2 any3 any4 i1 i32 i32
any0 i32 float1 float2 same2 same2 any3 any4 i1 i32 i32
any0 i32 float1 float2 same2 same2 same2 any3 any4 i1 i32 i32
any0 i32 i32 float1 float2 same2 same2 any3 any4 i1 i32 i32
any0 i32 i32 float1 float2 same2 same2 same2 any3 any4 i1 i32 i32
any0 i32 i32 float1 float2 same2 any3 any4 i1 i32 i32
any0 i32 single float1 same1 any2 any3 i1 i32 i32
any0 i32 single float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 float1 single float2 same2 any3 any4 i1 i32 i32
any0 i32 float1 single float2 same2 same2 any3 any4 i1 i32 i32
any0 i32 float1 single float2 same2 same2 same2 any3 any4 i1 i32 i32
any0 i32 i32 float1 single float2 same2 same2 any3 any4 i1 i32 i32
any0 i32 i32 float1 single float2 same2 same2 same2 any3 any4 i1 i32 i32
any0 i32 i32 float1 single float2 same2 any3 any4 i1 i32 i32
any0 i32 single float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 single float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 single float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 single float1 same1 any2 any3 i1 i32 i32
any0 i32 float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 same1 any2 any3 i1 i32 i32
any0 i32 float1 any2 any3 i1 i32 i32
any0 i32 float1 same1 any2 any3 i1 i32 i32
any0 i32 float1 same1 same1 any2 any3 i1 i32 i32
float0 i32 int1 any2 i32 i32
any0 i32 int1 any2 i32 i32
any0 i32 int1 same1 any2 i32 i32
any0 i32 int1 same1 same1 any2 i32 i32
any0 i32 int1 same1 same1 same1 any2 i32 i32
any0 i32 float1 any2 any3 i1 i32 i32
void i32 float0 any1 any2 i1 i32 i32
any0 i32 float1 same1 any2 any3 i1 i32 i32
void i32 float0 same0 any1 any2 i1 i32 i32
any0 i32 float1 same1 same1 any2 any3 i1 i32 i32
void i32 float0 same0 same0 any1 any2 i1 i32 i32
any0 i32 float1 float2 any3 any4 i1 i32 i32
void i32 float0 float1 any2 any3 i1 i32 i32
any0 i32 float1 float2 same2 any3 any4 i1 i32 i32
void i32 float0 float1 same1 any2 any3 i1 i32 i32
any0 i32 float1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 float0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 float1 float2 same2 same2 same2 any3 any4 i1 i32 i32
void i32 float0 float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 float2 same2 any3 any4 i1 i32 i32
void i32 i32 float0 float1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 float0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 float2 same2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 float0 float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 float2 any3 any4 i1 i32 i32
void i32 i32 float0 float1 any2 any3 i1 i32 i32
any0 i32 single float1 any2 any3 i1 i32 i32
void i32 single float0 any1 any2 i1 i32 i32
any0 i32 single float1 same1 any2 any3 i1 i32 i32
void i32 single float0 same0 any1 any2 i1 i32 i32
any0 i32 single float1 same1 same1 any2 any3 i1 i32 i32
void i32 single float0 same0 same0 any1 any2 i1 i32 i32
any0 i32 float1 single float2 any3 any4 i1 i32 i32
void i32 float0 single float1 any2 any3 i1 i32 i32
any0 i32 float1 single float2 same2 any3 any4 i1 i32 i32
void i32 float0 single float1 same1 any2 any3 i1 i32 i32
any0 i32 float1 single float2 same2 same2 any3 any4 i1 i32 i32
void i32 float0 single float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 float1 single float2 same2 same2 same2 any3 any4 i1 i32 i32
void i32 float0 single float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 single float2 same2 any3 any4 i1 i32 i32
void i32 i32 float0 single float1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 single float2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 float0 single float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 single float2 same2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 float0 single float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 single float2 any3 any4 i1 i32 i32
void i32 i32 float0 single float1 any2 any3 i1 i32 i32
any0 i32 single float1 same1 float2 any3 any4 i1 i32 i32
void i32 single float0 same0 float1 any2 any3 i1 i32 i32
any0 i32 single float1 same1 float2 same2 any3 any4 i1 i32 i32
void i32 single float0 same0 float1 same1 any2 any3 i1 i32 i32
any0 i32 single float1 same1 same1 same1 float2 same2 any3 any4 i1 i32 i32
void i32 single float0 same0 same0 same0 float1 same1 any2 any3 i1 i32 i32
any0 i32 single float1 same1 same1 same1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 single float0 same0 same0 same0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 single float1 same1 same1 same1 same1 same1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 single float0 same0 same0 same0 same0 same0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 single float1 same1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 single float0 same0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 single float1 same1 same1 same1 float2 same2 same2 same2 any3 any4 i1 i32 i32
void i32 single float0 same0 same0 same0 float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 single float1 same1 same1 same1 same1 same1 float2 same2 same2 same2 any3 any4 i1 i32 i32
void i32 single float0 same0 same0 same0 same0 same0 float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 single float1 same1 float2 same2 any3 any4 i1 i32 i32
void i32 i32 single float0 same0 float1 same1 any2 any3 i1 i32 i32
any0 i32 i32 single float1 same1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 single float0 same0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 single float1 same1 same1 same1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 single float0 same0 same0 same0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 single float1 same1 same1 same1 float2 same2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 single float0 same0 same0 same0 float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 single float1 same1 same1 same1 same1 same1 float2 same2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 single float0 same0 same0 same0 same0 same0 float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 single float1 same1 float2 any3 any4 i1 i32 i32
void i32 i32 single float0 same0 float1 any2 any3 i1 i32 i32
any0 i32 i32 single float1 same1 same1 same1 float2 same2 any3 any4 i1 i32 i32
void i32 i32 single float0 same0 same0 same0 float1 same1 any2 any3 i1 i32 i32
any0 i32 i32 single float1 same1 same1 same1 same1 same1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 single float0 same0 same0 same0 same0 same0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 single float1 same1 same1 same1 any2 any3 i1 i32 i32
void i32 single float0 same0 same0 same0 any1 any2 i1 i32 i32
any0 i32 i32 single float1 same1 any2 any3 i1 i32 i32
void i32 i32 single float0 same0 any1 any2 i1 i32 i32
any0 i32 i32 single float1 same1 same1 any2 any3 i1 i32 i32
void i32 i32 single float0 same0 same0 any1 any2 i1 i32 i32
any0 i32 i32 single float1 same1 same1 same1 any2 any3 i1 i32 i32
void i32 i32 single float0 same0 same0 same0 any1 any2 i1 i32 i32
void i32 single float0 same0 any1 any2 i1 i32 i32
void i32 single float0 same0 same0 any1 any2 i1 i32 i32
void i32 single float0 same0 same0 same0 any1 any2 i1 i32 i32
void i32 i32 single float0 same0 any1 any2 i1 i32 i32
void i32 i32 single float0 same0 same0 any1 any2 i1 i32 i32
void i32 i32 single float0 same0 same0 same0 any1 any2 i1 i32 i32
any0 i32 single float1 any2 any3 i1 i32 i32
void i32 single float0 any1 any2 i1 i32 i32
any0 i32 i32 single float1 any2 any3 i1 i32 i32
void i32 i32 single float0 any1 any2 i1 i32 i32
any0 i32 i32 single float1 any2 any3 i1 i32 i32
void i32 i32 single float0 any1 any2 i1 i32 i32
any0 i32 float1 same1 float2 any3 any4 i1 i32 i32
void i32 float0 same0 float1 any2 any3 i1 i32 i32
any0 i32 float1 same1 float2 same2 any3 any4 i1 i32 i32
void i32 float0 same0 float1 same1 any2 any3 i1 i32 i32
any0 i32 float1 same1 same1 same1 float2 same2 any3 any4 i1 i32 i32
void i32 float0 same0 same0 same0 float1 same1 any2 any3 i1 i32 i32
any0 i32 float1 same1 same1 same1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 float0 same0 same0 same0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 float1 same1 same1 same1 same1 same1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 float0 same0 same0 same0 same0 same0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 float1 same1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 float0 same0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 float1 same1 same1 same1 float2 same2 same2 same2 any3 any4 i1 i32 i32
void i32 float0 same0 same0 same0 float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 float1 same1 same1 same1 same1 same1 float2 same2 same2 same2 any3 any4 i1 i32 i32
void i32 float0 same0 same0 same0 same0 same0 float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 same1 float2 same2 any3 any4 i1 i32 i32
void i32 i32 float0 same0 float1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 same1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 float0 same0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 same1 same1 same1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 float0 same0 same0 same0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 same1 same1 same1 float2 same2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 float0 same0 same0 same0 float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 same1 same1 same1 same1 same1 float2 same2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 float0 same0 same0 same0 same0 same0 float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 same1 float2 any3 any4 i1 i32 i32
void i32 i32 float0 same0 float1 any2 any3 i1 i32 i32
any0 i32 i32 float1 same1 same1 same1 float2 same2 any3 any4 i1 i32 i32
void i32 i32 float0 same0 same0 same0 float1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 same1 same1 same1 same1 same1 float2 same2 same2 any3 any4 i1 i32 i32
void i32 i32 float0 same0 same0 same0 same0 same0 float1 same1 same1 any2 any3 i1 i32 i32
any0 i32 float1 same1 same1 same1 any2 any3 i1 i32 i32
void i32 float0 same0 same0 same0 any1 any2 i1 i32 i32
any0 i32 i32 float1 same1 any2 any3 i1 i32 i32
void i32 i32 float0 same0 any1 any2 i1 i32 i32
any0 i32 i32 float1 same1 same1 any2 any3 i1 i32 i32
void i32 i32 float0 same0 same0 any1 any2 i1 i32 i32
any0 i32 i32 float1 same1 same1 same1 any2 any3 i1 i32 i32
void i32 i32 float0 same0 same0 same0 any1 any2 i1 i32 i32
void i32 float0 same0 any1 any2 i1 i32 i32
void i32 float0 same0 same0 any1 any2 i1 i32 i32
void i32 float0 same0 same0 same0 any1 any2 i1 i32 i32
void i32 i32 float0 same0 any1 any2 i1 i32 i32
void i32 i32 float0 same0 same0 any1 any2 i1 i32 i32
void i32 i32 float0 same0 same0 same0 any1 any2 i1 i32 i32
any0 i32 float1 any2 any3 i1 i32 i32
void i32 float0 any1 any2 i1 i32 i32
any0 i32 i32 float1 any2 any3 i1 i32 i32
void i32 i32 float0 any1 any2 i1 i32 i32
any0 i32 i32 float1 any2 any3 i1 i32 i32
void i32 i32 float0 any1 any2 i1 i32 i32
void float0 i32 int1 any2 i32 i32
void float0 i32 int1 same1 any2 i32 i32
void float0 i32 int1 same1 same1 any2 i32 i32
void float0 i32 int1 same1 same1 same1 any2 i32 i32
p4
void i64
void i32 i32
i1
single single single single
single single single single i1
half single single single i1
single i32 i32 i32 i32
single single i32 i32 i32
single single i32 i32 i1 i32
single single single i32 i32 i32
half single single i32 i32 i1 i32
i1 int0
i1 p0
void i1
any0 i32
single i32 i32 i32
i32 i32 i32 i32
i1
void pointer0 p3 i32 i32 i32
i1 int0
pointer0 pointer1 i16 i64 i32
i32 i32 i32
v4 single v4 i16 v4 i16 v4 single i32 i32 i32
v4 single v4 half v4 half v4 single i32 i32 i32
v16 single single single v16 single i32 i32 i32
v16 single v2 i16 v2 i16 v16 single i32 i32 i32
v4 single v8 bfloat v8 bfloat v4 single i32 i32 i32
v4 single i64 i64 v4 single i32 i32 i32
v4 single v8 half v8 half v4 single i32 i32 i32
v16 single v4 i16 v4 i16 v16 single i32 i32 i32
v16 single v4 half v4 half v16 single i32 i32 i32
v4 single single single v4 single i32 i32 i32
v4 single v2 single v2 single v4 single i32 i32 i32
v4 single v2 i16 v2 i16 v4 single i32 i32 i32
v16 single v8 bfloat v8 bfloat v16 single i32 i32 i32
v16 single i64 i64 v16 single i32 i32 i32
v16 single v8 half v8 half v16 single i32 i32 i32
v32 single single single v32 single i32 i32 i32
v32 single v2 i16 v2 i16 v32 single i32 i32 i32
v16 single v2 single v2 single v16 single i32 i32 i32
v32 single v4 i16 v4 i16 v32 single i32 i32 i32
v32 single v4 half v4 half v32 single i32 i32 i32
v4 double double double v4 double i32 i32 i32
double double double double i32 i32 i32
v4 i32 i32 i32 v4 i32 i32 i32 i32
v4 i32 i64 i64 v4 i32 i32 i32 i32
v16 i32 i32 i32 v16 i32 i32 i32 i32
v4 i32 v4 i32 v4 i32 v4 i32 i32 i32 i32
v16 i32 i64 i64 v16 i32 i32 i32 i32
v16 i32 v4 i32 v4 i32 v16 i32 i32 i32 i32
v32 i32 i32 i32 v32 i32 i32 i32 i32
v4 single vector0 vector1 v4 single i32 i32 i32 i32 i32 i32
v16 single vector0 vector1 v16 single i32 i32 i32 i32 i32 i32
int0 same0 i32 i32 i32 i1
any0 same0 i32
i64 i64 i32 i64
v4 i32 i64 i32 v4 i32
int0 i32 i32
i32 i32 i32
i32 i32 i32 i32
v2 i32 i32 i32 v2 i32
v3 i32 i32 i64 v2 i32
v4 i32 i64 i64 v2 i32
i32 i32 i32 i32
any0 same0 same0 i32 i32 i1 i1
struct2 i32 i32 i32 i32 i1 i1
i32 i32 i32 i32 i1 i1
any0 same0
v2 i16 v2 i16 v2 i16 v2 i16 i1
i32
i32 i32
i1
any0 v4 i32 i32 i32 i32
any0 same0 v4 i32 i32 i32 i32
int0 same0 same0 v4 i32 i32 i32 i32
float0 same0 v4 i32 i32 i32 i32
any0 v4 i32 i32 i32 i32
void v4 i32 p3 i32 i32 i32 i32 i32
void any0 v4 i32 i32 i32 i32
void float0 v4 i32 i32 i32 i32
any0 p8 i32 i32 i32
any0 same0 p8 i32 i32 i32
int0 same0 same0 p8 i32 i32 i32
float0 same0 p8 i32 i32 i32
any0 p8 i32 i32 i32
float0 p8 i32 i32 i32
void p8 p3 i32 i32 i32 i32 i32
void any0 p8 i32 i32 i32
void float0 p8 i32 i32 i32
any0 p8 i32 i32 i32 i32
void any0 p8 i32 i32 i32 i32
any0 v4 i32 i32 i32 i32 i32
void any0 v4 i32 i32 i32 i32 i32
single single
any0 same0
any0 same0 i32
i32 metadata
void
void p3 i32
void p3
void i16
i1 i32
i64 i32
any0 v4 i32 i32 i32
void p8 i32 i32
void
void i32
i32 i32
i32 p3
i32
i32 i32
i64
i64
void i16
void pointer0 i32
int0 int1
void i32 i32
int0 i32
void i32 i32
void i32 i32
void i32
void i32
void i16
void i16
void
void i32
i16 i32
int0 same0 i32 i32
void i32 i32 i32
i32 v2 i16 v2 i16 i32 i1
any0 same0 same0
int0 same0 same0
int0 same0
v4 single v4 i32 v8 i32 v4 single i32 i32 i32
v4 single v4 i16 v8 i16 v4 single i32 i32 i32
v4 single v4 half v8 half v4 single i32 i32 i32
v4 single v8 bfloat v16 bfloat v4 single i32 i32 i32
v4 single v2 i32 v4 i32 v4 single i32 i32 i32
v4 single v8 half v16 half v4 single i32 i32 i32
v16 single v4 i16 v8 i16 v16 single i32 i32 i32
v16 single v4 half v8 half v16 single i32 i32 i32
v16 single v8 bfloat v16 bfloat v16 single i32 i32 i32
v16 single v2 i32 v4 i32 v16 single i32 i32 i32
v16 single v8 half v16 half v16 single i32 i32 i32
v16 single v4 i32 v8 i32 v16 single i32 i32 i32
v4 i32 v4 i32 v8 i32 v4 i32 i32 i32 i32
v4 i32 v2 i32 v4 i32 v4 i32 i32 i32 i32
v16 i32 v2 i32 v4 i32 v16 i32 i32 i32 i32
v16 i32 v4 i32 v8 i32 v16 i32 i32 i32 i32
any0 same0
any0 same0
any0 v4 i32 i32 i32 i32 i32
any0 same0 v4 i32 i32 i32 i32 i32
int0 same0 same0 v4 i32 i32 i32 i32 i32
float0 same0 v4 i32 i32 i32 i32 i32
any0 v4 i32 i32 i32 i32 i32
void v4 i32 p3 i32 i32 i32 i32 i32 i32
void any0 v4 i32 i32 i32 i32 i32
any0 p8 i32 i32 i32 i32
any0 same0 p8 i32 i32 i32 i32
int0 same0 same0 p8 i32 i32 i32 i32
float0 same0 p8 i32 i32 i32 i32
any0 p8 i32 i32 i32 i32
void p8 p3 i32 i32 i32 i32 i32 i32
void any0 p8 i32 i32 i32 i32
any0 p8 i32 i32 i32 i32 i32
void any0 p8 i32 i32 i32 i32 i32
any0 v4 i32 i32 i32 i32 i32 i32
void any0 v4 i32 i32 i32 i32 i32 i32
i32 i1 i32 i1 i32 i32 i1
int0 int1 int2 same0 int3
float0 i1 float1 i1 float2 same0 int3 i1 i1
float0 int1 int2 same0 int3 i1 i1
float0 float1 float2 same0 int3
float0 int1 int2 same0 int3
int0 i1 int1 i1 int2 same0 int3 i1 i1 i1
int0 i1 int1 i1 int2 same0 int3 i1
void v4 i32 v8 i32 v4 i32 v4 i32 i32
void v4 i32 v8 i32 i32
float0 same0 i32
void
any0 same0 same0 i32 i32 i32 i1
any0 same0 i32
i32
int0 int1 same1 same0 i1
float0 i1 float1 i1 same1 i16 same0 i1 i1
float0 i1 float1 i1 same1 i16 float2 i1 i1
float0 int1 same1 i16 same0 i1 i1
float0 float1 same1 same0 i1
float0 i32 int1 i32 int2 i16 same0
float0 int1 same1 same0
float0 float1 same1 same0
float0 int1 int2 i16 same0
int0 i1 int1 i1 same1 same0 i1
int0 i1 int1 i1 same1 same0 i1 i1 i1
float0 i32 int1 i32 int2 i16 same0 i32 i32 i32 i32 i32 i32 i1 i1
float0 int1 int2 i16 same0 i32 i32 i32 i32 i32 i32 i1 i1
float0 i32 int1 i32 int2 i16 same0 i32 i32 i64 i32 i32 i64 i1 i1
float0 int1 int2 i16 same0 i32 i32 i64 i32 i32 i64 i1 i1
i32
void i1
i1 i1
any0 same0 i32 same0

7 1 1 1 1 2
0 1
0 1
7 1
1f 1
7 1 1 1 1 2
a 1
1g 1
7 1
0 5
1h 1 g p 2 2
1i 1 g 2
1j 1
1k 1 g 2
1k 1 g 2
1k 1 g 2
1l 1 p 1 2
1l 1 p 1 2
1l 1 p 1 2
7 1
1m 1 1 1 1 1 2
7 1
7 1 1 2
3 1 1 2
3 1 1 2
7 1
7 1
7 1 1 1 1 2
7 1
7 1 1 2
7 1
7 1
7 1
7 1
1n 1 1 1 1o
1n 1 1 1 1o
1n 1 1 1 1o
1n 1 1 1 1o
1n 1 1 1 1o
1n 1 1 1 1o
1n 1 1 1 1o
1n 1 1 1 1o
1n 1 1 1 1o
7 1
7 1 1 1 1 1p 2
7 1 1 1 1p
7 1 1 1 2
7 1 1 1 1p
7 1 1 1 1 2
7 1 1 1 1 2
7 1 1 1 1 1 2
7 1 1 1 2
7 1 1 1 1p
7 1 1 1 2
7 1 1 1 1p
7 1 1 1 1 1p
7 1 1 1 1 1p
7 1 1 1 1 1 1p
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1 1 1 1 1 1p
7 1 1 1 1 1 1p
7 1 1 1 1 1 1p
7 1 1 1 1 1 1p
7 1 1 1 1 1 1p
7 1 1 1 1 1 1p
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1
7 1 1 1 1 2
7 1 1 1 1 1p
7 1 1 1 1 2
7 1 1 1 1 2
7 1
7 1
3 1
0 5
0 1q
7 1
7 1
7 1 1 1 2
7 1
1r 1 1 2
1s 1 1t 2
1u 1
1v 1 j
1w 1
1r 1 1 1 1 2
1r 1 1 1 1 2
1r 1 1 1 1 2
1x 1
1y 1
1x 1
1i 1 j
1r 1 j 1 2 2 2 2 2 2
1w 1 1 2
1r 1
1r 1
1z 1
9 1 2 2 1 1 1 1 2 2
9 1 2 2 1 1 2 2
9 1 2 2 1 1 1 1 2
1w 1 1 1 2
7 1
7 1 1 1 1 2
7 1
7 1
7 1 1 1 1 2
x 1 j
1i 1 g 2
1h 1 j 2
7 1
x 1 j
1h 1 g p 2 2
1r 1 j j 2 2 2
1i 1 g 2
1i 1 j
1h 1 j 2
1h 1 p g 2 2
1w 1 1 1 2
1r 1
20 1
21 1 2
1r 1 1 1 1 2 2
1r 1 1 1 1 1 2 2
1r 1 1 1 1 1 1 2 2
1r 1 1 1 1 1 1 1 2 2
1r 1 1 1 1 2 2
1r 1 1 1 1 1 2 2
1r 1 1 1 1 1 1 2 2
1r 1 1 1 1 1 1 1 2 2
1r 1 1 1 1 1 2 2
1r 1 1 1 1 1 1 2 2
1r 1 1 1 1 1 1 1 2 2
1r 1 1 1 1 1 1 1 1 2 2
1r 1 1 1 1 2 2
1r 1 1 1 1 1 2 2
1r 1 1 1 1 1 1 2 2
1r 1 1 1 1 1 1 1 2 2
22 1
v 1
22 1
v 1 2 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 2 2 2
m 1 2 1 1 1 2 2 2
m 1 2 1 1 1 1 2 2 2
m 1 2 1 1 1 1 1 2 2 2
3 1 2 1 1 2 2
v 1 2 1 1 2 2
v 1 2 1 1 1 2 2
v 1 2 1 1 1 1 2 2
v 1 2 1 1 1 1 1 2 2
23 1 2 1 1 1 2 2 2
24 1 2 1 1 1 2 2 2
23 1 2 1 1 1 1 2 2 2
24 1 2 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 2 2 2
24 1 2 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 2 2 2
24 1 2 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 2 2 2
a 1 2 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 2 2 2
a 1 2 1 1 1 2 2 2
v 1 2 1 1 1 1 2 2 2
a 1 2 1 1 1 1 2 2 2
23 1 2 1 1 1 1 2 2 2
24 1 2 1 1 1 1 2 2 2
w 1 1 2 1 1 2 2
w 1 1 2 1 1 1 2 2
w 1 1 2 1 1 1 1 2 2
w 1 1 2 1 1 1 1 1 2 2
0 25
21 1 2
21 1 1 2
1g 1
0 1
0 1 1 1 1 2
0 1 1 1 1 2
0 1 2 2 2
0 1 1 2 2
0 1 1 2 2 2
0 1 1 1 2 2
0 1 1 1 2 2 2
1f 1
7 1
26 1
27 1
0 1 2 2
7 1
1c 5
x 1 g p 2 2 2
1r 1
7 1 i
28 1
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2 1 2
1n 1 1 1 1 2 2 2 1 2
1w 1 1 2 2 2 2
1w 1 1 2
7 1
7 1
7 1
7 1
29 1
7 1
7 1
7 1
1w 1
1w 1 1 1 1 1 2 2
1w 1 1 1 2 2
1w 1 1 1 1 2 2
1w 1
7 1 1 1 1 2
a 1
28 1
3 1
1r 1 1 1 1 2
1r 1 1 1 1 1 2
1r 1 1 1 1 1 1 2
1r 1 1 1 1 1 2
v 1 1 1 1 2
1r 1 1 j 2 1 1 2 2
w 1 1 1 1 1 2
w 1 1 1 1 1 2
x 1 j 1 1 2
x 1 1 j 1 1 2
x 1 1 1 j 1 1 2
x 1 1 j 1 1 2
4 1 g 1 1 2
4 1 g 1 1 2
x 1 g p 2 1 1 2 2
s 1 1 p 1 1 2
s 1 1 p 1 1 2
4 1 g 1 1 2 2
s 1 1 p 1 1 2 2
v 1 1 1 1 2 2
w 1 1 1 1 1 2 2
7 1
1f 1
1w 1
0 1
21 1
21 1
21 1
21 1 2
21 1 2
m 1
3 1 1 1 2
13 1 1 2
1r 1
a 1 2
21 1
21 1
1r 5
a 1 2
1r 1
a 1
a 1 2
1h 1 j
m 1
2a 1 2
2a 1 2
18 1 2
a 1 2
2b 1
a 1
2c 1 2
1r 1 2
2b 1
1r 1 2
7 1
7 1
21 1 2 2 2
7 1 1 1 1 2
1w 1
1w 1
7 1
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
1n 1 1 1 1 1 2 2
29 1
2d 1
1r 1 1 1 1 1 2
1r 1 1 1 1 1 1 2
1r 1 1 1 1 1 1 1 2
1r 1 1 1 1 1 1 2
v 1 1 1 1 1 2
1r 1 1 j 2 1 1 1 2 2
w 1 1 1 1 1 1 2
x 1 j 1 1 1 2
x 1 1 j 1 1 1 2
x 1 1 1 j 1 1 1 2
x 1 1 j 1 1 1 2
4 1 g 1 1 1 2
x 1 g p 2 1 1 1 2 2
s 1 1 p 1 1 1 2
4 1 g 1 1 1 2 2
s 1 1 p 1 1 1 2 2
v 1 1 1 1 1 2 2
w 1 1 1 1 1 1 2 2
7 1 2 1 2 1 1 2
2e 1
2e 1 2 1 2 1 1 1 2 2
2e 1 1 1 1 1 2 2
2e 1
2e 1
2e 1 2 1 2 1 1 1 2 2 2
2e 1 2 1 2 1 1 1 2
2f 1 1 1 1 1 2
2f 1 1 1 2
7 1
2g 1
1w 1 1 1 2 2 2 2
m 1
0 2h
1f 1 1 1 1 2
1w 1 2 1 2 1 2 1 2 2
1w 1 2 1 2 1 2 1 2 2
1f 1 1 1 2 1 2 2
1f 1 1 1 1 2
1w 1 2 1 2 1 2
1f 1
1f 1
1f 1 1 1 2
1f 1 2 1 2 1 1 2
1f 1 2 1 2 1 1 2 2 2
1f 1 2 1 2 1 2 1 2 2 1 2 2 1 2 2
1f 1 1 1 2 1 2 2 1 2 2 1 2 2
1f 1 2 1 2 1 2 1 2 2 1 2 2 1 2 2
1f 1 1 1 2 1 2 2 1 2 2 1 2 2
0 2i
2j 1
1w 1
1w 1`,
"arm": `0 arm.cde.cx1
0 a
1 d
0 a
3 2
0 a
1 d
0 a
3 3
0 a
1 d
0 a
5 vcx1
0 a
1 q
0 .predicated
11 a
0 .predicated
14 2
0 a
1 q
0 .predicated
11 a
0 .predicated
14 3
0 a
1 q
0 .predicated
11 a
0 .predicated
19 p
0 2
3 lrex
3 s
0 64
4 mse.tt
0 a
0 t
2 t
7 rc32b
1 cb
1 h
1 w
2 h
1 w
6 dbg
2 mb
2 sb
3 get.fpscr
8 nu.eabi.mcount
15 hint
4 isb
3 ldaex
0 d
4 c
0 2
0 l
2 l
2 rex
0 d
6 mcr
0 2
1 r
0 2
4 rc
0 2
2 rc
0 2
4 ve.abd.predicated
12 s.predicated
13 dd.predicated
11 lv
0 .predicated
13 v
0 .predicated
14 nd.predicated
13 srl
4 bic.predicated
14 cls.predicated
12 z.predicated
13 mp.eq
2 ge
1 t
2 le
1 t
2 ne
6 eor.predicated
14 fma
0 .predicated
14 hadd.predicated
14 sub.predicated
15 lsll
4 max.predicated
11 av
0 .predicated
13 nmav
0 .predicated
13 v
0 .predicated
14 v
0 .predicated
14 in.predicated
11 av
0 .predicated
13 nmav
0 .predicated
13 v
0 .predicated
14 v
0 .predicated
14 ul.predicated
11 h.predicated
12 l.int.predicated
14 poly.predicated
19 vn.predicated
14 neg.predicated
14 orn.predicated
12 r.predicated
14 pred.i2v
3 v2i
8 qabs.predicated
13 dd.predicated
14 dmulh.predicated
16 neg.predicated
14 rdmulh.predicated
17 sub.predicated
15 rhadd.predicated
15 mulh.predicated
16 shl.imm.predicated
16 r.imm.predicated
17 qrshr
0 l
5 shl
0 l
5 rshr
0 l
5 ub.predicated
14 uqrshl
0 l
5 shl
0 l
5 rshr
0 l
6 vabav
0 .predicated
13 d
2 dc
0 .predicated
12 d
3 brsr
0 .predicated
15 caddq
0 .predicated
15 ls
2 mlaq
0 .predicated
14 ulq
0 .predicated
15 tp16
2 32
2 64
2 8
3 vt.fix
0 .predicated
13 p.int
0 .predicated
17 int.fp
6 narrow
0 .predicated
17 widen
0 .predicated
17 a
0 .predicated
12 m
0 .predicated
12 n
0 .predicated
12 p
0 .predicated
15 ddup
0 .predicated
14 wdup
0 .predicated
16 hadd
3 sub
4 idup
0 .predicated
14 wdup
0 .predicated
16 ld2q
2 4q
2 r.gather.base
0 .predicated
10 wb
0 .predicated
18 offset
0 .predicated
28 maxa.predicated
12 nm
0 a.predicated
16 ina.predicated
12 nm
0 a.predicated
16 la.n.predicated
13 s.n.predicated
15 dava
0 .predicated
15 ldava
0 .predicated
17 ovl.predicated
12 n.predicated
14 ul
0 h
1 l
0 .poly
9 qdmlad
0 .predicated
12 h
0 .predicated
12 sh
0 .predicated
15 ulh
1 l
0 .predicated
16 movn
0 .predicated
15 rdmlah
0 .predicated
12 sh
0 .predicated
15 ulh
6 shl.imm
0 .predicated
15 u.imm
0 .predicated
20 reinterpretq
10 v.predicated
13 hadd
4 inta
0 .predicated
12 m
0 .predicated
12 n
0 .predicated
12 p
0 .predicated
12 x
0 .predicated
12 z
0 .predicated
15 mlldavha
0 .predicated
18 ulh
4 shr.imm
0 .predicated
19 sbc
0 .predicated
13 hl.scalar
0 .predicated
17 vector
0 .predicated
18 c
0 .predicated
12 l.imm
0 .predicated
17 rn
0 .predicated
14 li
0 .predicated
13 ri
0 .predicated
13 t2q
2 4q
2 r.scatter.base
0 .predicated
10 wb
0 .predicated
18 offset
0 .predicated
28 ub
8 neon.aesd
1 e
1 imc
3 mc
5 bfdot
3 mlalb
1 t
4 mla
6 sdot
3 ha1c
1 h
1 m
1 p
1 su0
1 1
4 256h
0 2
2 su0
1 1
8 mmla
5 udot
3 mmla
4 sdot
3 mmla
6 vabds
1 u
2 s
2 cge
1 t
4 bsl
3 cadd.rot270
3 90
9 ls
2 vtas
1 u
2 bfp2bf
6 fp2bf
2 fxs
1 u
3 hf
4 xs2fp
4 u2fp
6 hf2fp
5 ms
1 u
2 ns
1 u
2 ps
1 u
5 hadds
1 u
4 subs
1 u
5 ld1
0 x2
1 3
1 4
3 2
0 dup
3 lane
5 3
0 dup
3 lane
5 4
0 dup
3 lane
7 maxnm
2 s
1 u
3 innm
2 s
1 u
3 ullp
1 s
1 u
2 p
4 padals
1 u
3 d
0 ls
1 u
5 maxs
1 u
3 ins
1 u
5 qabs
3 dmulh
1 l
5 movns
0 u
2 u
5 neg
3 rdmlah
2 sh
3 ulh
5 shiftns
0 u
2 u
2 s
1 u
7 shiftns
0 u
2 u
2 s
0 u
2 u
7 raddhn
5 ecpe
1 s
4 hadds
1 u
5 shiftn
1 s
1 u
5 qrte
1 s
4 ubhn
6 shiftins
3 s
1 u
5 t1
0 x2
1 3
1 4
3 2
0 lane
5 3
0 lane
5 4
0 lane
7 tbl1
1 2
1 3
1 4
2 x1
1 2
1 3
1 4
10 qadd
0 16
2 8
3 sx
3 sax
2 ub
0 16
2 8
5 sadd16
2 8
3 sx
3 el
1 t.fpscr
8 hadd16
2 8
3 sx
3 sax
2 ub16
2 8
5 mlabb
1 t
2 d
0 x
2 ld
0 x
3 tb
1 t
2 wb
1 t
3 sd
0 x
2 ld
0 x
5 uad
0 x
3 lbb
1 t
2 tb
1 t
2 wb
1 t
3 sd
0 x
5 pace
4 sat
0 16
3 x
2 ub16
2 8
4 tc
0 2
0 l
2 l
2 lex
0 d
4 rex
0 d
5 xtab16
4 b16
6 uadd16
2 8
3 sx
3 hadd16
2 8
3 sx
3 sax
2 ub16
2 8
5 ndefined
8 qadd16
2 8
3 sx
3 sax
2 ub16
2 8
5 sad8
1 a8
3 t
0 16
3 x
2 ub16
2 8
4 xtab16
4 b16
6 vcvtr
0 u

0 0 0 0 3 0 0 0 3 0 6 0 0 0 0 0 0 2 4 0 4 0 0 2 4 0 4 0 0 2 0 1 0 0 0 0 1 1 1 0 1 1 1 1 1 0 1 1 0 7 3 1 0 0 0 1 1 1 3 3 0 1 0 1 0 1 0 1 0 0 0 0 0 0 0 5 0 2 7 1 0 1 1 1 1 1 3 0 0 11 1 7 2 0 0 0 0 2 2 0 0 7 7 7 7 7 2 2 7 7 11 8 0 0 15 1 5 1 0 0 4 7 5 3 2 3 1 1 0 0 34 0 2 18 2 2 7 3 4 2 4 2 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 0 0 0 0 0 0 0 0 2 0 0 0 0 0 0 2 2 2 2 2 2 0 0 0 0 30 1 5 5 5 5 0 0 0 0 0 0 0 0 0 37 2 1 2 2 36 1 0 0 0 0 0 0 9 22 0 0 0 0 5 13 2 2 7 6 62 0 0 7 7 2 2 7 0 60 52 61 0 2 8 52 64 2 2 2 2 2 2 2 2 2 2 21 21 5 10 10 57 57 0 0 18 0 0 0 0 0 0 0 15 24 2 2 0 0 0 0 0 0 0 0 32 0 1 0 1 0 0 1 1 2 0 115 2 1 0 0 2 1 2 2 5 1 1 1 1 9 1 37 101 1 101 4 1 4 41 1 0 0 0 1 0 0 1 0 7 1 1 1 1 1 9 1 1 1 0 68 0 69 0 1 0 0 1 0 0 1 0 11 1 1 1 1 1 0 1 1 2 0 1 2 14 1 2 1 1 1 21 2 5 0 1 1 4 23 1 5 0 1 1 2 1 2 1 1 2 1 1 2 4 3 1 1 3 2 1 3 2 3 4 3 1 0 0 0 0 45 0 0 0 48 0 0 0 0 0 3 3 3 0 119 1 1 1 1 1 1 1 0 1 1 0 0 4 1 1 1 1 1 0 1 1 1 0 1 2 1 1 1 1 1 2 1 3 1 1 1 1 1 1 1 1 1 0 2 1 7 1 1 149 1 1 1 0 0 2 2 5 55 6 1 1 3 1 1 1 1 1 152 2 1 1 1 1 1 1 10 2 1 4 1 1 2 5 0 1

i32 i32 i32
i32 i32 i32 i32
struct2 i32 i32 i32 i32
struct2 i32 i32 i32 i32 i32 i32
i32 i32 i32 i32 i32
struct2 i32 i32 i32 i32 i32
struct2 i32 i32 i32 i32 i32 i32 i32
i32 i32 i32 i32 i32 i32
struct2 i32 i32 i32 i32 i32 i32 i32 i32
float0 i32 i32
float0 i32 same0 i32
v16 i8 i32 i32
vector0 i32 same0 i32 vector1
v16 i8 i32 v16 i8 i32
float0 i32 same0 same0 i32
vector0 i32 same0 v16 i8 i32 vector1
v16 i8 i32 v16 i8 v16 i8 i32
float0 i32 same0 same0 same0 i32
vector0 i32 same0 v16 i8 v16 i8 i32 vector1
v16 i8 i32 v16 i8 v16 i8 v16 i8 i32
void i32 i32 i32 i32 i32 i32
void
i32 i32
i32 i64
i32 p0
i32 i32 i32
void i32
i32
i32 pointer0
struct2 i32 i32 p0
void i32 i32 p0
void i32 i32 i32 i32 i32 i32
void i32 i32 i32 i32 i32
i32 i32 i32 i32 i32 i32
struct2 i32 i32 i32 i32 i32
vector0 same0 same0 i32 vector1 same0
vector0 same0 vector1 same0
vector0 same0 same0 vector1 same0
i64 vector0 i32
i64 vector0 i32 vector1
i32 vector0 i32
i32 vector0 i32 vector1
struct2 i32 i32 i32 i32 i32
vector0 vector1 same1
vector0 same0 same0 same0
vector0 same0 same0 same0 vector1
i32 i32 vector0
i32 i32 vector0 vector1
float0 same0 vector1
float0 same0 vector1 vector2
i32 i32 vector0 i32
i32 i32 vector0 i32 vector1
vector0 vector1 same1 i32 i32 vector2 same0
vector0 vector1 same1 i32 vector2 same0
vector0 i32
i32 vector0
vector0 same0 i32 vector1 same0
vector0 same0 i32 i32 vector1 same0
struct2 i32 i32 i32 i32 i32 i32
i32 i32 i32 vector0 same0
i32 i32 i32 vector0 same0 vector1
vector0 same0 same0 i32
struct2 vector0 i32 same0 same0 i32
struct2 vector0 i32 same0 same0 same0 i32 vector1
vector0 same0 same0
vector0 same0 i32
vector0 same0 same0 i32 vector1
vector0 i32 i32 same0 same0
vector0 i32 i32 same0 same0 same0 vector1
vector0 same0
vector0 i32 same0 same0 same0
vector0 i32 same0 same0 same0 vector1
vector0 i32 same0 same0
v8 i1 i32
v4 i1 i32
v2 i1 i32
v16 i1 i32
vector0 i32 vector1 i32
vector0 i32 same0 vector1 i32 vector2
vector0 vector1 i32
vector0 vector1 i32 vector2 same0
v8 half v8 half v4 single i32
v8 half v8 half v4 single i32 v4 i1
v4 single v8 half i32
v4 single v4 single v8 half i32 v4 i1
vector0 i32 vector1
vector0 i32 same0 vector1 vector2
struct2 vector0 i32 i32 i32
struct2 vector0 i32 same0 i32 i32 vector1
struct2 vector0 i32 i32 i32 i32
struct2 vector0 i32 same0 i32 i32 i32 vector1
struct2 vector0 same0 pointer1
struct4 vector0 same0 same0 same0 pointer1
vector0 vector1 i32
vector0 vector1 i32 vector2
struct2 vector0 vector1 same1 i32
struct2 vector0 vector1 same1 i32 vector2
vector0 pointer1 vector2 i32 i32 i32
vector0 pointer1 vector2 i32 i32 i32 vector3
vector0 same0 same0 vector1
i32 i32 i32 i32 i32 vector0 same0
i32 i32 i32 i32 i32 vector0 same0 vector1
struct2 i32 i32 i32 i32 i32 i32 i32 vector0 same0
struct2 i32 i32 i32 i32 i32 i32 i32 vector0 same0 vector1
vector0 vector1 i32 i32 vector2 same0
vector0 same0 vector1 i32 vector2
vector0 vector1 same1 i32 i32
vector0 vector1 same1 i32
vector0 same0 same0 same0 i32 i32 i32
vector0 same0 same0 same0 i32 i32 i32 vector1
vector0 same0 vector1 i32 i32 i32
vector0 same0 vector1 i32 i32 i32 vector2
vector0 same0 i32 i32
vector0 vector1
vector0 same0 i32 i32 i32 i32
vector0 same0 i32 i32 i32 i32 vector1
vector0 same0 vector1 i32 i32 i32 vector2 same0
struct2 i32 vector0 same0 i32 i32
struct2 i32 vector0 same0 i32 i32 vector1
vector0 vector1 i32 i32 i32
vector0 vector1 i32 i32 i32 vector2 same0
vector0 same0 vector1 i32 i32 i32 i32 i32 i32
vector0 same0 vector1 i32 i32 i32 i32 i32 i32 vector2
void pointer0 vector1 same1 i32
void pointer0 vector1 same1 same1 same1 i32
void vector0 i32 vector1
void vector0 i32 vector1 vector2
vector0 same0 i32 vector1
vector0 same0 i32 vector1 vector2
void pointer0 vector1 vector2 i32 i32
void pointer0 vector1 vector2 i32 i32 vector3
v16 i8 v16 i8 v16 i8
v16 i8 v16 i8
vector0 same0 vector1 same1
v4 single v4 single v8 bfloat v8 bfloat
v4 i32 v4 i32 i32 v4 i32
v4 i32 v4 i32 v4 i32 v4 i32
v4 i32 v4 i32 v4 i32
bfloat single
vector0 v4 single
int0 float1 i32
v4 i16 v4 single
float0 int1 i32
v4 single v4 i16
vector0 pointer1 i32
struct3 vector0 same0 same0 pointer1
struct2 vector0 same0 pointer1 i32
struct2 vector0 same0 pointer1 same0 same0 i32 i32
struct3 vector0 same0 same0 pointer1 i32
struct3 vector0 same0 same0 pointer1 same0 same0 same0 i32 i32
struct4 vector0 same0 same0 same0 pointer1 i32
struct4 vector0 same0 same0 same0 pointer1 same0 same0 same0 same0 i32 i32
vector0 truncate0 truncate0
vector0 same0 vector1
vector0 extend0
vector0 extend0 extend0
void pointer0 vector1 i32
void pointer0 vector1 same1
void pointer0 vector1 same1 same1
void pointer0 vector1 same1 same1 same1
void pointer0 vector1 same1 i32 i32
void pointer0 vector1 same1 same1 i32
void pointer0 vector1 same1 same1 i32 i32
void pointer0 vector1 same1 same1 same1 i32 i32
v8 i8 v8 i8 v8 i8
v8 i8 v8 i8 v8 i8 v8 i8
v8 i8 v8 i8 v8 i8 v8 i8 v8 i8
v8 i8 v8 i8 v8 i8 v8 i8 v8 i8 v8 i8
v8 i8 v8 i8 v8 i8 v8 i8 v8 i8 v8 i8 v8 i8
i32 i32 i32
i32 i32 i32
void i32
i32 i32 i32 i32
i64 i32 i32 i64
i32 i32 i32
i32 i32 pointer0
i32 i32 i32 p0
single float0

3 1 2 2
3 1 2 1 2
3 1 2 2
3 1 2 1 1 2
3 1 2 1 1 2
3 1 2 1 2
3 1 2 1 1 1 2
3 1 2 1 1 1 2
3 1 2 1 1 1 1 2
3 1 2 2
3 1 2 1 2
3 1 2 2
3 1 2 1 2
3 1 2 1 2
3 1 2 1 1 2
3 1 2 1 1 2
3 1 2 1 1 2
3 1 2 1 1 1 2
3 1 2 1 1 1 2
3 1 2 1 1 1 2
8 1 2 2 2 2 2 2
8 1
3 1
3 1
d 1
3 1
8 1
v 1
8 1
8 1
8 1 2 2
8 1 2 2 1 2 2 2
8 1 2 2 1 1 2
8 1 2 2 2 2 2
8 1 2 2 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
4 1
4 1
v 1
v 1
v 1
v 1
v 1
v 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
s 1
s 1
w 1
w 1
w 1
w 1
w 1
w 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
4 1
4 1
4 1
4 1
4 1
4 1
4 1
4 1
3 1
3 1
3 1
3 1
s 1
s 1 j
s 1 j
s 1 j
s 1
s 1
s 1
s 1
3 1
3 1
3 1
3 1
3 1
a 1
v 1
a 1
3 1
3 1
8 1 2
8 1
8 1
3 1`,
"bpf": `0 bpf.btf.type.id
11 compare
7 getelementptr.and.load
4 store
23 load.byte
4 half
4 word
9 passthrough
10 reserve.enum.value
10 field.info
10 type.info
17 seudo

0 0 0 0 0 1 1 0 0 0 0 0

i64 i32 i64
i1 i32 int0 int1
any0 p0 i1 i8 i8 i8 i1 ...
void any0 p0 i1 i8 i8 i8 i1 ...
i64 p0 i64
any0 i32 any1
i64 i32 p0 i64
i32 pointer0 i64
i32 i32 i64
i64 i64 i64

d 1
d 1
1r 1 j 2 2 2 2 2
1r 1 1 j 2 2 2 2 2
v 1
d 1
d 1
d 1 1 2
d 1
8 1`,
"dx": `0 dx.all
2 ny
2 sdouble
8 cross
5 ddx.coarse
6 fine
6 y.coarse
6 fine
7 egrees
6 iscard
6 ot2
0 add
4 3
1 4
0 add.i8packed
8 u8packed
16 fdot
3 irstbitlow
3 shigh
5 uhigh
12 lattened.thread.id.in.group
27 rac
4 group.id
2 memory.barrier.with.group.sync
36 imad
3 sinf
3 nan
5 legacyf16tof32
12 rp
3 oad.input
10 nclamp
5 ormalize
9 radians
6 esource.casthandle
10 getdimensions.x
12 pointer
10 handlefrombinding
7 implicitbinding
25 load.cbufferrow.2
1 4
1 8
12 rawbuffer
9 typedbuffer
16 nonuniformindex
15 store.rawbuffer
9 typedbuffer
17 updatecounter
21 sqrt
5 saturate
7 clamp
5 dot
3 ign
3 plitdouble
10 tep
2 ore.output
12 thread.id
0 .in.group
18 uclamp
5 dot
3 mad
4 wave.active.countbits
15 ll
2 ny
3 ballot
6 get.lane.count
11 laneindex
12 is.first.lane
13 readlane
6 duce.max
2 in
3 sum
3 umax
2 in
3 sum

0 1 0 0 0 1 1 1 0 0 0 0 0 0 0 1 0 0 1 1 0 11 0 0 0 0 1 0 0 0 0 19 10 0 0 0 0 1 0 0 0 0 0 0 0 0 0 14 1 21 0 0 0 0 0 28 1 7 7 2 0 0 1 0 0 0 0 0 0 1 1 0 1 1

i1 any0
shape0 double int0 same0
float0 same0 same0
float0 same0
same0 float0
void i1
same0 float0 same0 same0 same0
single single half half half half
same0 float0 same0 same0 same0 same0 same0
same0 float0 same0 same0 same0 same0 same0 same0 same0
i32 i32 i32 i32
element0 float0 shape0 element0
shape0 i32 int0
i32
i32 i32
void
int0 same0 same0 same0
shape0 i1 float0
shape0 single int0
same0 float0 same0 same0
any0 i32 i32 i32 i8 i32
float0 same0 same0 same0
any0 any1
i32 any0
pointer0 any1 i32
any0 i32 i32 i32 i32 p0
struct2 any0 any1 any2 i32
struct4 any0 any1 any2 any3 any4 i32
struct8 any0 any1 any2 any3 any4 any5 any6 any7 any8 i32
struct2 any0 i1 any1 i32 i32
struct2 any0 i1 any1 i32
i32 i32
void any0 i32 i32 any1
void any0 i32 any1
i32 any0 i8
element0 int0 shape0 element0
shape0 i32 any0
struct2 int0 same0 shape0 double
same0 float0 same0
void i32 i32 i32 i8 i32 any0
i32 i1
i1 i1
v4 i32 i1
i32
i32
i1
any0 same0 i32
any0 same0
int0 same0

3 1
3 1
3 1
3 1
3 1
a 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
2k 1
2k 1
24 1
3 1
3 1
3 1
3 1
24 1
3 1
8 1
v 1
3 1
3 1
v 1
v 1
v 1
v 1
v 1
3 1
w 1
w 1
13 1
3 1
3 1
3 1
3 1
24 1
m 1
m 1
m 1
24 1
m 1
24 1
m 1
m 1
m 1`,
"hexagon": `0 hexagon.A2.abs
0 p
1 sat
5 dd
0 h.h16.hh
1 l
2 lh
1 l
2 sat.hh
1 l
2 lh
1 l
10 l16.hl
2 ll
2 sat.hl
2 ll
12 i
1 p
0 sat
4 sat
2 p
4 nd
0 ir
2 p
3 slh
2 rh
4 combine.hh
1 l
2 lh
1 l
3 ii
2 w
8 max
0 p
1 u
0 p
4 in
0 p
1 u
0 p
5 neg
0 p
1 sat
5 ot
0 p
4 or
0 ir
2 p
3 roundsat
8 sat
0 b
1 h
1 ub
1 h
4 ub
0 h.h16.hh
1 l
2 lh
1 l
2 sat.hh
1 l
2 lh
1 l
10 l16.hl
2 ll
2 sat.hl
2 ll
12 p
1 ri
2 sat
5 vaddh
0 s
2 uhs
5 vgh
0 s
5 navgh
5 subh
0 s
2 uhs
7 wiz
3 xtb
1 h
1 w
4 tfr
0 ih
1 l
2 p
0 i
2 si
5 vabsh
0 sat
4 w
0 sat
6 ddb.map
5 h
0 s
2 ub
0 s
2 hs
3 w
0 s
4 vgh
0 cr
2 r
2 ub
0 r
2 h
0 r
2 w
0 r
3 w
0 cr
2 r
5 cmpbeq
2 gtu
4 heq
2 gt
0 u
4 weq
2 gt
0 u
6 onj
4 maxb
1 h
1 ub
1 h
1 w
2 w
3 inb
1 h
1 ub
1 h
1 w
2 w
4 navgh
0 cr
2 r
2 w
0 cr
2 r
6 raddub
0 .acc
9 sadub
0 .acc
10 subb.map
5 h
0 s
2 ub
0 s
2 hs
3 w
0 s
6 xor
0 p
4 zxtb
1 h
6 4.andn
0 p
5 bitsplit
0 i
8 oundscheck
11 cmpbeq
0 i
3 gt
0 i
1 u
0 i
5 heq
0 i
3 gt
0 i
1 u
0 i
7 ombineir
2 ri
8 round.ri
1 r
9 modwrapu
8 orn
0 p
4 rcmpeq
0 i
3 neq
0 i
7 ound.ri
0 .sat
5 r
0 .sat
12 tlbmatch
8 vcmpbeq.any
4 i
3 gt
0 i
1 ui
5 heqi
3 gti
1 ui
5 weqi
3 gti
1 ui
8 rmaxh
1 uh
1 w
2 w
3 inh
1 uh
1 w
2 w
8 5.vaddhubs
10 6.vcmpbeq.notany
16 7.clip
3 roundd.ri
1 r
10 vclip
8 C2.all8
3 nd
0 n
2 y8
4 bitsclr
0 i
4 set
7 cmpeq
0 i
1 p
3 gei
1 ui
3 t
0 i
1 p
1 u
0 i
1 p
4 lt
0 u
6 mask
3 ux
0 ii
1 r
2 ri
5 not
3 or
0 n
3 pxfer.map
9 tfrpr
2 rp
5 vitpack
6 mux
4 xor
5 4.and.and
0 n
4 or
0 n
7 cmplte
0 i
1 u
0 i
5 neq
0 i
7 fastcorner9
0 .not
15 nbitsclr
0 i
4 set
8 or.and
0 n
4 or
0 n
9 F2.conv.d2df
2 sf
3 f2d
0 .chop
6 sf
2 ud
0 .chop
6 w
0 .chop
7 w
0 .chop
9 sf2d
0 .chop
5 f
2 ud
0 .chop
6 w
0 .chop
7 w
0 .chop
9 ud2df
2 sf
4 w2df
2 sf
5 w2df
2 sf
9 dfadd
3 class
4 mpeq
2 ge
1 t
2 uo
5 imm.n
1 p
5 max
2 in
2 pyfix
3 hh
2 lh
1 l
5 sub
5 sfadd
3 class
4 mpeq
2 ge
1 t
2 uo
5 fixupd
1 n
1 r
5 ma
0 .lib
3 sc
4 s
0 .lib
7 imm.n
1 p
5 max
2 in
2 py
3 sub
8 L2.loadrb.pbr
2 ci
1 r
5 d.pbr
2 ci
1 r
5 h.pbr
2 ci
1 r
5 i.pbr
2 ci
1 r
5 ub.pbr
2 ci
1 r
5 h.pbr
2 ci
1 r
7 w.locked
14 4.loadd.locked
15 M2.acci
0 i
5 cmaci.s0
4 r.s0
4 s.s0
1 1
3 c.s0
1 1
7 pyi.s0
4 r.s0
3 s.s0
1 1
3 c.s0
1 1
6 s.s0
1 1
3 c.s0
1 1
8 nacs.s0
1 1
3 c.s0
1 1
9 dpmpyss.acc.s0
6 nac.s0
6 rnd.s0
6 s0
5 uu.acc.s0
6 nac.s0
6 s0
10 hmmpyh.rs1
3 s1
4 l.rs1
3 s1
9 maci
1 sin
1 p
5 machs.rs0
1 1
3 s0
1 1
5 ls.rs0
1 1
3 s0
1 1
5 uhs.rs0
1 1
3 s0
1 1
5 ls.rs0
1 1
3 s0
1 1
8 pyh.rs0
1 1
3 s0
1 1
4 l.rs0
1 1
3 s0
1 1
4 uh.rs0
1 1
3 s0
1 1
4 l.rs0
1 1
3 s0
1 1
8 naci
4 py.acc.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
5 sat.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
13 hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
5 nac.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
5 sat.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
13 rnd.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
9 sat.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
5 rnd.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
13 up
0 .s1
0 .sat
10 d.acc.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
9 hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
5 nac.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
9 rnd.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
11 i
1 smi
2 u.up
5 u.acc.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
9 hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
5 nac.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
9 up
3 d.acc.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
9 hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
5 nac.hh.s0
1 1
4 l.s0
1 1
5 lh.s0
1 1
4 l.s0
1 1
11 i
5 nacci
0 i
6 subacc
6 vabsdiffh
1 w
8 cmac.s0.sat.i
1 r
11 py.s0.sat.i
1 r
7 1.sat.i
1 r
13 dmacs.s0
1 1
6 pyrs.s0
1 1
5 s.s0
1 1
8 mac2
0 es
0 .s0
1 1
5 s.s0
1 1
3 u.s0
1 1
8 py2es.s0
1 1
5 s.s0
0 pack
5 1
0 pack
7 u.s0
1 1
9 raddh
1 uh
5 cmaci.s0
0 c
5 r.s0
0 c
7 pyi.s0
0 c
5 r.s0
0 c
5 s.acc.s1
6 s1
0 rp
10 mac.s0
5 py.s0
8 xor.xacc
10 4.and.and
0 n
4 or
2 xor
7 cmpyi.wh
0 c
5 r.wh
0 c
9 mac.up.s1.sat
12 pyri.addi
1 r
0 .u2
9 r.addi
1 r
10 nac.up.s1.sat
13 or.and
0 n
4 or
2 xor
6 pmpyw
0 .acc
9 vpmpyh
0 .acc
9 rmpyeh.acc.s0
1 1
6 s0
1 1
5 oh.acc.s0
1 1
6 s0
1 1
10 xor.and
0 n
4 or
2 xacc
10 5.vdmacbsu
5 pybsu
7 macbsu
2 uu
5 pybsu
2 uu
6 rmacbsu
2 uu
5 pybsu
2 uu
10 6.vabsdiffb
1 ub
12 7.dcmpyiw
0 .acc
4 c
0 .acc
7 rw
0 .acc
4 c
0 .acc
12 vdmpy
0 .acc
9 wcmpyiw
0 .rnd
4 c
0 .rnd
7 rw
0 .rnd
4 c
0 .rnd
15 S2.addasl.rrri
10 sl.i.p
0 .acc
2 nd
3 nac
3 or
2 xacc
6 r
0 .acc
2 nd
3 nac
3 or
2 sat
3 xacc
6 vh
1 w
4 r.p
0 .acc
2 nd
3 nac
3 or
2 xor
5 r
0 .acc
2 nd
3 nac
3 or
2 sat
5 vh
1 w
6 r.i.p
0 .acc
2 nd
3 nac
3 or
2 rnd
0 .goodsyntax
16 r
0 .acc
2 nd
3 nac
3 or
2 rnd
0 .goodsyntax
16 svw.trun
8 vh
1 w
4 r.p
0 .acc
2 nd
3 nac
3 or
2 xor
5 r
0 .acc
2 nd
3 nac
3 or
2 sat
5 svw.trun
8 vh
1 w
8 brev
0 p
5 cl0
0 p
2 1
0 p
2 b
0 norm
4 p
2 rbit.i
1 r
7 t0
0 p
2 1
0 p
4 deinterleave
12 extractu
0 .rp
3 p
0 .rp
12 insert
0 .rp
3 p
0 .rp
8 terleave
10 lfsp
3 sl.r.p
0 .acc
2 nd
3 nac
3 or
2 xor
5 r
0 .acc
2 nd
3 nac
3 or
4 vh
1 w
6 r.i.p
0 .acc
2 nd
3 nac
3 or
2 xacc
6 r
0 .acc
2 nd
3 nac
3 or
2 xacc
6 vh
1 w
4 r.p
0 .acc
2 nd
3 nac
3 or
2 xor
5 r
0 .acc
2 nd
3 nac
3 or
4 vh
1 w
8 mask
4 packhl
4 rityp
7 setbit.i
1 r
7 huffeb
1 h
2 ob
1 h
6 torerb.pbr
2 ci
1 r
5 d.pbr
2 ci
1 r
5 f.pbr
2 ci
1 r
5 h.pbr
2 ci
1 r
5 i.pbr
2 ci
1 r
6 w.locked
12 vsathb
1 ub
8 tableidxb.goodsyntax
12 d.goodsyntax
12 h.goodsyntax
12 w.goodsyntax
19 ogglebit.i
1 r
10 stbit.i
1 r
8 valignib
2 rb
7 cnegh
4 rotate
7 rcnegh
5 ndpackwh
0 s
10 sathb
0 .nopack
8 ub
0 .nopack
10 wh
0 .nopack
8 uh
0 .nopack
12 platrb
1 h
4 iceib
2 rb
7 xtbh
2 hw
5 trunehb
2 wh
3 ohb
2 wh
7 zxtbh
2 hw
8 4.addaddi
4 i.asl.ri
6 lsr.ri
10 ndi.asl.ri
6 lsr.ri
11 clbaddi
4 paddi
4 norm
8 extract
0 .rp
3 p
0 .rp
11 lsli
4 ntstbit.i
1 r
9 or.andi
0 x
5 ori
4 i.asl.ri
6 lsr.ri
10 parity
6 stored.locked
12 ubaddi
4 i.asl.ri
6 lsr.ri
11 vrcrotate
0 .acc
12 xaddsubh
0 r
2 w
7 subaddh
0 r
2 w
11 5.asrhub.rnd.sat.goodsyntax
18 sat
10 popcountp
9 vasrhrnd.goodsyntax
21 6.rol.i.p
0 .acc
2 nd
3 nac
3 or
2 xacc
6 r
0 .acc
2 nd
3 nac
3 or
2 xacc
12 vsplatrbp
8 trunehb.ppp
7 ohb.ppp
15 V6.extractw
0 .128B
13 get.qfext
0 .128B
4 oracc
0 .128B
20 hi
0 .128B
7 lo
0 .128B
6 vsplatb
0 .128B
6 h
0 .128B
6 w
0 .128B
13 pred.and
0 .128B
4 n
0 .128B
10 not
0 .128B
8 or
0 .128B
4 n
0 .128B
9 scalar2
0 .128B
5 v2
0 .128B
14 typecast
0 .128B
13 xor
0 .128B
13 set.qfext
0 .128B
13 huffeqh
0 .128B
6 w
0 .128B
13 v6mpyhubs10
0 .128B
4 vxx
0 .128B
15 vubs10
0 .128B
4 vxx
0 .128B
19 L32b.npred.ai
0 .128B
7 pi
0 .128B
6 pu
0 .128B
13 t.npred.ai
0 .128B
7 pi
0 .128B
6 pu
0 .128B
14 pred.ai
0 .128B
7 pi
0 .128B
6 pu
0 .128B
16 pred.ai
0 .128B
7 pi
0 .128B
6 pu
0 .128B
18 S32Ub.npred.ai
0 .128B
7 pi
0 .128B
6 pu
0 .128B
14 pred.ai
0 .128B
7 pi
0 .128B
6 pu
0 .128B
16 b.npred.ai
0 .128B
7 pi
0 .128B
6 pu
0 .128B
13 qpred.ai
0 .128B
13 t.npred.ai
0 .128B
7 pi
0 .128B
6 pu
0 .128B
13 qpred.ai
0 .128B
14 pred.ai
0 .128B
7 pi
0 .128B
6 pu
0 .128B
13 qpred.ai
0 .128B
16 pred.ai
0 .128B
7 pi
0 .128B
6 pu
0 .128B
13 qpred.ai
0 .128B
18 abs.f8
0 .128B
7 hf
0 .128B
7 qf16.hf
0 .128B
7 qf16
0 .128B
12 32.qf32
0 .128B
9 sf
0 .128B
12 sf
0 .128B
8 b
0 .128B
4 sat
0 .128B
10 diffh
0 .128B
6 ub
0 .128B
6 h
0 .128B
7 w
0 .128B
10 h
0 .128B
4 sat
0 .128B
10 w
0 .128B
4 sat
0 .128B
12 dd.hf
0 .128B
4 f8
0 .128B
7 hf
0 .128B
10 qf16
0 .128B
4 mix
0 .128B
11 32
0 .128B
4 mix
0 .128B
13 sf
0 .128B
4 bf
0 .128B
7 hf
0 .128B
7 sf
0 .128B
11 b
0 .128B
4 dv
0 .128B
8 nq
0 .128B
7 q
0 .128B
6 sat
0 .128B
4 dv
0 .128B
12 carry
0 .128B
5 o
0 .128B
6 sat
0 .128B
12 lbh
0 .128B
6 w
0 .128B
9 h
0 .128B
4 dv
0 .128B
8 nq
0 .128B
7 q
0 .128B
6 sat
0 .128B
4 dv
0 .128B
11 w
0 .128B
4 acc
0 .128B
11 ubh
0 .128B
4 acc
0 .128B
10 sat
0 .128B
4 dv
0 .128B
11 ubb.sat
0 .128B
13 hsat
0 .128B
4 dv
0 .128B
11 w
0 .128B
4 acc
0 .128B
11 wsat
0 .128B
4 dv
0 .128B
13 w
0 .128B
4 dv
0 .128B
8 nq
0 .128B
7 q
0 .128B
6 sat
0 .128B
4 dv
0 .128B
14 lign4
0 .128B
6 b
0 .128B
5 i
0 .128B
11 nd
0 .128B
5 nqrt
0 .128B
4 acc
0 .128B
13 qrt
0 .128B
4 acc
0 .128B
12 vnqv
0 .128B
8 qv
0 .128B
7 rt
0 .128B
4 acc
0 .128B
14 slh
0 .128B
4 acc
0 .128B
9 v
0 .128B
7 w
0 .128B
4 acc
0 .128B
9 v
0 .128B
8 r.into
0 .128B
10 h
0 .128B
4 acc
0 .128B
9 brndsat
0 .128B
11 sat
0 .128B
9 ubrndsat
0 .128B
11 sat
0 .128B
10 v
0 .128B
7 uhubrndsat
0 .128B
11 sat
0 .128B
11 wuhrndsat
0 .128B
11 sat
0 .128B
12 vuhubrndsat
0 .128B
11 sat
0 .128B
12 wuhrndsat
0 .128B
11 sat
0 .128B
12 w
0 .128B
4 acc
0 .128B
9 h
0 .128B
5 rndsat
0 .128B
11 sat
0 .128B
9 uhrndsat
0 .128B
11 sat
0 .128B
10 v
0 .128B
8 sign
0 .128B
4 fp
0 .128B
8 p
0 .128B
11 vgb
0 .128B
5 rnd
0 .128B
9 h
0 .128B
5 rnd
0 .128B
9 ub
0 .128B
5 rnd
0 .128B
9 h
0 .128B
5 rnd
0 .128B
9 w
0 .128B
5 rnd
0 .128B
10 w
0 .128B
5 rnd
0 .128B
12 cl0h
0 .128B
6 w
0 .128B
8 ombine
0 .128B
10 nv.bf.qf32
0 .128B
12 f8.qf16
0 .128B
12 h.hf
0 .128B
4 rnd
0 .128B
12 f.h
0 .128B
6 qf16
0 .128B
7 32
0 .128B
12 qf16.f8
0 .128B
7 hf
0 .128B
7 qf16
0 .128B
12 32.qf32
0 .128B
9 sf
0 .128B
12 sf.qf32
0 .128B
9 w
0 .128B
9 w.sf
0 .128B
13 vt.b.hf
0 .128B
8 f.sf
0 .128B
10 f8.hf
0 .128B
10 h.hf
0 .128B
8 f.b
0 .128B
6 f8
0 .128B
7 h
0 .128B
6 sf
0 .128B
7 ub
0 .128B
6 h
0 .128B
10 sf.hf
0 .128B
10 ub.hf
0 .128B
9 h.hf
0 .128B
11 2.b.hf
0 .128B
9 hf.b
0 .128B
6 ub
0 .128B
10 ub.hf
0 .128B
15 d0
0 .128B
6 d0
0 .128B
7 ealb
0 .128B
5 4w
0 .128B
8 h
0 .128B
6 vdd
0 .128B
10 lta
0 .128B
9 mpy.sf.hf
0 .128B
4 acc
0 .128B
15 bus
0 .128B
4 acc
0 .128B
8 dv
0 .128B
4 acc
0 .128B
15 hb
0 .128B
4 acc
0 .128B
8 dv
0 .128B
4 acc
0 .128B
13 isat
0 .128B
4 acc
0 .128B
13 sat
0 .128B
4 acc
0 .128B
11 uisat
0 .128B
4 acc
0 .128B
13 sat
0 .128B
4 acc
0 .128B
14 vsat
0 .128B
4 acc
0 .128B
17 saduh
0 .128B
4 acc
0 .128B
15 eqb
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
10 h
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
9 f
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
11 sf
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
11 w
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
12 fmax.f8
0 .128B
7 hf
0 .128B
7 sf
0 .128B
10 in.f8
0 .128B
7 hf
0 .128B
7 sf
0 .128B
11 neg.f8
0 .128B
7 hf
0 .128B
7 sf
0 .128B
12 gather.vscattermh
0 .128B
16 mh
0 .128B
5 q
0 .128B
6 w
0 .128B
5 q
0 .128B
8 w
0 .128B
5 q
0 .128B
13 tb
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
9 f
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
11 h
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
9 f
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
11 sf
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
11 ub
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
10 h
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
10 w
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
11 w
0 .128B
4 and
0 .128B
8 or
0 .128B
7 xor
0 .128B
12 ilog2.hf
0 .128B
7 qf16
0 .128B
7 32
0 .128B
9 sf
0 .128B
12 nsertwr
0 .128B
13 lalignb
0 .128B
5 i
0 .128B
12 srb
0 .128B
6 h
0 .128B
5 v
0 .128B
7 w
0 .128B
5 v
0 .128B
9 ut4
0 .128B
6 vvb
0 .128B
4 nm
0 .128B
7 oracc
0 .128B
5 i
0 .128B
12 i
0 .128B
8 wh
0 .128B
4 nm
0 .128B
7 oracc
0 .128B
5 i
0 .128B
12 i
0 .128B
12 maskedstorenq
0 .128B
6 tnq
0 .128B
7 q
0 .128B
8 q
0 .128B
15 x.bf
0 .128B
7 hf
0 .128B
7 sf
0 .128B
8 b
0 .128B
6 h
0 .128B
6 ub
0 .128B
6 h
0 .128B
7 w
0 .128B
8 erge.qf
0 .128B
12 in.bf
0 .128B
7 hf
0 .128B
7 sf
0 .128B
8 b
0 .128B
6 h
0 .128B
6 ub
0 .128B
6 h
0 .128B
7 w
0 .128B
8 pabus
0 .128B
4 acc
0 .128B
9 v
0 .128B
7 u
0 .128B
4 acc
0 .128B
9 v
0 .128B
9 hb
0 .128B
4 acc
0 .128B
10 hsat
0 .128B
10 uhb
0 .128B
4 acc
0 .128B
10 uhsat
0 .128B
13 suhuhsat
0 .128B
13 y.hf.f8
0 .128B
4 acc
0 .128B
11 hf
0 .128B
4 acc
0 .128B
14 qf16
0 .128B
4 hf
0 .128B
7 mix.hf
0 .128B
14 32
0 .128B
4 hf
0 .128B
7 mix.hf
0 .128B
11 qf16
0 .128B
9 sf
0 .128B
12 rt.hf
0 .128B
7 qf16
0 .128B
9 sf
0 .128B
10 sf.bf
0 .128B
4 acc
0 .128B
11 hf
0 .128B
4 acc
0 .128B
11 sf
0 .128B
11 bus
0 .128B
4 acc
0 .128B
9 v
0 .128B
4 acc
0 .128B
12 v
0 .128B
4 acc
0 .128B
11 ewuh
0 .128B
4 64
0 .128B
12 h
0 .128B
4 acc
0 .128B
9 sat.acc
0 .128B
11 rs
0 .128B
7 s
0 .128B
7 us
0 .128B
4 acc
0 .128B
11 v
0 .128B
4 acc
0 .128B
9 srs
0 .128B
10 ieoh
0 .128B
7 wh.acc
0 .128B
10 uh
0 .128B
4 acc
0 .128B
13 h
0 .128B
4 acc
0 .128B
9 b
0 .128B
4 acc
0 .128B
11 owh
0 .128B
8 wb
0 .128B
4 acc
0 .128B
10 h
0 .128B
4 acc
0 .128B
10 ub
0 .128B
4 acc
0 .128B
13 owh
0 .128B
4 64.acc
0 .128B
11 rnd
0 .128B
4 sacc
0 .128B
13 sacc
0 .128B
13 ss.parts
0 .128B
13 ub
0 .128B
4 acc
0 .128B
9 v
0 .128B
4 acc
0 .128B
11 h
0 .128B
4 acc
0 .128B
9 e
0 .128B
4 acc
0 .128B
10 v
0 .128B
4 acc
0 .128B
9 s
0 .128B
8 s.parts
0 .128B
12 u.parts
0 .128B
15 ux
0 .128B
8 navgb
0 .128B
6 h
0 .128B
6 ub
0 .128B
7 w
0 .128B
9 eg.qf16.hf
0 .128B
7 qf16
0 .128B
12 32.qf32
0 .128B
9 sf
0 .128B
15 ormamth
0 .128B
6 w
0 .128B
11 t
0 .128B
8 or
0 .128B
7 packeb
0 .128B
6 h
0 .128B
7 hb.sat
0 .128B
10 ub.sat
0 .128B
12 ob
0 .128B
6 h
0 .128B
7 wh.sat
0 .128B
10 uh.sat
0 .128B
15 opcounth
0 .128B
13 refixqb
0 .128B
6 h
0 .128B
6 w
0 .128B
13 rdelta
0 .128B
10 mpybub.rtt
0 .128B
4 acc
0 .128B
14 s
0 .128B
4 acc
0 .128B
9 i
0 .128B
4 acc
0 .128B
10 v
0 .128B
4 acc
0 .128B
12 v
0 .128B
4 acc
0 .128B
11 ub
0 .128B
4 acc
0 .128B
8 rtt
0 .128B
4 acc
0 .128B
13 i
0 .128B
4 acc
0 .128B
10 v
0 .128B
4 acc
0 .128B
15 or
0 .128B
6 tr
0 .128B
7 undhb
0 .128B
6 ub
0 .128B
8 uhub
0 .128B
8 wuh
0 .128B
9 wh
0 .128B
6 uh
0 .128B
12 sadubi
0 .128B
4 acc
0 .128B
16 satdw
0 .128B
7 hub
0 .128B
8 uwuh
0 .128B
9 wh
0 .128B
9 b
0 .128B
6 cattermh
0 .128B
4 add
0 .128B
9 q
0 .128B
6 w
0 .128B
4 add
0 .128B
9 q
0 .128B
8 w
0 .128B
4 add
0 .128B
9 q
0 .128B
14 h
0 .128B
5 ufeh
0 .128B
7 fb
0 .128B
6 eb
0 .128B
7 h
0 .128B
6 ob
0 .128B
7 vdd
0 .128B
9 oeb
0 .128B
6 h
0 .128B
7 h
0 .128B
10 ub.hf
0 .128B
4 f8
0 .128B
7 hf
0 .128B
7 mix
0 .128B
11 qf16
0 .128B
4 mix
0 .128B
11 32
0 .128B
4 mix
0 .128B
13 sf
0 .128B
4 bf
0 .128B
7 hf
0 .128B
7 mix
0 .128B
8 sf
0 .128B
11 b
0 .128B
4 dv
0 .128B
8 nq
0 .128B
7 q
0 .128B
6 sat
0 .128B
4 dv
0 .128B
12 carry
0 .128B
5 o
0 .128B
11 h
0 .128B
4 dv
0 .128B
8 nq
0 .128B
7 q
0 .128B
6 sat
0 .128B
4 dv
0 .128B
11 w
0 .128B
7 ubh
0 .128B
6 sat
0 .128B
4 dv
0 .128B
11 ubb.sat
0 .128B
13 hsat
0 .128B
4 dv
0 .128B
11 w
0 .128B
7 wsat
0 .128B
4 dv
0 .128B
13 w
0 .128B
4 dv
0 .128B
8 nq
0 .128B
7 q
0 .128B
6 sat
0 .128B
4 dv
0 .128B
14 wap
0 .128B
9 tmpyb
0 .128B
4 acc
0 .128B
9 us
0 .128B
4 acc
0 .128B
12 hb
0 .128B
4 acc
0 .128B
15 unpackb
0 .128B
6 h
0 .128B
6 ob
0 .128B
6 h
0 .128B
7 ub
0 .128B
6 h
0 .128B
13 xor
0 .128B
8 zb
0 .128B
6 h
0 .128B
11 Y2.dccleana
1 inva
9 fetch
5 inva
4 zeroa
9 4.l2fetch
9 5.l2fetch
9 6.dmlink
4 pause
4 oll
4 resume
6 start
5 wait
9 circ.ldb
1 d
1 h
1 ub
1 h
2 w
3 stb
1 d
1 h
0 hi
3 w
8 instrprof.custom
16 prefetch
8 vmemcpy
3 set

0 0 2 0 1 1 1 1 1 1 1 1 1 1 1 1 0 0 1 3 0 2 4 4 5 1 4 1 1 1 0 0 3 5 2 2 2 2 2 2 5 8 2 1 2 4 7 5 0 1 6 1 1 1 5 1 1 1 1 1 1 1 1 1 1 1 1 4 0 3 1 1 1 1 1 1 1 1 1 4 1 1 0 2 7 1 8 0 0 3 1 1 1 9 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 3 3 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 2 2 2 1 1 1 1 1 1 1 10 2 9 1 3 3 13 0 0 5 12 2 2 2 2 2 2 2 2 2 2 0 5 3 4 1 1 7 2 3 2 2 1 1 2 1 0 12 0 2 2 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 3 1 6 0 0 2 14 9 1 2 2 5 2 1 2 6 2 1 3 2 3 3 3 3 3 1 19 0 0 0 0 9 7 1 2 1 1 2 0 2 7 1 1 1 2 10 2 2 2 2 2 1 1 2 2 3 1 1 1 0 0 0 1 0 2 1 0 1 1 1 0 1 0 2 1 0 1 1 1 8 8 0 0 2 2 0 0 0 1 1 1 0 1 4 1 1 0 1 2 1 0 0 0 1 1 1 3 1 0 0 1 0 2 1 0 1 5 1 1 1 0 0 0 0 0 0 6 6 6 3 3 3 3 3 3 3 3 3 0 0 31 37 0 1 1 1 1 1 51 1 35 1 1 1 2 1 1 1 3 1 1 1 1 1 3 3 3 1 2 3 1 1 1 5 5 1 52 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 49 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 4 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 7 1 1 1 1 1 1 1 7 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 3 38 2 5 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 2 5 1 1 1 1 1 1 1 5 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 3 4 8 2 7 1 8 1 2 1 1 1 2 1 44 1 3 1 7 4 1 1 2 1 1 1 3 1 8 8 2 2 2 1 6 1 6 1 1 1 5 1 1 1 47 47 49 5 5 10 1 1 1 1 4 1 1 1 2 0 12 46 0 5 1 1 1 1 1 12 14 2 2 10 1 10 1 2 1 2 1 5 1 1 3 1 3 4 1 5 1 4 1 4 1 1 1 1 2 2 2 2 2 2 2 2 2 13 1 1 1 1 1 1 1 9 50 0 1 1 1 1 17 4 1 1 1 2 2 4 1 15 16 1 1 1 1 17 13 1 1 1 2 4 1 5 8 1 1 1 2 1 8 8 1 1 1 2 1 52 4 1 6 9 1 1 1 1 8 9 1 1 1 2 18 5 1 50 56 2 60 2 2 2 1 2 11 7 4 4 2 2 5 53 57 0 19 0 0 0 22 9 6 14 17 1 1 1 1 14 17 1 1 1 4 1 18 21 1 1 1 1 18 21 1 1 1 1 4 1 5 8 1 1 1 1 8 8 1 1 1 4 1 0 24 24 10 7 12 1 1 1 0 0 0 0 0 0 6 6 6 3 3 3 3 3 3 0 29 1 25 1 1 1 12 12 2 2 21 19 18 1 2 29 1 1 23 2 2 2 2 2 2 9 67 7 6 3 1 6 18 2 2 3 1 24 36 1 1 1 12 33 7 32 32 32 10 72 8 17 11 1 1 11 1 3 0 38 4 1 0 0 10 1 1 1 1 1 15 1 15 34 1 19 1 1 1 1 13 13 1 1 1 1 18 8 1 0 0 0 0 0 0 0 0 2 2 0 0 2 2 2 2 0 0 2 2 0 0 4 4 2 2 0 0 2 2 0 1 5 5 15 15 4 4 2 2 0 0 0 0 4 4 4 4 0 0 0 0 0 0 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 0 0 0 0 0 0 6 6 6 6 6 6 6 6 6 6 6 6 0 0 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 0 0 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 2 2 2 2 2 2 4 4 2 2 2 2 2 2 4 4 0 0 4 4 2 2 2 2 2 2 2 2 2 2 4 4 2 2 4 4 2 2 1 0 0 0 2 2 5 5 1 5 0 0 0 0 0 0 9 9 2 2 2 2 1 9 11 11 2 2 5 5 1 5 13 13 0 0 4 4 4 4 7 7 1 7 3 3 2 2 1 3 7 7 7 7 7 7 1 7 3 3 1 3 9 9 2 2 5 5 1 5 50 50 2 2 0 38 7 7 0 0 0 0 4 4 4 4 0 0 2 2 0 0 0 0 52 52 18 18 16 16 6 6 6 6 6 6 23 23 8 8 8 8 2 2 2 2 2 2 2 2 8 8 4 4 2 2 2 2 2 2 0 0 2 2 2 2 2 2 8 8 6 6 2 2 2 2 2 2 2 2 2 2 8 8 35 35 2 2 1 0 5 5 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 5 5 2 2 30 30 64 64 6 6 2 2 2 2 2 2 2 2 4 4 0 0 6 6 2 2 2 2 2 2 2 2 2 2 2 2 10 10 2 2 2 2 4 4 6 6 2 2 4 4 6 6 6 6 6 6 4 4 6 6 6 6 4 4 6 6 2 2 4 4 0 0 1 0 9 9 7 7 4 4 0 0 6 6 2 2 0 0 22 22 22 22 3 0 3 0 6 5 6 5 3 6 3 6 0 0 0 0 10 9 10 9 8 8 8 8 8 8 8 8 14 14 14 14 7 14 7 14 0 0 0 0 2 2 2 2 4 4 4 4 2 2 2 2 4 4 4 4 2 2 2 2 4 4 4 4 2 2 2 2 4 4 4 4 2 2 2 2 12 12 2 2 2 2 2 2 2 2 2 2 22 22 2 2 2 2 0 0 0 2 0 0 3 0 0 0 7 5 7 7 16 16 16 16 2 2 2 2 4 4 4 4 2 2 2 2 4 4 4 4 2 2 2 2 4 4 4 4 2 2 2 2 4 4 4 4 2 2 2 2 4 4 4 4 2 2 2 2 4 4 4 4 2 2 2 2 4 4 4 4 2 2 2 2 4 4 4 4 2 2 2 2 14 14 2 2 2 2 2 2 24 21 24 21 56 56 6 6 2 2 22 22 4 4 4 4 0 0 10 10 2 2 0 0 0 86 14 14 38 38 2 2 0 0 0 0 0 0 79 79 2 2 2 2 2 2 22 22 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 23 40 21 40 5 71 6 6 6 6 6 6 6 6 6 6 0 0 6 6 6 6 6 6 2 2 58 58 63 63 13 13 49 49 4 4 2 2 2 2 2 2 8 8 2 2 2 2 4 4 35 15 2 2 2 2 6 6 10 10 4 4 4 4 8 8 0 0 0 0 10 10 10 10 4 4 4 4 10 10 6 6 10 10 10 10 2 2 12 12 2 2 8 8 12 12 4 4 4 4 12 12 2 2 14 14 4 4 4 4 4 4 4 4 10 10 37 19 8 8 6 6 6 6 4 4 4 4 4 4 4 4 6 6 10 10 4 4 10 10 2 2 0 1 17 17 17 17 17 17 13 13 8 8 8 8 17 17 17 17 12 12 12 12 17 17 15 1 1 1 80 80 5 5 2 2 2 2 2 2 44 44 2 2 2 2 2 2 2 2 2 2 2 2 4 4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 4 4 0 0 2 2 2 2 6 6 0 0 0 0 21 21 21 21 0 0 0 0 14 14 31 31 4 4 4 4 12 12 12 12 16 16 16 16 16 16 16 16 16 16 16 16 16 16 6 6 2 2 2 2 2 2 2 2 2 2 2 2 10 10 10 10 6 6 2 2 2 2 2 2 75 75 0 0 2 2 0 0 0 0 2 2 0 0 8 8 2 2 8 8 10 10 12 12 30 30 4 4 4 4 4 4 56 56 39 39 2 2 6 6 2 2 4 4 4 4 2 2 2 2 2 2 2 2 2 2 2 2 4 4 2 2 4 4 2 2 2 2 1 48 37 37 2 2 5 5 1 5 104 104 104 104 7 7 1 7 9 9 2 2 5 5 1 5 11 11 2 2 5 5 1 5 3 3 2 2 1 3 5 5 5 5 1 5 3 3 1 3 7 7 2 2 5 5 1 5 0 0 32 54 41 54 4 4 4 4 4 4 4 4 23 23 2 2 0 0 2 2 4 4 2 2 13 13 4 4 2 2 0 1 1 1 1 0 0 0 0 1 0 1 2 0 1 1 1 1 1 0 0 2 1 1 0 10 0 0

i32 i32
i64 i64
i32 i32 i32
i32 i32 i32
i64 i64 i64
i64 i32 i64
i64 i32 i32
i64 i32 i32
i32 i64
i32 i32 i32
i64 i32
i64 i32
i32 i32
i32 i64 i64
i64 i64 i64 i64
i64 i32 i32
i32 i32 i64
i64 i32 i32
i32 i64 i32
i32 i64 i32
i64 i64 i64 i32
i64 i64 i32
i64 i64 i32
i32 i32 i32 i32
i32 i32 i32 i32
i32 i32 i32 i32
i32 i32 i32 i32
i64 i32 i64 i64
double i64
single i64
i64 double
single double
i32 double
i64 single
double single
i32 single
double i32
single i32
double double double
i32 double i32
i32 double double
double i32
double double double double
single single single
i32 single i32
i32 single single
single single
single single single single
single single single single i32
single i32
struct2 i32 p0 p0 i32
struct2 i32 p0 p0 i32 i32 p0
struct2 i32 p0 p0 i32 p0
struct2 i64 p0 p0 i32
struct2 i64 p0 p0 i32 i32 p0
struct2 i64 p0 p0 i32 p0
i32 p0
i64 p0
i64 i64 i32 i32
i32 i32 i32 i32
i32 i32 i32 i32
i64 i64 i64 i32
i64 i64 i32 i32
i32 i32 i32 i32 i32
i32 i32 i32 i64
i64 i64 i64 i32 i32
i32 i32 i32
p0 p0 i32 i32
p0 p0 i32 i32 i32 p0
p0 p0 i32 i32 p0
p0 p0 i64 i32
p0 p0 i32 i32 i64 p0
p0 p0 i32 i64 p0
i32 p0 i32
i32 p0 i64
i64 i64 i32 i32
i64 i64 i64 i32 i32
i32 v16 i32 i32
i32 v32 i32 i32
v16 i32 v16 i32 i32
v32 i32 v32 i32 i32
v16 i32 v16 i32 v16 i32 i32
v32 i32 v32 i32 v32 i32 i32
v16 i32 v32 i32
v32 i32 v64 i32
v16 i32 i32
v32 i32 i32
v64 i1 v64 i1 v64 i1
v128 i1 v128 i1 v128 i1
v64 i1 v64 i1
v128 i1 v128 i1
v64 i1 i32
v128 i1 i32
vector0 vector1
v32 i32 v32 i32 v32 i32 i32
v64 i32 v64 i32 v64 i32 i32
v32 i32 v32 i32 v32 i32 v32 i32 i32
v64 i32 v64 i32 v64 i32 v64 i32 i32
v16 i32 i1 p0 i32
v32 i32 i1 p0 i32
struct2 v16 i32 p0 i1 p0 i32
struct2 v32 i32 p0 i1 p0 i32
struct2 v16 i32 p0 i1 p0 i32
struct2 v32 i32 p0 i1 p0 i32
void i1 p0 i32 v16 i32
void i1 p0 i32 v32 i32
p0 i1 p0 i32 v16 i32
p0 i1 p0 i32 v32 i32
p0 i1 p0 i32 v16 i32
p0 i1 p0 i32 v32 i32
void v64 i1 p0 v16 i32
void v128 i1 p0 v32 i32
v16 i32 v16 i32
v32 i32 v32 i32
v16 i32 v16 i32 v16 i32
v32 i32 v32 i32 v32 i32
v32 i32 v16 i32 v16 i32
v64 i32 v32 i32 v32 i32
v64 i32 v64 i32 v64 i32
v16 i32 v64 i1 v16 i32 v16 i32
v32 i32 v128 i1 v32 i32 v32 i32
struct2 v16 i32 v64 i1 v16 i32 v16 i32 v64 i1
struct2 v32 i32 v128 i1 v32 i32 v32 i32 v128 i1
struct2 v16 i32 v64 i1 v16 i32 v16 i32
struct2 v32 i32 v128 i1 v32 i32 v32 i32
v16 i32 v16 i32 v16 i32 v64 i1
v32 i32 v32 i32 v32 i32 v128 i1
v32 i32 v32 i32 v16 i32 v16 i32
v64 i32 v64 i32 v32 i32 v32 i32
v16 i32 v16 i32 v16 i32 i32
v16 i32 v64 i1 i32
v32 i32 v128 i1 i32
v16 i32 v16 i32 v64 i1 i32
v32 i32 v32 i32 v128 i1 i32
v16 i32 v64 i1 v16 i32
v32 i32 v128 i1 v32 i32
v64 i1 v16 i32 i32
v128 i1 v32 i32 i32
v64 i1 v64 i1 v16 i32 i32
v128 i1 v128 i1 v32 i32 i32
v16 i32 v32 i32 v16 i32
v32 i32 v64 i32 v32 i32
v64 i32 v64 i32
v32 i32 v16 i32
v64 i32 v32 i32
v16 i32
v32 i32
v64 i32
v32 i32 v16 i32 v16 i32 i32
v64 i32 v32 i32 v32 i32 i32
v16 i32 v16 i32 v16 i32 v16 i32
v32 i32 v32 i32 v32 i32 v32 i32
v64 i32 v64 i32 i32
v64 i32 v64 i32 v64 i32 i32
v16 i32 v32 i32 i32
v32 i32 v64 i32 i32
v16 i32 v16 i32 v32 i32 i32
v32 i32 v32 i32 v64 i32 i32
v64 i1 v16 i32 v16 i32
v128 i1 v32 i32 v32 i32
v64 i1 v64 i1 v16 i32 v16 i32
v128 i1 v128 i1 v32 i32 v32 i32
void p0 i32 i32 v64 i16
void p0 i32 i32 v32 i32
void p0 i32 i32 v16 i32
void p0 v64 i1 i32 i32 v16 i32
void p0 v128 i1 i32 i32 v32 i32
void p0 i32 i32 v64 i32
void p0 v64 i1 i32 i32 v32 i32
void p0 v128 i1 i32 i32 v64 i32
v16 i32 v16 i32 i64
v32 i32 v32 i32 i64
v16 i32 v16 i32 v16 i32 v16 i32 i32
v32 i32 v32 i32 v32 i32 v32 i32 i32
v16 i32 v16 i32 v16 i32 v16 i32 i32
v32 i32 v32 i32 v16 i32 v16 i32 i32
v64 i32 v64 i32 v32 i32 v32 i32 i32
v32 i32 v32 i32 v16 i32 v16 i32 i32
v64 i32 v64 i32 v32 i32 v32 i32 i32
v32 i32 v16 i32 v16 i32 i32
v64 i32 v32 i32 v32 i32 i32
v16 i32 v16 i32 v16 i32 i64
v32 i32 v32 i32 v32 i32 i64
v32 i32 v16 i32 i32
v64 i32 v32 i32 i32
v32 i32 v32 i32 v16 i32 i32
v64 i32 v64 i32 v32 i32 i32
struct2 vector0 same0 same0 same0
v16 i32 v64 i1
v32 i32 v128 i1
v32 i32 v16 i32 i64
v64 i32 v32 i32 i64
v32 i32 v32 i32 v16 i32 i64
v64 i32 v64 i32 v32 i32 i64
v32 i32 v32 i32 i32 i32
v64 i32 v64 i32 i32 i32
v32 i32 v32 i32 v32 i32 i32 i32
v64 i32 v64 i32 v64 i32 i32 i32
void i32 i32 v16 i32 v16 i32
void i32 i32 v32 i32 v32 i32
void v64 i1 i32 i32 v16 i32 v16 i32
void v128 i1 i32 i32 v32 i32 v32 i32
void i32 i32 v32 i32 v16 i32
void i32 i32 v64 i32 v32 i32
void v64 i1 i32 i32 v32 i32 v16 i32
void v128 i1 i32 i32 v64 i32 v32 i32
v32 i32 v64 i1 v16 i32 v16 i32
v64 i32 v128 i1 v32 i32 v32 i32
v32 i32 v32 i32 v16 i32
v64 i32 v64 i32 v32 i32
void p0
void p0 i32
void p0 i64
void p0 p0
i32
void p0
p0 p0 p0 i32 i32
p0 p0 i32 i32 i32
p0 p0 i64 i32 i32
void p0 i32
void p0 p0 i32
void p0 i32 i32

3 1
3 1
3 1
3 1 1 2
3 1
3 1
3 1 2 2
3 1
3 1
3 1 2
3 1
3 1 2
3 1 2
3 1
3 1
3 1 1 2
3 1
3 1 2
3 1
3 1 1 2
3 1
3 1 1 2
3 1
3 1
3 1 1 2 2
3 1 1 1 2
3 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
2l 1
2l 1 1 2
2l 1
2l 1 2
2l 1
2l 1
2l 1 1 2
2l 1
2l 1
2l 1
2l 1
2l 1 2
v 1
r 1 1 1 1 j
r 1 1 1 j
v 1
r 1 1 1 1 j
r 1 1 1 j
f 1 j
f 1 j
3 1
3 1 2 1 2
3 1 2
3 1 1 1 2
3 1 1 2 2
3 1 1 1 2 2
3 1
3 1 1 1 2 2
3 1 2 2
w 1
r 1 1 1 1 1 j
r 1 1 1 1 j
w 1
r 1 1 1 1 1 j
r 1 1 1 1 j
f 1 j
f 1 j
3 1 1 1 2
3 1 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 2
3 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2
4 1 1 j 2
4 1 1 j 2
4 1 1 j 2
4 1 1 j 2
4 1 1 j
4 1 1 j
s 1 1 j 2
s 1 1 j 2
s 1 1 j 2
s 1 1 j 2
s 1 1 j
s 1 1 j
w 1
w 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
r 1
r 1
r 1
r 1
r 1
r 1
r 1
r 1
3 1
3 1
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 2
3 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2
w 1
w 1
w 1
w 1
w 1
w 1
w 1
w 1
3 1
3 1
3 1
3 1
a 1
a 1
a 1
r 1
r 1
r 1
r 1 1 1 1 2
w 1 1 1 1 2
w 1 1 1 1 2
6 1
r 1 p g
r 1 p`,
"loongarch": `0 loongarch.asrtgt.d
4 le.d
8 break
5 cacop.d
1 w
6 pucfg
5 rc.w.b.w
3 d.w
3 h.w
3 w.w
6 c.w.b.w
3 d.w
3 h.w
3 w.w
9 srrd.d
1 w
4 wr.d
1 w
4 xchg.d
1 w
9 dbar
4 frecipe.d
1 s
7 sqrte.d
1 s
9 ibar
3 ocsrrd.b
1 d
1 h
1 w
4 wr.b
1 d
1 h
1 w
9 lasx.cast.128
0 .d
1 s
9 oncat.128
0 .d
1 s
12 extract.128.hi
0 .d
1 s
4 lo
0 .d
1 s
16 insert.128.hi
0 .d
1 s
4 lo
0 .d
1 s
15 vext2xv.d.b
1 h
1 w
2 u.bu
2 hu
2 wu
5 h.b
2 u.bu
5 w.b
1 h
2 u.bu
2 hu
13 xbnz.b
1 d
1 h
1 v
1 w
4 z.b
1 d
1 h
1 v
1 w
4 vabsd.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
6 dd.b
1 d
1 h
1 q
1 w
2 a.b
1 d
1 h
1 w
3 i.bu
2 du
2 hu
2 wu
4 wev.d.w
0 u
0 .w
6 h.b
0 u
0 .b
6 q.d
0 u
0 .d
6 w.h
0 u
0 .h
9 od.d.w
0 u
0 .w
6 h.b
0 u
0 .b
6 q.d
0 u
0 .d
6 w.h
0 u
0 .h
12 nd.v
2 i.b
3 n.v
5 vg.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
3 r.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
7 bitclr.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
6 rev.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
6 sel.v
2 i.b
4 t.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
8 sll.v
4 rl.v
6 clo.b
1 d
1 h
1 w
3 z.b
1 d
1 h
1 w
5 div.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
6 exth.d.w
2 u.wu
5 h.b
2 u.bu
5 q.d
2 u.du
5 w.h
2 u.hu
7 l.q.d
2 u.du
7 rins.b
1 d
1 h
1 w
9 fadd.d
1 s
5 class.d
1 s
6 mp.caf.d
1 s
4 eq.d
1 s
4 le.d
1 s
3 t.d
1 s
4 ne.d
1 s
4 or.d
1 s
4 ueq.d
1 s
4 le.d
1 s
3 t.d
1 s
4 n.d
1 s
2 e.d
1 s
6 saf.d
1 s
4 eq.d
1 s
4 le.d
1 s
3 t.d
1 s
4 ne.d
1 s
4 or.d
1 s
4 ueq.d
1 s
4 le.d
1 s
3 t.d
1 s
4 n.d
1 s
2 e.d
1 s
9 vt.h.s
3 s.d
4 h.d.s
3 s.h
5 l.d.s
3 s.h
8 div.d
1 s
5 fint.d.l
0 u
4 s.l
1 w
0 u
5 h.d.w
5 l.d.w
9 logb.d
1 s
6 madd.d
1 s
4 x.d
1 s
2 a.d
1 s
5 in.d
1 s
2 a.d
1 s
5 sub.d
1 s
5 ul.d
1 s
5 nmadd.d
1 s
5 sub.d
1 s
7 recip.d
1 s
2 e.d
1 s
7 int.d
1 s
2 rm.d
1 s
3 ne.d
1 s
4 p.d
1 s
3 z.d
1 s
7 sqrt.d
1 s
2 e.d
1 s
6 tp.b
1 h
2 i.b
1 h
7 sqrt.d
1 s
5 ub.d
1 s
5 tint.l.d
2 u.d
4 w.d
1 s
2 u.s
5 h.l.s
5 l.l.s
5 rm.l.d
3 w.d
1 s
4 h.l.s
5 l.l.s
6 ne.l.d
3 w.d
1 s
4 h.l.s
5 l.l.s
7 p.l.d
3 w.d
1 s
4 h.l.s
5 l.l.s
6 z.l.d
2 u.d
4 w.d
1 s
2 u.s
5 h.l.s
5 l.l.s
12 haddw.d.w
2 u.wu
5 h.b
2 u.bu
5 q.d
2 u.du
5 w.h
2 u.hu
10 subw.d.w
2 u.wu
5 h.b
2 u.bu
5 q.d
2 u.du
5 w.h
2 u.hu
11 ilvh.b
1 d
1 h
1 w
3 l.b
1 d
1 h
1 w
5 nsgr2vr.d
1 w
7 ve0.d
1 w
8 ld
0 i
1 repl.b
1 d
1 h
1 w
6 x
3 madd.b
1 d
1 h
1 w
2 wev.d.w
0 u
0 .w
6 h.b
0 u
0 .b
6 q.d
0 u
0 .d
6 w.h
0 u
0 .h
9 od.d.w
0 u
0 .w
6 h.b
0 u
0 .b
6 q.d
0 u
0 .d
6 w.h
0 u
0 .h
12 x.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
3 i.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
6 in.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
3 i.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
6 od.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
5 skgez.b
5 ltz.b
1 d
1 h
1 w
5 nz.b
5 ub.b
1 d
1 h
1 w
5 uh.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
4 l.b
1 d
1 h
1 w
2 wev.d.w
0 u
0 .w
6 h.b
0 u
0 .b
6 q.d
0 u
0 .d
6 w.h
0 u
0 .h
9 od.d.w
0 u
0 .w
6 h.b
0 u
0 .b
6 q.d
0 u
0 .d
6 w.h
0 u
0 .h
13 neg.b
1 d
1 h
1 w
4 or.v
2 i.b
6 or.v
2 i.b
3 n.v
5 packev.b
1 d
1 h
1 w
4 od.b
1 d
1 h
1 w
7 cnt.b
1 d
1 h
1 w
5 erm.w
2 i.d
1 q
1 w
6 ickev.b
1 d
1 h
1 w
4 od.b
1 d
1 h
1 w
4 ve.d
0 .f
3 w
0 .f
4 2gr.d
0 u
2 w
0 u
12 repl128vei.b
1 d
1 h
1 w
8 gr2vr.b
1 d
1 h
1 w
7 i.b
1 d
1 h
1 w
3 ve.b
1 d
1 h
1 w
2 0.b
1 d
1 h
1 q
1 w
8 otr.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
7 sadd.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
5 t.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
5 eq.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
5 huf.b
1 d
1 h
1 w
2 4i.b
1 d
1 h
1 w
7 igncov.b
1 d
1 h
1 w
8 le.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
3 i.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
5 l.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
3 wil.d.w
2 u.wu
5 h.b
2 u.bu
5 w.h
2 u.hu
10 t.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
3 i.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
6 ra.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
3 n.b.h
3 h.w
3 w.d
4 i.b.h
3 d.q
3 h.w
3 w.d
6 r.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
3 n.b.h
3 h.w
3 w.d
4 i.b.h
3 d.q
3 h.w
3 w.d
8 l.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
3 n.b.h
3 h.w
3 w.d
4 i.b.h
3 d.q
3 h.w
3 w.d
6 r.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
3 n.b.h
3 h.w
3 w.d
4 i.b.h
3 d.q
3 h.w
3 w.d
9 sran.b.h
2 u.h
4 h.w
2 u.w
4 w.d
2 u.d
5 i.b.h
2 u.h
4 d.q
2 u.q
4 h.w
2 u.w
4 w.d
2 u.d
7 rn.b.h
2 u.h
4 h.w
2 u.w
4 w.d
2 u.d
5 i.b.h
2 u.h
4 d.q
2 u.q
4 h.w
2 u.w
4 w.d
2 u.d
9 ln.b.h
2 u.h
4 h.w
2 u.w
4 w.d
2 u.d
5 i.b.h
2 u.h
4 d.q
2 u.q
4 h.w
2 u.w
4 w.d
2 u.d
7 rn.b.h
2 u.h
4 h.w
2 u.w
4 w.d
2 u.d
5 i.b.h
2 u.h
4 d.q
2 u.q
4 h.w
2 u.w
4 w.d
2 u.d
10 ub.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
6 t
0 elm.b
1 d
1 h
1 w
5 x
2 ub.b
1 d
1 h
1 q
1 w
2 i.bu
2 du
2 hu
2 wu
4 wev.d.w
0 u
4 h.b
0 u
4 q.d
0 u
4 w.h
0 u
7 od.d.w
0 u
4 h.b
0 u
4 q.d
0 u
4 w.h
0 u
11 xor.v
2 i.b
12 ddir.d
5 pte.d
6 sx.bnz.b
1 d
1 h
1 v
1 w
4 z.b
1 d
1 h
1 v
1 w
4 vabsd.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
6 dd.b
1 d
1 h
1 q
1 w
2 a.b
1 d
1 h
1 w
3 i.bu
2 du
2 hu
2 wu
4 wev.d.w
0 u
0 .w
6 h.b
0 u
0 .b
6 q.d
0 u
0 .d
6 w.h
0 u
0 .h
9 od.d.w
0 u
0 .w
6 h.b
0 u
0 .b
6 q.d
0 u
0 .d
6 w.h
0 u
0 .h
12 nd.v
2 i.b
3 n.v
5 vg.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
3 r.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
7 bitclr.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
6 rev.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
6 sel.v
2 i.b
4 t.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
8 sll.v
4 rl.v
6 clo.b
1 d
1 h
1 w
3 z.b
1 d
1 h
1 w
5 div.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
6 exth.d.w
2 u.wu
5 h.b
2 u.bu
5 q.d
2 u.du
5 w.h
2 u.hu
7 l.q.d
2 u.du
7 rins.b
1 d
1 h
1 w
9 fadd.d
1 s
5 class.d
1 s
6 mp.caf.d
1 s
4 eq.d
1 s
4 le.d
1 s
3 t.d
1 s
4 ne.d
1 s
4 or.d
1 s
4 ueq.d
1 s
4 le.d
1 s
3 t.d
1 s
4 n.d
1 s
2 e.d
1 s
6 saf.d
1 s
4 eq.d
1 s
4 le.d
1 s
3 t.d
1 s
4 ne.d
1 s
4 or.d
1 s
4 ueq.d
1 s
4 le.d
1 s
3 t.d
1 s
4 n.d
1 s
2 e.d
1 s
9 vt.h.s
3 s.d
4 h.d.s
3 s.h
5 l.d.s
3 s.h
8 div.d
1 s
5 fint.d.l
0 u
4 s.l
1 w
0 u
5 h.d.w
5 l.d.w
9 logb.d
1 s
6 madd.d
1 s
4 x.d
1 s
2 a.d
1 s
5 in.d
1 s
2 a.d
1 s
5 sub.d
1 s
5 ul.d
1 s
5 nmadd.d
1 s
5 sub.d
1 s
7 recip.d
1 s
2 e.d
1 s
7 int.d
1 s
2 rm.d
1 s
3 ne.d
1 s
4 p.d
1 s
3 z.d
1 s
7 sqrt.d
1 s
2 e.d
1 s
6 tp.b
1 h
2 i.b
1 h
7 sqrt.d
1 s
5 ub.d
1 s
5 tint.l.d
2 u.d
4 w.d
1 s
2 u.s
5 h.l.s
5 l.l.s
5 rm.l.d
3 w.d
1 s
4 h.l.s
5 l.l.s
6 ne.l.d
3 w.d
1 s
4 h.l.s
5 l.l.s
7 p.l.d
3 w.d
1 s
4 h.l.s
5 l.l.s
6 z.l.d
2 u.d
4 w.d
1 s
2 u.s
5 h.l.s
5 l.l.s
12 haddw.d.w
2 u.wu
5 h.b
2 u.bu
5 q.d
2 u.du
5 w.h
2 u.hu
10 subw.d.w
2 u.wu
5 h.b
2 u.bu
5 q.d
2 u.du
5 w.h
2 u.hu
11 ilvh.b
1 d
1 h
1 w
3 l.b
1 d
1 h
1 w
5 nsgr2vr.b
1 d
1 h
1 w
10 ld
0 i
1 repl.b
1 d
1 h
1 w
6 x
3 madd.b
1 d
1 h
1 w
2 wev.d.w
0 u
0 .w
6 h.b
0 u
0 .b
6 q.d
0 u
0 .d
6 w.h
0 u
0 .h
9 od.d.w
0 u
0 .w
6 h.b
0 u
0 .b
6 q.d
0 u
0 .d
6 w.h
0 u
0 .h
12 x.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
3 i.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
6 in.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
3 i.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
6 od.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
5 skgez.b
5 ltz.b
1 d
1 h
1 w
5 nz.b
5 ub.b
1 d
1 h
1 w
5 uh.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
4 l.b
1 d
1 h
1 w
2 wev.d.w
0 u
0 .w
6 h.b
0 u
0 .b
6 q.d
0 u
0 .d
6 w.h
0 u
0 .h
9 od.d.w
0 u
0 .w
6 h.b
0 u
0 .b
6 q.d
0 u
0 .d
6 w.h
0 u
0 .h
13 neg.b
1 d
1 h
1 w
4 or.v
2 i.b
6 or.v
2 i.b
3 n.v
5 packev.b
1 d
1 h
1 w
4 od.b
1 d
1 h
1 w
7 cnt.b
1 d
1 h
1 w
5 ermi.w
6 ickev.b
1 d
1 h
1 w
4 od.b
1 d
1 h
1 w
4 ve2gr.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
12 replgr2vr.b
1 d
1 h
1 w
7 i.b
1 d
1 h
1 w
3 ve.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
8 otr.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
7 sadd.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
5 t.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
5 eq.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
5 huf.b
1 d
1 h
1 w
2 4i.b
1 d
1 h
1 w
7 igncov.b
1 d
1 h
1 w
8 le.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
3 i.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
5 l.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
3 wil.d.w
2 u.wu
5 h.b
2 u.bu
5 w.h
2 u.hu
10 t.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
3 i.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
6 ra.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
3 n.b.h
3 h.w
3 w.d
4 i.b.h
3 d.q
3 h.w
3 w.d
6 r.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
3 n.b.h
3 h.w
3 w.d
4 i.b.h
3 d.q
3 h.w
3 w.d
8 l.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
3 n.b.h
3 h.w
3 w.d
4 i.b.h
3 d.q
3 h.w
3 w.d
6 r.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
3 n.b.h
3 h.w
3 w.d
4 i.b.h
3 d.q
3 h.w
3 w.d
9 sran.b.h
2 u.h
4 h.w
2 u.w
4 w.d
2 u.d
5 i.b.h
2 u.h
4 d.q
2 u.q
4 h.w
2 u.w
4 w.d
2 u.d
7 rn.b.h
2 u.h
4 h.w
2 u.w
4 w.d
2 u.d
5 i.b.h
2 u.h
4 d.q
2 u.q
4 h.w
2 u.w
4 w.d
2 u.d
9 ln.b.h
2 u.h
4 h.w
2 u.w
4 w.d
2 u.d
5 i.b.h
2 u.h
4 d.q
2 u.q
4 h.w
2 u.w
4 w.d
2 u.d
7 rn.b.h
2 u.h
4 h.w
2 u.w
4 w.d
2 u.d
5 i.b.h
2 u.h
4 d.q
2 u.q
4 h.w
2 u.w
4 w.d
2 u.d
10 ub.b
0 u
2 d
0 u
2 h
0 u
2 w
0 u
6 t
0 elm.b
1 d
1 h
1 w
5 x
2 ub.b
1 d
1 h
1 q
1 w
2 i.bu
2 du
2 hu
2 wu
4 wev.d.w
0 u
4 h.b
0 u
4 q.d
0 u
4 w.h
0 u
7 od.d.w
0 u
4 h.b
0 u
4 q.d
0 u
4 w.h
0 u
11 xor.v
2 i.b
11 masked.atomicrmw.add.i32
2 64
7 max.i32
2 64
6 in.i32
2 64
7 nand.i32
2 64
8 sub.i32
2 64
7 umax.i32
2 64
6 in.i32
2 64
8 xchg.i32
2 64
18 cmpxchg.i32
2 64
17 ovfcsr2gr
7 gr2fcsr
10 syscall

0 1 0 0 0 0 0 0 2 1 1 2 2 1 0 0 0 0 0 0 12 0 0 2 2 3 12 0 2 1 0 0 2 1 0 0 0 0 0 0 0 0 0 3 3 3 0 0 0 3 3 3 0 0 0 3 3 3 0 1 0 0 2 2 0 0 0 3 0 2 4 4 3 4 0 1 0 1 0 1 0 1 4 4 4 2 4 4 3 4 4 0 0 0 0 0 1 1 0 1 1 9 1 1 0 1 1 4 1 1 4 1 1 4 1 1 4 1 1 11 9 2 1 1 4 1 11 1 11 1 4 1 4 1 4 1 4 1 4 4 4 4 5 11 11 11 8 8 8 8 8 8 8 8 0 0 10 10 10 10 10 10 10 10 4 1 0 0 0 0 4 4 4 4 12 1 12 1 12 1 12 1 25 1 25 1 9 1 24 1 2 1 16 0 0 0 0 0 0 0 0 0 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 0 2 2 10 10 0 1 0 0 1 0 1 0 0 0 0 10 10 2 2 2 2 2 2 4 4 4 4 4 4 2 2 6 6 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 38 0 24 23 6 6 10 10 22 1 0 23 1 0 1 4 4 4 4 1 4 4 4 4 1 4 4 4 4 1 4 1 4 4 1 4 1 44 1 44 1 35 1 44 1 4 1 4 1 4 1 4 1 37 3 37 37 4 4 4 4 0 0 35 35 0 0 2 0 0 0 0 29 0 30 0 0 1 1 0 1 1 5 1 1 0 1 1 4 1 1 4 1 1 4 1 1 4 1 1 21 1 21 1 21 1 21 1 54 1 57 1 57 1 57 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 57 1 52 57 57 4 19 15 19 19 12 1 12 1 12 1 12 1 4 4 4 4 32 1 1 32 1 1 5 1 1 32 1 1 4 1 1 4 1 1 4 1 1 4 1 1 12 15 15 15 11 19 2 2 2 1 8 12 12 4 4 4 4 9 9 9 9 5 19 42 30 11 11 11 7 4 4 4 4 7 0 21 0 0 1 0 1 17 7 25 7 0 0 0 0 0 39 0 0 0 0 0 0 30 30 30 3 30 28 28 28 28 24 24 24 24 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 8 8 8 8 8 8 8 37 37 37 37 8 46 8 8 13 13 13 13 4 1 4 1 4 1 4 1 8 1 13 1 8 1 8 1 8 8 8 8 8 8 8 8 0 1 0 1 0 1 11 1 11 1 11 1 11 1 11 1 11 1 11 1 11 1 8 8 8 8 8 8 8 8 0 0 0 41 16 63 42 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 15 1 15 1 15 1 15 1 0 0 0 0 0 0 10 10 10 2 10 21 21 21 21 51 1 51 1 8 1 51 1 4 1 4 1 4 1 4 1 11 9 0 0 0 0 0 3 0 2 4 4 3 4 0 1 0 1 0 1 0 1 4 4 4 2 4 4 3 4 4 0 0 0 0 0 1 1 0 1 1 9 1 1 0 1 1 4 1 1 4 1 1 4 1 1 4 1 1 11 9 2 1 1 4 1 11 1 11 1 4 1 4 1 4 1 4 1 4 4 4 4 5 11 11 11 8 8 8 8 8 8 8 8 0 0 10 10 10 10 10 10 10 10 4 1 0 0 0 0 4 4 4 4 12 1 12 1 12 1 12 1 0 1 0 1 9 1 0 1 2 1 16 0 0 0 0 0 0 0 0 0 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 0 2 2 10 10 0 1 0 0 1 0 1 0 0 0 0 10 10 2 2 2 2 2 2 4 4 4 4 4 4 2 2 6 6 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 38 0 24 23 6 6 10 10 22 1 0 23 1 0 1 4 4 4 4 1 4 4 4 4 1 4 4 4 4 1 4 1 4 4 1 4 1 44 1 44 1 35 1 44 1 4 1 4 1 4 1 4 1 37 3 37 37 4 4 4 4 0 0 0 0 0 0 2 0 0 0 0 29 0 30 0 0 1 1 0 1 1 5 1 1 0 1 1 4 1 1 4 1 1 4 1 1 4 1 1 21 1 21 1 21 1 21 1 56 1 59 1 59 1 59 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 59 1 54 59 59 4 19 15 19 19 12 1 12 1 12 1 12 1 4 4 4 4 32 1 1 32 1 1 5 1 1 32 1 1 4 1 1 4 1 1 4 1 1 4 1 1 12 15 15 15 11 19 2 2 2 1 8 12 12 4 4 4 4 9 9 9 9 55 9 9 9 9 4 4 4 4 0 1 0 1 0 1 0 1 0 0 0 0 0 38 0 0 0 0 0 0 26 36 36 36 24 24 24 24 8 8 8 8 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 1 8 8 8 8 8 8 8 8 36 36 36 36 8 71 8 8 13 13 13 13 4 1 4 1 4 1 4 1 8 1 13 1 8 1 8 1 8 8 8 8 8 8 8 8 0 1 0 1 0 1 11 1 11 1 11 1 11 1 11 1 11 1 11 1 11 1 8 8 8 8 8 8 8 8 0 0 0 65 16 65 38 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 15 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 7 1 15 1 15 1 15 1 15 1 0 0 0 0 0 0 10 10 10 2 10 21 21 21 21 51 1 51 1 8 1 51 1 4 1 4 1 4 1 4 1 11 9 0 0 0 0 2 2 4 4 2 2 2 2 2 2 2 2 4 4 211 0 206

void i64 i64
void i32
void i64 i64 i64
void i32 i32 i32
i32 i32
i32 i32 i32
i32 i64 i32
i64 i32
i32 i32
i64 i64 i32
i32 i32 i32
i64 i64 i64 i32
i32 i32 i32 i32
double double
single single
i64 i32
void i32 i32
void i64 i32
v4 i64 v2 i64
v4 double v2 double
v8 single v4 single
v4 i64 v2 i64 v2 i64
v4 double v2 double v2 double
v8 single v4 single v4 single
v2 i64 v4 i64
v2 double v4 double
v4 single v8 single
v4 i64 v4 i64 v2 i64
v4 double v4 double v2 double
v8 single v8 single v4 single
v4 i64 v32 i8
v4 i64 v16 i16
v4 i64 v8 i32
v16 i16 v32 i8
v8 i32 v32 i8
v8 i32 v16 i16
i32 v32 i8
i32 v4 i64
i32 v16 i16
i32 v8 i32
v32 i8 v32 i8 v32 i8
v4 i64 v4 i64 v4 i64
v16 i16 v16 i16 v16 i16
v8 i32 v8 i32 v8 i32
v32 i8 v32 i8 i32
v4 i64 v4 i64 i32
v16 i16 v16 i16 i32
v8 i32 v8 i32 i32
v4 i64 v8 i32 v8 i32
v16 i16 v32 i8 v32 i8
v8 i32 v16 i16 v16 i16
v32 i8 v32 i8 v32 i8 v32 i8
v32 i8 v32 i8 v32 i8 i32
v32 i8 v32 i8
v4 i64 v4 i64
v16 i16 v16 i16
v8 i32 v8 i32
v4 i64 v4 i64 v4 i64 i32
v16 i16 v16 i16 v16 i16 i32
v8 i32 v8 i32 v8 i32 i32
v4 double v4 double v4 double
v8 single v8 single v8 single
v4 i64 v4 double
v8 i32 v8 single
v4 i64 v4 double v4 double
v8 i32 v8 single v8 single
v16 i16 v8 single v8 single
v8 single v4 double v4 double
v4 double v8 single
v8 single v16 i16
v4 double v4 i64
v8 single v4 i64 v4 i64
v8 single v8 i32
v4 double v8 i32
v4 double v4 double
v8 single v8 single
v4 double v4 double v4 double v4 double
v8 single v8 single v8 single v8 single
v16 i16 v16 i16 v16 i16 v16 i16
v8 i32 v4 double v4 double
v4 i64 v8 single
v4 i64 v4 i64 i64 i32
v8 i32 v8 i32 i32 i32
v32 i8 p0 i32
v4 i64 i32
v4 i64 p0 i32
v16 i16 p0 i32
v8 i32 p0 i32
v32 i8 p0 i64
v4 i64 v4 i64 v4 i64 v4 i64
v8 i32 v8 i32 v8 i32 v8 i32
v4 i64 v4 i64 v8 i32 v8 i32
v16 i16 v16 i16 v32 i8 v32 i8
v8 i32 v8 i32 v16 i16 v16 i16
v4 double v4 double i32
v8 single v8 single i32
i64 v4 i64 i32
i32 v8 i32 i32
v32 i8 i32
v4 i64 i64
v16 i16 i32
v8 i32 i32
v32 i8 i32
v16 i16 i32
v8 i32 i32
v32 i8 v32 i8 i32
v4 i64 v4 i64 i32
v16 i16 v16 i16 i32
v8 i32 v8 i32 i32
v4 i64 v8 i32 i32
v16 i16 v32 i8 i32
v8 i32 v16 i16 i32
v32 i8 v16 i16 v16 i16
v16 i16 v8 i32 v8 i32
v8 i32 v4 i64 v4 i64
void v32 i8 p0 i32
void v32 i8 p0 i32 i32
void v4 i64 p0 i32 i32
void v16 i16 p0 i32 i32
void v8 i32 p0 i32 i32
void v32 i8 p0 i64
i64 i64 i64
void i64 i64
i32 v16 i8
i32 v2 i64
i32 v8 i16
i32 v4 i32
v16 i8 v16 i8 v16 i8
v2 i64 v2 i64 v2 i64
v8 i16 v8 i16 v8 i16
v4 i32 v4 i32 v4 i32
v16 i8 v16 i8 i32
v2 i64 v2 i64 i32
v8 i16 v8 i16 i32
v4 i32 v4 i32 i32
v2 i64 v4 i32 v4 i32
v8 i16 v16 i8 v16 i8
v4 i32 v8 i16 v8 i16
v16 i8 v16 i8 v16 i8 v16 i8
v16 i8 v16 i8 v16 i8 i32
v16 i8 v16 i8
v2 i64 v2 i64
v8 i16 v8 i16
v4 i32 v4 i32
v2 i64 v4 i32
v8 i16 v16 i8
v4 i32 v8 i16
v2 i64 v2 i64 v2 i64 i32
v8 i16 v8 i16 v8 i16 i32
v4 i32 v4 i32 v4 i32 i32
v2 double v2 double v2 double
v4 single v4 single v4 single
v2 i64 v2 double
v4 i32 v4 single
v2 i64 v2 double v2 double
v4 i32 v4 single v4 single
v8 i16 v4 single v4 single
v4 single v2 double v2 double
v2 double v4 single
v4 single v8 i16
v2 double v2 i64
v4 single v2 i64 v2 i64
v4 single v4 i32
v2 double v4 i32
v2 double v2 double
v4 single v4 single
v2 double v2 double v2 double v2 double
v4 single v4 single v4 single v4 single
v8 i16 v8 i16 v8 i16 v8 i16
v4 i32 v2 double v2 double
v2 i64 v4 single
v16 i8 v16 i8 i32 i32
v2 i64 v2 i64 i64 i32
v8 i16 v8 i16 i32 i32
v4 i32 v4 i32 i32 i32
v16 i8 p0 i32
v2 i64 i32
v2 i64 p0 i32
v8 i16 p0 i32
v4 i32 p0 i32
v16 i8 p0 i64
v2 i64 v2 i64 v2 i64 v2 i64
v4 i32 v4 i32 v4 i32 v4 i32
v2 i64 v2 i64 v4 i32 v4 i32
v8 i16 v8 i16 v16 i8 v16 i8
v4 i32 v4 i32 v8 i16 v8 i16
i32 v16 i8 i32
i64 v2 i64 i32
i32 v8 i16 i32
i32 v4 i32 i32
v16 i8 i32
v2 i64 i64
v8 i16 i32
v4 i32 i32
v16 i8 i32
v8 i16 i32
v4 i32 i32
v16 i8 v16 i8 i32
v2 i64 v2 i64 i32
v8 i16 v8 i16 i32
v4 i32 v4 i32 i32
v2 i64 v4 i32 i32
v8 i16 v16 i8 i32
v4 i32 v8 i16 i32
v16 i8 v8 i16 v8 i16
v8 i16 v4 i32 v4 i32
v4 i32 v2 i64 v2 i64
void v16 i8 p0 i32
void v16 i8 p0 i32 i32
void v2 i64 p0 i32 i32
void v8 i16 p0 i32 i32
void v4 i32 p0 i32 i32
void v16 i8 p0 i64
i32 pointer0 i32 i32 i32
i64 pointer0 i64 i64 i64
i32 pointer0 i32 i32 i32 i32
i64 pointer0 i64 i64 i64 i64
void i32 i32

8 1
8 1 2
8 1 2 1 2
8 1 2 1 2
8 1
8 1
8 1
8 1 2
8 1 2
8 1 1 2
8 1 1 2
8 1 1 1 2
8 1 1 1 2
d 1
d 1
8 1
8 1
8 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1 1 2
d 1 1 2
d 1 1 2
d 1 1 2
d 1
d 1
d 1
d 1
d 1 1 1 2
d 1
d 1
d 1
d 1
d 1 1 1 2
d 1 1 1 2
d 1 1 1 2
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1 1 1 2
d 1 1 1 2
4 1 1 2
d 1 2
4 1 1 2
4 1 1 2
4 1 1 2
4 1
d 1
d 1
d 1
d 1
d 1
d 1 1 2
d 1 1 2
d 1 1 2
d 1 1 2
d 1
d 1
d 1
d 1
d 1 2
d 1 2
d 1 2
d 1
d 1
d 1
d 1
d 1 1 2
d 1 1 2
d 1 1 2
d 1
d 1
d 1
2m 1 1 1 2
2m 1 1 1 2 2
2m 1 1 1 2 2
2m 1 1 1 2 2
2m 1 1 1 2 2
2m 1
8 1 1 2
8 1 1 2
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1 1 2
d 1 1 2
d 1 1 2
d 1 1 2
d 1
d 1
d 1
d 1
d 1 1 1 2
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1 1 1 2
d 1 1 1 2
d 1 1 1 2
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1 1 1 2
d 1 1 1 2
d 1 1 1 2
d 1 1 1 2
4 1 1 2
d 1 2
4 1 1 2
4 1 1 2
4 1 1 2
4 1
d 1
d 1
d 1
d 1
d 1
d 1 1 2
d 1 1 2
d 1 1 2
d 1 1 2
d 1
d 1
d 1
d 1
d 1 2
d 1 2
d 1 2
d 1
d 1
d 1
d 1
d 1 1 2
d 1 1 2
d 1 1 2
d 1
d 1
d 1
2m 1 1 1 2
2m 1 1 1 2 2
2m 1 1 1 2 2
2m 1 1 1 2 2
2m 1 1 1 2 2
2m 1
f 1 j 1 1 2
f 1 j 1 1 2
f 1 j 1 1 1 2
f 1 j 1 1 1 2
8 1 2`,
"mips": `0 mips.absq.s.ph
2 qb
2 w
7 dd.a.b
1 d
1 h
1 w
4 q.ph
2 s.ph
2 w
4 h.ph
2 r.ph
2 w
3 w
4 s.a.b
1 d
1 h
1 w
3 s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
4 c
2 u.ph
2 qb
2 s.ph
2 qb
5 h.qb
2 r.qb
7 v.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
4 wc
4 nd.v
2 i.b
5 ppend
5 sub.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
7 ve.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
4 r.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
8 balign
5 clr.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
6 insl.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
4 r.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
6 trev
5 mnz.v
2 i.b
5 z.v
2 i.b
5 neg.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
5 z.b
1 d
1 h
1 v
1 w
4 posge32
7 sel.v
2 i.b
4 t.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
6 z.b
1 d
1 h
1 v
1 w
4 ceq.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
5 fcmsa
5 le.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
4 i.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
6 t.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
4 i.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
7 mp.eq.ph
5 le.ph
4 t.ph
6 gdu.eq.qb
5 le.qb
4 t.qb
8 u.eq.qb
5 le.qb
4 t.qb
8 u.eq.qb
5 le.qb
4 t.qb
9 opy.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
7 tcmsa
6 div.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
6 lsa
3 otp.s.d
1 h
1 w
3 u.d
1 h
1 w
7 pa.w.ph
5 dd.s.d
1 h
1 w
3 u.d
1 h
1 w
6 q.s.w.ph
5 a.l.w
7 x.s.w.ph
5 a.w.ph
10 u.h.qbl
1 r
7 x.w.ph
7 s.w.ph
5 q.s.w.ph
5 a.l.w
7 x.s.w.ph
5 a.w.ph
10 u.h.qbl
1 r
6 b.s.d
1 h
1 w
3 u.d
1 h
1 w
6 x.w.ph
9 extp
0 dp
3 r.r.w
2 s.w
4 s.h
3 w
6 fadd.d
1 w
5 caf.d
1 w
4 eq.d
1 w
4 lass.d
1 w
5 e.d
1 w
3 t.d
1 w
4 ne.d
1 w
4 or.d
1 w
4 ueq.d
1 w
4 le.d
1 w
3 t.d
1 w
4 n.d
1 w
2 e.d
1 w
6 div.d
1 w
5 exdo.h
1 w
4 p2.d
1 w
4 upl.d
1 w
3 r.d
1 w
7 fint.s.d
1 w
3 u.d
1 w
7 ql.d
1 w
3 r.d
1 w
5 ill.b
1 d
1 h
1 w
5 log2.d
1 w
6 madd.d
1 w
4 x.a.d
1 w
3 d
1 w
4 in.a.d
1 w
3 d
1 w
4 sub.d
1 w
5 ul.d
1 w
5 rcp.d
1 w
4 int.d
1 w
5 sqrt.d
1 w
7 saf.d
1 w
4 eq.d
1 w
4 le.d
1 w
3 t.d
1 w
4 ne.d
1 w
4 or.d
1 w
4 qrt.d
1 w
5 ub.d
1 w
3 eq.d
1 w
4 le.d
1 w
3 t.d
1 w
4 n.d
1 w
2 e.d
1 w
6 tint.s.d
1 w
3 u.d
1 w
7 q.h
1 w
3 runc.s.d
1 w
3 u.d
1 w
10 hadd.s.d
1 h
1 w
3 u.d
1 h
1 w
7 sub.s.d
1 h
1 w
3 u.d
1 h
1 w
8 ilvev.b
1 d
1 h
1 w
4 l.b
1 d
1 h
1 w
3 od.b
1 d
1 h
1 w
4 r.b
1 d
1 h
1 w
5 nsert.b
1 d
1 h
1 w
5 v
0 e.b
1 d
1 h
1 w
7 lbux
3 d.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
3 r.d
1 w
4 hx
2 sa
2 wx
3 madd
0 .q.h
1 w
4 r.q.h
1 w
5 u
1 v.b
1 d
1 h
1 w
5 q.s.w.phl
1 r
6 a.w.phl
1 r
10 x.a.b
1 d
1 h
1 w
3 s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
4 i.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
7 in.a.b
1 d
1 h
1 w
3 s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
4 i.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
7 od.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
4 sub
4 ve.v
5 sub
0 .q.h
1 w
4 r.q.h
1 w
5 u
1 v.b
1 d
1 h
1 w
6 thlip
5 ul.ph
2 q.h
1 w
3 s.ph
5 eq.s.w.phl
1 r
9 u.s.ph.qbl
1 r
11 q.rs.ph
2 w
4 s.ph
2 w
5 r.q.h
1 w
5 sa.w.ph
5 q.s.w.ph
10 t
0 u
2 v.b
1 d
1 h
1 w
6 nloc.b
1 d
1 h
1 w
4 zc.b
1 d
1 h
1 w
5 or.v
2 i.b
6 or.v
2 i.b
5 packrl.ph
8 ckev.b
1 d
1 h
1 w
4 od.b
1 d
1 h
1 w
5 nt.b
1 d
1 h
1 w
5 ick.ph
2 qb
6 receq.w.phl
1 r
6 u.ph.qbl
0 a
2 r
0 a
10 u.ph.qbl
0 a
2 r
0 a
10 r.qb.ph
5 sra.ph.w
4 r.ph.w
11 q.ph.w
4 qb.ph
5 rs.ph.w
8 u.s.qb.ph
12 pend
7 raddu.w.qb
9 ddsp
4 epl.ph
2 qb
7 sat.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
6 hf.b
1 h
1 w
3 ilo
3 ll.ph
2 qb
2 s.ph
2 w
6 ra.ph
2 qb
2 r.ph
2 qb
2 w
5 l.ph
2 qb
6 ld.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
4 l.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
5 plat.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
7 ra.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
3 r.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
5 l.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
3 r.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
6 t.b
1 d
1 h
1 w
2 r.d
1 w
4 ubq.ph
2 s.ph
2 w
4 h.ph
2 r.ph
2 w
3 w
4 s.s.b
1 d
1 h
1 w
3 u.b
1 d
1 h
1 w
4 us.u.b
1 d
1 h
1 w
5 u.s.b
1 d
1 h
1 w
7 u.ph
2 qb
2 s.ph
2 qb
5 h.qb
2 r.qb
7 v.b
1 d
1 h
1 w
2 i.b
1 d
1 h
1 w
7 vshf.b
1 d
1 h
1 w
6 wrdsp
5 xor.v
2 i.b

0 0 0 0 0 0 0 0 1 0 2 1 0 1 7 7 7 7 4 4 4 4 4 4 4 4 7 0 0 2 2 1 1 7 7 7 7 0 0 0 0 11 9 6 0 3 10 10 10 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 6 10 10 10 0 0 0 0 0 0 0 0 8 8 8 8 8 8 8 8 0 9 6 2 2 17 17 17 17 17 17 17 17 0 0 0 3 0 0 15 15 15 15 15 15 15 15 15 15 13 15 15 3 15 12 12 12 12 12 12 12 12 0 9 9 9 9 4 4 4 4 9 9 9 9 4 4 4 4 8 8 8 8 4 4 4 4 8 8 8 8 4 4 4 4 0 1 1 0 1 1 1 1 1 0 1 1 0 0 0 0 4 4 4 4 0 16 16 16 16 4 4 4 4 0 0 0 0 3 3 3 0 0 0 0 3 3 3 0 0 2 1 0 1 7 1 3 4 2 1 4 1 7 7 7 3 3 3 7 0 1 1 1 1 1 0 0 0 0 2 2 0 0 4 4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 6 6 0 0 0 0 0 0 2 2 0 0 2 2 0 0 2 2 0 0 0 0 0 0 0 0 20 20 2 2 2 2 2 2 4 4 4 4 6 6 2 2 2 2 22 22 2 2 2 2 2 2 2 2 2 2 4 4 6 6 6 6 2 2 2 2 2 2 2 2 24 24 2 2 0 0 4 4 2 2 37 37 37 3 3 3 3 3 3 3 3 3 42 42 42 42 4 4 4 4 4 4 4 4 4 4 4 4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 7 6 9 0 2 0 88 88 2 2 3 83 89 5 5 64 1 1 1 29 29 29 29 4 4 4 4 4 4 4 4 78 78 78 78 4 4 4 4 8 8 8 8 4 4 4 4 4 4 4 4 8 8 8 8 4 4 4 4 8 8 8 8 4 4 4 4 94 0 16 14 14 2 2 3 16 16 5 5 0 96 11 11 3 0 1 0 1 3 97 2 2 6 6 71 22 0 1 19 19 7 7 18 0 0 0 4 4 4 4 8 26 2 2 103 3 10 10 10 4 4 4 4 10 10 10 10 0 0 0 1 0 1 1 1 1 1 1 1 0 0 1 0 0 0 5 111 0 0 0 0 24 41 41 41 4 4 4 4 4 3 3 0 0 0 2 34 0 0 2 2 46 3 3 0 0 0 0 119 124 124 124 41 41 41 41 22 23 23 23 0 0 0 0 8 8 8 8 12 12 12 12 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 0 0 0 0 3 2 50 1 29 2 1 29 1 15 15 15 15 4 4 4 4 4 4 4 4 4 4 4 4 54 133 2 2 1 1 6 6 6 6 17 17 17 17 62 62 62 62 0 13 10

v2 i16 v2 i16
v4 i8 v4 i8
i32 i32
v16 i8 v16 i8 v16 i8
v2 i64 v2 i64 v2 i64
v8 i16 v8 i16 v8 i16
v4 i32 v4 i32 v4 i32
v2 i16 v2 i16 v2 i16
i32 i32 i32
i32 i32 i32
v2 i16 v2 i16 v2 i16
v4 i8 v4 i8 v4 i8
v16 i8 v16 i8 i32
v2 i64 v2 i64 i32
v8 i16 v8 i16 i32
v4 i32 v4 i32 i32
i32 i32 i32 i32
v16 i8 v16 i8 v16 i8 v16 i8
v2 i64 v2 i64 v2 i64 v2 i64
v8 i16 v8 i16 v8 i16 v8 i16
v4 i32 v4 i32 v4 i32 v4 i32
v16 i8 v16 i8 v16 i8 i32
v2 i64 v2 i64 v2 i64 i32
v8 i16 v8 i16 v8 i16 i32
v4 i32 v4 i32 v4 i32 i32
i32 i32
i32 v16 i8
i32 v2 i64
i32 v8 i16
i32 v4 i32
i32
i32 i32
void v2 i16 v2 i16
i32 v4 i8 v4 i8
void v4 i8 v4 i8
i32 v16 i8 i32
i64 v2 i64 i32
i32 v8 i16 i32
i32 v4 i32 i32
void i32 i32
i64 i64 i64 i32
v2 i64 v4 i32 v4 i32
v8 i16 v16 i8 v16 i8
v4 i32 v8 i16 v8 i16
i64 i64 v2 i16 v2 i16
v2 i64 v2 i64 v4 i32 v4 i32
v8 i16 v8 i16 v16 i8 v16 i8
v4 i32 v4 i32 v8 i16 v8 i16
i64 i64 v2 i16 v2 i16
i64 i64 i32 i32
i64 i64 v4 i8 v4 i8
i32 i64 i32
v2 double v2 double v2 double
v4 single v4 single v4 single
v2 i64 v2 double v2 double
v4 i32 v4 single v4 single
v2 i64 v2 double
v4 i32 v4 single
v8 half v4 single v4 single
v4 single v2 double v2 double
v2 double v2 double v2 i64
v4 single v4 single v4 i32
v2 double v4 single
v4 single v8 half
v2 double v2 i64
v4 single v4 i32
v2 double v4 i32
v4 single v8 i16
v16 i8 i32
v2 i64 i64
v8 i16 i32
v4 i32 i32
v2 double v2 double
v4 single v4 single
v2 double v2 double v2 double v2 double
v4 single v4 single v4 single v4 single
v8 i16 v4 single v4 single
v4 i32 v2 double v2 double
v16 i8 v16 i8 i32 i32
v2 i64 v2 i64 i32 i64
v8 i16 v8 i16 i32 i32
v4 i32 v4 i32 i32 i32
i32 i32 i32
v16 i8 v16 i8 i32 v16 i8
v2 i64 v2 i64 i32 v2 i64
v8 i16 v8 i16 i32 v8 i16
v4 i32 v4 i32 i32 v4 i32
i32 p0 i32
v16 i8 p0 i32
v2 i64 p0 i32
v8 i16 p0 i32
v4 i32 p0 i32
v16 i8 i32
v2 i64 i32
v8 i16 i32
v4 i32 i32
i32 i32 i32 i32
i64 i64 i32 i32
v16 i8 v16 i8
i64 i64 i32
i32 v2 i16 v2 i16
v2 i16 v4 i8 v2 i16
i64 i32 i32
v2 i64 v2 i64
v8 i16 v8 i16
v4 i32 v4 i32
v2 i16 v2 i16 v2 i16
v4 i8 v4 i8 v4 i8
i32 v2 i16
v2 i16 v4 i8
v4 i8 v2 i16 v2 i16
v2 i16 i32 i32 i32
v2 i16 i32 i32
v4 i8 v2 i16 v2 i16
v2 i16 i32 i32
i32 v4 i8
i32 i32
v2 i16 i32
v4 i8 i32
i64 i64 i32
v2 i16 v2 i16 i32
v4 i8 v4 i8 i32
v2 i16 v2 i16 i32
v4 i8 v4 i8 i32
v16 i8 v16 i8 v16 i8 i32
v2 i64 v2 i64 v2 i64 i32
v8 i16 v8 i16 v8 i16 i32
v4 i32 v4 i32 v4 i32 i32
v16 i8 v16 i8 i32
v2 i64 v2 i64 i32
v8 i16 v8 i16 i32
v4 i32 v4 i32 i32
void v16 i8 p0 i32
void v2 i64 p0 i32
void v8 i16 p0 i32
void v4 i32 p0 i32
void i32 i32

8 1
8 1
8 1
d 1
d 1
d 1
d 1
d 1
8 1
d 1
8 1
d 1
d 1 1 2
d 1 1 2
d 1 1 2
d 1 1 2
d 1 1 1 2
d 1
d 1
d 1
d 1
d 1 1 1 2
d 1 1 1 2
d 1 1 1 2
d 1 1 1 2
d 1
d 1
d 1
d 1
d 1
v 1
8 1 2
8 1
8 1
8 1
d 1
d 1
d 1
d 1
8 1 2
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
8 1
8 1
d 1
8 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
2n 1
d 1 1 2
d 1 1 2
d 1 1 2
d 1 1 2
4 1
4 1
4 1
4 1
4 1
d 1 2
d 1 2
d 1 2
d 1 2
d 1
d 1
d 1
8 1
8 1
8 1
d 1
d 1
d 1
d 1
v 1
v 1
d 1
d 1
8 1
d 1 1 1 2
d 1
d 1
8 1
d 1
v 1 2
d 1
d 1
d 1
8 1
8 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
f 1
f 1
f 1
f 1
8 1 1 2`,
"nvvm": `0 nvvm.activemask
9 dd.rm.d
1 f
0 tz.f
1 sat.f
9 sat.f
7 n.d
1 f
0 tz.f
1 sat.f
9 sat.f
7 p.d
1 f
0 tz.f
1 sat.f
9 sat.f
7 z.d
1 f
0 tz.f
1 sat.f
9 sat.f
11 pplypriority.L2.evict.normal
15 global.L2.evict.normal
35 tomic.add.gen.f.cta
3 sys
5 i.cta
3 sys
12 nd.gen.i.cta
3 sys
13 cas.gen.i.cta
3 sys
13 dec.gen.i.cta
3 sys
13 exch.gen.i.cta
3 sys
14 inc.gen.i.cta
3 sys
13 max.gen.i.cta
3 sys
12 in.gen.i.cta
3 sys
13 or.gen.i.cta
3 sys
12 xor.gen.i.cta
3 sys
20 bar.warp.sync
10 rier.cluster.arrive
0 .aligned
7 relaxed
0 .aligned
22 wait
0 .aligned
19 ta.arrive.aligned.count
13 count
12 red.and.aligned.all
3 count
11 l
3 count
9 or.aligned.all
3 count
11 l
3 count
8 popc.aligned.all
3 count
11 l
3 count
14 sync.aligned.all
3 count
11 l
3 count
21 f16x2.to.ue8m0x2.rp
0 .satfinite
11 z
0 .satfinite
28 2h.rn
0 .ftz
10 msk.clamp
5 wrap
9 ceil.d
1 f
0 tz.f
9 lusterlaunchcontrol.query_cancel.get_first_ctaid.x
1 y
1 z
17 is_canceled
24 try_cancel.async.multicast.shared
16 shared
43 ompiler.error
5 warn
11 s.approx.f
0 tz.f
15 p.async.bulk.commit.group
12 global.to.shared.cluster
6 ta
20 prefetch.L2
11 shared.cta.to.cluster
7 global
0 .bytemask
29 tensor.g2s.cta.im2col.3d
2 4d
2 5d
2 w.128.3d
2 4d
2 5d
6 3d
2 4d
2 5d
11 tile.1d
2 2d
2 3d
2 4d
2 5d
2 gather4.2d
19 im2col.3d
2 4d
2 5d
2 w.128.3d
2 4d
2 5d
6 3d
2 4d
2 5d
11 tile.1d
2 2d
2 3d
2 4d
2 5d
2 gather4.2d
19 prefetch.im2col.3d
2 4d
2 5d
2 w.128.3d
2 4d
2 5d
6 3d
2 4d
2 5d
11 tile.1d
2 2d
2 3d
2 4d
2 5d
2 gather4.2d
24 reduce.add.im2col.3d
2 4d
2 5d
9 tile.1d
2 2d
2 3d
2 4d
2 5d
10 nd.im2col.3d
2 4d
2 5d
9 tile.1d
2 2d
2 3d
2 4d
2 5d
11 dec.im2col.3d
2 4d
2 5d
9 tile.1d
2 2d
2 3d
2 4d
2 5d
11 inc.im2col.3d
2 4d
2 5d
9 tile.1d
2 2d
2 3d
2 4d
2 5d
11 max.im2col.3d
2 4d
2 5d
9 tile.1d
2 2d
2 3d
2 4d
2 5d
10 in.im2col.3d
2 4d
2 5d
9 tile.1d
2 2d
2 3d
2 4d
2 5d
11 or.im2col.3d
2 4d
2 5d
9 tile.1d
2 2d
2 3d
2 4d
2 5d
10 xor.im2col.3d
2 4d
2 5d
9 tile.1d
2 2d
2 3d
2 4d
2 5d
18 s2g.im2col.3d
2 4d
2 5d
9 tile.1d
2 2d
2 3d
2 4d
2 5d
2 scatter4.2d
27 wait.group
0 .read
20 ca.shared.global.16
0 .s
4 4
0 .s
3 8
0 .s
19 g.shared.global.16
0 .s
20 ommit.group
12 mbarrier.arrive
0 .noinc
0 .shared
12 shared
22 wait.all
3 group
19 d2f.rm
0 .ftz
5 n
0 .ftz
5 p
0 .ftz
5 z
0 .ftz
8 i.hi
2 lo
2 rm
1 n
1 p
1 z
4 ll.rm
1 n
1 p
1 z
5 ui.rm
1 n
1 p
1 z
4 ll.rm
1 n
1 p
1 z
7 iscard.L2
2 global.L2
15 v.approx.f
0 tz.f
12 full
0 .ftz
8 rm.d
1 f
0 tz.f
7 n.d
1 f
0 tz.f
7 p.d
1 f
0 tz.f
7 z.d
1 f
0 tz.f
12 e2m1x2.to.f16x2.rn
0 .relu
20 3x2.to.f16x2.rn
0 .relu
22 3m2x2.to.f16x2.rn
0 .relu
22 4m3x2.to.f16x2.rn
0 .relu
22 5m2x2.to.f16x2.rn
0 .relu
22 lect.sync
9 x2.approx
0 .ftz
12 it
4 f16x2.to.e4m3x2.rn
0 .relu
13 5m2x2.rn
0 .relu
22 2bf16.rn
0 .relu
0 .satfinite
14 satfinite
11 z
0 .relu
0 .satfinite
14 satfinite
17 f16.rn
0 .relu
0 .satfinite
14 satfinite
11 z
0 .relu
0 .satfinite
14 satfinite
16 h.rn
0 .ftz
8 i.rm
0 .ftz
5 n
0 .ftz
5 p
0 .ftz
5 z
0 .ftz
8 ll.rm
0 .ftz
5 n
0 .ftz
5 p
0 .ftz
5 z
0 .ftz
9 tf32.rn
0 .relu
0 .satfinite
14 satfinite
10 a
0 .satfinite
12 z
0 .relu
0 .satfinite
14 satfinite
17 ui.rm
0 .ftz
5 n
0 .ftz
5 p
0 .ftz
5 z
0 .ftz
8 ll.rm
0 .ftz
5 n
0 .ftz
5 p
0 .ftz
5 z
0 .ftz
11 32x4.to.e2m1x4.rs.relu.satfinite
14 satfinite
16 3x4.rs.relu.satfinite
14 satfinite
18 3m2x4.rs.relu.satfinite
14 satfinite
18 4m3x4.rs.relu.satfinite
14 satfinite
18 5m2x4.rs.relu.satfinite
14 satfinite
27 abs
0 .ftz
7 ence.acquire.sync_restrict.space.cluster.scope.cluster
49 mbarrier_init.release.cluster
29 proxy.alias
4 sync
0 .global
6 shared_cluster
6 ta
11 _generic.acquire.sync_restrict.space.cluster.scope.cluster
49 release.sync_restrict.space.cta.scope.cluster
59 tensormap_generic.acquire.cluster
6 ta
3 gpu
3 sys
11 release.cluster
6 ta
3 gpu
3 sys
35 release.sync_restrict.space.cta.scope.cluster
45 sc.cluster
15 f.to.e2m1x2.rn.relu.satfinite
14 satfinite
16 3x2.rn.relu.satfinite
14 satfinite
18 3m2x2.rn.relu.satfinite
14 satfinite
18 4m3x2.rn
0 .relu
13 5m2x2.rn
0 .relu
14 ue8m0x2.rp
0 .satfinite
11 z
0 .satfinite
24 2bf16x2.rn
0 .relu
0 .satfinite
14 satfinite
11 s
0 .relu
0 .satfinite
14 satfinite
11 z
0 .relu
0 .satfinite
14 satfinite
19 f16x2.rn
0 .relu
0 .satfinite
14 satfinite
11 s
0 .relu
0 .satfinite
14 satfinite
11 z
0 .relu
0 .satfinite
14 satfinite
20 lo.s
1 u
2 or.d
1 f
0 tz.f
10 ma.rm.d
1 f
0 tz.f
1 sat.f
9 sat.f
7 n.bf16
0 x2
6 d
1 f
0 16
0 x2
4 tz.bf16
0 x2
6 f
0 16
0 x2
5 relu.bf16
0 x2
6 f16
0 x2
10 sat.bf16
0 x2
6 f
0 16
0 x2
13 relu.bf16
0 x2
6 f16
0 x2
10 sat.bf16
0 x2
6 f
0 16
0 x2
11 p.d
1 f
0 tz.f
1 sat.f
9 sat.f
7 z.d
1 f
0 tz.f
1 sat.f
9 sat.f
9 x.bf16
0 x2
6 d
1 f
0 16
0 x2
4 tz.bf16
0 x2
6 f
0 16
0 x2
5 nan.bf16
0 x2
6 f
0 16
0 x2
5 xorsign.abs.bf16
0 x2
6 f
0 16
0 x2
21 xorsign.abs.bf16
0 x2
6 f
0 16
0 x2
21 nan.bf16
0 x2
6 f
0 16
0 x2
5 xorsign.abs.bf16
0 x2
6 f
0 16
0 x2
21 xorsign.abs.bf16
0 x2
6 f
0 16
0 x2
20 in.bf16
0 x2
6 d
1 f
0 16
0 x2
4 tz.bf16
0 x2
6 f
0 16
0 x2
5 nan.bf16
0 x2
6 f
0 16
0 x2
5 xorsign.abs.bf16
0 x2
6 f
0 16
0 x2
21 xorsign.abs.bf16
0 x2
6 f
0 16
0 x2
21 nan.bf16
0 x2
6 f
0 16
0 x2
5 xorsign.abs.bf16
0 x2
6 f
0 16
0 x2
21 xorsign.abs.bf16
0 x2
6 f
0 16
0 x2
21 ns
2 shl.clamp
7 r.clamp
10 getctarank
0 .shared.cluster
24 riddepcontrol.launch.dependents
17 wait
19 i2d.rm
1 n
1 p
1 z
4 f.rm
1 n
1 p
1 z
5 dp2a.s.s
1 u
3 u.s
1 u
6 4a.s.s
1 u
3 u.s
1 u
8 nternal.addrspace.wrap
22 s_explicit_cluster
17 spacep.const
5 global
6 local
5 shared
0 .cluster
21 typep.sampler
6 urface
7 texture
15 ldmatrix.sync.aligned.m16n16.x1.trans.b8
0 x16.b4x16_p64
8 6x16_p32
23 2.trans.b8
0 x16.b4x16_p64
8 6x16_p32
30 8n16.x1.b8x16.b4x16_p64
8 6x16_p32
17 2.b8x16.b4x16_p64
8 6x16_p32
17 4.b8x16.b4x16_p64
8 6x16_p32
21 8.x1.b16
3 trans.b16
11 2.b16
3 trans.b16
11 4.b16
3 trans.b16
37 u.global.f
1 i
1 p
11 g2.approx.d
1 f
0 tz.f
15 l2d.rm
1 n
1 p
1 z
4 f.rm
1 n
1 p
1 z
6 ohi.i2d
8 mapa
0 .shared.cluster
17 tch.all.sync.i32p
3 64p
12 ny.sync.i32
2 64
17 barrier.arrive
0 .drop
0 .expect.tx.relaxed.scope.cluster.space.cluster
6 ta
16 ta.space.cluster
6 ta
27 scope.cluster.space.cluster
6 ta
16 ta.space.cluster
6 ta
29 noComplete
0 .shared
17 relaxed.scope.cluster.space.cluster
6 ta
16 ta.space.cluster
6 ta
27 scope.cluster.space.cluster
6 ta
16 ta.space.cluster
6 ta
18 hared
11 expect.tx.relaxed.scope.cluster.space.cluster
6 ta
16 ta.space.cluster
6 ta
27 scope.cluster.space.cluster
6 ta
16 ta.space.cluster
6 ta
29 noComplete
0 .shared
17 relaxed.scope.cluster.space.cluster
6 ta
16 ta.space.cluster
6 ta
27 scope.cluster.space.cluster
6 ta
16 ta.space.cluster
6 ta
18 hared
13 complete.tx.scope.cluster.space.cluster
6 ta
16 ta.space.cluster
6 ta
31 expect.tx.scope.cluster.space.cluster
6 ta
16 ta.space.cluster
6 ta
29 init
0 .shared
9 val
0 .shared
12 pending.count
13 test.wait
0 .parity.relaxed.scope.cluster.space.cta
16 ta.space.cta
27 scope.cluster.space.cta
16 ta.space.cta
26 relaxed.scope.cluster.space.cta
16 ta.space.cta
27 scope.cluster.space.cta
16 ta.space.cta
18 hared
15 ry.wait.parity.relaxed.scope.cluster.space.cta
16 ta.space.cta
27 scope.cluster.space.cta
16 ta.space.cta
19 tl.relaxed.scope.cluster.space.cta
16 ta.space.cta
27 scope.cluster.space.cta
16 ta.space.cta
29 relaxed.scope.cluster.space.cta
16 ta.space.cta
27 scope.cluster.space.cta
16 ta.space.cta
19 tl.relaxed.scope.cluster.space.cta
16 ta.space.cta
27 scope.cluster.space.cta
16 ta.space.cta
39 embar.cta
3 gl
2 sys
9 ma.and.popc.m16n8k128.row.col.b1
14 256.row.col.b1
19 8n8k128.row.col.b1
28 block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
16 3.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
18 3m2.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
18 4m3.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
18 5m2.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
23 scale.1x.f32.e2m1.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
16 3.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
18 3m2.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
18 4m3.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
18 5m2.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
52 64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0
23 scale.2x.f32.e2m1.e2m1.f32.ue8m0
33 nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
26 4x.f32.e2m1.e2m1.f32.ue4m3
70 m16n8k16.row.col.bf16
4 f16.e4m3.e4m3.f16
7 5m2.f16
12 5m2.e4m3.f16
7 5m2.f16
13 f16
6 32.e4m3.e4m3.f32
7 5m2.f32
12 5m2.e4m3.f32
7 5m2.f32
13 f32
6 64
3 s8
0 .u8
4 atfinite.s8
0 .u8
5 u8
0 .s8
15 u8
0 .s8
16 32.row.col.f16.e4m3.e4m3.f16
7 5m2.f16
12 5m2.e4m3.f16
7 5m2.f16
16 32.e4m3.e4m3.f32
7 5m2.f32
12 5m2.e4m3.f32
7 5m2.f32
17 kind.f8f6f4.f16.e2m1.e2m1.f16
5 3.f16
7 3m2.f16
7 4m3.f16
7 5m2.f16
10 3.e2m1.f16
5 3.f16
7 3m2.f16
7 4m3.f16
7 5m2.f16
12 3m2.e2m1.f16
5 3.f16
7 3m2.f16
7 4m3.f16
7 5m2.f16
12 4m3.e2m1.f16
5 3.f16
7 3m2.f16
7 4m3.f16
7 5m2.f16
12 5m2.e2m1.f16
5 3.f16
7 3m2.f16
7 4m3.f16
7 5m2.f16
16 32.e2m1.e2m1.f32
5 3.f32
7 3m2.f32
7 4m3.f32
7 5m2.f32
10 3.e2m1.f32
5 3.f32
7 3m2.f32
7 4m3.f32
7 5m2.f32
12 3m2.e2m1.f32
5 3.f32
7 3m2.f32
7 4m3.f32
7 5m2.f32
12 4m3.e2m1.f32
5 3.f32
7 3m2.f32
7 4m3.f32
7 5m2.f32
12 5m2.e2m1.f32
5 3.f32
7 3m2.f32
7 4m3.f32
7 5m2.f32
29 s4
0 .u4
4 8
0 .u8
4 atfinite.s4
0 .u4
4 8
0 .u8
5 u4
0 .s4
4 8
0 .s8
15 u4
0 .s4
4 8
0 .s8
16 4.row.col.f64
3 tf32
14 64.row.col.s4
0 .u4
4 atfinite.s4
0 .u4
5 u4
0 .s4
15 u4
0 .s4
16 8.row.col.bf16
4 f16.f16
6 32.f32
6 64
3 tf32
19 8n8k16.row.col.s8
0 .u8
4 atfinite.s8
0 .u8
5 u8
0 .s8
15 u8
0 .s8
16 32.row.col.s4
0 .u4
4 atfinite.s4
0 .u4
5 u4
0 .s4
15 u4
0 .s4
16 4.col.col.f16.f16
6 32.f16
2 32
11 row.f16.f16
6 32.f16
2 32
15 row.col.f16.f16
6 32.f16
2 32
6 64
7 row.f16.f16
6 32.f16
2 32
22 sp.m16n8k128.row.col.s4
0 .u4
4 atfinite.s4
0 .u4
5 u4
0 .s4
15 u4
0 .s4
16 6.row.col.bf16
4 f16.f16
6 32.f32
7 tf32
15 32.row.col.bf16
4 f16.f16
6 32.f32
7 s8
0 .u8
4 atfinite.s8
0 .u8
5 u8
0 .s8
15 u8
0 .s8
16 64.row.col.f32.e4m3.e4m3.f32
7 5m2.f32
12 5m2.e4m3.f32
7 5m2.f32
17 s4
0 .u4
4 8
0 .u8
4 atfinite.s4
0 .u4
4 8
0 .u8
5 u4
0 .s4
4 8
0 .s8
15 u4
0 .s4
4 8
0 .s8
16 8.row.col.tf32
20 ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0
23 scale.2x.f32.e2m1.e2m1.f32.ue8m0
33 nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
26 4x.f32.e2m1.e2m1.f32.ue4m3
53 64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
16 3.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
18 3m2.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
18 4m3.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
18 5m2.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
23 scale.1x.f32.e2m1.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
16 3.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
18 3m2.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
18 4m3.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
18 5m2.e2m1.f32.ue8m0
11 3.f32.ue8m0
13 3m2.f32.ue8m0
13 4m3.f32.ue8m0
13 5m2.f32.ue8m0
70 m16n8k128.row.col.s4
0 .u4
4 atfinite.s4
0 .u4
5 u4
0 .s4
15 u4
0 .s4
16 6.row.col.bf16
4 f16.f16
6 32.f32
7 tf32
15 32.row.col.bf16
4 f16.f16
6 32.f32
7 s8
0 .u8
4 atfinite.s8
0 .u8
5 u8
0 .s8
15 u8
0 .s8
16 64.row.col.f32.e4m3.e4m3.f32
7 5m2.f32
12 5m2.e4m3.f32
7 5m2.f32
17 kind.f8f6f4.f16.e2m1.e2m1.f16
5 3.f16
7 3m2.f16
7 4m3.f16
7 5m2.f16
10 3.e2m1.f16
5 3.f16
7 3m2.f16
7 4m3.f16
7 5m2.f16
12 3m2.e2m1.f16
5 3.f16
7 3m2.f16
7 4m3.f16
7 5m2.f16
12 4m3.e2m1.f16
5 3.f16
7 3m2.f16
7 4m3.f16
7 5m2.f16
12 5m2.e2m1.f16
5 3.f16
7 3m2.f16
7 4m3.f16
7 5m2.f16
16 32.e2m1.e2m1.f32
5 3.f32
7 3m2.f32
7 4m3.f32
7 5m2.f32
10 3.e2m1.f32
5 3.f32
7 3m2.f32
7 4m3.f32
7 5m2.f32
12 3m2.e2m1.f32
5 3.f32
7 3m2.f32
7 4m3.f32
7 5m2.f32
12 4m3.e2m1.f32
5 3.f32
7 3m2.f32
7 4m3.f32
7 5m2.f32
12 5m2.e2m1.f32
5 3.f32
7 3m2.f32
7 4m3.f32
7 5m2.f32
29 s4
0 .u4
4 8
0 .u8
4 atfinite.s4
0 .u4
4 8
0 .u8
5 u4
0 .s4
4 8
0 .s8
15 u4
0 .s4
4 8
0 .s8
16 8.row.col.tf32
40 xor.popc.m16n8k128.row.col.b1
14 256.row.col.b1
19 8n8k128.row.col.b1
31 ove.double
6 float
5 i16
2 32
2 64
3 ptr
7 ul.rm.d
1 f
0 tz.f
7 n.d
1 f
0 tz.f
7 p.d
1 f
0 tz.f
7 z.d
1 f
0 tz.f
9 24.i
1 ui
5 hi.i
1 ll
2 s
1 ui
1 ll
2 s
8 nanosleep
8 eg.bf16
0 x2
10 pm.event.mask
12 refetch.L1
1 2
2 global.L1
1 2
0 .evict.last
4 normal
22 local.L1
1 2
8 tensormap
10 u.L1
10 mt
0 .b4e
3 ecl
1 r
3 f4e
3 rc16
2 8
8 rcp.approx.ftz.d
1 f
12 rm.d
1 f
0 tz.f
7 n.d
1 f
0 tz.f
7 p.d
1 f
0 tz.f
7 z.d
1 f
0 tz.f
11 ead.ptx.sreg.aggr_smem_size
14 clock
0 64
5 uster.ctaid.w
1 x
1 y
1 z
4 rank
7 nctaid.w
1 x
1 y
1 z
4 rank
9 id.w
1 x
1 y
1 z
10 taid.w
1 x
1 y
1 z
7 dynamic_smem_size
17 envreg0
1 1
0 0
1 1
1 2
1 3
1 4
1 5
1 6
1 7
1 8
1 9
2 2
0 0
1 1
1 2
1 3
1 4
1 5
1 6
1 7
1 8
1 9
2 3
0 0
1 1
2 4
1 5
1 6
1 7
1 8
1 9
7 globaltimer
0 .lo
13 ridid
6 laneid
2 mask.eq
2 ge
1 t
2 le
1 t
11 nclusterid.w
1 x
1 y
1 z
10 taid.w
1 x
1 y
1 z
7 smid
4 tid.w
1 x
1 y
1 z
5 warpid
7 pm0
1 1
1 2
1 3
3 smid
4 tid.w
1 x
1 y
1 z
4 otal_smem_size
15 warpid
2 size
20 dux.sync.add
2 nd
3 fmax
0 .NaN
3 abs
0 .NaN
10 in
0 .NaN
3 abs
0 .NaN
12 max
2 in
3 or
2 umax
2 in
4 xor
12 flect
6 ound.d
1 f
0 tz.f
10 sqrt.approx.d
1 f
0 tz.d
1 f
18 sad.i
1 ll
2 s
1 ui
1 ll
2 s
4 turate.d
1 f
0 tz.f
13 etmaxnreg.dec.sync.aligned.u32
20 inc.sync.aligned.u32
29 xt.clamp
5 wrap
8 hfl.bfly.f32
0 p
4 i32
0 p
9 down.f32
0 p
4 i32
0 p
9 idx.f32
0 p
4 i32
0 p
8 sync.bfly.f32
0 p
4 i32
0 p
9 down.f32
0 p
4 i32
0 p
9 idx.f32
0 p
4 i32
0 p
8 up.f32
0 p
4 i32
0 p
12 up.f32
0 p
4 i32
0 p
11 in.approx.f
0 tz.f
15 qrt.approx.f
0 tz.f
12 f
1 rm.d
1 f
0 tz.f
7 n.d
1 f
0 tz.f
7 p.d
1 f
0 tz.f
7 z.d
1 f
0 tz.f
12 t.bulk
0 .shared.cta
16 matrix.sync.aligned.m16n8.x1.trans.b8
10 2.trans.b8
10 4.trans.b8
16 8n8.x1.b16
3 trans.b16
11 2.b16
3 trans.b16
11 4.b16
3 trans.b16
38 uld.1d.array.i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
7 v2i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
8 4i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
15 i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
7 v2i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
8 4i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
12 2d.array.i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
7 v2i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
8 4i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
15 i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
7 v2i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
8 4i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
12 3d.i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
7 v2i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
8 4i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
15 q.array.size
10 channel.data.type
9 order
13 depth
5 height
6 width
7 st.b.1d.array.i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
7 v2i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
8 4i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
15 i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
7 v2i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
8 4i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
12 2d.array.i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
7 v2i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
8 4i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
15 i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
7 v2i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
8 4i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
12 3d.i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
7 v2i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 64.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
8 4i16.clamp
5 trap
4 zero
7 32.clamp
5 trap
4 zero
7 8.clamp
5 trap
4 zero
14 p.1d.array.i16.trap
7 32.trap
7 8.trap
7 v2i16.trap
7 32.trap
7 8.trap
8 4i16.trap
7 32.trap
7 8.trap
15 i16.trap
7 32.trap
7 8.trap
7 v2i16.trap
7 32.trap
7 8.trap
8 4i16.trap
7 32.trap
7 8.trap
12 2d.array.i16.trap
7 32.trap
7 8.trap
7 v2i16.trap
7 32.trap
7 8.trap
8 4i16.trap
7 32.trap
7 8.trap
15 i16.trap
7 32.trap
7 8.trap
7 v2i16.trap
7 32.trap
7 8.trap
8 4i16.trap
7 32.trap
7 8.trap
12 3d.i16.trap
7 32.trap
7 8.trap
7 v2i16.trap
7 32.trap
7 8.trap
8 4i16.trap
7 32.trap
7 8.trap
19 tcgen05.alloc.cg1
1 2
3 shared.cg1
1 2
16 commit.cg1
1 2
3 mc.cg1
1 2
3 shared.cg1
1 2
13 shared.cg1
1 2
16 p.128x128b.b4x16_p64.cg1
1 2
12 6x16_p32.cg1
1 2
13 cg1
1 2
8 256b.b4x16_p64.cg1
1 2
12 6x16_p32.cg1
1 2
13 cg1
1 2
12 32x128b_warpx4.b4x16_p64.cg1
1 2
12 6x16_p32.cg1
1 2
13 cg1
1 2
18 4x256b.b4x16_p64.cg1
1 2
12 6x16_p32.cg1
1 2
13 cg1
1 2
10 64x128b_warpx2_01_23.b4x16_p64.cg1
1 2
12 6x16_p32.cg1
1 2
13 cg1
1 2
8 2_13.b4x16_p64.cg1
1 2
12 6x16_p32.cg1
1 2
13 cg1
1 2
27 dealloc.cg1
1 2
11 fence.after.thread.sync
17 before.thread.sync
24 ld.16x128b.x1
0 6
2 2
1 32
2 4
1 64
2 8
7 256b.x1
0 6
2 2
1 32
2 4
1 8
7 32bx2.x1
0 28
2 6
2 2
1 32
2 4
1 64
2 8
8 64b.x1
0 28
2 6
2 2
1 32
2 4
1 64
2 8
9 32x32b.x1
0 28
2 6
2 2
1 32
2 4
1 64
2 8
12 mma.shared
0 .disable_output_lane.cg1
1 2
23 mxf4.block_scale
0 .block32
20 nvf4.block_scale.block16
2 32
25 8f6f4.block_scale
0 .block32
28 scale_d
0 .disable_output_lane.cg1
1 2
37 p.shared
0 .disable_output_lane.cg1
1 2
23 mxf4.block_scale
0 .block32
20 nvf4.block_scale.block16
2 32
25 8f6f4.block_scale
0 .block32
28 scale_d
0 .disable_output_lane.cg1
1 2
38 tensor
0 .ashift
6 disable_output_lane.cg1
0 .ashift
8 2
0 .ashift
30 mxf4.block_scale
0 .block32
20 nvf4.block_scale.block16
2 32
25 8f6f4.block_scale
0 .block32
28 scale_d
0 .ashift
6 disable_output_lane.cg1
0 .ashift
8 2
0 .ashift
48 tensor
0 .ashift
6 disable_output_lane.cg1
0 .ashift
8 2
0 .ashift
30 mxf4.block_scale
0 .block32
20 nvf4.block_scale.block16
2 32
25 8f6f4.block_scale
0 .block32
28 scale_d
0 .ashift
6 disable_output_lane.cg1
0 .ashift
8 2
0 .ashift
45 ws.shared
0 .zero_col_mask
19 p.shared
0 .zero_col_mask
20 tensor
0 .zero_col_mask
23 tensor
0 .zero_col_mask
27 relinq.alloc.permit.cg1
1 2
23 shift.down.cg1
1 2
13 t.16x128b.x1
0 6
2 2
1 32
2 4
1 64
2 8
7 256b.x1
0 6
2 2
1 32
2 4
1 8
7 32bx2.x1
0 28
2 6
2 2
1 32
2 4
1 64
2 8
8 64b.x1
0 28
2 6
2 2
1 32
2 4
1 64
2 8
9 32x32b.x1
0 28
2 6
2 2
1 32
2 4
1 64
2 8
12 wait.ld
2 st
14 ensormap.replace.box.dim
7 element.stride
10 type
8 fill.mode
9 global.address
7 dim
3 stride
13 interleave.layout
17 rank
4 swizzle.atomicity
9 mode
28 x.1d.array.grad.v4f32.f32
7 s32.f32
7 u32.f32
14 level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
3 s32
7 s32.f32
3 s32
7 u32.f32
3 s32
15 grad.v4f32.f32
7 s32.f32
7 u32.f32
14 level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
3 s32
7 s32.f32
3 s32
7 u32.f32
3 s32
12 2d.array.grad.v4f32.f32
7 s32.f32
7 u32.f32
14 level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
3 s32
7 s32.f32
3 s32
7 u32.f32
3 s32
15 grad.v4f32.f32
7 s32.f32
7 u32.f32
14 level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
3 s32
7 s32.f32
3 s32
7 u32.f32
3 s32
12 3d.grad.v4f32.f32
7 s32.f32
7 u32.f32
14 level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
3 s32
7 s32.f32
3 s32
7 u32.f32
3 s32
12 cube.array.level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
7 s32.f32
7 u32.f32
15 level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
7 s32.f32
7 u32.f32
14 unified.1d.array.grad.v4f32.f32
7 s32.f32
7 u32.f32
14 level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
3 s32
7 s32.f32
3 s32
7 u32.f32
3 s32
15 grad.v4f32.f32
7 s32.f32
7 u32.f32
14 level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
3 s32
7 s32.f32
3 s32
7 u32.f32
3 s32
12 2d.array.grad.v4f32.f32
7 s32.f32
7 u32.f32
14 level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
3 s32
7 s32.f32
3 s32
7 u32.f32
3 s32
15 grad.v4f32.f32
7 s32.f32
7 u32.f32
14 level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
3 s32
7 s32.f32
3 s32
7 u32.f32
3 s32
12 3d.grad.v4f32.f32
7 s32.f32
7 u32.f32
14 level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
3 s32
7 s32.f32
3 s32
7 u32.f32
3 s32
12 cube.array.grad.v4f32.f32
7 s32.f32
7 u32.f32
14 level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
7 s32.f32
7 u32.f32
15 grad.v4f32.f32
7 s32.f32
7 u32.f32
14 level.v4f32.f32
7 s32.f32
7 u32.f32
15 v4f32.f32
7 s32.f32
7 u32.f32
23 surf.handle
0 .internal
22 ld4.a.2d.v4f32.f32
7 s32.f32
7 u32.f32
14 b.2d.v4f32.f32
7 s32.f32
7 u32.f32
14 g.2d.v4f32.f32
7 s32.f32
7 u32.f32
14 r.2d.v4f32.f32
7 s32.f32
7 u32.f32
14 unified.a.2d.v4f32.f32
7 s32.f32
7 u32.f32
14 b.2d.v4f32.f32
7 s32.f32
7 u32.f32
14 g.2d.v4f32.f32
7 s32.f32
7 u32.f32
14 r.2d.v4f32.f32
7 s32.f32
7 u32.f32
26 runc.d
1 f
0 tz.f
10 xq.array.size
10 channel.data.type
9 order
13 depth
5 height
6 num.mipmap.levels
13 samples
11 width
9 ue8m0x2.to.bf16x2
16 i2d.rm
1 n
1 p
1 z
4 f.rm
1 n
1 p
1 z
6 ll2d.rm
1 n
1 p
1 z
4 f.rm
1 n
1 p
1 z
8 vote.all
0 .sync
7 ny
0 .sync
8 ballot
0 .sync
11 uni
0 .sync
13 wgmma.commit_group.sync.aligned
25 fence.sync.aligned
18 wait_group.sync.aligned
28 mma.m16n16k16.load.a.col.bf16
4 f16
3 s8
1 tride.bf16
4 f16
3 s8
2 u8
9 u8
6 row.bf16
4 f16
3 s8
1 tride.bf16
4 f16
3 s8
2 u8
9 u8
8 b.col.bf16
4 f16
3 s8
1 tride.bf16
4 f16
3 s8
2 u8
9 u8
6 row.bf16
4 f16
3 s8
1 tride.bf16
4 f16
3 s8
2 u8
9 u8
8 c.col.f16
2 32
3 s32
2 tride.f16
2 32
3 s32
14 row.f16
2 32
3 s32
2 tride.f16
2 32
3 s32
21 mma.col.col.bf16
4 f16.f16
0 .satfinite
12 32
0 .satfinite
16 32.f16
0 .satfinite
12 32
0 .satfinite
17 s8
0 .satfinite
12 u8
0 .satfinite
16 row.bf16
4 f16.f16
0 .satfinite
12 32
0 .satfinite
16 32.f16
0 .satfinite
12 32
0 .satfinite
17 s8
0 .satfinite
12 u8
0 .satfinite
20 row.col.bf16
4 f16.f16
0 .satfinite
12 32
0 .satfinite
16 32.f16
0 .satfinite
12 32
0 .satfinite
17 s8
0 .satfinite
12 u8
0 .satfinite
16 row.bf16
4 f16.f16
0 .satfinite
12 32
0 .satfinite
16 32.f16
0 .satfinite
12 32
0 .satfinite
17 s8
0 .satfinite
12 u8
0 .satfinite
24 store.d.col.f16
2 32
3 s32
2 tride.f16
2 32
3 s32
14 row.f16
2 32
3 s32
2 tride.f16
2 32
3 s32
25 8.load.a.col.stride.tf32
11 tf32
8 row.stride.tf32
11 tf32
10 b.col.stride.tf32
11 tf32
8 row.stride.tf32
11 tf32
10 c.col.f32
3 stride.f32
14 row.f32
3 stride.f32
21 mma.col.col.tf32
8 row.tf32
12 row.col.tf32
8 row.tf32
16 store.d.col.f32
3 stride.f32
14 row.f32
3 stride.f32
30 32n8k16.load.a.col.bf16
4 f16
3 s8
1 tride.bf16
4 f16
3 s8
2 u8
9 u8
6 row.bf16
4 f16
3 s8
1 tride.bf16
4 f16
3 s8
2 u8
9 u8
8 b.col.bf16
4 f16
3 s8
1 tride.bf16
4 f16
3 s8
2 u8
9 u8
6 row.bf16
4 f16
3 s8
1 tride.bf16
4 f16
3 s8
2 u8
9 u8
8 c.col.f16
2 32
3 s32
2 tride.f16
2 32
3 s32
14 row.f16
2 32
3 s32
2 tride.f16
2 32
3 s32
21 mma.col.col.bf16
4 f16.f16
0 .satfinite
12 32
0 .satfinite
16 32.f16
0 .satfinite
12 32
0 .satfinite
17 s8
0 .satfinite
12 u8
0 .satfinite
16 row.bf16
4 f16.f16
0 .satfinite
12 32
0 .satfinite
16 32.f16
0 .satfinite
12 32
0 .satfinite
17 s8
0 .satfinite
12 u8
0 .satfinite
20 row.col.bf16
4 f16.f16
0 .satfinite
12 32
0 .satfinite
16 32.f16
0 .satfinite
12 32
0 .satfinite
17 s8
0 .satfinite
12 u8
0 .satfinite
16 row.bf16
4 f16.f16
0 .satfinite
12 32
0 .satfinite
16 32.f16
0 .satfinite
12 32
0 .satfinite
17 s8
0 .satfinite
12 u8
0 .satfinite
24 store.d.col.f16
2 32
3 s32
2 tride.f16
2 32
3 s32
14 row.f16
2 32
3 s32
2 tride.f16
2 32
3 s32
30 8n32k16.load.a.col.bf16
4 f16
3 s8
1 tride.bf16
4 f16
3 s8
2 u8
9 u8
6 row.bf16
4 f16
3 s8
1 tride.bf16
4 f16
3 s8
2 u8
9 u8
8 b.col.bf16
4 f16
3 s8
1 tride.bf16
4 f16
3 s8
2 u8
9 u8
6 row.bf16
4 f16
3 s8
1 tride.bf16
4 f16
3 s8
2 u8
9 u8
8 c.col.f16
2 32
3 s32
2 tride.f16
2 32
3 s32
14 row.f16
2 32
3 s32
2 tride.f16
2 32
3 s32
21 mma.col.col.bf16
4 f16.f16
0 .satfinite
12 32
0 .satfinite
16 32.f16
0 .satfinite
12 32
0 .satfinite
17 s8
0 .satfinite
12 u8
0 .satfinite
16 row.bf16
4 f16.f16
0 .satfinite
12 32
0 .satfinite
16 32.f16
0 .satfinite
12 32
0 .satfinite
17 s8
0 .satfinite
12 u8
0 .satfinite
20 row.col.bf16
4 f16.f16
0 .satfinite
12 32
0 .satfinite
16 32.f16
0 .satfinite
12 32
0 .satfinite
17 s8
0 .satfinite
12 u8
0 .satfinite
16 row.bf16
4 f16.f16
0 .satfinite
12 32
0 .satfinite
16 32.f16
0 .satfinite
12 32
0 .satfinite
17 s8
0 .satfinite
12 u8
0 .satfinite
24 store.d.col.f16
2 32
3 s32
2 tride.f16
2 32
3 s32
14 row.f16
2 32
3 s32
2 tride.f16
2 32
3 s32
28 8k128.load.a.row.b1
2 stride.b1
15 b.col.b1
2 stride.b1
15 c.col.s32
2 tride.s32
14 row.s32
2 tride.s32
21 mma.and.popc.row.col.b1
19 xor.popc.row.col.b1
23 store.d.col.s32
2 tride.s32
14 row.s32
2 tride.s32
26 32.load.a.row.s4
1 tride.s4
2 u4
9 u4
8 b.col.s4
1 tride.s4
2 u4
9 u4
8 c.col.s32
2 tride.s32
14 row.s32
2 tride.s32
21 mma.row.col.s4
0 .satfinite
12 u4
0 .satfinite
24 store.d.col.s32
2 tride.s32
14 row.s32
2 tride.s32
25 4.load.a.col.f64
3 stride.f64
14 row.f64
3 stride.f64
16 b.col.f64
3 stride.f64
14 row.f64
3 stride.f64
16 c.col.f64
3 stride.f64
14 row.f64
3 stride.f64
21 mma.col.col.f64
3 rm.f64
5 n.f64
5 p.f64
5 z.f64
10 row.f64
3 rm.f64
5 n.f64
5 p.f64
5 z.f64
14 row.col.f64
3 rm.f64
5 n.f64
5 p.f64
5 z.f64
10 row.f64
3 rm.f64
5 n.f64
5 p.f64
5 z.f64
18 store.d.col.f64
3 stride.f64
14 row.f64
3 stride.f64
34 zext.clamp
5 wrap

0 0 0 1 1 1 2 2 1 1 1 2 2 1 1 1 2 2 1 1 1 0 0 0 1 0 1 1 1 0 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 1 1 1 1 1 0 1 0 0 2 2 2 2 2 2 0 0 2 2 7 6 2 2 0 1 1 1 0 1 0 1 0 0 1 0 1 1 0 0 1 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 3 0 3 3 3 0 0 0 0 0 1 0 0 0 0 3 0 3 3 3 0 0 0 0 0 1 0 0 0 0 3 0 3 3 3 0 0 0 0 0 1 0 0 0 0 0 5 5 5 3 3 3 5 5 5 5 5 3 3 3 5 5 5 5 5 3 3 3 5 5 5 5 5 3 3 3 5 5 5 5 5 3 3 3 5 5 5 5 5 3 3 3 5 5 5 5 5 3 3 3 5 5 5 5 5 3 3 3 5 5 5 5 5 1 0 1 0 0 2 2 2 2 2 2 45 0 1 0 1 3 6 0 1 1 1 1 1 1 1 0 1 1 1 1 1 0 1 1 1 2 1 1 1 2 1 1 1 0 0 0 1 1 1 0 2 1 2 2 1 2 2 1 2 2 1 0 1 1 1 1 1 1 1 1 1 0 0 1 0 0 1 1 1 0 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 0 1 0 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 0 1 0 1 1 1 1 1 1 1 0 1 0 1 1 1 1 1 1 1 1 0 1 1 1 2 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 1 0 1 1 1 2 1 1 1 0 1 1 1 0 1 1 1 2 1 1 1 0 1 82 82 1 0 0 1 1 1 0 0 4 4 0 0 6 6 5 5 5 5 5 4 4 4 4 5 5 5 5 5 4 4 4 4 5 5 5 6 4 1 1 1 2 2 1 1 1 0 0 107 107 0 0 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 0 0 1 0 0 48 1 0 1 1 1 0 1 1 1 0 1 1 1 8 1 1 1 0 0 0 1 1 1 1 0 1 1 0 1 1 0 1 1 0 1 3 1 3 1 3 1 3 1 3 1 0 0 0 0 108 1 0 1 1 1 0 1 1 1 0 0 0 0 0 0 0 0 1 0 0 2 2 0 0 2 2 0 2 5 5 2 2 5 4 2 2 0 5 5 2 2 5 5 2 2 6 2 5 5 2 2 5 4 2 2 6 5 0 2 2 2 2 2 2 0 0 0 0 0 0 0 1 0 1 0 1 0 1 0 5 1 5 1 0 1 0 1 7 1 7 1 0 1 0 1 73 1 1 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 1 1 1 0 0 1 1 1 0 0 10 1 1 1 1 1 1 1 0 1 1 1 8 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 3 1 11 1 2 1 2 1 2 1 2 1 2 1 2 1 0 8 3 1 1 1 1 1 1 1 2 0 0 0 8 15 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 3 3 3 3 3 3 0 4 4 4 0 1 1 1 1 1 1 1 0 0 0 0 1 0 0 0 1 1 1 1 1 1 1 0 1 1 1 2 1 9 1 2 1 2 1 2 1 2 1 2 1 2 1 9 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 3 1 1 1 1 1 1 1 3 10 10 10 1 10 10 9 1 1 1 1 1 1 1 10 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 3 1 10 1 2 1 2 1 2 1 2 1 2 1 2 1 10 24 23 18 65 65 0 0 0 0 93 91 1 2 2 1 2 2 1 2 2 1 179 1 1 0 0 3 3 3 0 0 0 0 0 1 0 1 1 1 0 1 0 4 93 1 12 1 2 2 1 20 20 2 2 1 2 2 1 2 2 1 2 2 1 0 0 0 0 0 0 1 6 4 0 0 1 4 4 6 6 1 3 3 3 1 4 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 7 8 3 0 2 1 1 1 1 7 9 9 1 3 3 3 1 4 4 0 1 0 4 8 1 1 1 2 5 0 1 0 4 1 0 90 1 0 1 1 1 1 1 1 1 2 1 1 1 1 1 0 128 128 1 21 21 2 2 23 0 0 3 3 3 7 7 1 0 1 26 1 0 0 0 0 4 4 4 4 4 4 4 4 0 0 0 0 4 4 4 4 4 4 4 4 4 4 4 4 8 8 8 8 16 1 1 1 1 17 2 1 2 2 1 2 2 1 2 2 1 0 0 0 0 0 3 1 3 1 3 1 0 0 2 0 0 2 0 0 2 5 6 2 0 0 2 0 0 2 0 0 2 5 6 2 0 0 2 0 0 2 3 4 2 0 0 2 0 0 2 0 0 2 5 6 2 0 0 2 0 0 2 0 0 2 5 6 2 0 0 2 0 0 2 3 4 2 0 0 2 0 0 2 0 0 2 5 6 2 0 0 2 0 0 2 0 0 2 5 6 2 0 0 2 0 0 2 3 4 2 43 44 2 47 48 2 47 48 2 5 6 2 43 44 2 47 48 2 47 48 2 5 6 2 45 46 2 47 48 2 3 4 2 27 28 2 31 32 2 31 32 2 5 6 2 27 28 2 31 32 2 31 32 2 5 6 2 29 30 2 31 32 2 3 4 2 0 1 1 1 1 1 0 0 2 0 0 2 0 0 2 5 6 2 0 0 2 0 0 2 0 0 2 5 6 2 0 0 2 0 0 2 3 4 2 0 0 2 0 0 2 0 0 2 5 6 2 0 0 2 23 24 2 0 0 2 5 6 2 0 0 2 0 0 2 3 4 2 0 0 2 27 28 2 0 0 2 5 6 2 0 0 2 11 12 2 0 0 2 5 6 2 0 0 2 0 0 2 3 4 2 39 40 2 25 26 2 41 42 2 5 6 2 39 40 2 23 24 2 41 42 2 5 6 2 39 40 2 41 42 2 3 4 2 27 28 2 11 12 2 29 30 2 5 6 2 25 26 2 29 30 2 29 30 2 5 6 2 27 28 2 29 30 2 3 4 2 26 30 2 24 19 2 21 23 2 38 42 2 36 9 2 35 20 2 22 11 2 18 5 2 15 17 2 15 10 2 15 9 2 14 15 2 11 5 2 10 11 2 10 11 2 0 1 0 1 0 1 0 1 0 1 0 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 230 1 0 0 0 0 0 0 0 5 5 5 5 5 6 0 0 0 0 0 0 0 0 0 12 12 16 13 16 16 16 8 8 8 8 8 8 8 8 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0 0 0 0 0 0 0 5 5 5 5 5 6 0 0 0 0 0 0 0 0 0 12 12 16 13 16 16 16 8 8 8 8 8 8 8 8 18 1 0 1 0 0 0 4 0 0 0 0 0 0 0 1 0 0 1 0 0 0 0 2 2 0 0 1 0 0 1 0 0 0 0 2 2 0 0 1 18 18 1 18 0 19 0 2 2 0 0 1 18 18 1 18 21 19 20 2 2 0 0 1 0 0 1 10 15 11 14 2 2 0 0 1 20 20 1 10 10 1 10 9 1 0 0 1 0 0 1 0 0 0 197 2 2 0 0 1 0 0 1 0 0 0 220 2 2 0 0 1 18 18 1 18 0 19 193 2 2 0 0 1 18 18 1 18 21 19 20 2 2 0 0 1 0 0 1 10 15 11 14 2 2 0 0 1 0 0 1 22 22 1 14 14 1 14 14 1 14 13 1 0 0 48 47 1 2 2 1 2 2 1 2 2 1 22 21 1 2 2 1 2 2 1 2 2 1 267 267 1 205 1 1 1 1 1 1 1 0 379 1 1 1 379 1 1 1 368 1 1 1 368 1 1 1 0 0 2 2 0 0 4 4 0 1 0 0 0 0 0 0 0 1 4 6 6 3 6 6 6 1 4 6 6 3 6 6 6 1 4 6 6 3 6 6 6 1 4 0 0 0 0 0 0 6 6 6 6 6 6 0 0 1 0 1 0 1 0 1 0 1 1 1 6 6 1 6 1 6 1 6 1 6 1 1 1 6 6 1 6 1 6 1 6 1 6 1 1 1 6 6 1 6 1 6 1 6 1 6 1 1 1 0 0 0 0 0 0 6 6 6 6 6 6 22 24 2 2 2 2 2 2 19 17 2 2 16 1 1 1 10 8 2 2 19 24 8 19 24 11 1 4 6 6 3 6 6 6 1 4 23 6 0 25 7 0 1 4 6 6 3 6 6 6 1 4 26 16 12 26 17 14 6 6 6 6 6 6 0 27 1 27 1 27 1 27 1 0 1 1 1 6 6 1 6 1 6 1 6 1 6 1 1 1 6 6 1 6 1 6 1 6 1 6 1 1 1 6 6 1 6 1 6 1 6 1 6 1 1 1 27 23 27 27 25 27 6 6 6 6 6 6 24 24 21 24 24 24 1 4 6 6 3 6 6 6 1 4 22 6 25 21 7 26 1 4 6 6 3 6 6 6 1 4 26 26 8 26 26 9 6 6 6 6 6 6 26 26 1 26 1 26 1 26 1 26 1 1 1 6 6 1 6 1 6 1 6 1 6 1 1 1 6 6 1 6 1 6 1 6 1 6 1 1 1 6 6 1 6 1 6 1 6 1 6 1 1 1 26 26 26 26 26 26 6 6 6 6 6 6 23 24 2 2 26 26 2 2 343 1 0 0 2 2 7 7 1 2 1 2 1 2 7 7 2 2 7 1 1 1 7 7 2 2 0 0 2 2 2 2 2 2 0 0 2 2 366 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 2 2 315 1

i32
double double double
single single single
void p0 i64
void p1 i64
float0 pointer1 same0
int0 pointer1 same0
int0 pointer1 same0 same0
void i32
void
void i32 i32
i1 i32 i1
i1 i32 i32 i1
i32 i32 i1
i32 i32 i32 i1
i16 v2 bfloat
i16 bfloat
i32 i32 i32
double double
single single
i32 i128
i1 i128
void p3 p3
void pointer0
single single
void
void p7 p3 p1 i32 i16 i64 i1 i1
void p3 p3 p1 i32 i64 i1
void p1 i32 i64 i1
void p7 p3 p3 i32
void p1 p3 i32 i64 i1
void p1 p3 i32 i64 i1 i16
void p3 p3 p0 i32 i32 i32 i16 i64 i1
void p3 p3 p0 i32 i32 i32 i32 i16 i16 i64 i1
void p3 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i64 i1
void p3 p3 p0 i32 i32 i32 i16 i16 i64 i1
void p3 p3 p0 i32 i32 i32 i32 i32 i16 i16 i64 i1
void p3 p3 p0 i32 i64 i1
void p3 p3 p0 i32 i32 i64 i1
void p3 p3 p0 i32 i32 i32 i64 i1
void p3 p3 p0 i32 i32 i32 i32 i64 i1
void p3 p3 p0 i32 i32 i32 i32 i32 i64 i1
void p7 p3 p0 i32 i32 i32 i16 i16 i64 i1 i1 i32
void p7 p3 p0 i32 i32 i32 i32 i16 i16 i16 i64 i1 i1 i32
void p7 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i16 i64 i1 i1 i32
void p7 p3 p0 i32 i32 i32 i16 i16 i16 i64 i1 i1 i32
void p7 p3 p0 i32 i32 i32 i32 i32 i16 i16 i16 i64 i1 i1 i32
void p7 p3 p0 i32 i16 i64 i1 i1 i32
void p7 p3 p0 i32 i32 i16 i64 i1 i1 i32
void p7 p3 p0 i32 i32 i32 i16 i64 i1 i1 i32
void p7 p3 p0 i32 i32 i32 i32 i16 i64 i1 i1 i32
void p7 p3 p0 i32 i32 i32 i32 i32 i16 i64 i1 i1 i32
void p0 i32 i32 i32 i16 i64 i1
void p0 i32 i32 i32 i32 i16 i16 i64 i1
void p0 i32 i32 i32 i32 i32 i16 i16 i16 i64 i1
void p0 i32 i32 i32 i16 i16 i64 i1
void p0 i32 i32 i32 i32 i32 i16 i16 i64 i1
void p0 i32 i64 i1
void p0 i32 i32 i64 i1
void p0 i32 i32 i32 i64 i1
void p0 i32 i32 i32 i32 i64 i1
void p0 i32 i32 i32 i32 i32 i64 i1
void p3 p0 i32 i32 i32 i64 i1
void p3 p0 i32 i32 i32 i32 i64 i1
void p3 p0 i32 i32 i32 i32 i32 i64 i1
void p3 p0 i32 i64 i1
void p3 p0 i32 i32 i64 i1
void i32
void p3 p1
void p3 p1 i32
void p0
void p3
single double
i32 double
i64 double
void p0 i64
void p1 i64
single single single
double double double
v2 half i16
struct2 i32 i1 i32
float0 same0
void
i16 v2 half
bfloat single
half single
i16 single
i32 single
i64 single
i16 v4 single i32
v4 i8 v4 single i32
float0 same0
void
void p0 i32
i16 single single
v2 bfloat single single
v2 bfloat single single i32
v2 half single single
v2 half single single i32
i32 int0 i1
double double double double
single single single single
bfloat bfloat bfloat bfloat
v2 bfloat v2 bfloat v2 bfloat v2 bfloat
half half half half
v2 half v2 half v2 half v2 half
bfloat bfloat bfloat
v2 bfloat v2 bfloat v2 bfloat
half half half
v2 half v2 half v2 half
i32 i32 i32 i32
int0 same0 same0 same0
i32 p0
i32 p3
double i32
single i32
i32 i32 i32 i1 i32
pointer0 pointer1
i1
i1 p0
i1 i64
struct2 i32 i32 pointer0
struct4 i32 i32 i32 i32 pointer0
i32 pointer0
float0 pointer1 i32
int0 pointer1 i32
pointer0 pointer1 i32
double double
double i64
single i64
double i32 i32
p0 p0 i32
p7 p3 i32
struct2 i32 i1 i32 i32
struct2 i32 i1 i32 i64
i32 i32 i32
i32 i32 i64
i64 p0
void p7 i32
i64 p3 i32
void p7 i32
i64 p3 i32
i64 p0 i32
i64 p3
void p3 i32
void p0 i32
void p3 i32
void p0
void p3
i32 i64
i1 p0 i64
i1 p3 i32
i1 p3 i32
i1 p3 i64
i1 p3 i64
i1 p3 i64
i1 p3 i32 i32
i1 p3 i32 i32
i1 p3 i64 i32
i1 p3 i64 i32
struct4 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
struct4 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
struct2 i32 i32 i32 i32 i32 i32
struct4 single single single single i32 i32 i32 i32 i32 i32 single single single single i32 i16 i16 i32 i16 i16
struct4 single single single single i32 i32 i32 i32 i32 i32 single single single single
struct2 v2 half v2 half i32 i32 i32 v2 half v2 half
struct2 v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half
struct4 single single single single i32 i32 i32 single single single single
struct4 single single single single v2 half v2 half v2 half v2 half v2 half v2 half single single single single
struct4 double double double double double double double double double double double double double double double double double double double double
struct2 v2 half v2 half i32 i32 i32 i32 i32 i32 v2 half v2 half
struct4 double double double double double double double double double double double
struct2 v2 half v2 half v2 half v2 half v2 half v2 half v2 half
struct4 single single single single v2 half v2 half v2 half single single single single
struct4 double double double double double double double double double double double double double double
struct4 v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half
struct8 single single single single single single single single v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half
struct8 single single single single single single single single v2 half v2 half v2 half v2 half single single single single single single single single
struct2 double double double double double double
struct4 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
struct4 single single single single i32 i32 i32 i32 single single single single i32 i32
struct2 v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half i32 i32
struct4 single single single single v2 half v2 half v2 half v2 half single single single single i32 i32
struct4 single single single single i32 i32 i32 i32 i32 i32 i32 i32 single single single single i32 i32
struct2 v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half i32 i32
struct4 single single single single v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half single single single single i32 i32
struct4 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
struct4 single single single single i32 i32 i32 i32 i32 i32 i32 i32 single single single single i32 i32
struct4 single single single single i32 i32 i32 i32 i32 i32 i32 i32 single single single single i32 i32 i32 i16 i16 i32 i16 i16
struct2 v2 half v2 half i32 i32 i32 i32 i32 i32 i32 i32 v2 half v2 half i32 i32
i16 i16
i32 i32
i64 i64
pointer0 pointer1
i64 i64 i64
i16 i16 i16
void i32
bfloat bfloat
v2 bfloat v2 bfloat
void i16
void p0
void p1
void p5
void pointer0
i32
i32
i64
i32
i32
i32
i32
i32
i32
i32
i32
i32
i32
i32
single single i32
i32 p0
i64 i64 i64 i64
i16 i16 i16 i16
void i32
single single i32 i32
struct2 single i1 single i32 i32
i32 i32 i32 i32
struct2 i32 i1 i32 i32 i32
single i32 single i32 i32
struct2 single i1 i32 single i32 i32
i32 i32 i32 i32 i32
struct2 i32 i1 i32 i32 i32 i32
void p0 i64 i64
void p3 i64 i64
void pointer0 i32
void pointer0 i32 i32
void pointer0 i32 i32 i32 i32
i16 i64 i32 i32
i16 i64 i32 i32
i32 i64 i32 i32
i32 i64 i32 i32
i64 i64 i32 i32
i64 i64 i32 i32
struct2 i16 i16 i64 i32 i32
struct2 i16 i16 i64 i32 i32
struct2 i32 i32 i64 i32 i32
struct2 i32 i32 i64 i32 i32
struct2 i64 i64 i64 i32 i32
struct2 i64 i64 i64 i32 i32
struct4 i16 i16 i16 i16 i64 i32 i32
struct4 i16 i16 i16 i16 i64 i32 i32
struct4 i32 i32 i32 i32 i64 i32 i32
struct4 i32 i32 i32 i32 i64 i32 i32
i16 i64 i32
i16 i64 i32
i32 i64 i32
i32 i64 i32
i64 i64 i32
i64 i64 i32
struct2 i16 i16 i64 i32
struct2 i16 i16 i64 i32
struct2 i32 i32 i64 i32
struct2 i32 i32 i64 i32
struct2 i64 i64 i64 i32
struct2 i64 i64 i64 i32
struct4 i16 i16 i16 i16 i64 i32
struct4 i16 i16 i16 i16 i64 i32
struct4 i32 i32 i32 i32 i64 i32
struct4 i32 i32 i32 i32 i64 i32
i16 i64 i32 i32 i32
i16 i64 i32 i32 i32
i32 i64 i32 i32 i32
i32 i64 i32 i32 i32
i64 i64 i32 i32 i32
i64 i64 i32 i32 i32
struct2 i16 i16 i64 i32 i32 i32
struct2 i16 i16 i64 i32 i32 i32
struct2 i32 i32 i64 i32 i32 i32
struct2 i32 i32 i64 i32 i32 i32
struct2 i64 i64 i64 i32 i32 i32
struct2 i64 i64 i64 i32 i32 i32
struct4 i16 i16 i16 i16 i64 i32 i32 i32
struct4 i16 i16 i16 i16 i64 i32 i32 i32
struct4 i32 i32 i32 i32 i64 i32 i32 i32
struct4 i32 i32 i32 i32 i64 i32 i32 i32
i32 i64
void i64 i32 i32 i16
void i64 i32 i32 i16
void i64 i32 i32 i32
void i64 i32 i32 i32
void i64 i32 i32 i64
void i64 i32 i32 i64
void i64 i32 i32 i16 i16
void i64 i32 i32 i16 i16
void i64 i32 i32 i32 i32
void i64 i32 i32 i32 i32
void i64 i32 i32 i64 i64
void i64 i32 i32 i64 i64
void i64 i32 i32 i16 i16 i16 i16
void i64 i32 i32 i16 i16 i16 i16
void i64 i32 i32 i32 i32 i32 i32
void i64 i32 i32 i32 i32 i32 i32
void i64 i32 i16
void i64 i32 i16
void i64 i32 i32
void i64 i32 i32
void i64 i32 i64
void i64 i32 i64
void i64 i32 i16 i16
void i64 i32 i16 i16
void i64 i32 i64 i64
void i64 i32 i64 i64
void i64 i32 i16 i16 i16 i16
void i64 i32 i16 i16 i16 i16
void i64 i32 i32 i32 i32 i32
void i64 i32 i32 i32 i32 i32
void i64 i32 i32 i32 i16
void i64 i32 i32 i32 i16
void i64 i32 i32 i32 i64
void i64 i32 i32 i32 i64
void i64 i32 i32 i32 i16 i16
void i64 i32 i32 i32 i16 i16
void i64 i32 i32 i32 i64 i64
void i64 i32 i32 i32 i64 i64
void i64 i32 i32 i32 i16 i16 i16 i16
void i64 i32 i32 i32 i16 i16 i16 i16
void i64 i32 i32 i32 i32 i32 i32 i32
void i64 i32 i32 i32 i32 i32 i32 i32
void p0 i32
void p3 i32
void p0
void p0 i16
void p3 i16
void p3
void p6 i64
void p6 i32
v2 i32 p6 i1
v32 i32 p6 i1
v4 i32 p6 i1
v64 i32 p6 i1
v8 i32 p6 i1
v128 i32 p6 i1
v16 i32 p6 i1
i32 p6 i64 i1
v128 i32 p6 i64 i1
v16 i32 p6 i64 i1
v2 i32 p6 i64 i1
v32 i32 p6 i64 i1
v4 i32 p6 i64 i1
v64 i32 p6 i64 i1
v8 i32 p6 i64 i1
i32 p6 i1
void p6 i64 i64 i32 i1 i32 i32 i32
void p6 i64 i64 i32 i1 v4 i32 i32 i32
void p6 i64 i64 i32 i1 v8 i32 i32 i32
void p6 i64 i64 i32 i1 p6 p6 i32 i32
void p6 i64 i64 i32 i1 i64 i32 i32 i32
void p6 i64 i64 i32 i1 i64 v4 i32 i32 i32
void p6 i64 i64 i32 i1 i64 v8 i32 i32 i32
void p6 i64 i64 i32 i1 p6 i32 i32 i32
void p6 i64 i64 i32 i1 p6 v4 i32 i32 i32
void p6 i64 i64 i32 i1 p6 v8 i32 i32 i32
void p6 i64 i64 i32 i1 p6 p6 p6 i32 i32
void p6 i64 i64 i32 i1 p6 i64 i32 i32 i32
void p6 i64 i64 i32 i1 p6 i64 v4 i32 i32 i32
void p6 i64 i64 i32 i1 p6 i64 v8 i32 i32 i32
void p6 p6 i64 i32 i1 p6 i32 i32 i32
void p6 p6 i64 i32 i1 p6 i32 i32 i32
void p6 p6 i64 i32 i1 p6 v4 i32 i32 i32
void p6 p6 i64 i32 i1 p6 v4 i32 i32 i32
void p6 p6 i64 i32 i1 p6 v8 i32 i32 i32
void p6 p6 i64 i32 i1 p6 v8 i32 i32 i32
void p6 p6 i64 i32 i1 p6 p6 p6 i32 i32
void p6 p6 i64 i32 i1 p6 i64 i32 i32 i32
void p6 p6 i64 i32 i1 p6 i64 i32 i32 i32
void p6 p6 i64 i32 i1 p6 i64 v4 i32 i32 i32
void p6 p6 i64 i32 i1 p6 i64 v4 i32 i32 i32
void p6 p6 i64 i32 i1 p6 i64 v8 i32 i32 i32
void p6 p6 i64 i32 i1 p6 i64 v8 i32 i32 i32
void p6 p6 i64 i32 i1 i32 i32 i32
void p6 p6 i64 i32 i1 i32 i32 i32
void p6 p6 i64 i32 i1 v4 i32 i32 i32
void p6 p6 i64 i32 i1 v4 i32 i32 i32
void p6 p6 i64 i32 i1 v8 i32 i32 i32
void p6 p6 i64 i32 i1 v8 i32 i32 i32
void p6 p6 i64 i32 i1 p6 p6 i32 i32
void p6 p6 i64 i32 i1 i64 i32 i32 i32
void p6 p6 i64 i32 i1 i64 i32 i32 i32
void p6 p6 i64 i32 i1 i64 v4 i32 i32 i32
void p6 p6 i64 i32 i1 i64 v4 i32 i32 i32
void p6 p6 i64 i32 i1 i64 v8 i32 i32 i32
void p6 p6 i64 i32 i1 i64 v8 i32 i32 i32
void p6 i64 i64 i32 i1 i32 i32 i32
void p6 i64 i64 i32 i1 i64 i32 i32 i32
void p6 i64 i64 i32 i1 p6 i32 i32 i32
void p6 i64 i64 i32 i1 p6 i64 i32 i32 i32
void p6 p6 i64 i32 i1 p6 i32 i32 i32
void p6 p6 i64 i32 i1 p6 i64 i32 i32 i32
void p6 p6 i64 i32 i1 i32 i32 i32
void p6 p6 i64 i32 i1 i64 i32 i32 i32
void
void p6
void p6 v2 i32 i1
void p6 v32 i32 i1
void p6 v4 i32 i1
void p6 v64 i32 i1
void p6 v8 i32 i1
void p6 v128 i32 i1
void p6 v16 i32 i1
void p6 i64 i32 i1
void p6 i64 v128 i32 i1
void p6 i64 v16 i32 i1
void p6 i64 v2 i32 i1
void p6 i64 v32 i32 i1
void p6 i64 v4 i32 i1
void p6 i64 v64 i32 i1
void p6 i64 v8 i32 i1
void p6 i32 i1
void pointer0 i32 i32
void pointer0 i32
void pointer0 i32
void pointer0 i64
void pointer0 i32 i64
void pointer0 i32
void pointer0 i32
void pointer0 i32
void pointer0 i32
struct4 single single single single i64 i64 i32 single single single
struct4 i32 i32 i32 i32 i64 i64 i32 single single single
struct4 single single single single i64 i64 i32 single single
struct4 i32 i32 i32 i32 i64 i64 i32 single single
struct4 single single single single i64 i64 i32 single
struct4 single single single single i64 i64 i32 i32
struct4 i32 i32 i32 i32 i64 i64 i32 single
struct4 i32 i32 i32 i32 i64 i64 i32 i32
struct4 single single single single i64 i64 single single single
struct4 i32 i32 i32 i32 i64 i64 single single single
struct4 single single single single i64 i64 single single
struct4 i32 i32 i32 i32 i64 i64 single single
struct4 single single single single i64 i64 single
struct4 single single single single i64 i64 i32
struct4 i32 i32 i32 i32 i64 i64 single
struct4 i32 i32 i32 i32 i64 i64 i32
struct4 single single single single i64 i64 i32 single single single single single single
struct4 i32 i32 i32 i32 i64 i64 i32 single single single single single single
struct4 single single single single i64 i64 i32 i32 i32
struct4 i32 i32 i32 i32 i64 i64 i32 i32 i32
struct4 single single single single i64 i64 single single single single single single
struct4 i32 i32 i32 i32 i64 i64 single single single single single single
struct4 single single single single i64 i64 single single single single single single single single single
struct4 i32 i32 i32 i32 i64 i64 single single single single single single single single single
struct4 single single single single i64 i64 single single single single
struct4 i32 i32 i32 i32 i64 i64 single single single single
struct4 single single single single i64 i64 i32 single single single single
struct4 i32 i32 i32 i32 i64 i64 i32 single single single single
struct4 single single single single i64 i32 single single single
struct4 i32 i32 i32 i32 i64 i32 single single single
struct4 single single single single i64 i32 single single
struct4 i32 i32 i32 i32 i64 i32 single single
struct4 single single single single i64 i32 single
struct4 single single single single i64 i32 i32
struct4 i32 i32 i32 i32 i64 i32 single
struct4 single single single single i64 single single single
struct4 i32 i32 i32 i32 i64 single single single
struct4 single single single single i64 single single
struct4 i32 i32 i32 i32 i64 single single
struct4 single single single single i64 single
struct4 single single single single i64 i32
struct4 i32 i32 i32 i32 i64 single
struct4 single single single single i64 i32 single single single single single single
struct4 i32 i32 i32 i32 i64 i32 single single single single single single
struct4 single single single single i64 i32 i32 i32
struct4 single single single single i64 single single single single single single
struct4 i32 i32 i32 i32 i64 single single single single single single
struct4 single single single single i64 single single single single single single single single single
struct4 i32 i32 i32 i32 i64 single single single single single single single single single
struct4 single single single single i64 single single single single
struct4 i32 i32 i32 i32 i64 single single single single
struct4 single single single single i64 i32 single single single single single single single single single
struct4 i32 i32 i32 i32 i64 i32 single single single single single single single single single
struct4 single single single single i64 i32 single single single single
struct4 i32 i32 i32 i32 i64 i32 single single single single
i64 metadata pointer0
i64 pointer0
v2 bfloat i16
i1 i1
i1 i32 i1
i32 i1
i32 i32 i1
void
void i64
struct4 i32 i32 i32 i32 pointer0
struct8 v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half pointer0
struct2 i32 i32 pointer0
struct4 i32 i32 i32 i32 pointer0 i32
struct8 v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half pointer0 i32
struct2 i32 i32 pointer0 i32
struct4 v2 half v2 half v2 half v2 half pointer0
struct8 single single single single single single single single pointer0
struct8 i32 i32 i32 i32 i32 i32 i32 i32 pointer0
struct4 v2 half v2 half v2 half v2 half pointer0 i32
struct8 single single single single single single single single pointer0 i32
struct8 i32 i32 i32 i32 i32 i32 i32 i32 pointer0 i32
struct8 single single single single single single single single i32 i32 i32 i32 i32 i32 i32 i32 single single single single single single single single
struct4 v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half
struct4 v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half single single single single single single single single
struct8 single single single single single single single single v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half
struct8 single single single single single single single single v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half single single single single single single single single
struct8 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
void pointer0 v2 half v2 half v2 half v2 half
void pointer0 single single single single single single single single
void pointer0 i32 i32 i32 i32 i32 i32 i32 i32
void pointer0 v2 half v2 half v2 half v2 half i32
void pointer0 single single single single single single single single i32
void pointer0 i32 i32 i32 i32 i32 i32 i32 i32 i32
i32 pointer0
i32 pointer0 i32
struct8 single single single single single single single single i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 single single single single single single single single
struct8 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
void pointer0 i32 i32
void pointer0 i32 i32 i32
double pointer0
double pointer0 i32
struct2 double double pointer0
struct2 double double pointer0 i32
void pointer0 double double
void pointer0 double double i32

2o 1
0 1
0 1
r 1 g 2
r 1 g 2
2p 1 j
2p 1 j
2p 1 j
2q 1
2q 1
2q 1
2q 1
2q 1
2q 1
2q 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1
r 1
8 1
3 1
8 1
2r 1 e 1 1e 1 1 1 2 2
2r 1 e 1 1e 1 1 2
2r 1 g 1 1 2
2r 1 e 1 1e
2r 1 e 1e 1 1 2
2r 1 e 1e 1 1 2
24 1 e 1 1e 1 1 1 1 1 2
24 1 e 1 1e 1 1 1 1 1 1 1 2
24 1 e 1 1e 1 1 1 1 1 1 1 1 1 2
24 1 e 1 1e 1 1 1 1 1 1 2
24 1 e 1 1e 1 1 1 1 1 1 1 1 2
24 1 e 1 1e 1 1 2
24 1 e 1 1e 1 1 1 2
24 1 e 1 1e 1 1 1 1 2
24 1 e 1 1e 1 1 1 1 1 2
24 1 e 1 1e 1 1 1 1 1 1 2
24 1 e 1 1e 1 1 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 1 1 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 1 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 1 1 1 2 2 2s
24 1 1e 1 1 1 1 1 2
24 1 1e 1 1 1 1 1 1 1 2
24 1 1e 1 1 1 1 1 1 1 1 1 2
24 1 1e 1 1 1 1 1 1 2
24 1 1e 1 1 1 1 1 1 1 1 2
24 1 1e 1 1 2
24 1 1e 1 1 1 2
24 1 1e 1 1 1 1 2
24 1 1e 1 1 1 1 1 2
24 1 1e 1 1 1 1 1 1 2
24 1 1e 1e 1 1 1 1 2
24 1 1e 1e 1 1 1 1 1 2
24 1 1e 1e 1 1 1 1 1 1 2
24 1 1e 1e 1 1 2
24 1 1e 1e 1 1 1 2
8 1 2
2p 1 2t 2u
2p 1 2t 2u
2q 1
2q 1
0 1
0 1
0 1
a 1 j 2
a 1 j 2
3 1
3 1
0 1
2v 1
3 1
2w 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1
18 1
2p 1 1 2x
0 1
0 1
0 1
0 1
0 1
0 1 1 2
7 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1 j
0 1 j
0 1
0 1
0 1 1 1 2
0 5 5
0 5
0 1 j
3 1
2y 1 g
2y 1 g
2y 1 g
2z 1 j
2z 1 j
2z 1 j
3 1
0 1
0 1
0 1
0 1 j
0 1 j
2o 1
2o 1
2o 1
2o 1
2q 1
30 1
30 1
2q 1
2q 1
2q 1
2q 1
30 1
2q 1
2q 1
31 1 p
31 1 p
32 1
2q 1
2y 1 j
2q 1 j
2y 1 j
2q 1 j
2q 1
2y 1 j
2q 1 j
2y 1 j
2q 1 j
33 1
33 1
33 1
33 1
33 1
33 1
33 1
33 1
33 1
33 1
33 1
33 1
33 1
33 1
33 1
33 1
33 1
33 1
33 1
33 1 1 1 1 1 1 1 1 1 1 1 1 1 1 34
33 1 1 1 1 1 1 1 1 1 1 1p
33 1 1 1 1 1 1 1 1 1p
33 1 1 1 1 1 1 1 1 1 1 1p
33 1 1 1 1 1 1 1 1 1 1 1 1 1 1 35
33 1 1 1 1 1 1 1 1 1 1 1 1 35
33 1 1 1 1 1 1 1 1 1 1 1 1 1 1 35
33 1 1 1 1 1 1 1 1 1 1 35
33 1 1 1 1 1 1 1 1 1 1 1 1 1 1 34
33 1 1 1 1 1 1 1 1 1 1 1 1 1 1 34
33 1 1 1 1 1 1 1 1 1 1 1 1 34
3 1
3 1
3 1
3 1
0 1
0 1
24 1
0 1
0 1
24 1 2
r 1 g
r 1 g
r 1 g
r 1 g
0 5
2c 5
2c 5
0 36
0 37
0 38
0 39
0 3a
0 3b
0 3c
0 3d
0 2i
0 3e
0 3f
2o 1
0 1
0 1
0 1
24 1 3g
2o 1
2o 1
2o 1
2o 1
2o 1
2o 1
2o 1
2o 1
s 1 p 1 2
s 1 p 1 2
31 1 p
31 1 p
31 1 p
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
22 1
3h 1
3 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3i 1
3j 1
3k 1 p
3k 1 p
3k 1 j
3k 1 j
3k 1 j
3k 1 j
3k 1 j
3l 1 j
3l 1 j 2
3l 1 j 2
3l 1 j 2
3l 1 j 2
3l 1 j 2
3l 1 j 2
3l 1 j 2
3l 1 j 2 2
3l 1 j 2 2
3l 1 j 2 2
3l 1 j 2 2
3l 1 j 2 2
3l 1 j 2 2
3l 1 j 2 2
3l 1 j 2 2
3l 1 j 2
r 1 e 1 1 1 1 1p 3m 1p
r 1 e 1 1 1 1 1 1p 1p
r 1 e 1 1 1 1 1 1p 1p
r 1 e 1 1 1 1 1 1 3m 1p
r 1 e 1 1 1 1 1o 35 3m 1p
r 1 e 1 1 1 1 1o 1 35 1p
r 1 e 1 1 1 1 1o 1 35 1p
r 1 e 1 1 1 1 1 1p 3m 1p
r 1 e 1 1 1 1 1 1 1p 1p
r 1 e 1 1 1 1 1 1 1p 1p
r 1 e 1 1 1 1 1 1 1 3m 1p
r 1 e 1 1 1 1 1 1o 35 3m 1p
r 1 e 1 1 1 1 1 1o 1 35 1p
r 1 e 1 1 1 1 1 1o 1 35 1p
r 1 e 1e 1 1 1 1 1p 3m 1p
r 1 e 1e 1 1 1 1 1p 3m 35
r 1 e 1e 1 1 1 1 1 1p 1p
r 1 e 1e 1 1 1 1 1 1p 35
r 1 e 1e 1 1 1 1 1 1p 1p
r 1 e 1e 1 1 1 1 1 1p 35
r 1 e 1e 1 1 1 1 1 1 3m 1p
r 1 e 1e 1 1 1 1 1o 35 3m 1p
r 1 e 1e 1 1 1 1 1o 35 3m 35
r 1 e 1e 1 1 1 1 1o 1 35 1p
r 1 e 1e 1 1 1 1 1o 1 35 35
r 1 e 1e 1 1 1 1 1o 1 35 1p
r 1 e 1e 1 1 1 1 1o 1 35 35
r 1 e 1e 1 1 1 1p 3m 1p
r 1 e 1e 1 1 1 1p 3m 35
r 1 e 1e 1 1 1 1 1p 1p
r 1 e 1e 1 1 1 1 1p 35
r 1 e 1e 1 1 1 1 1p 1p
r 1 e 1e 1 1 1 1 1p 35
r 1 e 1e 1 1 1 1 1 3m 1p
r 1 e 1e 1 1 1 1o 35 3m 1p
r 1 e 1e 1 1 1 1o 35 3m 35
r 1 e 1e 1 1 1 1o 1 35 1p
r 1 e 1e 1 1 1 1o 1 35 35
r 1 e 1e 1 1 1 1o 1 35 1p
r 1 e 1e 1 1 1 1o 1 35 35
r 1 e 1 1 1 1 1p 1p 1p
r 1 e 1 1 1 1 1 1p 1p 1p
r 1 e 1 1 1 1 1 1p 1p 1p
r 1 e 1 1 1 1 1 1 1p 1p 1p
r 1 e 1e 1 1 1 1 1p 1p 1p
r 1 e 1e 1 1 1 1 1 1p 1p 1p
r 1 e 1e 1 1 1 1p 1p 1p
r 1 e 1e 1 1 1 1 1p 1p 1p
3n 1
3l 1 j
3l 1 j 1 2
3l 1 j 1 2
3l 1 j 1 2
3l 1 j 1 2
3l 1 j 1 2
3l 1 j 1 2
3l 1 j 1 2
3l 1 j 2 1 2
3l 1 j 2 1 2
3l 1 j 2 1 2
3l 1 j 2 1 2
3l 1 j 2 1 2
3l 1 j 2 1 2
3l 1 j 2 1 2
3l 1 j 2 1 2
3l 1 j 1 2
s 1 j 2
s 1 j 1o
s 1 j 35
s 1 j
s 1 j 2
s 1 j 2s
s 1 j
s 1 j 1p
s 1 j 3o
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
22 1
0 1
0 1
0 1
2o 1
2o 1
2o 1
2o 1
1g 1
1g 1 2
2z 1 g
2z 1 g
2z 1 g
2z 1 g
2z 1 g
2z 1 g
2z 1 g
2z 1 g
2z 1 g
2z 1 g
2z 1 g
2z 1 g
33 1
33 1
33 1
33 1
33 1
33 1
3p 1 p
3p 1 p
3p 1 p
3p 1 p
3p 1 p
3p 1 p
2z 1 g
2z 1 g
33 1
33 1
3p 1 p
3p 1 p
2z 1 g
2z 1 g
2z 1 g
2z 1 g
3p 1 p
3p 1 p`,
"ppc": `0 ppc.addex
2 f128.round.to.odd
17 g6s
0 d
6 ltivec.crypto.vcipher
0 last
10 ncipher
0 last
11 permxor
0 .be
9 msumb
1 d
1 h
1 w
6 sbox
3 hasigmad
1 w
17 dss
0 all
4 t
0 st
0 t
3 t
4 lvebx
2 hx
2 wx
3 sl
1 r
2 x
0 l
4 mfvscr
5 tvscr
2 rbm
2 dm
2 hm
2 qm
2 wm
7 stvebx
2 hx
2 wx
3 x
0 l
5 vabsdub
1 h
1 w
5 ddcuq
1 w
3 ecuq
3 uqm
4 sbs
2 hs
2 ws
3 ubs
2 hs
2 ws
5 vgsb
1 h
1 w
2 ub
1 h
1 w
5 bpermd
1 q
6 cfsx
2 uged
3 x
3 lrlb
2 rb
3 zdm
2 lsbb
6 mpbfp
0 .p
5 eqfp
0 .p
4 ub
0 .p
3 d
0 .p
3 h
0 .p
3 q
0 .p
3 w
0 .p
6 gefp
0 .p
5 tfp
0 .p
4 sb
0 .p
3 d
0 .p
3 h
0 .p
3 q
0 .p
3 w
0 .p
4 ub
0 .p
3 d
0 .p
3 h
0 .p
3 q
0 .p
3 w
0 .p
6 neb
0 .p
3 h
0 .p
3 w
0 .p
3 zb
0 .p
3 h
0 .p
3 w
0 .p
8 ntmbb
1 d
1 h
1 w
5 tsxs
3 uxs
3 zdm
2 lsbb
7 divesd
1 q
1 w
2 ud
1 q
1 w
6 expandbm
2 dm
2 hm
2 qm
2 wm
5 tefp
5 tddvlx
2 rx
4 ubvlx
2 rx
4 hvlx
2 rx
4 wvlx
2 rx
6 ractbm
2 dm
2 hm
2 qm
2 wm
6 sb2d
1 w
3 d2q
3 h2d
1 w
3 w2d
7 gbbd
3 nb
3 insblx
2 rx
2 vlx
2 rx
4 d
0 lx
2 rx
3 hlx
2 rx
2 vlx
2 rx
4 w
0 lx
2 rx
2 vlx
2 rx
7 logefp
6 maddfp
4 xfp
2 sb
1 d
1 h
1 w
2 ub
1 d
1 h
1 w
4 haddshs
6 raddshs
8 infp
2 sb
1 d
1 h
1 w
2 ub
1 d
1 h
1 w
4 ladduhm
7 sumcud
3 mbm
3 shm
1 s
3 ubm
2 dm
2 hm
1 s
6 ulesb
1 d
1 h
1 w
2 ub
1 d
1 h
1 w
3 hsd
1 w
2 ud
1 w
3 osb
1 d
1 h
1 w
2 ub
1 d
1 h
1 w
6 nmsubfp
7 pdepd
4 erm
2 xtd
4 kpx
2 sdss
2 us
3 hss
2 us
3 wss
2 us
4 udus
3 hus
3 wus
5 rtybd
1 q
1 w
6 refp
3 fim
1 n
1 p
1 z
3 lb
1 d
0 mi
2 nm
3 h
1 qmi
2 nm
3 w
0 mi
2 nm
4 sqrtefp
8 sel
2 l
0 b
1 dbi
3 h
1 o
1 v
1 w
2 r
0 ab
1 h
1 w
2 b
1 dbi
3 h
1 o
1 v
1 w
2 tribl
0 .p
3 r
0 .p
4 hl
0 .p
3 r
0 .p
7 ubcuq
1 w
3 ecuq
3 uqm
4 sbs
2 hs
2 ws
3 ubs
2 hs
2 ws
4 m2sws
4 4sbs
2 hs
3 ubs
4 sws
6 upkhpx
2 sb
1 h
1 w
3 lpx
2 sb
1 h
1 w
14 mo.ldat
3 wat
7 tomic.load.i128
9 store.i128
11 rmw.add.i128
7 nd.i128
8 nand.i128
9 or.i128
7 sub.i128
8 xchg.i128
8 or.i128
18 bcdadd
0 .p
5 copysign
8 setsign
6 ub
0 .p
7 permd
6 cbcdtd
0 d
6 dtbcd
0 d
6 fence
4 uged
5 mpb
1 eqb
3 rb
2 xchg.i128
11 ntlzdm
4 tzdm
6 ompare.exp.eq
2 gt
2 lt
2 uo
12 nvert.f128.to.ppcf128
15 ppcf128.to.f128
23 darn
0 32
2 raw
6 cba
1 f
0 l
0 p
2 ps
3 i
1 st
0 ps
4 t
0 .with.hint
10 st
0 .with.hint
10 t
3 t
2 z
0 l
4 ivde
0 u
3 f128.round.to.odd
17 we
0 u
6 eieio
4 xtract.exp
3 sig
11 fcfid
2 ud
3 tid
0 z
2 w
0 z
3 udz
2 wz
5 ence
4 ixed.addr.ld
12 maf128.round.to.odd
18 sub
0 s
5 nabs
0 s
4 madd
0 s
4 sub
5 re
0 s
2 sqrte
0 s
7 sel
0 s
5 get.texasr
0 u
6 fhar
3 iar
9 icbt
3 nsert.exp
9 ospace.eieio
5 lwsync
6 sync
11 sync
5 lbarx
4 darx
4 harx
4 oad2r
2 4r
2 8r
5 warx
3 sync
6 maddhd
0 u
3 ld
4 xfe
1 l
1 s
4 ffsl
3 msr
3 spr
3 tbu
4 infe
1 l
1 s
4 ma.assemble.acc
12 build.dmr
9 disassemble.acc
3 dmr
14 mmr
2 setdmrz
6 ha2hash
5 3hash
8 xor
2 vbf16gerx2
0 nn
1 p
2 pn
1 p
11 f16gerx2
0 nn
1 p
2 pn
1 p
10 i8gerx4
0 pp
2 spp
11 xextfdmr256
3 512
10 instdmr256
3 512
10 shapad
10 pmdmxvbf16gerx2
0 nn
1 p
2 pn
1 p
11 f16gerx2
0 nn
1 p
2 pn
1 p
10 i8gerx4
0 pp
2 spp
14 xvbf16ger2
0 nn
1 p
2 pn
1 p
10 f16ger2
0 nn
1 p
2 pn
1 p
8 32ger
0 nn
1 p
2 pn
1 p
7 64ger
0 nn
1 p
2 pn
1 p
8 i16ger2
0 pp
2 s
0 pp
9 4ger8
0 pp
7 8ger4
0 pp
2 spp
13 xvbf16ger2
0 nn
1 p
2 pn
1 p
10 f16ger2
0 nn
1 p
2 pn
1 p
8 32ger
0 nn
1 p
2 pn
1 p
7 64ger
0 nn
1 p
2 pn
1 p
8 i16ger2
0 pp
2 s
0 pp
9 4ger8
0 pp
7 8ger4
0 pp
2 spp
10 xmfacc
4 tacc
5 setaccz
12 tfsb0
1 1
2 f
0 i
4 msr
3 spr
4 ulf128.round.to.odd
17 hd
0 u
2 w
0 u
6 national2packed
15 pack.longdouble
11 ed2national
8 zoned
11 depd
4 extd
4 opcntb
7 readflm
6 ldimi
4 wimi
3 nm
5 scalar.extract.expq
12 insert.exp.qp
19 et.texasr
0 u
6 fhar
3 iar
6 b
1 flm
3 rnd
5 qrtf128.round.to.odd
20 tbcx
3 dcx
3 fiw
3 hcx
3 ore2r
2 4r
2 8r
5 wcx
4 ubf128.round.to.odd
19 ync
4 tabort
0 dc
0 i
3 wc
0 i
8 begin
5 check
5 dw
2 end
0 all
5 st.data.class
14 rap
0 d
3 echkpt
4 laim
5 sume
5 uncf128.round.to.odd
21 sr
1 uspend
7 test
4 w
2 unpack.longdouble
17 vsx.assemble.pair
13 disassemble.pair
16 lxvd2x
0 .be
6 l
0 l
2 p
0 rl
0 l
4 rl
0 l
3 w4x
0 .be
9 stxvd2x
0 .be
6 l
0 l
2 p
0 rl
0 l
4 rl
0 l
3 w4x
0 .be
10 xsmaxdp
4 indp
6 vcmpeqdp
0 .p
4 sp
0 .p
6 gedp
0 .p
4 sp
0 .p
5 tdp
0 .p
4 sp
0 .p
8 vbf16spn
7 dpsp
1 xws
4 uxws
6 hpsp
4 spbf16
4 dp
2 hp
2 sxds
4 uxds
5 xdsp
3 wdp
5 uxdsp
3 wdp
7 divdp
2 sp
5 iexpdp
2 sp
6 maxdp
2 sp
4 indp
2 sp
5 rdpip
4 edp
2 sp
3 lw
2 spip
3 qrtedp
2 sp
8 tdivdp
2 sp
5 lsbb
4 sqrtdp
2 sp
5 tdcdp
2 sp
7 xexpdp
2 sp
5 sigdp
2 sp
7 xblendvb
1 d
1 h
1 w
7 eval
3 xtractuw
9 genpcvbm
2 dm
2 hm
2 wm
8 insertw
7 leqv
4 permx
11 zoned2packed

0 0 0 0 0 1 1 1 0 1 0 3 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 1 2 1 0 0 0 0 0 0 0 0 0 0 1 1 24 23 23 0 2 0 1 5 5 4 3 3 3 3 3 3 3 3 3 0 0 0 29 2 0 1 3 0 0 0 2 2 11 0 6 0 13 0 16 0 16 0 12 12 2 2 12 12 12 12 12 12 12 12 12 12 10 10 10 10 10 10 10 10 10 10 10 10 8 8 6 6 6 6 6 6 6 6 0 0 0 0 0 1 15 18 2 15 10 3 3 3 0 44 0 0 0 0 0 1 0 1 0 1 0 1 14 0 0 0 0 0 0 0 0 0 0 21 0 0 1 0 1 0 0 1 0 1 0 1 0 0 1 0 1 27 0 0 46 37 45 37 4 4 4 4 0 1 6 6 6 6 6 4 4 4 4 0 0 0 0 0 3 4 4 4 0 0 0 0 4 4 4 4 12 11 2 2 6 6 6 6 4 4 4 4 16 7 0 2 0 0 1 0 1 0 1 3 3 3 52 51 51 25 1 1 1 1 23 10 0 2 24 71 55 21 0 2 9 3 3 9 0 8 4 4 2 1 2 3 3 3 4 4 4 4 2 41 0 2 2 58 0 2 2 11 6 12 1 8 9 4 3 3 3 0 0 0 2 3 49 0 2 50 2 3 2 3 0 0 0 0 0 1 1 1 1 1 1 21 0 16 0 4 4 107 0 0 2 2 0 4 0 2 0 0 3 1 0 1 1 1 0 0 0 0 2 0 0 1 1 1 2 1 2 0 0 2 2 2 1 4 1 10 1 124 124 1 120 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 6 0 4 4 0 5 5 2 2 5 5 0 1 1 1 16 0 14 1 1 1 0 0 2 0 1 0 3 5 0 1 1 0 0 0 0 0 0 2 6 6 6 0 0 0 0 0 0 0 0 0 0 0 1 1 1 2 2 1 1 1 2 2 1 0 0 0 0 0 0 0 1 1 1 2 2 1 1 1 2 2 1 0 0 1 1 1 2 2 1 1 1 0 0 1 1 1 0 0 1 1 1 6 6 2 2 2 2 2 2 1 0 0 1 1 1 2 2 1 1 1 2 2 1 1 1 0 0 1 1 1 4 4 2 2 2 2 2 2 1 0 1 0 0 1 0 0 177 0 62 63 1 63 1 80 0 101 3 5 1 0 48 0 0 0 0 0 0 1 1 1 9 0 0 0 0 0 0 3 0 1 0 0 23 65 0 0 1 1 1 0 0 0 3 3 0 32 20 4 8 2 0 3 3 79 0 0 0 0 0 1 0 1 0 0 1 3 1 206 1 0 1 0 1 0 0 1 3 1 0 1 0 1 0 0 200 200 4 4 4 4 4 4 4 4 50 0 0 1 0 4 0 149 0 1 0 0 2 2 0 174 0 0 4 4 2 2 0 1 9 150 2 3 2 0 0 0 0 0 0 208 0 0 2 2 240 169 187 169 0 0 223 2 0 0 0 22 0 84

i64 i64 i64 i32
quad quad quad
i32 i32 i32
i64 i64 i64
v2 i64 v2 i64 v2 i64
v16 i8 v16 i8 v16 i8 v16 i8
v16 i8 v16 i8 v16 i8
v8 i16 v8 i16 v8 i16
v4 i32 v4 i32 v4 i32
v2 i64 v2 i64
v2 i64 v2 i64 i32 i32
v4 i32 v4 i32 i32 i32
void i32
void
void p0 i32 i32
v16 i8 p0
v8 i16 p0
v4 i32 p0
v16 i8 p0
v8 i16
void v4 i32
v16 i8 i64
v2 i64 i64
v8 i16 i64
v1 i128 i64
v4 i32 i64
void v16 i8 p0
void v8 i16 p0
void v4 i32 p0
v1 i128 v1 i128 v1 i128
v1 i128 v1 i128 v1 i128 v1 i128
v2 i64 v2 i64 v16 i8
v2 i64 v16 i8 v16 i8
v4 single v4 i32 i32
v16 i8 v16 i8 i32
i32 v16 i8
v4 i32 v4 single v4 single
i32 i32 v4 single v4 single
i32 i32 v16 i8 v16 i8
i32 i32 v2 i64 v2 i64
i32 i32 v8 i16 v8 i16
i32 i32 v1 i128 v1 i128
i32 i32 v4 i32 v4 i32
i64 v16 i8 i32
i64 v2 i64 i32
i64 v8 i16 i32
i64 v4 i32 i32
v4 i32 v4 single i32
v16 i8 v16 i8
v8 i16 v8 i16
v1 i128 v1 i128
v4 i32 v4 i32
v4 single v4 single
v2 i64 v2 i64 v2 i64 i32
v2 i64 v16 i8 v16 i8 i32
v2 i64 v8 i16 v8 i16 i32
v2 i64 v4 i32 v4 i32 i32
i32 v2 i64
i32 v8 i16
i32 v1 i128
i32 v4 i32
v2 i64 v16 i8
v4 i32 v16 i8
v1 i128 v2 i64
v2 i64 v8 i16
v4 i32 v8 i16
v2 i64 v4 i32
i64 v1 i128 i32
v16 i8 v16 i8 i32 i32
v16 i8 v16 i8 i32 v16 i8
v2 i64 v2 i64 i64 i32
v2 i64 v2 i64 i64 i64
v8 i16 v8 i16 i32 i32
v8 i16 v8 i16 i32 v8 i16
v4 i32 v4 i32 i32 i32
v4 i32 v4 i32 i32 i32
v4 i32 v4 i32 i32 v4 i32
v4 single v4 single v4 single v4 single
v4 single v4 single v4 single
v8 i16 v8 i16 v8 i16 v8 i16
v8 i16 v8 i16 v8 i16 v8 i16
v1 i128 v2 i64 v2 i64 v1 i128
v4 i32 v16 i8 v16 i8 v4 i32
v4 i32 v8 i16 v8 i16 v4 i32
v4 i32 v8 i16 v8 i16 v4 i32
v8 i16 v16 i8 v16 i8
v1 i128 v2 i64 v2 i64
v4 i32 v8 i16 v8 i16
v2 i64 v4 i32 v4 i32
v4 i32 v4 i32 v4 i32 v16 i8
v8 i16 v4 i32 v4 i32
v4 i32 v2 i64 v2 i64
v16 i8 v8 i16 v8 i16
v8 i16 v4 i32 v4 i32
v2 i64 v2 i64 v2 i64 v2 i64
v4 i32 v4 i32 v4 i32 v4 i32
v16 i8 v16 i8 v16 i8 i32
i32 i32 v16 i8
i32 i32 v8 i16
v4 i32 v4 i32 v4 i32
v4 i32 v16 i8 v4 i32
v4 i32 v8 i16 v4 i32
v8 i16 v16 i8
i64 p0 i64 i32
i32 p0 i32 i32
struct2 i64 i64 p0
void i64 i64 p0
struct2 i64 i64 p0 i64 i64
i32 i32 v16 i8 v16 i8
v16 i8 v16 i8 i32
i32 i32
i64 i64
void any0
int0 int1 int2
i32 i32 i32 i32
struct2 i64 i64 p0 i64 i64 i64 i64
i32 double double
ppcQuad quad
quad ppcQuad
i64
i32
void p0
void p0
void p0
void p0 i32
i32 double
i64 double
double double
void
i32 i32
quad quad quad quad
double double double double
single single single single
single single
float0 same0 same0 same0
i64
double double i64
i32 p0
i64 p0
i32 p0
i64 p0
i64 i64 i64 i64
ppcQuad ppcQuad ppcQuad ppcQuad ...
double double double double ...
single single single single ...
double
i32
int0 i32
v512 i1 v16 i8 v16 i8 v16 i8 v16 i8
v1024 i1 v16 i8 v16 i8 v16 i8 v16 i8 v16 i8 v16 i8 v16 i8 v16 i8
struct4 v16 i8 v16 i8 v16 i8 v16 i8 v512 i1
void p0 v1024 i1
v1024 i1 v1024 i1
v1024 i1
v1024 i1 v1024 i1 v1024 i1 i32
v2048 i1 v2048 i1 i32
v1024 i1 v1024 i1 v1024 i1
v1024 i1 v256 i1 v16 i8
v1024 i1 v1024 i1 v256 i1 v16 i8
v256 i1 v1024 i1 i32
struct2 v256 i1 v256 i1 v1024 i1 i32
v1024 i1 v1024 i1 v256 i1 i32
v1024 i1 v1024 i1 v256 i1 v256 i1 i32
v1024 i1 v1024 i1 v16 i8 i32 i32 i32
v1024 i1 v256 i1 v16 i8 i32 i32 i32
v1024 i1 v1024 i1 v256 i1 v16 i8 i32 i32 i32
v512 i1 v16 i8 v16 i8 i32 i32 i32
v512 i1 v512 i1 v16 i8 v16 i8 i32 i32 i32
v512 i1 v16 i8 v16 i8 i32 i32
v512 i1 v512 i1 v16 i8 v16 i8 i32 i32
v512 i1 v256 i1 v16 i8 i32 i32
v512 i1 v512 i1 v256 i1 v16 i8 i32 i32
v512 i1 v16 i8 v16 i8
v512 i1 v512 i1 v16 i8 v16 i8
v512 i1 v256 i1 v16 i8
v512 i1 v512 i1 v256 i1 v16 i8
v512 i1 v512 i1
v512 i1
void i32
void i32 double
void i32 i32
void i32 int0
ppcQuad double double
int0 int1
i64 i64 i64 i32 i64
i32 i32 i32 i32 i32
i32 i32 i32 i32
i64 quad
quad quad i64
void i64
double double
double i32
quad quad
i32 p0 i32
i32 p0 i64
void p0 double
void i32 p0
void i64 p0
i32 p0 i32
i32 i32
i32 i32 i32 i32
i32 i32
i32
void i64 i64 i32
i32 float0 i32
double quad
void i32 i32 i32
double ppcQuad i32
v256 i1 v16 i8 v16 i8
struct2 v16 i8 v16 i8 v256 i1
v2 double p0
v4 i32 p0 i64
v256 i1 p0
v256 i1 p0 i64
void v2 double p0
void v4 i32 p0 i64
void v256 i1 p0
void v256 i1 p0 i64
void v4 i32 p0
double double double
v2 i64 v2 double v2 double
i32 i32 v2 double v2 double
v4 single v2 double
v4 i32 v2 double
v4 single v8 i16
v2 double v4 single
v2 i64 v4 single
v4 single v2 i64
v2 double v4 i32
v2 double v2 double v2 double
v2 double v2 i64 v2 i64
v4 single v4 i32 v4 i32
v2 double v2 double
i32 v2 double v2 double
i32 v4 single v4 single
i32 v16 i8 i32
i32 v2 double
i32 v4 single
v2 i64 v2 double i32
v2 i64 v2 double
v4 i32 v4 single
v2 i64 v2 i64 v2 i64 v2 i64 i32
v2 i64 v2 i64 i32
v8 i16 v8 i16 i32
v4 i32 v4 i32 i32
v4 i32 v4 i32 v2 i64 i32
v16 i8 v16 i8 v16 i8 v16 i8 i32

a 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 2 2
3 1 1 2 2
8 1
8 1
8 1
4 1
4 1
4 1
3 1
8 1
8 1
3 1
3 1
3 1
3 1
3 1
s 1
s 1
s 1
3 1
3 1
3 1
3 1
3 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 2
3 1 1 2
3 1 1 2
3 1 1 2
3 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 2
3 1
3 1
3 1 1 1 2
3 1
3 1
3 1
3 1 1 1 2
3 1
3 1
3 1
3 1
a 1
3 1
3 1
3 1
3 1
a 1
3 1
3 1
3 1
3 1
3 1
3 1
a 1
a 1
a 1
3 1
3 1
3 1 1 1 2
3 1
3 1
a 1
a 1
a 1
3 1
r 1 1 1 2
r 1 1 1 2
h 1 j
2m 1 1 1 j
f 1 j
3 1 2
3 1 1 2
3 1
3 1
8 1
3 1
3 1 2
f 1 j
3 1
3 1
3 1
3q 1
3q 1
8 1
f 1
f 1 j
f 1 j 2
3 1
3 1
3 1
3q 1
6 1 2
3 1
3 1
3 1
3 1
3 1
8 1
3 1
h 1
h 1
4 1
4 1
3 1
3 1
3 1
3 1
3q 1
3 1
a 1 2
3 1
3 1
3 1
s 1
3 1
3 1
3 1 1 1 2
3 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 2 2 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
a 1 2
a 1 2
a 1 2 2
a 1 2
3 1
3 1
3 1 1 1 2 2
3 1 1 1 2 2
3 1 1 1 2
3 1
3 1
8 1
a 1
a 1
3 1
3r 1
3r 1
w 1
19 1
19 1
2m 1
8 1
8 1
8 1 2
8 1
8 1 1 1 2
3 1 1 2
3 1
8 1 1 1 2
3 1
3 1
3 1
4 1
4 1
4 1
4 1
2m 1
2m 1
2m 1
2m 1
2m 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1
3 1
3 1 1 1 1 2`,
"r600": `0 r600.cube
4 ddx
1 y
2 ot4
4 group.barrier
13 implicitarg.ptr
15 kill
4 rat.store.typed
14 ead.global.size.x
1 y
1 z
13 local.size.x
1 y
1 z
12 ngroups.x
1 y
1 z
9 tgid.x
1 y
1 z
5 idig.x
1 y
1 z
10 cipsqrt.clamped
7 ieee
14 store.stream.output
12 wizzle
13 tex
0 c
3 xb
0 c
2 f
1 l
0 c
2 q

0 0 1 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 0 1 1 0 1 0 0 11 1 1 1 0 2 1 2

v4 single v4 single
v4 single v4 single i32 i32 i32 i32 i32 i32 i32 i32 i32
single v4 single v4 single
void
p7
void single
void v4 i32 v4 i32 i32
i32
i32
float0 same0
void v4 single i32 i32 i32
void v4 single i32 i32
v4 i32 v4 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32

0 1
3 1
0 1
3s 1
0 5
a 1
a 1
0 5
0 2i
0 1
a 1
1r 1
3 1`,
"riscv": `0 riscv.aes32dsi
1 mi
4 esi
1 mi
6 64ds
0 m
3 es
0 m
3 im
2 ks1i
2 2
8 brev8
5 clmul
0 h
1 r
5 v.alu.addN
1 RN
2 uN
1 RN
6 clip
0 u
5 subN
1 RN
2 uN
1 RN
10 bitmanip.bclr
3 itrev
5 set
4 clb
3 extract
0 u
8 insert
15 elw.elw
7 mac.mac
0 hhsN
1 RN
3 uN
1 RN
5 sN
1 RN
3 uN
1 RN
5 su
2 ulhhsN
1 RN
3 uN
1 RN
5 sN
1 RN
3 uN
1 RN
13 masked.atomicrmw.add
3 max
2 in
3 nand
4 sub
3 umax
2 in
4 xchg
14 cmpxchg
13 ips.ehb
3 ihb
3 pause
9 opr
0 r
5 nds.ffb
1 mism
4 zmism
6 lmism
6 vd4dots
0 .mask
5 u
0 .mask
7 u
0 .mask
11 fncvt.bf16.s
11 pmadb
0 .mask
6 t
0 .mask
10 wcvt.s.bf16
12 ln
0 .mask
5 u
0 .mask
13 orc.b
5 pause
5 seg2.load.mask
9 store.mask
12 3.load.mask
9 store.mask
12 4.load.mask
9 store.mask
12 5.load.mask
9 store.mask
12 6.load.mask
9 store.mask
12 7.load.mask
9 store.mask
12 8.load.mask
9 store.mask
14 f.mm.e4m3.e4m3
3 5m2
8 5m2.e4m3
3 5m2
9 f.f
3 s.s
1 u
3 u.s
1 u
6 vc.fv.se
3 v.se
4 w.se
6 i.se
3 v.se
3 v.se
4 w.se
6 v.fv
0 .se
3 v
0 .se
4 w
0 .se
6 i
0 .se
3 v
0 .se
3 v
0 .se
4 w
0 .se
6 vv
0 .se
3 v
0 .se
4 w
0 .se
6 x
0 .se
3 v
0 .se
3 v
0 .se
4 w
0 .se
7 v.se
3 v.se
4 w.se
6 x.se
3 v.se
3 v.se
4 w.se
8 fexp
0 .mask
5 a
0 .mask
9 nrclip.x.f.qf
0 .mask
10 u.f.qf
0 .mask
19 wmacc.4x4x4
12 lte16
2 32
2 64
2 8
4 qmacc.2x8x2
5 4x8x4
6 su.2x8x2
5 4x8x4
8 u.2x8x2
5 4x8x4
6 s.2x8x2
5 4x8x4
13 settk
1 m
1 nt
5 te16
2 32
2 64
2 8
4 tdiscard
7 mv.t.v
3 v.t
6 zero.t
10 ha256sig0
1 1
3 um0
1 1
7 512sig0
0 h
1 l
2 1
0 h
1 l
4 um0
0 r
2 1
0 r
10 m3p0
1 1
3 4ed
2 ks
4 seg2.load.mask
9 store.mask
12 3.load.mask
9 store.mask
12 4.load.mask
9 store.mask
12 5.load.mask
9 store.mask
12 6.load.mask
9 store.mask
12 7.load.mask
9 store.mask
12 8.load.mask
9 store.mask
16 th.vmaqa
0 .mask
5 su
0 .mask
7 u
0 .mask
5 s
0 .mask
14 uple.extract
7 insert
12 unzip
5 vaadd
0 .mask
5 u
0 .mask
9 dc
1 d
0 .mask
7 esdf.vs
1 v
4 m.vs
1 v
5 ef.vs
1 v
4 m.vs
1 v
5 kf1
1 2
3 z.vs
6 nd
0 .mask
5 n
0 .mask
8 sub
0 .mask
5 u
0 .mask
10 brev
0 .mask
5 8
0 .mask
10 clmul
0 .mask
5 h
0 .mask
9 z
0 .mask
7 ompress
7 pop
0 .mask
5 v
0 .mask
9 tz
0 .mask
8 div
0 .mask
5 u
0 .mask
9 fadd
0 .mask
8 class
0 .mask
9 vt.f.x.v
0 .mask
7 u.v
0 .mask
11 rtz.x.f.v
0 .mask
9 u.f.v
0 .mask
15 x.f.v
0 .mask
9 u.f.v
0 .mask
15 div
0 .mask
8 irst
0 .mask
9 macc
0 .mask
7 dd
0 .mask
7 x
0 .mask
7 erge
4 in
0 .mask
7 sac
0 .mask
7 ub
0 .mask
8 ul
0 .mask
7 v.f.s
3 s.f
3 v.f
6 ncvt.f.f.q
0 .alt
0 .mask
8 mask
6 w
0 .alt
0 .mask
8 mask
8 x.w
0 .mask
7 u.w
0 .mask
11 rod.f.f.w
0 .mask
13 tz.x.f.w
0 .mask
9 u.f.w
0 .mask
15 sat.f.f.q
0 .alt
0 .mask
8 mask
6 w
0 .alt
0 .mask
8 mask
14 x.f.w
0 .mask
9 u.f.w
0 .mask
12 bf16.f.f.w
0 .mask
18 macc
0 .mask
7 dd
0 .mask
8 sac
0 .mask
7 ub
0 .mask
10 rdiv
0 .mask
8 ec7
0 .mask
7 dmax
0 .mask
7 in
0 .mask
8 osum
0 .mask
9 usum
0 .mask
11 sqrt7
0 .mask
9 ub
0 .mask
9 sgnj
0 .mask
5 n
0 .mask
6 x
0 .mask
9 lide1down
0 .mask
9 up
0 .mask
12 qrt
0 .mask
8 ub
0 .mask
8 wadd
0 .mask
4 w
0 .mask
10 cvt.f.f.v
0 .alt
0 .mask
8 mask
8 x.v
0 .mask
7 u.v
0 .mask
11 rtz.x.f.v
0 .mask
9 u.f.v
0 .mask
15 x.f.v
0 .mask
9 u.f.v
0 .mask
12 bf16.f.f.v
0 .mask
18 macc
0 .mask
5 bf16
0 .mask
12 sac
0 .mask
8 ul
0 .mask
8 nmacc
0 .mask
8 sac
0 .mask
10 redosum
0 .mask
9 usum
0 .mask
12 sub
0 .mask
4 w
0 .mask
12 ghsh
3 mul.vv
7 id
0 .mask
6 ota
0 .mask
9 le
0 .mask
5 ff
0 .mask
8 m
1 oxei
0 .mask
7 seg2
0 .mask
6 3
0 .mask
6 4
0 .mask
6 5
0 .mask
6 6
0 .mask
6 7
0 .mask
6 8
0 .mask
11 se
0 .mask
5 g2
0 .mask
5 ff
0 .mask
8 3
0 .mask
5 ff
0 .mask
8 4
0 .mask
5 ff
0 .mask
8 5
0 .mask
5 ff
0 .mask
8 6
0 .mask
5 ff
0 .mask
8 7
0 .mask
5 ff
0 .mask
8 8
0 .mask
5 ff
0 .mask
10 seg2
0 .mask
6 3
0 .mask
6 4
0 .mask
6 5
0 .mask
6 6
0 .mask
6 7
0 .mask
6 8
0 .mask
10 uxei
0 .mask
7 seg2
0 .mask
6 3
0 .mask
6 4
0 .mask
6 5
0 .mask
6 6
0 .mask
6 7
0 .mask
6 8
0 .mask
12 macc
0 .mask
7 dc
0 .carry.in
10 d
0 .mask
7 nd
0 n
3 x
0 .mask
5 u
0 .mask
8 clr
3 erge
4 feq
0 .mask
7 ge
0 .mask
6 t
0 .mask
7 le
0 .mask
6 t
0 .mask
7 ne
0 .mask
8 in
0 .mask
5 u
0 .mask
8 nand
3 or
3 or
0 n
3 sbc
0 .borrow.in
11 f
0 .mask
7 eq
0 .mask
6 t
2 ge
0 .mask
5 u
0 .mask
7 t
0 .mask
5 u
0 .mask
8 if
0 .mask
7 le
0 .mask
5 u
0 .mask
7 t
0 .mask
5 u
0 .mask
8 ne
0 .mask
7 of
0 .mask
8 ul
0 .mask
5 h
0 .mask
5 su
0 .mask
7 u
0 .mask
9 v.s.x
3 v.v
1 x
3 x.s
5 xnor
3 or
4 nclip
0 .mask
5 u
0 .mask
10 msac
0 .mask
7 ub
0 .mask
9 sra
0 .mask
6 l
0 .mask
9 or
0 .mask
7 qdot
0 .mask
5 su
0 .mask
7 u
0 .mask
5 s
0 .mask
11 redand
0 .mask
8 max
0 .mask
5 u
0 .mask
8 in
0 .mask
5 u
0 .mask
9 or
0 .mask
7 sum
0 .mask
8 xor
0 .mask
9 m
0 .mask
5 u
0 .mask
7 v8
0 .mask
8 gather.vv
0 .mask
6 x
0 .mask
8 ei16.vv
0 .mask
18 ol
0 .mask
6 r
0 .mask
7 sub
0 .mask
9 sadd
0 .mask
5 u
0 .mask
9 bc
2 e
0 .mask
5 tvli
0 max
7 xt
0 .mask
8 ha2ch
1 l
2 ms
5 lide1down
0 .mask
9 up
0 .mask
8 down
0 .mask
9 up
0 .mask
10 l
0 .mask
7 m
0 3c
1 me
3 4k
1 r.vs
1 v
5 ul
0 .mask
8 oxei
0 .mask
7 seg2
0 .mask
6 3
0 .mask
6 4
0 .mask
6 5
0 .mask
6 6
0 .mask
6 7
0 .mask
6 8
0 .mask
11 ra
0 .mask
6 l
0 .mask
7 se
0 .mask
5 g2
0 .mask
6 3
0 .mask
6 4
0 .mask
6 5
0 .mask
6 6
0 .mask
6 7
0 .mask
6 8
0 .mask
8 ra
0 .mask
6 l
0 .mask
7 seg2
0 .mask
6 3
0 .mask
6 4
0 .mask
6 5
0 .mask
6 6
0 .mask
6 7
0 .mask
6 8
0 .mask
9 ub
0 .mask
5 u
0 .mask
9 ub
0 .mask
6 xei
0 .mask
7 seg2
0 .mask
6 3
0 .mask
6 4
0 .mask
6 5
0 .mask
6 6
0 .mask
6 7
0 .mask
6 8
0 .mask
12 wadd
0 .mask
4 w
0 .mask
7 u
0 .mask
4 w
0 .mask
11 macc
0 .mask
5 su
0 .mask
7 u
0 .mask
5 s
0 .mask
10 ul
0 .mask
5 su
0 .mask
7 u
0 .mask
9 redsum
0 .mask
5 u
0 .mask
12 sll
0 .mask
7 ub
0 .mask
4 w
0 .mask
7 u
0 .mask
4 w
0 .mask
12 xor
0 .mask
8 zext
0 .mask
10 xperm4
1 8
6 zip

0 1 1 1 0 1 1 1 0 0 3 0 0 1 1 0 1 1 1 0 1 2 1 1 1 2 0 2 0 2 1 4 0 0 0 1 1 1 1 1 1 1 2 0 1 1 1 1 1 1 1 0 0 1 2 1 1 1 1 2 0 1 1 0 0 0 1 1 1 0 0 2 2 2 2 0 0 0 2 2 0 0 0 2 2 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 0 1 1 1 0 0 1 0 0 0 1 0 0 0 0 2 2 0 0 0 0 0 0 2 2 10 10 10 10 2 2 0 0 6 6 6 6 2 2 17 17 1 0 3 3 1 0 0 2 2 0 0 2 2 0 0 1 1 1 2 1 1 1 1 1 1 1 0 1 1 0 1 1 1 43 0 0 0 68 1 1 1 73 69 1 2 2 1 2 2 2 2 3 1 74 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 73 0 2 2 2 2 2 2 0 0 69 74 74 2 2 0 0 0 0 0 2 2 2 2 2 2 0 0 4 6 6 2 2 9 9 2 2 44 44 2 2 6 6 2 2 4 4 0 0 0 5 5 2 2 7 7 2 2 9 9 0 0 87 0 2 2 88 0 2 2 4 4 2 2 8 8 14 14 0 0 2 2 14 14 22 3 3 5 5 2 2 9 9 0 0 1 13 1 13 1 2 1 2 1 2 2 2 2 15 15 2 2 2 2 4 1 4 1 2 1 2 1 2 2 2 2 2 2 10 10 2 2 2 2 2 2 10 10 0 0 0 0 2 2 0 0 2 2 25 25 10 10 20 20 2 2 2 2 2 2 2 2 12 12 6 6 0 0 4 4 20 1 20 1 2 2 2 2 2 2 2 2 20 20 2 2 4 4 0 0 2 2 2 2 10 10 4 4 2 2 18 18 2 2 6 6 12 12 0 35 0 0 0 0 108 108 0 0 0 0 0 0 0 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 0 0 0 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 0 0 2 2 2 2 2 2 2 2 2 2 2 2 12 12 12 12 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 0 4 4 45 1 44 44 2 2 0 53 9 0 2 2 2 2 2 2 2 2 2 2 6 6 2 2 7 1 1 1 5 10 31 0 4 8 10 3 3 2 2 2 2 2 2 5 5 4 4 2 2 2 2 2 2 2 2 4 4 9 9 2 2 2 2 2 2 0 10 2 0 3 1 40 40 2 2 16 16 2 2 0 0 2 2 11 11 0 4 2 2 2 2 0 0 58 58 2 2 2 2 2 2 2 2 2 2 2 2 2 2 8 8 2 2 14 58 0 0 0 0 0 0 10 10 2 2 2 2 2 2 2 2 30 0 0 107 0 64 0 58 1 1 10 10 2 2 0 14 2 2 4 4 11 81 4 82 82 62 64 64 0 0 0 0 2 2 2 2 2 2 2 2 2 2 2 2 10 13 2 2 0 0 0 0 2 2 2 2 2 2 2 2 2 2 2 2 12 12 2 2 0 0 2 2 2 2 2 2 2 2 2 2 2 2 10 10 2 2 2 2 14 14 14 14 2 2 2 2 2 2 2 2 2 2 2 2 42 41 8 8 4 4 4 4 97 159 2 2 2 2 2 2 6 6 2 2 2 2 41 41 2 2 4 4 2 2 8 8 4 4 4 4 2 2 30 30 172 1 96

i32 i32 i32 i32
i64 i64 i64
i64 i64
i64 i64 i32
int0 same0
int0 same0 same0
i32 i32 i32 i32
i32 i32 i32
i32 i32 i32 i32
i32 i32
i32 p0
i32 i32 i32 i32
i32 i32 i32 i32 i32
i32 i32 i32 i32
int0 pointer1 same0 same0 same0
int0 pointer1 same0 same0 same0 same0
void
int0 same0 same0
int0 same0 same0 same0
int0 same0 same0
vector0 same0 any1 vector2 int3 same3
vector0 same0 any1 vector2 shape0 i1 int3 same3
vector0 same0 vector1 int2 same2
vector0 same0 same0 any1 int2 same2
vector0 same0 same0 any1 shape0 i1 int2 same2 same2
vector0 same0 vector1 int2
vector0 same0 pointer1 int2
vector0 same0 pointer1 shape0 i1 int2 same2
void
struct2 vector0 same0 pointer1 shape0 i1 int2
void vector0 same0 pointer1 shape0 i1 int2
struct3 vector0 same0 same0 pointer1 shape0 i1 int2
void vector0 same0 same0 pointer1 shape0 i1 int2
struct4 vector0 same0 same0 same0 pointer1 shape0 i1 int2
void vector0 same0 same0 same0 pointer1 shape0 i1 int2
struct5 vector0 same0 same0 same0 same0 pointer1 shape0 i1 int2
void vector0 same0 same0 same0 same0 pointer1 shape0 i1 int2
struct6 vector0 same0 same0 same0 same0 same0 pointer1 shape0 i1 int2
void vector0 same0 same0 same0 same0 same0 pointer1 shape0 i1 int2
struct7 vector0 same0 same0 same0 same0 same0 same0 pointer1 shape0 i1 int2
void vector0 same0 same0 same0 same0 same0 same0 pointer1 shape0 i1 int2
struct8 vector0 same0 same0 same0 same0 same0 same0 same0 pointer1 shape0 i1 int2
void vector0 same0 same0 same0 same0 same0 same0 same0 pointer1 shape0 i1 int2
void int0 vector1 same1 same0 same0 same0 same0
void int0 vector1 vector2 same0 same0 same0 same0
void int0 same0 vector1 any2 int3
void int0 vector1 vector2 any3 int4
void int0 same0 same0 any1 same0 same0 int2
void int0 same0 vector1 any2 int3
void int0 vector1 vector2 any3 int4
vector0 int1 vector2 any3 int4
vector0 int1 vector2 any3 int4
vector0 int1 vector2 vector3 any4 int5
vector0 int1 vector2 vector3 any4 int5
vector0 int1 same1 any2 int3
vector0 int1 same1 any2 int3
vector0 int1 vector2 any3 int4
vector0 int1 vector2 any3 int4
vector0 int1 vector2 vector3 any4 int5
vector0 int1 vector2 vector3 any4 int5
vector0 int1 same1 any2 int3
vector0 int1 same1 any2 int3
void int0 same0 same0 any1 same0 same0 int2
vector0 same0 same0 int1
vector0 same0 same0 shape0 i1 int1 same1
vector0 same0 float1 element1 int2 same2
vector0 same0 float1 element1 shape0 i1 int2 same2 same2
vector0 same0 vector1 vector2 int3 same3
void int0 p0 same0
int0 same0 same0 same0
void int0 p0 same0
void same1 vector0 int1
vector0 int1 same1
void int0 same0 same0 same0 same0
struct2 vector0 same0 pointer1 int2 shape0 i1 int3
void vector0 same0 pointer1 int2 shape0 i1 int3
struct3 vector0 same0 same0 pointer1 int2 shape0 i1 int3
void vector0 same0 same0 pointer1 int2 shape0 i1 int3
struct4 vector0 same0 same0 same0 pointer1 int2 shape0 i1 int3
void vector0 same0 same0 same0 pointer1 int2 shape0 i1 int3
struct5 vector0 same0 same0 same0 same0 pointer1 int2 shape0 i1 int3
void vector0 same0 same0 same0 same0 pointer1 int2 shape0 i1 int3
struct6 vector0 same0 same0 same0 same0 same0 pointer1 int2 shape0 i1 int3
void vector0 same0 same0 same0 same0 same0 pointer1 int2 shape0 i1 int3
struct7 vector0 same0 same0 same0 same0 same0 same0 pointer1 int2 shape0 i1 int3
void vector0 same0 same0 same0 same0 same0 same0 pointer1 int2 shape0 i1 int3
struct8 vector0 same0 same0 same0 same0 same0 same0 same0 pointer1 int2 shape0 i1 int3
void vector0 same0 same0 same0 same0 same0 same0 same0 pointer1 int2 shape0 i1 int3
vector0 same0 any1 vector2 shape2 i1 int3 same3
vector0 any1 i32
any0 same0 vector1 i32
vector0 same0 same0 any1 shape0 i1 int2
vector0 same0 same0 any1 int2
vector0 same0 same0 any1 shape0 i1 int2 same2
vector0 same0 vector1 int2 same2
vector0 same0 same0 int1 same1
vector0 same0 same0 any1 int2
vector0 same0 same0 any1 int2 same2
vector0 same0 same0 shape0 i1 int1
same1 vector0 int1
same1 vector0 same0 int1
bits0 bits0 vector0 int1
bits0 bits0 vector0 shape0 i1 int1 same1
vector0 same0 vector1 shape0 i1 int2 same2 same2
vector0 same0 vector1 shape0 i1 int2 same2
vector0 same0 any1 same0 int2 same2 same2
vector0 same0 any1 same0 shape0 i1 int2 same2 same2
element0 float0
float0 same0 element0 int1
vector0 same0 same0 int1 same1
vector0 same0 same0 shape0 i1 int1 same1 same1
vector0 same0 vector1 same0 int2
vector0 same0 vector1 same0 shape1 i1 int2
vector0 same0 vector1 same0 int2 same2
vector0 same0 vector1 same0 shape1 i1 int2 same2
vector0 same0 vector1 any2 int3 same3
vector0 same0 vector1 any2 shape0 i1 int3 same3 same3
vector0 same0 any1 vector2 int3 same3 same3
vector0 same0 any1 vector2 shape0 i1 int3 same3 same3
vector0 same0 same0 any1 int2 same2
vector0 same0 int1
vector0 same0 shape0 i1 int1 same1
vector0 same0 shape0 i1 int1
vector0 same0 shape0 i1 shape0 i1 int1 same1
struct2 vector0 int1 same0 pointer2 same1
struct2 vector0 int1 same0 pointer2 shape0 i1 same1 same1
vector0 pointer1 int2
vector0 same0 pointer1 vector2 int3
vector0 same0 pointer1 vector2 shape0 i1 int3 same3
any0 same0 pointer1 vector2 int3 same3
any0 same0 pointer1 vector2 vector3 int4 same4 same4
vector0 same0 pointer1 int2 same2
vector0 same0 pointer1 int2 shape0 i1 same2 same2
any0 same0 pointer1 int2 same2
any0 same0 pointer1 vector2 int3 same3 same3
struct2 any0 int1 same0 pointer2 same1 same1
struct2 any0 int1 same0 pointer2 vector3 same1 same1 same1
any0 same0 pointer1 int2 same2 same2
any0 same0 pointer1 int2 vector3 same2 same2 same2
vector0 same0 any1 same0 int2 same2
vector0 same0 any1 same0 shape0 i1 int2 same2
shape0 i1 vector0 any1 int2
shape0 i1 vector0 any1 shape0 i1 int2
vector0 int1
shape0 i1 shape0 i1 vector0 any1 shape0 i1 int2
int0 same0 same0 same0 int1
int0 same0 element0 int1
element0 int0
vector0 same0 vector1 any2 int3
vector0 same0 vector1 any2 shape0 i1 int3 same3
vector0 same0 vector1 any2 int3 same3
vector0 same0 vector1 int2 int3 same3
vector0 same0 vector1 int2 shape0 i1 int3 same3
vector0 same0 same0 bits0 int1
vector0 same0 same0 bits0 shape0 i1 int1 same1
vector0 same0 same0 int1 same1
vector0 same0 same0 int1 shape0 i1 same1 same1
vector0 same0 same0 shape0 i16 int1
vector0 same0 same0 shape0 i16 shape0 i1 int1 same1
void vector0 pointer1 int2
void vector0 pointer1 shape0 i1 int2
int0 same0 same0
vector0 same0 vector1 shape1 i1 int2 same2
vector0 same0 same0 int1 same1 same1
void vector0 pointer1 int2 int3
void vector0 pointer1 vector2 shape0 i1 int3
void any0 pointer1 vector2 int3 same3
void any0 pointer1 vector2 vector3 int4 same4
void vector0 pointer1 int2 same2
void vector0 pointer1 int2 shape0 i1 same2
void any0 pointer1 int2 same2
void any0 pointer1 vector2 int3 same3
void any0 pointer1 int2 same2 same2
void any0 pointer1 int2 vector3 same2 same2

0 1 1 1 2
0 1
0 1
0 1 1 2
0 1
0 1
0 1
0 1
0 1 1 2 2
0 1
h 1
3t 1
3t 1 1 1 1 2
3t 1 1 1 2
f 1 j 1 1 2
f 1 j 1 1 1 2
8 1
0 1 1 2
0 1 1 1 2
1j 1
3 1 1 1 1 1 2
3 1 1 1 1 1 1 2
3 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 1 2 1 2
3 1
4 1 1 j
4 1 1 j 1 1 2
a 1
v 1 j
w 1 1 1 j
v 1 j
w 1 1 1 1 j
v 1 j
w 1 1 1 1 1 j
v 1 j
w 1 1 1 1 1 1 j
v 1 j
w 1 1 1 1 1 1 1 j
v 1 j
w 1 1 1 1 1 1 1 1 j
v 1 j
w 1 1 1 1 1 1 1 1 1 j
a 1 2 1 1 1 1 1 2
a 1 2 1 1 1 1 1 2
8 1 2 2
8 1 2
8 1 2 2 2 2 2 2
8 1 2 2 1 2
8 1 2 1 1 2
d 1 2
8 1 2
d 1 2
8 1 2
d 1 2 2 2
8 1 2 2 2
d 1 2 1 2
8 1 2 1 2
d 1 2 1 1 2
8 1 2 1 1 2
d 1 2 2
8 1 2 2
8 1 2 2 2 1 2 2
3 1
3 1 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 1 2 1 2
3 1 1 1 1 1 2
a 1 1 j
3 1 1 2 2
w 1 1 j
a 1
a 1
a 1 2 1 1 2 2
v 1 j
w 1 1 1 j
v 1 j
w 1 1 1 1 j
v 1 j
w 1 1 1 1 1 j
v 1 j
w 1 1 1 1 1 1 j
v 1 j
w 1 1 1 1 1 1 1 j
v 1 j
w 1 1 1 1 1 1 1 1 j
v 1 j
w 1 1 1 1 1 1 1 1 1 j
3 1 1 1 1 1 1 2
0 1 1 2
0 1 1 1 2
3 1
3 1
3 1 1 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 2
3 1 1 1 2 1 2
3 1
3 1
3 1
3 1
3 1 1 1 1 1 2
3 1 1 1 1 2 1 2
3 1 1 1 1 1 2
3 1 1 1 1 2 1 2
3 1 1 1 1 1 2 1 2
3 1
3 1
3 1 1 1 2
3 1 1 1 1 2 1 2
3 1
3 1
3 1 1 1 1 2
3 1 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 1 2 1 2
3 1 1 1 1 2 1 2
3 1 1 1 1 1 2 1 2
3 1 1 1 1 1 2
3 1
3 1 1 1 1 2
3 1
3 1 1 1 1 1 2
a 1 1 j
a 1 1 j 1 1 2
4 1 j
v 1 1 j
v 1 1 j 1 1 1 2
v 1 1 j 1 1 2
v 1 1 j 1 1 1 2 2
v 1 1 j
v 1 1 j 1 1 1 2
4 1 1 j 1 2
4 1 1 j 1 1 2 2
a 1 1 j 1 2
a 1 1 j 1 1 2 2
v 1 1 j 1 1 2
v 1 1 j 1 1 1 2 2
3 1 1 1 1 1 2
3 1 1 1 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 1 1 1 2
3 1 1 1 1 1 2
3 1 1 1 1 1 2
3 1 1 1 1 1 1 2
3 1
3 1 1 1 1 1 1 2
3 1
3 1 1 1 1 1 1 2
3 1
3 1 1 1 1 1 1 2
s 1 1 j
s 1 1 j
3 1 2 2
3 1 1 1 1 1 2
3 1 1 1 1 1 2
w 1 1 j
w 1 1 j
w 1 1 j 1 1 2
w 1 1 j 1 1 1 2
w 1 1 j
w 1 1 j
s 1 1 j 1 2
s 1 1 j 1 1 2
w 1 1 j 1 1 2
w 1 1 j 1 1 1 2`,
"s390": `0 s390.bdepg
4 extg
5 efpc
3 tnd
4 lcbb
4 ntstg
5 ppa.txassist
12 sfpc
4 tabort
5 begin
0 .nofloat
8 c
6 dc
2 end
4 vaccb
1 cq
2 f
1 g
1 h
1 q
2 q
2 q
1 vgb
1 f
1 g
1 h
1 lb
1 f
1 g
1 h
1 q
2 q
4 bperm
5 ceqbs
2 fs
2 gs
2 hs
2 qs
4 fn
2 hbs
2 fs
2 gs
2 hs
2 lbs
2 fs
2 gs
2 hs
2 qs
3 qs
3 ksm
3 lfnhs
2 ls
5 nf
2 rnfs
5 erimb
1 f
1 g
1 h
4 val
4 faeb
0 s
2 f
0 s
2 h
0 s
2 zb
0 s
2 f
0 s
2 h
0 s
5 cedbs
3 sbs
4 hdbs
3 edbs
3 sbs
4 sbs
5 eeb
0 s
2 f
0 s
2 h
0 s
2 zb
0 s
2 f
0 s
2 h
0 s
4 neb
0 s
2 f
0 s
2 h
0 s
2 zb
0 s
2 f
0 s
2 h
0 s
6 idb
2 sb
3 maxdb
2 sb
4 indb
2 sb
5 tcidb
2 sb
6 gemb
1 f
1 g
1 h
1 q
3 fmab
1 f
1 g
1 h
2 b
1 f
1 g
1 h
4 istrb
0 s
2 f
0 s
2 h
0 s
6 lbb
2 l
1 rl
3 maeb
1 f
1 g
1 h
2 hb
1 f
1 g
1 h
1 q
2 leb
1 f
1 g
1 h
2 hb
1 f
1 g
1 h
1 q
2 ob
1 f
1 g
1 h
3 ob
1 f
1 g
1 h
3 eb
1 f
1 g
1 h
2 hb
1 f
1 g
1 h
1 q
2 leb
1 f
1 g
1 h
2 hb
1 f
1 g
1 h
1 q
2 ob
1 f
1 g
1 h
3 ob
1 f
1 g
1 h
2 slg
4 pdi
2 erm
3 klsf
0 s
2 g
0 s
2 h
0 s
4 sf
0 s
2 g
0 s
2 h
0 s
5 sbcbiq
4 iq
3 cbib
1 f
1 g
1 h
1 q
4 l
0 b
1 d
0 b
3 q
1 ra
0 b
2 d
1 l
0 b
3 tl
1 rcb
0 s
2 f
0 s
2 h
0 s
2 zb
0 s
2 f
0 s
2 h
0 s
4 l
1 sb
1 f
1 h
1 zb
1 f
1 h
5 umb
1 gf
1 h
2 h
1 qf
1 g
5 tm
2 uphb
1 f
1 g
1 h
2 lb
1 f
1 g
1 hb
1 f
1 g
1 h
1 w
2 lb
1 f
1 g
1 h

0 1 0 0 0 0 0 1 0 0 1 0 0 9 0 0 0 0 0 0 5 2 6 6 6 6 4 4 4 4 5 1 0 0 0 0 0 0 0 6 6 6 6 4 4 4 4 6 1 11 0 1 8 0 0 0 0 0 4 0 0 0 0 0 0 6 6 6 6 6 6 0 0 2 1 2 1 26 22 18 22 25 22 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 0 0 0 0 2 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 16 16 16 16 0 0 0 0 58 9 9 9 9 9 9 9 9 9 9 9 9 9 4 4 4 4 21 21 21 21 38 37 58 37 58 9 9 9 9 9 9 9 9 9 9 9 9 9 4 4 4 4 0 0 20 0 0 0 0 0 0 6 6 6 6 6 6 23 1 19 19 19 19 19 5 1 56 1 3 3 1 3 2 1 0 58 0 62 0 62 0 6 6 6 6 6 6 7 0 0 0 3 3 3 0 30 0 30 0 32 0 51 0 0 0 4 4 4 3 3 3 4 1 4 4 4 4

i64 i64 i64
i32
i32
i32 p0 i32
void i64 p0
void i32
void i64
i32 p0 i32
void p0 i32
i32 float0 i64
v16 i8 v16 i8 v16 i8
i128 i128 i128 i128
v4 i32 v4 i32 v4 i32
v2 i64 v2 i64 v2 i64
v8 i16 v8 i16 v8 i16
i128 i128 i128
v2 i64 v16 i8 v16 i8
struct2 v16 i8 i32 v16 i8 v16 i8
struct2 v4 i32 i32 v4 i32 v4 i32
struct2 v2 i64 i32 v2 i64 v2 i64
struct2 v8 i16 i32 v8 i16 v8 i16
struct2 i128 i32 i128 i128
v8 i16 v8 i16 i32
v4 single v8 i16 i32
v8 i16 v4 single v4 single i32
v16 i8 v16 i8 v16 i8 v16 i8 i32
v4 i32 v4 i32 v4 i32 v4 i32 i32
v2 i64 v2 i64 v2 i64 v2 i64 i32
v8 i16 v8 i16 v8 i16 v8 i16 i32
v16 i8 v16 i8 v16 i8 i32
struct2 v16 i8 i32 v16 i8 v16 i8 i32
v4 i32 v4 i32 v4 i32 i32
struct2 v4 i32 i32 v4 i32 v4 i32 i32
v8 i16 v8 i16 v8 i16 i32
struct2 v8 i16 i32 v8 i16 v8 i16 i32
struct2 v2 i64 i32 v2 double v2 double
struct2 v4 i32 i32 v4 single v4 single
v2 double v2 double i32 i32
v4 single v4 single i32 i32
v2 double v2 double v2 double i32
v4 single v4 single v4 single i32
struct2 v2 i64 i32 v2 double i32
struct2 v4 i32 i32 v4 single i32
v16 i8 v8 i16
v4 i32 v16 i8
v2 i64 v16 i8
v8 i16 v16 i8
i128 v16 i8
v8 i16 v16 i8 v16 i8 v8 i16
v2 i64 v4 i32 v4 i32 v2 i64
i128 v2 i64 v2 i64 i128
v4 i32 v8 i16 v8 i16 v4 i32
v8 i16 v16 i8 v16 i8
v2 i64 v4 i32 v4 i32
i128 v2 i64 v2 i64
v4 i32 v8 i16 v8 i16
v16 i8 v16 i8
struct2 v16 i8 i32 v16 i8
v4 i32 v4 i32
struct2 v4 i32 i32 v4 i32
v8 i16 v8 i16
struct2 v8 i16 i32 v8 i16
v16 i8 p0 i32
v16 i8 i32 p0
v16 i8 v16 i8 v16 i8 v16 i8
v4 i32 v4 i32 v4 i32 v4 i32
v2 i64 v2 i64 v2 i64 v2 i64
v8 i16 v8 i16 v8 i16 v8 i16
i128 v2 i64 v2 i64 i128 i32
v2 i64 v2 i64 v2 i64 i32
v8 i16 v4 i32 v4 i32
struct2 v8 i16 i32 v4 i32 v4 i32
v4 i32 v2 i64 v2 i64
struct2 v4 i32 i32 v2 i64 v2 i64
v16 i8 v8 i16 v8 i16
struct2 v16 i8 i32 v8 i16 v8 i16
void v16 i8 i32 p0
struct2 v16 i8 i32 v16 i8 v16 i8 v16 i8 i32
struct2 v4 i32 i32 v4 i32 v4 i32 v4 i32 i32
struct2 v8 i16 i32 v8 i16 v8 i16 v8 i16 i32
struct2 v16 i8 i32 v16 i8 v16 i8 v16 i8
struct2 v16 i8 i32 v4 i32 v4 i32 v16 i8
struct2 v16 i8 i32 v8 i16 v8 i16 v16 i8
v4 i32 v16 i8 v16 i8
v2 i64 v8 i16 v8 i16
i128 v4 i32 v4 i32
i32 v16 i8 v16 i8
v2 i64 v4 i32
i128 v2 i64
v4 i32 v8 i16

d 1
8 1
d 1
d 1 1 2
2m 1
8 1
3u 1
3v 1
3v 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1 1 2
d 1 1 2
d 1 1 1 2
d 1 1 1 1 2
d 1 1 1 1 2
d 1 1 1 1 2
d 1 1 1 1 2
d 1 1 1 2
d 1 1 1 2
d 1 1 1 2
d 1 1 1 2
d 1 1 1 2
d 1 1 1 2
d 1
d 1
d 1 1 2 2
d 1 1 2 2
d 1 1 1 2
d 1 1 1 2
d 1 1 2
d 1 1 2
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
4 1 1 2
4 1
d 1
d 1
d 1
d 1
d 1 1 1 1 2
d 1 1 1 2
d 1
d 1
d 1
d 1
d 1
d 1
2m 1
d 1 1 1 1 2
d 1 1 1 1 2
d 1 1 1 1 2
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1`,
"spv": `0 spv.all
0 oca
0 .array
11 ny
2 ssign.aliasing.decoration
19 decoration
10 fpmaxerror.decoration
21 name
4 ptr.type
8 type
8 ume
6 bitcast
7 cmpxchg
6 onst.composite
14 ross
5 ddx
0 .coarse
6 fine
6 y
0 .coarse
6 fine
7 egrees
6 iscard
4 tance
7 ot4add.i8packed
8 u8packed
16 expect
4 tractelt
3 v
8 faceforward
10 dot
3 irstbitlow
3 shigh
5 uhigh
12 lattened.thread.id.in.group
27 rac
3 width
6 generic.cast.to.ptr.explicit
26 p
2 lobal.offset
6 size
10 roup.id
2 memory.barrier.with.group.sync
36 init.global
9 line.asm
8 sertelt
3 v
6 sinf
3 nan
5 length
4 rp
3 ifetime.end
3 start
13 oad
2 op.merge
10 nclamp
5 ormalize
8 um.subgroups
9 workgroups
14 ptrcast
6 ushconstant.getpointer
23 radians
6 eflect
4 ract
5 source.counterhandlefrombinding
7 implicitbinding
32 getdimensions.x
12 pointer
10 handlefrombinding
7 implicitbinding
25 load.typedbuffer
16 nonuniformindex
15 store.typedbuffer
17 updatecounter
21 sqrt
5 saturate
7 clamp
5 dot
3 election.merge
14 ign
3 moothstep
9 tep
2 ore
4 ubgroup.id
2 local.invocation.id
19 max.size
8 size
12 witch
6 thread.id
0 .in.group
17 rack.constant
14 uclamp
5 dot
3 ndef
3 packhalf2x16
12 reachable
7 f.global
12 value.md
8 wave.active.countbits
15 ll
2 ny
3 ballot
6 get.lane.count
14 is.first.lane
13 readlane
6 duce.max
2 in
3 sum
3 umax
2 in
15 orkgroup.size

0 0 0 3 0 0 1 1 0 2 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 1 0 0 0 0 0 0 1 1 0 11 12 0 0 0 1 1 0 0 0 0 0 0 1 0 16 0 1 0 0 0 17 0 15 0 0 5 0 0 0 1 0 0 0 1 0 0 0 0 11 30 0 0 0 0 25 0 0 23 1 1 1 0 24 1 0 11 11 0 0 0 0 0 0 0 1 0 0 0 0 0 1 1 1 1 16

i1 any0
any0 i8
any0 int1 i8
void any0 i32 metadata
void any0 metadata
void any0 metadata i32
void i1
any0 any1
i32 any0 ...
any0 ...
float0 same0 same0
float0 same0
same0 float0
void
element0 float0 same0
i32 i32 i32 i32
int0 same0 same0
any0 any1 int2
any0 i32 ...
same0 float0 same0 same0
element0 float0 shape0 element0
shape0 i32 int0
i32
pointer0 p4
pointer0 i1 any1 ...
int0 i32
void
void any0 any1
void metadata metadata ...
any0 any1 any2 int3
i32 i32 any0 ...
shape0 i1 float0
element0 float0
void i64 pointer0
i32 pointer0 i16 i8
void ...
float0 same0 same0 same0
i32
any0 any1 metadata i32
pointer0 any1
same0 float0 same0
same0 float0 same0 float1
any0 any1 i32 i32
i32 any0
pointer0 any1 i32
any0 i32 i32 i32 i32 p0
any0 any1 i32
i32 i32
void any0 i32 vector1
i32 any0 i8
int0 same0 same0 same0
element0 int0 shape0 element0
void any0 i32
shape0 i32 any0
same0 same0 float0
void any0 pointer1 i16 i8
void any0 ...
any0 any1 metadata
i32
float0 i32
void
void any0
void metadata
i32 i1
i1 i1
v4 i32 i1
i32
i1
any0 same0 i32
any0 same0

3 1
8 1 2
8 1 1 2
8 1 1 2
8 1
8 1 1 1 2
8 1
8 1
8 1
8 1
3 1
3 1
3 1
a 1
3 1
3 1
8 1
8 1
8 1
3 1
3 1
3 1
2k 1
3 5
8 1 2
2k 1
24 1
8 1
8 1
8 1
8 1
3 1
3 1
3w 1 2 j
8 1 1 2 2
8 1
3 1
2k 5
8 1 1 1 2
3 1
3 1
3 1
3 1
v 1
3 1
3 1
a 1
3 1
a 1
13 1
3 1
3 1
8 1 1 2
3 1
3 1
8 1 1 1 2 2
8 1
8 1
8 1
3 1
8 1
8 1
8 1
m 1
m 1
m 1
24 1
24 1
m 1
m 1`,
"ve": `0 ve.vl.andm.MMM
3 mmm
8 eqvm.MMM
3 mmm
7 xtract.vm512l
1 u
14 fencec.s
3 i
1 m.s
7 idcr.sss
9 insert.vm512l
1 u
13 lcr.sss
6 sv.vvss
7 vm.MMss
4 mmss
6 sd.svs
5 l.svs
5 s.svs
7 zvm.sml
8 negm.MM
2 mm
6 ndm.MMM
3 mmm
8 orm.MMM
3 mmm
7 pack.f32a
1 p
8 cvm.sml
7 fchv.ssl
4 nc.ssl
10 vadds.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
7 u.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
9 nd.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
9 brd.vsMvl
3 l
1 vl
6 v.vvMvl
3 l
1 vl
5 lo.vvl
1 mvl
3 vl
7 up.vvl
1 mvl
3 vl
10 cmps.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
7 u.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
9 vtsw.vvl
1 vl
7 ws.vvMvl
3 l
1 vl
5 rz.vvMvl
3 l
1 vl
12 eqv.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
9 fadd.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
9 cmp.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
9 mad.vsvvMvl
3 l
1 vl
5 vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
8 x.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
8 in.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
8 kaf.Ml
4 t.Ml
5 seq.MvMl
2 l
4 nan.MvMl
2 l
9 ge.MvMl
2 l
4 nan.MvMl
2 l
8 t.MvMl
2 l
4 nan.MvMl
2 l
9 le.MvMl
2 l
4 nan.MvMl
2 l
8 oeq.mvl
1 ml
5 nan.mvl
1 ml
10 ge.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 le.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 nan.mvl
1 ml
7 e.mvl
1 ml
5 nan.mvl
1 ml
9 um.mvl
1 ml
9 t.MvMl
2 l
4 nan.MvMl
2 l
9 nan.MvMl
2 l
6 e.MvMl
2 l
4 nan.MvMl
2 l
8 um.MvMl
2 l
7 upeq.mvl
1 ml
5 nan.mvl
1 ml
10 ge.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 le.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 nan.mvl
1 ml
7 e.mvl
1 ml
5 nan.mvl
1 ml
9 um.mvl
1 ml
11 weq.MvMl
2 l
4 nan.MvMl
2 l
9 ge.MvMl
2 l
4 nan.MvMl
2 l
8 t.MvMl
2 l
4 nan.MvMl
2 l
9 le.MvMl
2 l
4 nan.MvMl
2 l
8 oeq.mvl
1 ml
5 nan.mvl
1 ml
10 ge.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 le.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 nan.mvl
1 ml
7 e.mvl
1 ml
5 nan.mvl
1 ml
9 um.mvl
1 ml
9 t.MvMl
2 l
4 nan.MvMl
2 l
9 nan.MvMl
2 l
6 e.MvMl
2 l
4 nan.MvMl
2 l
8 um.MvMl
2 l
7 upeq.mvl
1 ml
5 nan.mvl
1 ml
10 ge.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 le.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 nan.mvl
1 ml
7 e.mvl
1 ml
5 nan.mvl
1 ml
9 um.mvl
1 ml
12 sb.vsvvMvl
3 l
1 vl
5 vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
9 ul.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
9 nmad.vsvvMvl
3 l
1 vl
5 vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
9 sb.vsvvMvl
3 l
1 vl
5 vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
11 sub.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
10 ldz.vvMvl
3 l
1 vl
5 lo.vvl
1 mvl
3 vl
7 up.vvl
1 mvl
3 vl
10 maxs.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
9 ins.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
10 or.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
8 pcnt.vvMvl
3 l
1 vl
5 lo.vvl
1 mvl
3 vl
7 up.vvl
1 mvl
3 vl
11 rcp.vvl
1 vl
7 sqrt.vvl
1 vl
5 nex.vvl
1 vl
13 seq.vl
1 vl
4 lo.vl
1 vl
6 up.vl
1 vl
8 la.vvsMvl
3 l
1 vl
3 vMvl
3 l
1 vl
7 l.vvsMvl
3 l
1 vl
3 vMvl
3 l
1 vl
8 ra.vvsMvl
3 l
1 vl
3 vMvl
3 l
1 vl
7 l.vvsMvl
3 l
1 vl
3 vMvl
3 l
1 vl
8 ubs.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
7 u.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
10 xor.vsvMvl
3 l
1 vl
4 vvMvl
3 l
1 vl
11 scr.sss
6 vm.sMs
2 ms
5 ob
4 tovm.sml
7 scr.ssss
9 vaddsl.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 wsx.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
8 zx.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 ul.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 w.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 nd.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
9 brdd.vsl
1 mvl
3 vl
6 l.vsl
1 mvl
3 vl
6 s.vsl
1 mvl
3 vl
6 w.vsl
1 mvl
3 vl
7 v.vvl
1 mvl
3 vl
8 cmpsl.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 wsx.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
8 zx.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 ul.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 w.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 p.vvmvl
7 vtdl.vvl
1 vl
6 s.vvl
1 vl
6 w.vvl
1 vl
7 ld.vvl
1 mvl
3 vl
5 rz.vvl
1 mvl
3 vl
9 sd.vvl
1 vl
6 w.vvl
1 vl
7 wdsx.vvl
1 mvl
3 vl
5 rz.vvl
1 mvl
3 vl
9 zx.vvl
1 mvl
3 vl
5 rz.vvl
1 mvl
3 vl
10 ssx.vvl
1 mvl
3 vl
5 rz.vvl
1 mvl
3 vl
9 zx.vvl
1 mvl
3 vl
5 rz.vvl
1 mvl
3 vl
14 divsl.vsvl
1 mvl
3 vl
4 vsl
1 mvl
3 vl
3 vl
1 mvl
3 vl
7 wsx.vsvl
1 mvl
3 vl
4 vsl
1 mvl
3 vl
3 vl
1 mvl
3 vl
8 zx.vsvl
1 mvl
3 vl
4 vsl
1 mvl
3 vl
3 vl
1 mvl
3 vl
10 ul.vsvl
1 mvl
3 vl
4 vsl
1 mvl
3 vl
3 vl
1 mvl
3 vl
7 w.vsvl
1 mvl
3 vl
4 vsl
1 mvl
3 vl
3 vl
1 mvl
3 vl
11 eqv.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
8 x.vvmvl
8 faddd.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 s.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 cmpd.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 s.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 divd.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 s.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 madd.vsvvl
1 mvl
3 vl
5 vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
8 s.vsvvl
1 mvl
3 vl
5 vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
9 xd.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 s.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
9 ind.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 s.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
9 kdeq.mvl
1 ml
5 nan.mvl
1 ml
10 ge.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 le.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 nan.mvl
1 ml
7 e.mvl
1 ml
5 nan.mvl
1 ml
9 um.mvl
1 ml
9 laf.ml
4 t.ml
5 eq.mvl
1 ml
5 nan.mvl
1 ml
10 ge.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 le.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 nan.mvl
1 ml
7 e.mvl
1 ml
5 nan.mvl
1 ml
9 um.mvl
1 ml
9 seq.mvl
1 ml
5 nan.mvl
1 ml
10 ge.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 le.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 nan.mvl
1 ml
7 e.mvl
1 ml
5 nan.mvl
1 ml
9 um.mvl
1 ml
9 weq.mvl
1 ml
5 nan.mvl
1 ml
10 ge.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 le.mvl
1 ml
5 nan.mvl
1 ml
9 t.mvl
1 ml
5 nan.mvl
1 ml
10 nan.mvl
1 ml
7 e.mvl
1 ml
5 nan.mvl
1 ml
9 um.mvl
1 ml
10 sbd.vsvvl
1 mvl
3 vl
5 vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
8 s.vsvvl
1 mvl
3 vl
5 vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 uld.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 s.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 nmadd.vsvvl
1 mvl
3 vl
5 vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
8 s.vsvvl
1 mvl
3 vl
5 vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 sbd.vsvvl
1 mvl
3 vl
5 vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
8 s.vsvvl
1 mvl
3 vl
5 vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
12 rmaxdfst.vvl
1 vl
8 lst.vvl
1 vl
9 sfst.vvl
1 vl
8 lst.vvl
1 vl
11 indfst.vvl
1 vl
8 lst.vvl
1 vl
9 sfst.vvl
1 vl
8 lst.vvl
1 vl
13 sqrtd.vvl
1 vl
6 s.vvl
1 vl
9 ubd.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 s.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
8 md.vvl
1 ml
6 s.vvl
1 ml
10 gt.vvssl
1 ml
1 vl
3 vl
7 lsx.vvssl
1 ml
1 vl
3 vl
7 nc.vvssl
1 ml
1 vl
3 vl
11 zx.vvssl
1 ml
1 vl
3 vl
7 nc.vvssl
1 ml
1 vl
3 vl
12 nc.vvssl
1 ml
1 vl
3 vl
9 u.vvssl
1 ml
1 vl
3 vl
7 nc.vvssl
1 ml
1 vl
3 vl
12 ld.vssl
1 vl
6 2d.vssl
1 vl
6 nc.vssl
1 vl
10 l2dsx.vssl
1 vl
6 nc.vssl
1 vl
10 zx.vssl
1 vl
6 nc.vssl
1 vl
12 sx.vssl
1 vl
6 nc.vssl
1 vl
10 zx.vssl
1 vl
6 nc.vssl
1 vl
11 nc.vssl
1 vl
8 u.vssl
1 vl
6 2d.vssl
1 vl
6 nc.vssl
1 vl
10 nc.vssl
1 vl
9 z.vvl
1 mvl
3 vl
8 maxsl.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 wsx.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
8 zx.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
12 insl.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 wsx.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
8 zx.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
12 rg.vsvml
1 vl
5 vvml
1 vl
7 w.vsvMl
1 vl
5 vvMl
1 vl
10 ulsl.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
6 w.vsvl
1 vl
4 vvl
1 vl
8 wsx.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
8 zx.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 ul.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 w.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 v.vsvl
1 mvl
3 vl
8 or.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
8 pcnt.vvl
1 mvl
3 vl
9 rand.vvl
1 ml
8 cpd.vvl
1 vl
6 s.vvl
1 vl
8 maxslfst.vvl
1 vl
8 lst.vvl
1 vl
9 wfstsx.vvl
1 vl
7 zx.vvl
1 vl
10 lstsx.vvl
1 vl
7 zx.vvl
1 vl
14 inslfst.vvl
1 vl
8 lst.vvl
1 vl
9 wfstsx.vvl
1 vl
7 zx.vvl
1 vl
10 lstsx.vvl
1 vl
7 zx.vvl
1 vl
15 or.vvl
1 ml
7 sqrtd.vvl
1 vl
5 nex.vvl
1 vl
9 s.vvl
1 vl
5 nex.vvl
1 vl
13 xor.vvl
1 ml
9 sc.vvssl
1 ml
7 l.vvssl
1 ml
7 nc.vvssl
1 ml
7 ot.vvssl
1 ml
11 ot.vvssl
1 ml
10 nc.vvssl
1 ml
7 ot.vvssl
1 ml
11 ot.vvssl
1 ml
9 u.vvssl
1 ml
7 nc.vvssl
1 ml
7 ot.vvssl
1 ml
11 ot.vvssl
1 ml
11 eq.vl
1 vl
6 fa.vvssl
1 mvl
3 vl
9 hf.vvvsl
1 vl
9 lal.vvsl
1 mvl
3 vl
3 vl
1 mvl
3 vl
7 wsx.vvsl
1 mvl
3 vl
3 vl
1 mvl
3 vl
8 zx.vvsl
1 mvl
3 vl
3 vl
1 mvl
3 vl
10 l.vvsl
1 mvl
3 vl
3 vl
1 mvl
3 vl
8 ral.vvsl
1 mvl
3 vl
3 vl
1 mvl
3 vl
7 wsx.vvsl
1 mvl
3 vl
3 vl
1 mvl
3 vl
8 zx.vvsl
1 mvl
3 vl
3 vl
1 mvl
3 vl
10 l.vvsl
1 mvl
3 vl
3 vl
1 mvl
3 vl
8 t.vssl
1 ml
6 2d.vssl
1 ml
6 nc.vssl
1 ml
6 ot.vssl
1 ml
10 ot.vssl
1 ml
10 l.vssl
1 ml
6 2d.vssl
1 ml
6 nc.vssl
1 ml
6 ot.vssl
1 ml
10 ot.vssl
1 ml
10 nc.vssl
1 ml
6 ot.vssl
1 ml
10 ot.vssl
1 ml
9 nc.vssl
1 ml
6 ot.vssl
1 ml
10 ot.vssl
1 ml
8 u.vssl
1 ml
6 2d.vssl
1 ml
6 nc.vssl
1 ml
6 ot.vssl
1 ml
10 ot.vssl
1 ml
10 nc.vssl
1 ml
6 ot.vssl
1 ml
10 ot.vssl
1 ml
10 ubsl.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 wsx.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
8 zx.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 ul.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
7 w.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
9 ml.vvl
1 ml
6 wsx.vvl
1 ml
7 zx.vvl
1 ml
11 xor.vsvl
1 mvl
3 vl
4 vvl
1 mvl
3 vl
10 xorm.MMM
3 mmm

0 0 2 2 0 1 0 0 2 0 0 1 0 0 0 0 0 0 0 0 0 0 17 17 2 2 0 0 7 0 1 0 0 0 0 0 0 6 6 6 6 6 6 6 6 6 6 6 6 0 0 7 0 0 7 2 0 3 3 3 3 11 6 11 11 5 11 6 6 6 6 6 6 8 3 9 3 3 3 3 3 8 8 8 8 5 8 6 6 6 6 6 6 6 6 6 6 6 6 0 5 0 0 0 0 0 8 0 13 13 10 13 13 7 6 6 6 6 6 6 0 1 0 0 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 4 4 2 2 2 2 2 2 2 2 2 2 4 4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 4 4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 4 4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 4 4 2 2 2 2 2 2 2 2 2 2 4 4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 18 10 18 18 18 18 18 13 18 18 18 10 18 18 7 13 5 13 13 13 13 13 8 13 9 9 9 9 9 9 9 9 9 13 13 10 13 13 7 20 20 4 2 21 3 3 3 3 9 9 9 9 5 9 6 6 6 6 6 6 6 6 6 6 6 6 9 9 4 2 9 3 3 3 3 3 2 2 2 2 2 0 3 2 2 2 2 0 0 16 10 7 10 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 13 13 13 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 0 0 0 48 32 0 11 0 12 11 0 12 0 0 0 6 6 6 6 6 6 6 6 6 9 9 9 6 6 6 9 9 9 6 6 6 9 9 9 6 6 6 0 0 0 39 0 11 0 0 0 0 0 19 31 33 17 10 19 19 4 19 19 9 21 21 6 6 6 6 6 6 6 6 6 9 9 9 6 6 6 9 9 9 6 6 6 10 11 5 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 11 11 11 31 0 32 7 11 11 14 14 14 0 0 0 9 9 9 9 9 9 9 9 9 9 9 9 15 15 15 15 15 15 9 9 9 15 15 15 15 15 15 9 9 9 15 15 15 6 6 6 16 25 0 0 7 7 7 23 0 0 6 6 6 9 9 9 6 6 6 9 9 9 6 6 6 9 9 9 6 6 6 9 9 9 6 6 6 7 0 0 0 0 0 7 0 49 12 0 0 0 0 0 9 9 9 21 21 17 19 19 8 21 21 16 6 6 6 9 9 9 6 6 6 9 9 9 6 6 6 61 61 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 1 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 10 24 24 24 24 24 10 19 19 15 24 24 24 24 24 9 9 9 24 24 17 22 22 8 24 24 16 6 6 6 7 21 21 21 21 21 7 16 16 12 21 21 21 21 21 9 9 9 15 15 15 15 15 15 9 9 9 15 15 15 15 15 15 9 9 9 38 18 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 22 22 19 4 20 9 22 22 17 6 6 6 10 0 2 2 0 0 0 0 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 0 0 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 8 33 12 36 36 36 4 15 15 42 42 42 6 6 6 6 6 6 6 6 6 9 9 9 6 6 6 9 9 9 6 6 6 6 6 6 6 6 6 0 9 0 5 0 0 0 65 15 8 15 12 9 12 15 14 5 4 4 15 5 5 6 6 6 6 6 6 6 6 9 9 9 6 6 6 9 9 9 6 6 6 6 6 6 9 9 9 9 9 9 17 17 5 3 24 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 3 0 0 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 70 5 0 0 0 0 0 59 59 59 14 17 17 59 59 59 6 6 6 6 6 6 6 6 6 9 9 9 6 6 6 6 6 6 6 6 6 9 9 9 6 6 6 6 6 6 6 6 6 9 9 9 6 6 6 0 0 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 25 25 25 8 8 8 28 28 28 6 6 6 6 6 6 6 6 6 9 9 9 6 6 6 9 9 9 6 6 6 23 27 2 2 2 2 11 11 11 8 8 8 92 92

v512 i1 v512 i1 v512 i1
v256 i1 v256 i1 v256 i1
v256 i1 v512 i1
void i32
void
i64 i64 i32
v512 i1 v512 i1 v256 i1
i64 i64 i64
v256 double v256 double i32 i64
v512 i1 v512 i1 i64 i64
v256 i1 v256 i1 i64 i64
double v256 double i32
i64 v256 double i32
single v256 double i32
i64 v256 i1 i32
v512 i1 v512 i1
v256 i1 v256 i1
i64 p0
i64 p0 p0
void i64 p0 i32
v256 double i64 v256 double v512 i1 v256 double i32
v256 double i64 v256 double i32
v256 double i64 v256 double v256 double i32
v256 double v256 double v256 double v512 i1 v256 double i32
v256 double v256 double v256 double i32
v256 double v256 double v256 double v256 double i32
v256 double i64 v512 i1 v256 double i32
v256 double i64 i32
v256 double v256 double v512 i1 v256 double i32
v256 double v256 double i32
v256 double v256 double v256 i1 v256 double i32
v256 double i64 v256 double v256 double v512 i1 v256 double i32
v256 double i64 v256 double v256 double v256 double i32
v256 double v256 double i64 v256 double v512 i1 v256 double i32
v256 double v256 double i64 v256 double i32
v256 double v256 double i64 v256 double v256 double i32
v256 double v256 double v256 double v256 double v512 i1 v256 double i32
v256 double v256 double v256 double v256 double v256 double i32
v512 i1 i32
v512 i1 v256 double v512 i1 i32
v512 i1 v256 double i32
v256 i1 v256 double i32
v256 i1 v256 double v256 i1 i32
v256 double i32
v256 double v256 double i64 v512 i1 v256 double i32
v256 double v256 double i64 i32
void i64 i64 i64
i64 v512 i1 i64
i64 v256 i1 i64
i64 i64 i64 i64
v256 double i64 v256 double v256 i1 v256 double i32
v256 double v256 double v256 double v256 i1 v256 double i32
v256 double i32 v256 double i32
v256 double i32 v256 double v256 i1 v256 double i32
v256 double i32 v256 double v256 double i32
v256 double double i32
v256 double double v256 i1 v256 double i32
v256 double double v256 double i32
v256 double i64 v256 i1 v256 double i32
v256 double single i32
v256 double single v256 i1 v256 double i32
v256 double single v256 double i32
v256 double i32 i32
v256 double i32 v256 i1 v256 double i32
v256 double v256 double i64 v256 i1 v256 double i32
v256 double v256 double i32 i32
v256 double v256 double i32 v256 i1 v256 double i32
v256 double v256 double i32 v256 double i32
v256 double double v256 double v256 i1 v256 double i32
v256 double double v256 double v256 double i32
v256 double single v256 double v256 i1 v256 double i32
v256 double single v256 double v256 double i32
v256 double double v256 double v256 double v256 i1 v256 double i32
v256 double double v256 double v256 double v256 double i32
v256 double v256 double double v256 double i32
v256 double v256 double double v256 double v256 i1 v256 double i32
v256 double v256 double double v256 double v256 double i32
v256 double v256 double v256 double v256 double v256 i1 v256 double i32
v256 double single v256 double v256 double v256 i1 v256 double i32
v256 double single v256 double v256 double v256 double i32
v256 double v256 double single v256 double i32
v256 double v256 double single v256 double v256 i1 v256 double i32
v256 double v256 double single v256 double v256 double i32
v256 i1 i32
v256 double v256 double v256 i1 i32
v256 double v256 double i64 i64 i32
v256 double v256 double i64 i64 v256 i1 i32
v256 double v256 double i64 i64 v256 i1 v256 double i32
v256 double v256 double i64 i64 v256 double i32
v256 double i64 p0 i32
v256 double i64 p0 v256 double i32
v256 double i64 v256 double v256 i1 i32
v256 double v256 double v256 double v256 i1 i32
v256 double i32 v256 double v512 i1 i32
v256 double i32 v256 double v512 i1 v256 double i32
v256 double v256 double v256 double v512 i1 i32
void v256 double v256 double i64 i64 i32
void v256 double v256 double i64 i64 v256 i1 i32
v256 double v256 double i64 i64 i32
v256 double v256 double i64 i64 v256 i1 v256 double i32
v256 double v256 double i64 i64 v256 double i32
v256 double v256 double v256 double i64 i32
v256 double v256 double v256 double i64 v256 double i32
void v256 double i64 p0 i32
void v256 double i64 p0 v256 i1 i32

d 1
d 1
d 1
8 1
8 1
8 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
v 1
v 1
3x 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
8 1
d 1
d 1
8 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
d 1
v 1
v 1
v 1
v 1
v 1
v 1
d 1
d 1
d 1
d 1
d 1
19 1
19 1
d 1
d 1
d 1
d 1
d 1
19 1
19 1`,
"wasm": `0 wasm.alltrue
6 nytrue
6 vgr.unsigned
13 bitmask
4 select
9 catch
5 dot
3 extadd.pairwise.signed
6 unsigned
21 ract.lane.f16x8
18 get.ehselector
9 xception
13 landingpad.index
15 oadf16.f32
10 sda
4 memory.atomic.notify
6 wait32
2 64
13 grow
4 size
11 narrow.signed
6 unsigned
15 pmax
2 in
4 q15mulr.sat.signed
18 ref.is_null.exn
1 tern
6 func
12 null.exn
1 tern
6 func
9 test.func
11 laxed.dot.bf16x8.add.f32
14 i8x16.i7x16.add.signed
10 signed
22 laneselect
10 madd
2 x
2 in
3 nmadd
5 q15mulr.signed
14 swizzle
7 trunc.signed
0 .zero
11 unsigned
0 .zero
25 place.lane.f16x8
16 throw
7 shuffle
6 plat.f16x8
10 toref16.f32
11 wizzle
7 table.copy
4 fill.exnref
4 ternref
9 funcref
12 get.exnref
4 ternref
9 funcref
10 row.exnref
4 ternref
9 funcref
12 set.exnref
4 ternref
9 funcref
10 ize
9 hrow
4 ls.align
5 base
4 size
7 runc.saturate.signed
6 unsigned
16 igned
6 unsigned

0 1 0 2 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 1 18 1 0 0 0 0 0 0 0 0 0 0 0 28 1 13 1 2 13 0 0 0 2 2 0 0 0 0 0 8 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 0 1 0 1

i32 vector0
vector0 same0 same0
vector0 same0 same0 same0
p0 i32
v4 i32 v8 i16 v8 i16
vector0 subdivide0,1
single v8 half i32
i32 token
p0 token
void token i32
single p0
p0
i32 p0 i32
i32 p0 i32 i64
i32 p0 i64 i64
int0 i32 same0
int0 i32
vector0 vector1 same1
v8 i16 v8 i16 v8 i16
i32
i32 p10
i32 p20
void
p10
p20
i32 p0 ...
v4 single v8 i16 v8 i16 v4 single
v4 i32 v16 i8 v16 i8 v4 i32
v8 i16 v16 i8 v16 i8
v16 i8 v16 i8 v16 i8
v4 i32 v4 single
v4 i32 v2 double
v8 half v8 half i32 single
void
v16 i8 v16 i8 v16 i8 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
v8 half single
void single p0
void p1 p1 i32 i32 i32
void p1 i32 i32
void p1 i32 p10 i32
void p1 i32 p20 i32
p1 i32
p10 p1 i32
p20 p1 i32
i32 p1 i32
i32 p1 p10 i32
i32 p1 p20 i32
void p1 i32
void p1 i32 p10
void p1 i32 p20
i32 p1
void i32 p0
int0
p0
int0 float1
int0 float1

0 1
0 1
0 1
a 1 2
0 1
0 1
0 1
a 1
a 1
3 1 1 2
4 1
3 1
3y 1 j
3x 1 g
3x 1 g
a 1
v 1
0 1
0 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
0 1
0 1
0 1
0 1
0 1
0 1
0 1
3z 1
0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
0 1
2m 1
a 1
a 1
a 1
a 1
v 1
v 1
v 1
a 1
a 1
a 1
w 1
w 1
w 1
v 1
3z 1 2
0 1
v 1
0 1
d 1`,
"x86": `0 x86.aadd32
2 64
4 nd32
2 64
5 ddcarry.32
2 64
10 esdec128kl
5 256kl
5 wide128kl
5 256kl
12 enc128kl
5 256kl
5 wide128kl
5 256kl
12 ni.aesdec
0 .256
3 512
4 last
0 .256
3 512
11 enc
0 .256
3 512
4 last
0 .256
3 512
11 imc
3 keygenassist
20 or32
2 64
4 tomic.add.cc
5 nd.cc
6 btc
0 .rm
4 r
0 .rm
4 s
0 .rm
6 or.cc
5 sub.cc
6 xor.cc
12 vx.addsub.pd.256
5 s.256
13 blendv.pd.256
5 s.256
13 cmp.pd.256
5 s.256
9 vt.pd2.ps.256
7 dq.256
8 s2dq.256
10 t.pd2dq.256
8 s2dq.256
14 dp.ps.256
9 hadd.pd.256
5 s.256
10 sub.pd.256
5 s.256
11 ldu.dq.256
10 maskload.pd
0 .256
5 s
0 .256
11 store.pd
0 .256
5 s
0 .256
14 x.pd.256
5 s.256
9 in.pd.256
5 s.256
9 ovmsk.pd.256
5 s.256
13 ptestc.256
5 nzc.256
7 z.256
10 rcp.ps.256
9 ound.pd.256
5 s.256
11 sqrt.ps.256
12 vpermilvar.pd
0 .256
5 s
0 .256
16 testc.pd
0 .256
5 s
0 .256
8 nzc.pd
0 .256
5 s
0 .256
10 z.pd
0 .256
5 s
0 .256
12 zeroall
3 upper
11 10.fpclass.bf16.128
3 256
3 512
16 mask.getexp.bf16.128
3 256
3 512
12 mant.bf16.128
3 256
3 512
16 rcp.bf16.128
3 256
3 512
11 educe.bf16.128
3 256
3 512
14 ndscale.bf16.128
3 256
3 512
16 sqrt.bf16.128
3 256
3 512
14 scalef.bf16.128
3 256
3 512
15 vcvt2ps2phx.128
3 256
3 512
11 biasph2bf8128
3 256
3 512
3 s128
3 256
3 512
7 hf8128
3 256
3 512
3 s128
3 256
3 512
14 hf82ph128
3 256
3 512
9 ph2bf8128
3 256
3 512
3 s128
3 256
3 512
7 hf8128
3 256
3 512
3 s128
3 256
3 512
7 ibs128
3 256
3 512
5 ubs128
3 256
3 512
9 s2ibs128
3 256
3 512
5 ubs128
3 256
3 512
10 tpd2dqs.128
3 256
3 round.512
13 qqs.128
3 256
3 round.512
13 udqs.128
3 256
3 round.512
13 qqs.128
3 256
3 round.512
16 h2ibs128
3 256
3 512
5 ubs128
3 256
3 512
9 s2dqs.128
3 256
3 round.512
13 ibs128
3 256
3 512
5 ubs128
3 256
3 512
7 qqs.128
3 256
3 round.512
13 udqs.128
3 256
3 round.512
13 qqs.128
3 256
3 round.512
21 minmaxpd.round
6 128
3 256
4 h.round
6 128
3 256
4 s.round
6 128
3 256
5 sd.round
7 h.round
7 s.round
20 vaddbf16128
3 256
3 512
7 pd256
4 h256
4 s256
8 comisbf16eq
2 ge
1 t
2 le
1 t
2 neq
11 vt2ph2bf8128
3 256
3 512
3 s128
3 256
3 512
7 hf8128
3 256
3 512
3 s128
3 256
3 512
11 bf162ibs128
3 256
3 512
5 ubs128
3 256
3 512
12 tbf162ibs128
3 256
3 512
5 ubs128
3 256
3 512
12 sd2sis
0 64
5 usis
0 64
8 s2sis
0 64
5 usis
0 64
13 divbf16128
3 256
3 512
9 pphps.128
3 256
3 512
10 fmadd132bf16128
3 256
3 512
10 213bf16128
3 256
9 31bf16128
3 256
3 512
13 sub132bf16128
3 256
3 512
10 213bf16128
3 256
3 512
9 31bf16128
3 256
3 512
14 nmadd132bf16128
3 256
3 512
10 213bf16128
3 256
3 512
9 31bf16128
3 256
3 512
13 sub132bf16128
3 256
3 512
10 213bf16128
3 256
3 512
9 31bf16128
3 256
3 512
16 maxbf16128
3 256
3 512
9 inbf16128
3 256
3 512
7 maxbf16128
3 256
3 512
7 pd128
3 256
4 h128
3 256
4 s128
3 256
10 ovrsb128
3 256
3 512
4 d128
3 256
3 512
4 q128
3 256
3 512
4 w128
3 256
3 512
8 psadbw.512
10 ulbf16128
3 256
3 512
10 pdpbssd.512
4 s.512
7 ud.512
4 s.512
8 uud.512
4 s.512
9 wsud.512
4 s.512
8 usd.512
4 s.512
7 ud.512
4 s.512
12 subbf16128
3 256
3 512
14 2.gather.d.d
0 .256
5 pd
0 .256
5 s
0 .256
6 q
0 .256
7 q.d
0 .256
5 pd
0 .256
5 s
0 .256
6 q
0 .256
14 maskload.d
0 .256
5 q
0 .256
10 store.d
0 .256
5 q
0 .256
14 psadbw
7 packssdw
2 wb
4 usdw
2 wb
6 vg.b
1 w
5 blendvb
7 ermd
1 ps
5 hadd.d
1 sw
2 w
5 sub.d
1 sw
2 w
6 madd.ub.sw
5 wd
6 ovmskb
6 ul.hr.sw
6 h.w
2 u.w
7 sad.bw
5 huf.b
5 ign.b
1 d
1 w
5 ll.d
1 q
1 w
2 i.d
1 q
1 w
3 v.d
0 .256
5 q
0 .256
9 ra.d
1 w
2 i.d
1 w
3 v.d
0 .256
8 l.d
1 q
1 w
2 i.d
1 q
1 w
3 v.d
0 .256
5 q
0 .256
11 vpdpbssd.128
3 256
4 s.128
3 256
7 ud.128
3 256
4 s.128
3 256
8 uud.128
3 256
4 s.128
3 256
9 wsud.128
3 256
4 s.128
3 256
8 usd.128
3 256
4 s.128
3 256
7 ud.128
3 256
4 s.128
3 256
15 512.add.pd.512
5 s.512
10 broadcastmb.128
3 256
3 512
5 w.128
3 256
3 512
15 conflict.d.128
3 256
3 512
5 q.128
3 256
3 512
13 vtsi2sd64
3 s32
2 64
7 tsd2si
0 64
4 usi
0 64
7 s2si
0 64
4 usi
0 64
9 usi2ss
3 642sd
1 s
11 dbpsadbw.128
3 256
3 512
11 iv.pd.512
5 s.512
10 fpclass.pd.128
3 256
3 512
5 s.128
3 256
3 512
14 gather.dpd.512
5 i.512
5 q.512
5 s.512
7 qpd.512
5 i.512
5 q.512
5 s.512
8 3div2.df
1 i
4 4.df
1 i
2 sf
1 i
4 8.sf
1 i
7 siv2.df
1 i
4 4.df
1 i
2 sf
1 i
4 8.sf
1 i
14 kadd.b
1 d
1 q
1 w
5 testc.b
1 d
1 q
1 w
3 z.b
1 d
1 q
1 w
8 mask.add.sd.round
7 s.round
12 cmp.pd.128
3 256
3 512
5 s.128
3 256
3 512
6 sd
1 s
5 ompress
7 vtpd2dq.128
3 512
6 ps
0 .512
6 qq.128
3 256
3 512
6 udq.128
3 256
3 512
6 qq.128
3 256
3 512
9 s2dq.128
3 256
3 512
6 pd.512
6 qq.128
3 256
3 512
6 udq.128
3 256
3 512
6 qq.128
3 256
3 512
10 qq2ps.128
9 sd2ss.round
10 s2sd.round
11 tpd2dq.128
3 512
6 qq.128
3 256
3 512
6 udq.128
3 256
3 512
6 qq.128
3 256
3 512
9 s2dq.512
6 qq.128
3 256
3 512
6 udq.128
3 256
3 512
6 qq.128
3 256
3 512
11 uqq2ps.128
13 div.sd.round
7 s.round
12 expand
6 fixupimm.pd.128
3 256
3 512
5 s.128
3 256
3 512
6 sd
1 s
10 pclass.sd
1 s
10 gather.dpd.512
5 i.512
5 q.512
5 s.512
7 qpd.512
5 i.512
5 q.512
5 s.512
8 3div2.df
1 i
4 4.df
1 i
2 sf
1 i
4 8.sf
1 i
7 siv2.df
1 i
4 4.df
1 i
2 sf
1 i
4 8.sf
1 i
13 etexp.pd.128
3 256
3 512
5 s.128
3 256
3 512
6 sd
1 s
6 mant.pd.128
3 256
3 512
5 s.128
3 256
3 512
6 sd
1 s
10 max.sd.round
7 s.round
11 in.sd.round
7 s.round
11 ul.sd.round
7 s.round
12 pmov.db.128
3 256
3 512
3 mem.128
3 256
3 512
9 w.128
3 256
3 512
3 mem.128
3 256
3 512
10 qb.128
3 256
3 512
3 mem.128
3 256
3 512
9 d.128
3 mem.128
3 256
3 512
9 w.128
3 256
3 512
3 mem.128
3 256
3 512
10 wb.128
3 mem.128
3 256
3 512
11 s.db.128
3 256
3 512
3 mem.128
3 256
3 512
9 w.128
3 256
3 512
3 mem.128
3 256
3 512
10 qb.128
3 256
3 512
3 mem.128
3 256
3 512
9 d.128
3 256
3 512
3 mem.128
3 256
3 512
9 w.128
3 256
3 512
3 mem.128
3 256
3 512
10 wb.128
3 256
3 512
3 mem.128
3 256
3 512
12 us.db.128
3 256
3 512
3 mem.128
3 256
3 512
9 w.128
3 256
3 512
3 mem.128
3 256
3 512
10 qb.128
3 256
3 512
3 mem.128
3 256
3 512
9 d.128
3 256
3 512
3 mem.128
3 256
3 512
9 w.128
3 256
3 512
3 mem.128
3 256
3 512
10 wb.128
3 256
3 512
3 mem.128
3 256
3 512
17 range.pd.128
3 256
3 512
5 s.128
3 256
3 512
6 sd
1 s
7 educe.pd.128
3 256
3 512
5 s.128
3 256
3 512
6 sd
1 s
8 ndscale.pd.128
3 256
3 512
5 s.128
3 256
3 512
6 sd
1 s
11 scalef.pd.128
3 256
3 512
5 s.128
3 256
3 512
6 sd
1 s
6 tter.dpd.512
5 i.512
5 q.512
5 s.512
7 qpd.512
5 i.512
5 q.512
5 s.512
8 div2.df
1 i
4 4.df
1 i
2 sf
1 i
4 8.sf
1 i
7 siv2.df
1 i
4 4.df
1 i
2 sf
1 i
4 8.sf
1 i
13 qrt.sd
1 s
6 ub.sd.round
7 s.round
12 vcvtph2ps.512
8 s2ph.128
3 256
3 512
14 z.fixupimm.pd.128
3 256
3 512
5 s.128
3 256
3 512
6 sd
1 s
15 x.pd.512
5 s.512
9 in.pd.512
5 s.512
9 ul.pd.512
5 s.512
10 packssdw.512
6 wb.512
8 usdw.512
6 wb.512
10 vg.b.512
5 w.512
9 ermvar.df.256
3 512
5 i.256
3 512
6 hi.128
3 256
3 512
6 qi.128
3 256
3 512
6 sf.512
5 i.512
13 maddubs.w.512
9 w.d.512
10 ul.hr.sw.512
10 h.w.512
6 u.w.512
8 tishift.qb.128
3 256
3 512
17 sad.bw.512
9 huf.b.512
9 ll.d.512
5 q.512
5 w.512
6 i.d.512
5 q.512
5 w.512
7 v.d.512
5 q.512
5 w.128
3 256
3 512
9 ra.d.512
5 q.128
3 256
3 512
5 w.512
6 i.d.512
5 q.128
3 256
3 512
5 w.512
7 v.d.512
5 q.128
3 256
3 512
5 w.128
3 256
3 512
8 l.d.512
5 q.512
5 w.512
6 i.d.512
5 q.512
5 w.512
7 v.d.512
5 q.512
5 w.128
3 256
3 512
10 ternlog.d.128
3 256
3 512
5 q.128
3 256
3 512
14 rcp14.pd.128
3 256
3 512
5 s.128
3 256
3 512
6 sd
1 s
7 sqrt14.pd.128
3 256
3 512
5 s.128
3 256
3 512
6 sd
1 s
10 scatter.dpd.512
5 i.512
5 q.512
5 s.512
7 qpd.512
5 i.512
5 q.512
5 s.512
8 div2.df
1 i
4 4.df
1 i
2 sf
1 i
4 8.sf
1 i
7 siv2.df
1 i
4 4.df
1 i
2 sf
1 i
4 8.sf
1 i
13 itofp.round
11 qrt.pd.512
5 s.512
10 ub.pd.512
5 s.512
10 uitofp.round
12 vcomi.sd
1 s
6 vtsd2si32
2 64
4 usi32
2 64
7 s2si32
2 64
4 usi32
2 64
11 fmadd.f32
2 64
3 pd.512
5 s.512
7 sub.pd.512
5 s.512
15 p2intersect.d.128
3 256
3 512
5 q.128
3 256
3 512
16 dpbusd.128
3 256
3 512
4 s.128
3 256
3 512
9 wssd.128
3 256
3 512
4 s.128
3 256
3 512
11 ermi2var.d.128
3 256
3 512
5 hi.128
3 256
3 512
6 pd.128
3 256
3 512
5 s.128
3 256
3 512
6 q.128
3 256
3 512
4 i.128
3 256
3 512
11 lvar.pd.512
5 s.512
15 madd52h.uq.128
3 256
3 512
8 l.uq.128
3 256
3 512
14 shufbitqmb.128
3 256
3 512
17 bf16.cvtne2ps2bf16.128
3 256
3 512
12 ps2bf16.256
3 512
16 dpbf16ps.128
3 256
3 512
12 mask.cvtneps2bf16.128
26 fp16.add.ph.512
10 div.ph.512
10 fpclass.ph.128
3 256
3 512
14 mask.add.sh.round
12 cmp.ph.128
3 256
3 512
6 sh
6 div.sh.round
12 fpclass.sh
10 getexp.ph.128
3 256
3 512
6 sh
6 mant.ph.128
3 256
3 512
6 sh
10 max.sh.round
11 in.sh.round
11 ul.sh.round
12 rcp.ph.128
3 256
3 512
6 sh
5 educe.ph.128
3 256
3 512
6 sh
8 ndscale.ph.128
3 256
3 512
6 sh
10 sqrt.ph.128
3 256
3 512
6 sh
8 scalef.ph.128
3 256
3 512
6 sh
8 qrt.sh
6 ub.sh.round
12 vcvtdq2ph.128
9 pd2ph.128
3 256
3 512
8 h2dq.128
3 256
3 512
6 pd.128
3 256
3 512
5 sx.128
3 256
3 512
7 qq.128
3 256
3 512
6 udq.128
3 256
3 512
6 qq.128
3 256
3 512
6 w.128
3 256
3 512
6 w.128
3 256
3 512
7 s2phx.128
3 256
3 512
10 qq2ph.128
3 256
9 sd2sh.round
10 h2sd.round
7 s.round
10 s2sh.round
11 tph2dq.128
3 256
3 512
6 qq.128
3 256
3 512
6 udq.128
3 256
3 512
6 qq.128
3 256
3 512
6 w.128
3 256
3 512
6 w.128
3 256
3 512
9 udq2ph.128
9 qq2ph.128
3 256
13 fcmadd.cph.128
3 256
3 512
6 sh
7 ul.cph.128
3 256
3 512
6 sh
8 madd.cph.128
3 256
3 512
6 sh
7 ul.cph.128
3 256
3 512
6 sh
10 z.vfcmadd.cph.128
3 256
3 512
6 sh
9 madd.cph.128
3 256
3 512
6 sh
14 x.ph.128
3 256
3 512
9 in.ph.128
3 256
3 512
9 ul.ph.512
10 sqrt.ph.512
10 ub.ph.512
10 vcomi.sh
6 vtsh2si32
2 64
4 usi32
2 64
7 i2sh
3 642sh
7 tsh2si32
2 64
4 usi32
2 64
9 usi2sh
3 642sh
11 fmadd.f16
3 ph.512
7 sub.ph.128
3 256
3 512
26 xor32
2 64
6 bmi.bextr.32
2 64
7 zhi.32
2 64
7 pdep.32
2 64
6 ext.32
2 64
11 cast.tile.to.vector
14 vector.to.tile
18 ldemote
6 flushopt
8 rssbsy
6 ui
2 wb
2 zero
5 mpccxadd32
2 64
11 directstore32
2 64
13 encodekey128
3 256
10 qcmd
0 s
7 flags.read.u32
2 64
8 write.u32
2 64
14 ma.vfmaddsub.pd
0 .256
5 s
0 .256
19 xrstor
0 64
7 save
0 64
8 incsspd
1 q
5 t
1 vpcid
7 ldtilecfg
0 .internal
17 lwpcb
5 oadiwkey
8 wpins32
2 64
5 val32
2 64
8 mmx.emms
4 maskmovq
7 ovnt.dq
8 packssdw
2 wb
4 uswb
6 dd.b
1 d
1 q
1 w
2 s.b
1 w
3 us.b
1 w
6 lignr.b
7 nd
0 n
3 vg.b
1 w
5 cmpeq.b
1 d
1 w
4 gt.b
1 d
1 w
7 extr.w
6 insr.w
6 madd.wd
5 xs.w
3 u.b
5 ins.w
3 u.b
5 ovmskb
6 ulh.w
2 u.w
4 l.w
3 u.dq
7 or
2 sad.bw
5 ll.d
1 q
1 w
2 i.d
1 q
1 w
5 ra.d
1 w
2 i.d
1 w
4 l.d
1 q
1 w
2 i.d
1 q
1 w
5 ub.b
1 d
1 q
1 w
2 s.b
1 w
3 us.b
1 w
7 unpckhbw
2 dq
2 wd
3 lbw
2 dq
2 wd
8 xor
7 onitorx
6 vdir64b
6 rsdi
2 hi
2 qi
2 si
6 waitx
6 pclmulqdq
0 .256
3 512
12 refetchrs
9 twrite32
2 64
9 rdfsbase.32
2 64
9 gsbase.32
2 64
9 pid
2 kru
3 mc
2 ru
3 rand.16
2 32
2 64
7 seed.16
2 32
2 64
6 spd
1 q
4 tsc
0 p
5 storssp
8 saveprevssp
10 eh.ehguard
5 regnode
9 lsda
6 nduipi
6 rialize
7 tssbsy
7 ha1msg1
1 2
4 nexte
5 rnds4
6 256msg1
1 2
4 rnds2
10 lwpcb
5 se.cmp.ps
2 ss
5 omieq.ss
5 ge.ss
4 t.ss
5 le.ss
4 t.ss
5 neq.ss
9 vtpd2pi
4 i2pd
1 s
4 s2pi
5 ss2si
0 64
7 tpd2pi
4 s2pi
5 ss2si
0 64
11 ldmxcsr
7 max.ps
2 ss
5 in.ps
2 ss
5 ovmsk.ps
9 pshuf.w
7 rcp.ps
2 ss
5 sqrt.ps
2 ss
8 sfence
5 tmxcsr
7 ucomieq.ss
5 ge.ss
4 t.ss
5 le.ss
4 t.ss
5 neq.ss
12 2.clflush
6 mp.pd
2 sd
5 omieq.sd
5 ge.sd
4 t.sd
5 le.sd
4 t.sd
5 neq.sd
9 vtpd2dq
2 ps
4 s2dq
5 sd2si
0 64
3 s
5 tpd2dq
4 s2dq
5 sd2si
0 64
11 lfence
6 maskmov.dqu
9 x.pd
2 sd
5 fence
5 in.pd
2 sd
5 ovmsk.pd
9 packssdw.128
6 wb.128
8 uswb.128
10 use
3 vg.b
1 w
5 madd.wd
6 ovmskb.128
10 ulh.w
2 u.w
7 sad.bw
5 ll.d
1 q
1 w
2 i.d
1 q
1 w
5 ra.d
1 w
2 i.d
1 w
4 l.d
1 q
1 w
2 i.d
1 q
1 w
7 ucomieq.sd
5 ge.sd
4 t.sd
5 le.sd
4 t.sd
5 neq.sd
13 3.addsub.pd
1 s
9 hadd.pd
1 s
6 sub.pd
1 s
7 ldu.dq
6 monitor
6 wait
7 41.blendvpd
1 s
8 dppd
1 s
4 insertps
8 mpsadbw
7 packusdw
7 blendvb
7 hminposuw
9 testc
1 nzc
3 z
6 round.pd
1 s
2 sd
1 s
10 2.crc32.32.16
2 32
2 8
4 64.64
11 pcmpestri128
3 a128
4 c128
4 o128
4 s128
4 z128
5 m128
8 istri128
3 a128
4 c128
4 o128
4 s128
4 z128
5 m128
14 a.extrq
0 i
6 insertq
0 i
12 se3.pabs.b
1 d
1 w
5 hadd.d
0 .128
5 sw
0 .128
6 w
0 .128
9 sub.d
0 .128
5 sw
0 .128
6 w
0 .128
10 madd.ub.sw
0 .128
13 ul.hr.sw
0 .128
13 shuf.b
0 .128
9 ign.b
0 .128
5 d
0 .128
5 w
0 .128
16 ttilecfg
7 ui
3 ubborrow.32
2 64
12 tbm.bextri.u32
2 64
13 cmmimfp16ps
0 .internal
17 rlfp16ps
0 .internal
19 vtrowd2ps
0 .internal
9 i
5 ps2bf16h
0 .internal
9 i
2 l
0 .internal
9 i
6 phh
0 .internal
9 i
2 l
0 .internal
9 i
13 dpbf16ps
0 .internal
13 8ps
0 .internal
13 hf8ps
0 .internal
14 ssd
0 .internal
11 ud
0 .internal
12 usd
0 .internal
11 ud
0 .internal
13 fp16ps
0 .internal
15 hbf8ps
0 .internal
14 f8ps
0 .internal
16 estui
5 ileloadd64
0 .internal
11 rs64
0 .internal
11 t164
0 .internal
15 t164
0 .internal
18 movrow
0 .internal
9 i
7 release
7 stored64
0 .internal
17 zero
0 .internal
16 mmultf32ps
0 .internal
19 pause
6 umonitor
6 wait
5 rdmsr
5 wrmsr
6 vbcstnebf162ps128
3 256
10 sh2ps128
3 256
14 cvtneebf162ps128
3 256
10 ph2ps128
3 256
9 obf162ps128
3 256
10 ph2ps128
3 256
9 ps2bf16128
3 256
12 ps2ph.128
3 256
12 gf2p8affineinvqb.128
3 256
3 512
9 qb.128
3 256
3 512
12 mulb.128
3 256
3 512
13 sha512msg1
1 2
4 rnds2
10 m3msg1
1 2
4 rnds2
6 4key4128
3 256
3 512
7 rnds4128
3 256
3 512
12 wbinvd
4 noinvd
7 rfsbase.32
2 64
9 gsbase.32
2 64
9 pkru
4 ssd
1 q
3 ussd
1 q
6 xabort
5 begin
5 end
3 getbv
5 op.vfrcz.pd
0 .256
5 s
0 .256
6 sd
1 s
7 permil2pd
0 .256
5 s
0 .256
12 haddbd
1 q
1 w
2 dq
2 ubd
1 q
1 w
2 dq
2 wd
1 q
3 wd
1 q
5 subbw
2 dq
2 wd
6 macsdd
1 qh
1 l
3 sdd
1 qh
1 l
3 wd
1 w
3 wd
1 w
4 dcsswd
3 wd
7 perm
4 shab
1 d
1 q
1 w
2 lb
1 d
1 q
1 w
9 resldtrk
7 stor
0 64
2 s
0 64
8 save
0 64
2 c
0 64
3 opt
0 64
5 s
0 64
6 etbv
4 usldtrk
8 test

0 0 2 2 0 0 0 1 0 1 2 1 2 1 0 0 0 3 3 3 3 3 3 3 3 3 0 0 11 11 0 1 0 0 2 2 2 2 3 1 1 0 0 0 0 0 0 0 0 0 2 2 4 9 9 2 2 0 0 0 0 0 0 0 0 0 11 11 2 2 0 0 0 1 1 0 0 0 3 0 0 0 0 0 0 0 0 4 4 4 4 4 4 4 4 0 1 0 0 0 0 0 0 0 0 0 6 6 6 6 6 6 3 3 3 6 6 6 0 0 0 0 0 0 0 0 0 3 3 3 3 3 3 3 3 3 0 0 0 0 0 0 3 3 3 3 3 3 3 3 3 0 0 0 3 3 3 0 0 0 3 3 3 0 0 0 0 0 0 6 6 6 6 6 6 12 12 12 3 3 3 12 12 12 3 3 3 3 3 3 0 0 0 6 6 6 6 6 6 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 3 3 3 3 3 3 3 3 3 0 0 0 3 3 3 3 3 3 3 3 3 0 0 2 2 0 0 2 2 17 17 17 0 0 0 0 0 0 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 9 9 9 3 3 3 0 0 0 0 27 0 28 0 29 0 107 0 0 0 0 0 0 0 0 0 0 0 25 25 25 0 1 1 1 1 1 0 1 1 1 1 1 5 5 5 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 2 0 0 0 0 132 2 4 1 2 2 1 0 0 0 4 1 1 0 9 1 7 4 0 0 0 0 0 0 0 9 179 179 10 9 9 8 8 8 6 10 7 7 10 8 8 8 10 10 0 0 2 2 2 2 2 2 2 2 2 2 0 0 2 2 2 2 2 2 2 2 2 2 0 0 0 0 0 0 0 0 0 0 0 193 0 0 0 0 0 103 103 2 2 103 103 2 2 6 7 7 0 0 0 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4 4 4 4 0 0 0 0 0 0 0 0 0 0 0 189 188 0 0 190 190 190 7 191 8 6 6 6 188 188 188 0 189 189 189 7 7 7 6 6 6 0 0 0 16 15 15 15 15 5 16 6 6 6 6 13 13 13 13 15 15 6 6 6 6 15 29 29 21 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 43 43 0 0 0 0 0 0 229 228 10 10 2 2 2 2 0 0 0 0 0 0 0 0 0 6 6 6 0 0 0 0 0 0 0 4 4 4 0 0 0 6 6 6 0 0 0 0 23 23 23 20 20 20 23 23 23 6 6 6 23 23 23 19 19 19 23 0 0 6 6 6 25 25 25 6 6 6 25 0 0 27 27 27 27 27 27 24 24 24 27 27 27 6 6 6 27 27 27 21 21 21 27 27 27 6 6 6 27 27 27 6 6 6 27 27 27 27 27 27 264 264 265 261 261 262 0 0 45 45 45 45 45 45 8 8 8 8 8 8 8 8 8 8 0 0 0 0 0 0 49 49 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 26 26 2 2 0 0 0 0 119 119 119 119 119 119 119 119 186 186 2 2 2 2 0 0 2 2 0 0 339 0 219 371 0 231 7 0 233 10 0 0 0 0 8 1 1 8 8 8 0 2 0 0 0 0 0 0 14 18 18 18 15 11 236 243 13 13 13 0 242 15 15 15 10 23 16 16 16 16 16 15 15 15 13 13 13 11 11 11 11 0 0 0 0 0 0 128 128 0 128 128 0 85 83 8 8 8 8 8 8 8 8 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 70 70 5 0 0 260 260 2 2 260 260 2 2 0 0 0 0 2 2 0 0 0 0 0 0 286 286 330 3 3 3 287 287 330 3 3 3 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 316 0 107 107 8 8 8 3 3 3 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 5 0 0 0 0 5 0 0 0 411 5 1 1 8 8 0 0 9 9 9 0 4 4 4 4 8 8 8 8 1 0 0 11 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 12 12 12 6 6 6 438 438 438 3 3 3 0 0 0 0 0 0 0 0 0 18 18 18 18 18 18 6 6 6 6 6 6 18 18 18 3 3 3 28 16 16 134 212 212 187 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 0 0 56 3 3 3 1 0 2 0 0 0 2 2 0 0 4 4 2 2 4 4 0 0 0 0 3 518 518 0 0 2 2 2 2 2 2 0 0 0 1 1 491 2 1 0 0 0 0 0 0 0 1 0 0 0 0 0 532 0 533 16 1 1 1 7 7 0 0 5 1 1 0 0 0 0 0 24 0 0 0 1 1 1 1 1 1 1 1 1 1 0 2 1 1 1 1 1 1 1 1 1 0 0 3 1 1 1 1 0 2 1 1 1 1 1 1 1 1 0 1 1 2 1 2 1 2 1 1 2 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 25 29 29 35 35 2 2 2 1 0 1 0 0 0 3 3 3 0 0 8 4 11 30 2 1 0 12 4 1 437 1 1 0 2 1 155 0 0 1 543 1 1 1 1 1 0 0 0 0 0 0 6 4 4 4 16 0 1 1 1 4 0 0 1 1 1 17 0 13 1 1 1 1 1 8 0 1 556 1 1 1 1 1 0 0 0 0 0 0 6 5 5 5 12 0 0 1 3 2 1 5 0 0 1 5 264 248 0 0 3 1 0 34 261 4 0 264 0 6 5 5 4 4 6 5 5 6 6 22 1 1 1 1 1 16 30 2 2 2 2 520 61 0 81 80 29 41 1 0 24 181 0 0 1 1 0 0 532 529 0 101 0 102 0 1 1 1 1 1 0 0 1 1 1 1 1 0 0 0 34 0 0 1 1 85 38 2 38 2 2 2 3 2 3 2 2 2 0 2 3 2 43 2 2 2 5 2 4 53 45 619 619 0 0 0 0 2 2 0 0 0 0 0 0 3 3 3 0 0 0 3 3 3 11 11 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 0 2 2 2 2 2 2 0 0 0 22 6 0 122 0 12 12 0 27 2 0 0 0 0 2 2 2 2 2 2 2 2 2 2 0 214 0 0 46 0 0 3 3 3 42 322 321 321 320 0 105 1 311 49 522 316 3 3 3 31 1 120 111 2 2 2 142 0 2 2 33 122 7 122 0 0 108 628 4 3 0 0 0 0 0 0 0 0 4 4 4 4 0 0 2 2 4 4 4 27 0 1 2 2 1 0 264 2 2 2 1 94 37 31 79 75 4 4 4 4 25 102 1 1 1 1 1 1 1 1 1 1 1 142 3 28

void p0 i32
void p0 i64
struct2 i8 i32 i8 i32 i32
struct2 i8 i64 i8 i64 i64
struct2 i8 v2 i64 v2 i64 p0
struct9 i8 v2 i64 v2 i64 v2 i64 v2 i64 v2 i64 v2 i64 v2 i64 v2 i64 p0 v2 i64 v2 i64 v2 i64 v2 i64 v2 i64 v2 i64 v2 i64 v2 i64
v2 i64 v2 i64 v2 i64
v4 i64 v4 i64 v4 i64
v8 i64 v8 i64 v8 i64
v2 i64 v2 i64
v2 i64 v2 i64 i8
i8 p0 int0 i32
int0 p0 i8
i8 p0 int0
v4 double v4 double v4 double
v8 single v8 single v8 single
v4 double v4 double v4 double v4 double
v8 single v8 single v8 single v8 single
v4 double v4 double v4 double i8
v8 single v8 single v8 single i8
v4 single v4 double
v4 i32 v4 double
v8 i32 v8 single
v32 i8 p0
v2 double p0 v2 i64
v4 double p0 v4 i64
v4 single p0 v4 i32
v8 single p0 v8 i32
void p0 v2 i64 v2 double
void p0 v4 i64 v4 double
void p0 v4 i32 v4 single
void p0 v8 i32 v8 single
i32 v4 double
i32 v8 single
i32 v4 i64 v4 i64
v8 single v8 single
v4 double v4 double i32
v8 single v8 single i32
v2 double v2 double v2 i64
v4 double v4 double v4 i64
v4 single v4 single v4 i32
v8 single v8 single v8 i32
i32 v2 double v2 double
i32 v4 double v4 double
i32 v4 single v4 single
i32 v8 single v8 single
void
v8 i1 v8 bfloat i32
v16 i1 v16 bfloat i32
v32 i1 v32 bfloat i32
v8 bfloat v8 bfloat v8 bfloat i8
v16 bfloat v16 bfloat v16 bfloat i16
v32 bfloat v32 bfloat v32 bfloat i32
v8 bfloat v8 bfloat i32 v8 bfloat i8
v16 bfloat v16 bfloat i32 v16 bfloat i16
v32 bfloat v32 bfloat i32 v32 bfloat i32
v8 bfloat v8 bfloat v8 bfloat v8 bfloat i8
v16 bfloat v16 bfloat v16 bfloat v16 bfloat i16
v32 bfloat v32 bfloat v32 bfloat v32 bfloat i32
v8 half v4 single v4 single v8 half i8
v16 half v8 single v8 single v16 half i16
v32 half v16 single v16 single v32 half i32 i32
v16 i8 v16 i8 v8 half v16 i8 i8
v16 i8 v32 i8 v16 half v16 i8 i16
v32 i8 v64 i8 v32 half v32 i8 i32
v8 half v16 i8 v8 half i8
v16 half v16 i8 v16 half i16
v32 half v32 i8 v32 half i32
v16 i8 v8 half v16 i8 i8
v16 i8 v16 half v16 i8 i16
v32 i8 v32 half v32 i8 i32
v8 i16 v8 half v8 i16 i8
v16 i16 v16 half v16 i16 i16
v32 i16 v32 half v32 i16 i32 i32
v4 i32 v4 single v4 i32 i8
v8 i32 v8 single v8 i32 i8
v16 i32 v16 single v16 i32 i16 i32
v4 i32 v2 double v4 i32 i8
v4 i32 v4 double v4 i32 i8
v8 i32 v8 double v8 i32 i8 i32
v2 i64 v2 double v2 i64 i8
v4 i64 v4 double v4 i64 i8
v8 i64 v8 double v8 i64 i8 i32
v2 i64 v4 single v2 i64 i8
v4 i64 v4 single v4 i64 i8
v8 i64 v8 single v8 i64 i8 i32
v8 double v8 double v8 double i32 v8 double i8 i32
v2 double v2 double v2 double i32 v2 double i8
v4 double v4 double v4 double i32 v4 double i8
v32 half v32 half v32 half i32 v32 half i32 i32
v8 half v8 half v8 half i32 v8 half i8
v16 half v16 half v16 half i32 v16 half i16
v16 single v16 single v16 single i32 v16 single i16 i32
v4 single v4 single v4 single i32 v4 single i8
v8 single v8 single v8 single i32 v8 single i8
v2 double v2 double v2 double i32 v2 double i8 i32
v8 half v8 half v8 half i32 v8 half i8 i32
v4 single v4 single v4 single i32 v4 single i8 i32
v8 bfloat v8 bfloat v8 bfloat
v16 bfloat v16 bfloat v16 bfloat
v32 bfloat v32 bfloat v32 bfloat
v4 double v4 double v4 double i32
v16 half v16 half v16 half i32
v8 single v8 single v8 single i32
i32 v8 bfloat v8 bfloat
v16 i8 v8 half v8 half
v32 i8 v16 half v16 half
v64 i8 v32 half v32 half
v8 i16 v8 bfloat
v16 i16 v16 bfloat
v32 i16 v32 bfloat
i32 v2 double i32
i64 v2 double i32
i32 v4 single i32
i64 v4 single i32
v4 single v4 single v8 half v8 half
v8 single v8 single v16 half v16 half
v16 single v16 single v32 half v32 half
v8 bfloat v8 bfloat v8 bfloat v8 bfloat
v16 bfloat v16 bfloat v16 bfloat v16 bfloat
v32 bfloat v32 bfloat v32 bfloat v32 bfloat
v8 bfloat v8 bfloat v8 bfloat i32
v16 bfloat v16 bfloat v16 bfloat i32
v32 bfloat v32 bfloat v32 bfloat i32
v2 double v2 double v2 double i32
v8 half v8 half v8 half i32
v4 single v4 single v4 single i32
v16 i8 p0
v64 i8 p0
v4 i32 p0
v8 i32 p0
v16 i32 p0
v2 i64 p0
v4 i64 p0
v8 i64 p0
v8 i16 p0
v16 i16 p0
v32 i16 p0
v32 i16 v64 i8 v64 i8 i8
v16 i32 v16 i32 v64 i8 v64 i8
v16 i32 v16 i32 v32 i16 v32 i16
v4 i32 v4 i32 p0 v4 i32 v4 i32 i8
v8 i32 v8 i32 p0 v8 i32 v8 i32 i8
v2 double v2 double p0 v4 i32 v2 double i8
v4 double v4 double p0 v4 i32 v4 double i8
v4 single v4 single p0 v4 i32 v4 single i8
v8 single v8 single p0 v8 i32 v8 single i8
v2 i64 v2 i64 p0 v4 i32 v2 i64 i8
v4 i64 v4 i64 p0 v4 i32 v4 i64 i8
v4 i32 v4 i32 p0 v2 i64 v4 i32 i8
v4 i32 v4 i32 p0 v4 i64 v4 i32 i8
v2 double v2 double p0 v2 i64 v2 double i8
v4 double v4 double p0 v4 i64 v4 double i8
v4 single v4 single p0 v2 i64 v4 single i8
v4 single v4 single p0 v4 i64 v4 single i8
v2 i64 v2 i64 p0 v2 i64 v2 i64 i8
v4 i64 v4 i64 p0 v4 i64 v4 i64 i8
v4 i32 p0 v4 i32
v8 i32 p0 v8 i32
v2 i64 p0 v2 i64
v4 i64 p0 v4 i64
void p0 v4 i32 v4 i32
void p0 v8 i32 v8 i32
void p0 v2 i64 v2 i64
void p0 v4 i64 v4 i64
v16 i16 v32 i8 v32 i8 i8
v16 i16 v8 i32 v8 i32
v32 i8 v16 i16 v16 i16
v32 i8 v32 i8 v32 i8
v16 i16 v16 i16 v16 i16
v32 i8 v32 i8 v32 i8 v32 i8
v8 i32 v8 i32 v8 i32
v16 i16 v32 i8 v32 i8
v8 i32 v16 i16 v16 i16
i32 v32 i8
v4 i64 v32 i8 v32 i8
v8 i32 v8 i32 v4 i32
v4 i64 v4 i64 v2 i64
v16 i16 v16 i16 v8 i16
v8 i32 v8 i32 i32
v4 i64 v4 i64 i32
v16 i16 v16 i16 i32
v4 i32 v4 i32 v4 i32
v4 i32 v4 i32 v16 i8 v16 i8
v8 i32 v8 i32 v32 i8 v32 i8
v4 i32 v4 i32 v8 i16 v8 i16
v8 i32 v8 i32 v16 i16 v16 i16
v8 double v8 double v8 double i32
v16 single v16 single v16 single i32
v2 i64 i8
v4 i64 i8
v8 i64 i8
v4 i32 i16
v8 i32 i16
v16 i32 i16
v4 i32 v4 i32
v8 i32 v8 i32
v16 i32 v16 i32
v4 i64 v4 i64
v8 i64 v8 i64
v2 double v2 double i64 i32
v4 single v4 single i32 i32
v4 single v4 single i64 i32
v8 i16 v16 i8 v16 i8 i32
v16 i16 v32 i8 v32 i8 i32
v32 i16 v64 i8 v64 i8 i32
v2 i1 v2 double i32
v4 i1 v4 double i32
v8 i1 v8 double i32
v4 i1 v4 single i32
v8 i1 v8 single i32
v16 i1 v16 single i32
v8 double v8 double p0 v8 i32 i8 i32
v16 i32 v16 i32 p0 v16 i32 i16 i32
v8 i64 v8 i64 p0 v8 i32 i8 i32
v16 single v16 single p0 v16 i32 i16 i32
v8 double v8 double p0 v8 i64 i8 i32
v8 i32 v8 i32 p0 v8 i64 i8 i32
v8 i64 v8 i64 p0 v8 i64 i8 i32
v8 single v8 single p0 v8 i64 i8 i32
v2 double v2 double p0 v2 i64 i8 i32
v2 i64 v2 i64 p0 v2 i64 i8 i32
v4 double v4 double p0 v4 i64 i8 i32
v4 i64 v4 i64 p0 v4 i64 i8 i32
v4 single v4 single p0 v2 i64 i8 i32
v4 i32 v4 i32 p0 v2 i64 i8 i32
v4 single v4 single p0 v4 i64 i8 i32
v4 i32 v4 i32 p0 v4 i64 i8 i32
v2 double v2 double p0 v4 i32 i8 i32
v2 i64 v2 i64 p0 v4 i32 i8 i32
v4 double v4 double p0 v4 i32 i8 i32
v4 i64 v4 i64 p0 v4 i32 i8 i32
v4 single v4 single p0 v4 i32 i8 i32
v4 i32 v4 i32 p0 v4 i32 i8 i32
v8 single v8 single p0 v8 i32 i8 i32
v8 i32 v8 i32 p0 v8 i32 i8 i32
v8 i1 v8 i1 v8 i1
v32 i1 v32 i1 v32 i1
v64 i1 v64 i1 v64 i1
v16 i1 v16 i1 v16 i1
i32 v8 i1 v8 i1
i32 v32 i1 v32 i1
i32 v64 i1 v64 i1
i32 v16 i1 v16 i1
v2 double v2 double v2 double v2 double i8 i32
v4 single v4 single v4 single v4 single i8 i32
v2 i1 v2 double v2 double i32 v2 i1
v4 i1 v4 double v4 double i32 v4 i1
v8 i1 v8 double v8 double i32 v8 i1 i32
v4 i1 v4 single v4 single i32 v4 i1
v8 i1 v8 single v8 single i32 v8 i1
v16 i1 v16 single v16 single i32 v16 i1 i32
i8 v2 double v2 double i32 i8 i32
i8 v4 single v4 single i32 i8 i32
vector0 same0 same0 shape0 i1
v4 single v2 double v4 single i8
v8 single v8 double v8 single i8 i32
v8 double v8 single v8 double i8 i32
v4 single v2 i64 v4 single i8
v4 single v4 single v2 double v4 single i8 i32
v2 double v2 double v4 single v2 double i8 i32
v2 double v2 double v2 double v2 i64 i32 i8
v4 double v4 double v4 double v4 i64 i32 i8
v8 double v8 double v8 double v8 i64 i32 i8 i32
v4 single v4 single v4 single v4 i32 i32 i8
v8 single v8 single v8 single v8 i32 i32 i8
v16 single v16 single v16 single v16 i32 i32 i16 i32
v2 double v2 double v2 double v2 i64 i32 i8 i32
v4 single v4 single v4 single v4 i32 i32 i8 i32
i8 v2 double i32 i8
i8 v4 single i32 i8
v8 double v8 double p0 v8 i32 v8 i1 i32
v16 i32 v16 i32 p0 v16 i32 v16 i1 i32
v8 i64 v8 i64 p0 v8 i32 v8 i1 i32
v16 single v16 single p0 v16 i32 v16 i1 i32
v8 double v8 double p0 v8 i64 v8 i1 i32
v8 i32 v8 i32 p0 v8 i64 v8 i1 i32
v8 i64 v8 i64 p0 v8 i64 v8 i1 i32
v8 single v8 single p0 v8 i64 v8 i1 i32
v2 double v2 double p0 v2 i64 v2 i1 i32
v2 i64 v2 i64 p0 v2 i64 v2 i1 i32
v4 double v4 double p0 v4 i64 v4 i1 i32
v4 i64 v4 i64 p0 v4 i64 v4 i1 i32
v4 single v4 single p0 v2 i64 v2 i1 i32
v4 i32 v4 i32 p0 v2 i64 v2 i1 i32
v4 single v4 single p0 v4 i64 v4 i1 i32
v4 i32 v4 i32 p0 v4 i64 v4 i1 i32
v2 double v2 double p0 v4 i32 v2 i1 i32
v2 i64 v2 i64 p0 v4 i32 v2 i1 i32
v4 double v4 double p0 v4 i32 v4 i1 i32
v4 i64 v4 i64 p0 v4 i32 v4 i1 i32
v4 single v4 single p0 v4 i32 v4 i1 i32
v4 i32 v4 i32 p0 v4 i32 v4 i1 i32
v8 single v8 single p0 v8 i32 v8 i1 i32
v8 i32 v8 i32 p0 v8 i32 v8 i1 i32
v2 double v2 double v2 double i8
v4 double v4 double v4 double i8
v8 double v8 double v8 double i8 i32
v4 single v4 single v4 single i8
v8 single v8 single v8 single i8
v16 single v16 single v16 single i16 i32
v2 double v2 double i32 v2 double i8
v4 double v4 double i32 v4 double i8
v8 double v8 double i32 v8 double i8 i32
v4 single v4 single i32 v4 single i8
v8 single v8 single i32 v8 single i8
v16 single v16 single i32 v16 single i16 i32
v16 i8 v4 i32 v16 i8 i8
v16 i8 v8 i32 v16 i8 i8
v16 i8 v16 i32 v16 i8 i16
void p0 v4 i32 i8
void p0 v8 i32 i8
void p0 v16 i32 i16
v8 i16 v4 i32 v8 i16 i8
v8 i16 v8 i32 v8 i16 i8
v16 i16 v16 i32 v16 i16 i16
v16 i8 v2 i64 v16 i8 i8
v16 i8 v4 i64 v16 i8 i8
v16 i8 v8 i64 v16 i8 i8
void p0 v2 i64 i8
void p0 v4 i64 i8
void p0 v8 i64 i8
v4 i32 v2 i64 v4 i32 i8
v8 i16 v2 i64 v8 i16 i8
v8 i16 v4 i64 v8 i16 i8
v8 i16 v8 i64 v8 i16 i8
v16 i8 v8 i16 v16 i8 i8
void p0 v8 i16 i8
void p0 v16 i16 i16
void p0 v32 i16 i32
v4 i32 v4 i64 v4 i32 i8
v8 i32 v8 i64 v8 i32 i8
v16 i8 v16 i16 v16 i8 i16
v32 i8 v32 i16 v32 i8 i32
v2 double v2 double v2 double v2 double i8 i32 i32
v4 single v4 single v4 single v4 single i8 i32 i32
v2 double v2 double v2 double v2 double i8
v4 double v4 double v4 double v4 double i8
v8 double v8 double v8 double v8 double i8 i32
v4 single v4 single v4 single v4 single i8
v8 single v8 single v8 single v8 single i8
v16 single v16 single v16 single v16 single i16 i32
void p0 v8 i1 v8 i32 v8 double i32
void p0 v16 i1 v16 i32 v16 i32 i32
void p0 v8 i1 v8 i32 v8 i64 i32
void p0 v16 i1 v16 i32 v16 single i32
void p0 v8 i1 v8 i64 v8 double i32
void p0 v8 i1 v8 i64 v8 i32 i32
void p0 v8 i1 v8 i64 v8 i64 i32
void p0 v8 i1 v8 i64 v8 single i32
void p0 v2 i1 v2 i64 v2 double i32
void p0 v2 i1 v2 i64 v2 i64 i32
void p0 v4 i1 v4 i64 v4 double i32
void p0 v4 i1 v4 i64 v4 i64 i32
void p0 v2 i1 v2 i64 v4 single i32
void p0 v2 i1 v2 i64 v4 i32 i32
void p0 v4 i1 v4 i64 v4 single i32
void p0 v4 i1 v4 i64 v4 i32 i32
void p0 v2 i1 v4 i32 v2 double i32
void p0 v2 i1 v4 i32 v2 i64 i32
void p0 v4 i1 v4 i32 v4 double i32
void p0 v4 i1 v4 i32 v4 i64 i32
void p0 v4 i1 v4 i32 v4 single i32
void p0 v4 i1 v4 i32 v4 i32 i32
void p0 v8 i1 v8 i32 v8 single i32
void p0 v8 i1 v8 i32 v8 i32 i32
v16 single v16 i16 v16 single i16 i32
v8 i16 v4 single i32 v8 i16 i8
v8 i16 v8 single i32 v8 i16 i8
v16 i16 v16 single i32 v16 i16 i16
v32 i16 v16 i32 v16 i32
v64 i8 v32 i16 v32 i16
v64 i8 v64 i8 v64 i8
v32 i16 v32 i16 v32 i16
v8 double v8 double v8 i64
v8 i16 v8 i16 v8 i16
v16 i8 v16 i8 v16 i8
v16 single v16 single v16 i32
v16 i32 v16 i32 v16 i32
v32 i16 v64 i8 v64 i8
v16 i32 v32 i16 v32 i16
v8 i64 v64 i8 v64 i8
v16 i32 v16 i32 v4 i32
v8 i64 v8 i64 v2 i64
v32 i16 v32 i16 v8 i16
v16 i32 v16 i32 i32
v8 i64 v8 i64 i32
v32 i16 v32 i16 i32
v2 i64 v2 i64 i32
v4 i32 v4 i32 v4 i32 v4 i32 i32
v8 i32 v8 i32 v8 i32 v8 i32 i32
v16 i32 v16 i32 v16 i32 v16 i32 i32
v2 i64 v2 i64 v2 i64 v2 i64 i32
v4 i64 v4 i64 v4 i64 v4 i64 i32
v8 i64 v8 i64 v8 i64 v8 i64 i32
v8 double v8 double v8 double i8
v16 single v16 single v16 single i16
void p0 i8 v8 i32 v8 double i32
void p0 i16 v16 i32 v16 i32 i32
void p0 i8 v8 i32 v8 i64 i32
void p0 i16 v16 i32 v16 single i32
void p0 i8 v8 i64 v8 double i32
void p0 i8 v8 i64 v8 i32 i32
void p0 i8 v8 i64 v8 i64 i32
void p0 i8 v8 i64 v8 single i32
void p0 i8 v2 i64 v2 double i32
void p0 i8 v2 i64 v2 i64 i32
void p0 i8 v4 i64 v4 double i32
void p0 i8 v4 i64 v4 i64 i32
void p0 i8 v2 i64 v4 single i32
void p0 i8 v2 i64 v4 i32 i32
void p0 i8 v4 i64 v4 single i32
void p0 i8 v4 i64 v4 i32 i32
void p0 i8 v4 i32 v2 double i32
void p0 i8 v4 i32 v2 i64 i32
void p0 i8 v4 i32 v4 double i32
void p0 i8 v4 i32 v4 i64 i32
void p0 i8 v4 i32 v4 single i32
void p0 i8 v4 i32 v4 i32 i32
void p0 i8 v8 i32 v8 single i32
void p0 i8 v8 i32 v8 i32 i32
float0 int1 i32
v8 double v8 double i32
v16 single v16 single i32
i32 v2 double v2 double i32 i32
i32 v4 single v4 single i32 i32
single single single single i32
double double double double i32
v8 double v8 double v8 double v8 double i32
v16 single v16 single v16 single v16 single i32
struct2 v4 i1 v4 i1 v4 i32 v4 i32
struct2 v8 i1 v8 i1 v8 i32 v8 i32
struct2 v16 i1 v16 i1 v16 i32 v16 i32
struct2 v2 i1 v2 i1 v2 i64 v2 i64
struct2 v4 i1 v4 i1 v4 i64 v4 i64
struct2 v8 i1 v8 i1 v8 i64 v8 i64
v4 i32 v4 i32 v4 i32 v4 i32
v8 i32 v8 i32 v8 i32 v8 i32
v16 i32 v16 i32 v16 i32 v16 i32
v8 i16 v8 i16 v8 i16 v8 i16
v16 i16 v16 i16 v16 i16 v16 i16
v32 i16 v32 i16 v32 i16 v32 i16
v2 double v2 double v2 i64 v2 double
v4 double v4 double v4 i64 v4 double
v8 double v8 double v8 i64 v8 double
v4 single v4 single v4 i32 v4 single
v8 single v8 single v8 i32 v8 single
v16 single v16 single v16 i32 v16 single
v2 i64 v2 i64 v2 i64 v2 i64
v4 i64 v4 i64 v4 i64 v4 i64
v8 i64 v8 i64 v8 i64 v8 i64
v16 i8 v16 i8 v16 i8 v16 i8
v64 i8 v64 i8 v64 i8 v64 i8
v16 i1 v16 i8 v16 i8
v32 i1 v32 i8 v32 i8
v64 i1 v64 i8 v64 i8
v8 bfloat v4 single v4 single
v16 bfloat v8 single v8 single
v32 bfloat v16 single v16 single
v8 bfloat v8 single
v16 bfloat v16 single
v4 single v4 single v8 bfloat v8 bfloat
v8 single v8 single v16 bfloat v16 bfloat
v16 single v16 single v32 bfloat v32 bfloat
v8 bfloat v4 single v8 bfloat v4 i1
v32 half v32 half v32 half i32
v8 i1 v8 half i32
v16 i1 v16 half i32
v32 i1 v32 half i32
v8 half v8 half v8 half v8 half i8 i32
v8 i1 v8 half v8 half i32 v8 i1
v16 i1 v16 half v16 half i32 v16 i1
v32 i1 v32 half v32 half i32 v32 i1 i32
i8 v8 half v8 half i32 i8 i32
i8 v8 half i32 i8
v8 half v8 half v8 half i8
v16 half v16 half v16 half i16
v32 half v32 half v32 half i32 i32
v8 half v8 half i32 v8 half i8
v16 half v16 half i32 v16 half i16
v32 half v32 half i32 v32 half i32 i32
v32 half v32 half v32 half i32
v8 half v8 half v8 half v8 half i8
v8 half v8 half v8 half v8 half i8 i32 i32
v16 half v16 half v16 half v16 half i16
v32 half v32 half v32 half v32 half i32 i32
v8 half v4 i32 v8 half i8
v8 half v2 double v8 half i8
v8 half v4 double v8 half i8
v8 half v8 double v8 half i8 i32
v4 i32 v8 half v4 i32 i8
v8 i32 v8 half v8 i32 i8
v16 i32 v16 half v16 i32 i16 i32
v2 double v8 half v2 double i8
v4 double v8 half v4 double i8
v8 double v8 half v8 double i8 i32
v4 single v8 half v4 single i8
v8 single v8 half v8 single i8
v16 single v16 half v16 single i16 i32
v2 i64 v8 half v2 i64 i8
v4 i64 v8 half v4 i64 i8
v8 i64 v8 half v8 i64 i8 i32
v8 half v4 single v8 half i8
v8 half v8 single v8 half i8
v16 half v16 single v16 half i16 i32
v8 half v2 i64 v8 half i8
v8 half v4 i64 v8 half i8
v8 half v8 half v2 double v8 half i8 i32
v2 double v2 double v8 half v2 double i8 i32
v4 single v4 single v8 half v4 single i8 i32
v8 half v8 half v4 single v8 half i8 i32
v8 half v8 half v8 half
v16 half v16 half v16 half
v32 half v32 half i32
i32 v8 half v8 half i32 i32
i32 v8 half i32
i64 v8 half i32
v8 half v8 half i32 i32
v8 half v8 half i64 i32
half half half half i32
v32 half v32 half v32 half v32 half i32
v8 half v8 half v8 half v8 half
v16 half v16 half v16 half v16 half
i32 i32 i32
i64 i64 i64
vector0 amx
amx vector0
void p0
i32 p0 i32 i32 i32
i64 p0 i64 i64 i32
void p0 i32
void p0 i64
struct7 i32 v2 i64 v2 i64 v2 i64 v2 i64 v2 i64 v2 i64 i32 v2 i64
struct8 i32 v2 i64 v2 i64 v2 i64 v2 i64 v2 i64 v2 i64 v2 i64 i32 v2 i64 v2 i64
i8 p0 p0
i32
i64
void i32
void i64
v2 double v2 double v2 double v2 double
v4 single v4 single v4 single v4 single
void i8
void i32 p0
void v2 i64 v2 i64 v2 i64 i32
i8 i32 i32 i32
i8 i64 i32 i32
void i32 i32 i32
void i64 i32 i32
void v1 i64 v1 i64 p0
void p0 v1 i64
v1 i64 v1 i64 v1 i64
v1 i64 v1 i64 v1 i64 i8
i32 v1 i64 i32
v1 i64 v1 i64 i32 i32
i32 v1 i64
v1 i64 v1 i64 i32
void p0 i32 i32
void p0 p0
i64 p0
i16 p0
i8 p0
i32 p0
void i32 i32 i32
v2 i64 v2 i64 v2 i64 i8
v4 i64 v4 i64 v4 i64 i8
v8 i64 v8 i64 v8 i64 i8
i64 i32
struct2 i16 i32
struct2 i32 i32
struct2 i64 i32
i32 i32
i64 i64
p0 p0
v4 i32 v4 i32 v4 i32 i8
p0
v4 single v4 single v4 single i8
v1 i64 v2 double
v2 double v1 i64
v4 single v4 single v1 i64
v1 i64 v4 single
i32 v4 single
i64 v4 single
v4 single v4 single v4 single
v1 i64 v1 i64 i8
v4 single v4 single
void p0
v2 double v2 double v2 double i8
v4 i32 v2 double
v4 single v2 double
v4 i32 v4 single
i32 v2 double
i64 v2 double
v4 single v4 single v2 double
void v16 i8 v16 i8 p0
v2 double v2 double v2 double
v8 i16 v4 i32 v4 i32
v16 i8 v8 i16 v8 i16
v4 i32 v8 i16 v8 i16
i32 v16 i8
v2 i64 v16 i8 v16 i8
v4 i32 v4 i32 i32
v8 i16 v8 i16 i32
void i32 i32
v8 i16 v16 i8 v16 i8 i8
v8 i16 v8 i16
i32 v2 i64 v2 i64
v2 double v2 double i32
v4 single v4 single i32
i32 i32 i16
i32 i32 i8
i32 v16 i8 i32 v16 i8 i32 i8
v16 i8 v16 i8 i32 v16 i8 i32 i8
i32 v16 i8 v16 i8 i8
v16 i8 v16 i8 v16 i8 i8
v2 i64 v2 i64 v16 i8
v2 i64 v2 i64 i8 i8
v2 i64 v2 i64 v2 i64 i8 i8
v1 i64 v1 i64
v8 i16 v16 i8 v16 i8
i32 i32 i32
i64 i64 i64
void i8 i8 i8
amx i16 i16 i16 amx amx amx
v16 single i8 i32
v16 single i16 i16 amx i32
v16 single i8 i32
v32 bfloat i8 i32
v32 bfloat i16 i16 amx i32
v32 bfloat i8 i32
v32 half i8 i32
v32 half i16 i16 amx i32
v32 half i8 i32
i8
void i8 p0 i64
amx i16 i16 p0 i64
v16 i32 i8 i32
v16 i32 i16 i16 amx i32
v16 i32 i8 i32
void i16 i16 p0 i64 amx
amx i16 i16
i8 i32 i32 i32
i64 i64
void i64 i64
v4 single p0
v8 single p0
v8 bfloat v4 single
v8 i16 v4 single i32
v8 i16 v8 single i32
v32 i8 v32 i8 v32 i8 i8
v64 i8 v64 i8 v64 i8 i8
v4 i64 v4 i64 v4 i64 v2 i64
void i64 p0
v2 double v2 double
v4 double v4 double
v2 double v2 double v2 double v2 i64 i8
v4 double v4 double v4 double v4 i64 i8
v4 single v4 single v4 single v4 i32 i8
v8 single v8 single v8 single v8 i32 i8
v4 i32 v16 i8
v2 i64 v16 i8
v8 i16 v16 i8
v2 i64 v4 i32
v4 i32 v8 i16
v2 i64 v8 i16
v2 i64 v4 i32 v4 i32 v2 i64
v4 i32 v8 i16 v8 i16 v4 i32

f 1
f 1
3 1
3 1
8 1
8 1
3 1
3 1
3 1
3 1
3 1 1 2
8 1 1 1 2
8 1 1 2
8 1
3 1
3 1
3 1
3 1
3 1 1 1 2
3 1 1 1 2
3 1
3 1
3 1
v 1
4 1
4 1
4 1
4 1
f 1
f 1
f 1
f 1
3 1
3 1
3 1
3 1
3 1 1 2
3 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
8 1
3 1 1 2
3 1 1 2
3 1 1 2
3 1
3 1
3 1
3 1 1 2
3 1 1 2
3 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1 1 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1 1 1 2 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2 1 1 2
3 1 1 1 2 1 1 2
3 1 1 1 2 1 1 2
3 1
3 1
3 1
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 2
3 1 1 2
3 1 1 2
3 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2
v 1
v 1
v 1
v 1
v 1
v 1
v 1
v 1
v 1
v 1
v 1
3 1 1 1 2
3 1
3 1
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
4 1
4 1
4 1
4 1
f 1
f 1
f 1
f 1
3 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 2
3 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 2
3 1 1 2
3 1 1 2
3 1 1 2
3 1 1 2
3 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 1 1 2
3 1 1 1 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2 1 2
3 1 1 1 2 1 2
3 1 1 1 2 1 2
3 1
3 1
3 1 1 1 1 2
3 1 1 1 1 2
3 1
3 1 1 1 1 1 2
3 1 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2 1 2
3 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2 1 2
3 1 1 1 1 2 1 2
3 1 1 1 1 2 1 2
3 1 1 2
3 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
v 1 1 1 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1 1 2
3 1 1 2
3 1 1 2 1 1 2
3 1 1 2
3 1 1 2
3 1 1 2 1 1 2
3 1
3 1
3 1
r 1
r 1
r 1
3 1
3 1
3 1
3 1
3 1
3 1
r 1
r 1
r 1
3 1
3 1
3 1
3 1
3 1
r 1
r 1
r 1
3 1
3 1
3 1
3 1
3 1 1 1 1 1 2 2
3 1 1 1 1 1 2 2
3 1
3 1
3 1 1 1 1 1 2
3 1
3 1
3 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
3 1 1 1 1 2
3 1 1 2
3 1 1 2
3 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2
3 1
3 1
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
8 1 1 1 1 1 2
3 1 1 2
3 1 1 2
3 1 1 2
3 1 1 1 2 2
3 1 1 1 2 2
3 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 1 2
3 1 1 2
3 1 1 2
3 1 1 2
3 1 1 1 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2 1 2
3 1 1 1 2 1 2
3 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1 1 2
3 1 1 2
3 1 1 2 1 1 2
3 1
3 1
3 1 1 1 1 1 2 2
3 1
3 1 1 1 1 1 2
3 1
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1 1 1 1 2
3 1
3 1
3 1 1 1 1 1 2
3 1 1 1 1 1 2
3 1 1 1 1 1 2
3 1 1 1 1 1 2
3 1
3 1
3 1 1 2
3 1 1 1 2 2
3 1 1 2
3 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
8 1
f 1 1 1 1 2
f 1 1 1 1 2
8 1
8 1
8 1
8 1
8 1
8 1
8 1
8 1
8 1
3 1
3 1
8 1 2
8 1
8 1
8 1 1 1 2
8 1 1 1 2
8 1 1 1 2
8 1 1 1 2
8 1
8 1
3 1
3 1 1 1 2
3 1 1 2
3 1 1 1 2
3 1
3 1
8 1
8 1
2n 1
2n 1
2n 1
2n 1
8 1
3 1 1 1 2
3 1 1 1 2
3 1 1 1 2
8 1
8 1
8 1
8 1
8 1
8 1
d 1
3 1 1 1 2
8 1
3 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1 1 2
3 1
2m 1
3 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
8 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1
8 1
3 1 1 1 2
3 1
3 1
3 1 1 2
3 1 1 2
3 1
3 1
3 1 1 1 1 1 2
3 1 1 1 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1
3 1 1 2 2
3 1 1 1 2 2
3 1
3 1
3 1 1 2
3 1 1 2
8 1 2 2 2
8 1
8 1 2
8 1
8 1 2 2
8 1 2
8 1
8 1 2 2
8 1 2
8 1
8 1 2 2
8 1
8 1 2
8 1
8 1 2
8 1
8 1 2 2
8 1
8 1
8 1
3y 1
3y 1
4 1
4 1
3 1
3 1 1 2
3 1 1 2
3 1 1 1 2
3 1 1 1 2
3 1
8 1
3 1
3 1
3 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 1 2
3 1
3 1
3 1
3 1
3 1
3 1
3 1
3 1`,
"xcore": `0 xcore.bitrev
6 checkevent
8 kct
4 lre
1 pt
2 sr
4 rc32
2 8
4 edu
2 eu
2 ndin
5 freer
5 geted
1 t
2 id
2 ps
2 r
1 st
2 ts
5 in
0 ct
2 itcp
2 dp
2 lr
2 pc
2 sp
4 shr
3 t
3 mjoin
4 sync
5 out
0 ct
2 shr
3 t
4 peek
4 setc
0 lk
3 d
1 ev
2 ps
0 c
2 t
2 rdy
3 sr
2 tw
2 v
2 xt
3 sync
4 yncr
5 testct
2 wct
7 waitevent
9 zext

0 0 0 0 0 0 0 0 4 1 0 2 0 1 0 0 0 0 7 1 1 0 1 1 1 1 0 3 9 1 14 1 4 2 4 2 0 2 6 0 3 1 4 15 3 5 0 17 10 9 1 0 5

i32 i32
p0 p0
void pointer0 i32
void
void pointer0
void i32
i32 i32 i32 i32
struct2 i32 i32 i32 i32 i32
i32 pointer0
i32
i32
i32 i32
pointer0 i32
pointer0 pointer1
void pointer0 p0
i32 pointer0 i32
void pointer0 pointer1
void i32 i32
i32 i32 i32
p0

d 1
8 1
8 1 j
8 1
8 1 j
8 1
d 1
d 1
8 1 j
8 1
d 1
8 1
8 1
8 1 j
8 1 j
8 1 j
8 1 j j
8 1
d 1
2n 1`,
},
attributeSets: `{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"speculatable":true,"willreturn":true,"memory":"none"}
{}
{"immarg":true}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":"none"}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"read"}}
{"noundef":true}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":{"inaccessiblemem":"readwrite"}}
{"nocallback":true,"nocreateundeforpoison":true,"nofree":true,"nosync":true,"nounwind":true,"speculatable":true,"willreturn":true,"memory":"none"}
{"nounwind":true}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":{"inaccessiblemem":"write"}}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true}
{"nomerge":true,"nounwind":true}
{"nocallback":true,"noduplicate":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":{"inaccessiblemem":"readwrite"}}
{"nounwind":true,"memory":"none"}
{"writeonly":true}
{"nounwind":true,"memory":{"argmem":"readwrite"}}
{"readonly":true,"captures":"none"}
{"nounwind":true,"memory":{"argmem":"read"}}
{"readnone":true}
{"captures":"none"}
{"noreturn":true,"nounwind":true}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"strictfp":true,"willreturn":true,"memory":{"inaccessiblemem":"readwrite"}}
{"convergent":true,"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":"none"}
{"readnone":true,"captures":"none"}
{"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"write"}}
{"writeonly":true,"captures":"none"}
{"nocallback":true,"nofree":true,"nosync":true,"willreturn":true}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"readwrite"}}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"write"}}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"speculatable":true,"willreturn":true,"memory":{"inaccessiblemem":"readwrite"}}
{"nocallback":true,"noduplicate":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":"read"}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":"write"}
{"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"readwrite"}}
{"noalias":true,"writeonly":true,"captures":"none"}
{"noalias":true,"readonly":true,"captures":"none"}
{"nosync":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"readwrite"}}
{"nosync":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"write"}}
{"returned":true}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"readwrite","inaccessiblemem":"readwrite"}}
{"range":["-1","2"]}
{"nounwind":true,"willreturn":true,"memory":"write"}
{"nonnull":true}
{"cold":true,"noreturn":true,"nounwind":true,"memory":{"inaccessiblemem":"write"}}
{"nocallback":true,"nounwind":true}
{"nounwind":true,"memory":"write"}
{"cold":true,"noreturn":true,"nounwind":true}
{"nofree":true,"nounwind":true,"willreturn":true}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":{"inaccessiblemem":"read"}}
{"nounwind":true,"willreturn":true,"memory":{"argmem":"readwrite","inaccessiblemem":"readwrite"}}
{"readonly":true}
{"convergent":true,"nocallback":true,"nocreateundeforpoison":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":"none"}
{"convergent":true,"nounwind":true}
{"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"readwrite","inaccessiblemem":"readwrite"}}
{"convergent":true,"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"read"}}
{"nounwind":true,"speculatable":true,"memory":"none"}
{"convergent":true,"nocallback":true,"nofree":true,"nounwind":true,"memory":"read"}
{"convergent":true,"nocallback":true,"nofree":true,"nounwind":true,"memory":"write"}
{"convergent":true,"noreturn":true,"nounwind":true}
{"convergent":true,"nocallback":true,"nocreateundeforpoison":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":"none"}
{"immarg":true,"range":["0","16"]}
{"immarg":true,"range":["0","4"]}
{"noundef":true,"nonnull":true,"align":4}
{"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true}
{"convergent":true,"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"readwrite"}}
{"align":4,"captures":"none"}
{"convergent":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"readwrite","inaccessiblemem":"readwrite"}}
{"convergent":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"readwrite"}}
{"convergent":true,"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":"none"}
{"convergent":true,"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":{"inaccessiblemem":"readwrite"}}
{"convergent":true,"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":{"inaccessiblemem":"write"}}
{"cold":true,"convergent":true,"nocallback":true,"nofree":true,"noreturn":true,"nounwind":true}
{"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":"none"}
{"convergent":true,"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true}
{"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":"read"}
{"convergent":true,"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":"read"}
{"convergent":true,"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true}
{"noundef":true,"align":4}
{"nocallback":true,"nofree":true,"nounwind":true}
{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"speculatable":true,"willreturn":true,"memory":"read"}
{"nocallback":true,"nocreateundeforpoison":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":"none"}
{"nocallback":true,"nofree":true,"nounwind":true,"speculatable":true,"willreturn":true,"memory":"none"}
{"nocallback":true,"nounwind":true,"willreturn":true}
{"nounwind":true,"willreturn":true}
{"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":{"inaccessiblemem":"readwrite"}}
{"convergent":true,"nocallback":true,"nofree":true,"nounwind":true,"speculatable":true,"willreturn":true,"memory":"none"}
{"convergent":true,"nocreateundeforpoison":true,"nounwind":true,"willreturn":true,"memory":"none"}
{"convergent":true,"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"readwrite","inaccessiblemem":"readwrite"}}
{"convergent":true,"nocallback":true,"nofree":true,"nounwind":true}
{"noundef":true,"range":["32","65"]}
{"noundef":true,"range":["0","1024"]}
{"nocallback":true,"nofree":true,"nounwind":true,"memory":{"inaccessiblemem":"write"}}
{"nounwind":true,"willreturn":true,"memory":"none"}
{"nocallback":true,"nofree":true,"nosync":true,"willreturn":true,"memory":"none"}
{"nounwind":true,"memory":{"argmem":"write"}}
{"nounwind":true,"memory":"read"}
{"convergent":true,"nocallback":true,"nounwind":true,"memory":{"inaccessiblemem":"readwrite"}}
{"nocallback":true,"nounwind":true,"memory":{"argmem":"readwrite"}}
{"convergent":true,"nocallback":true,"nounwind":true}
{"convergent":true,"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"readwrite"}}
{"immarg":true,"range":["0","3"]}
{"noalias":true,"writeonly":true}
{"noalias":true,"readonly":true}
{"convergent":true,"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"willreturn":true,"memory":{"inaccessiblemem":"readwrite"}}
{"convergent":true,"noreturn":true,"nounwind":true,"memory":{"inaccessiblemem":"readwrite"}}
{"immarg":true,"range":["128","129"]}
{"convergent":true,"nocallback":true,"nounwind":true,"memory":{"argmem":"read"}}
{"nocallback":true,"nounwind":true,"willreturn":true,"memory":{"argmem":"read"}}
{"convergent":true,"nocallback":true,"nounwind":true,"memory":{"argmem":"readwrite"}}
{"convergent":true,"nocallback":true,"nounwind":true,"memory":{"argmem":"write"}}
{"convergent":true,"nocallback":true,"nounwind":true,"memory":"none"}
{"nocallback":true,"nounwind":true,"memory":"none"}
{"immarg":true,"range":["0","1"]}
{"immarg":true,"range":["0","2"]}
{"noundef":true,"range":["0","1"]}
{"noundef":true,"range":["0","2147483647"]}
{"noundef":true,"range":["0","65535"]}
{"noundef":true,"range":["1","2147483648"]}
{"noundef":true,"range":["1","65536"]}
{"noundef":true,"range":["0","32"]}
{"noundef":true,"range":["1","1025"]}
{"noundef":true,"range":["1","65"]}
{"noundef":true,"range":["0","64"]}
{"noundef":true,"range":["32","33"]}
{"immarg":true,"range":["24","257"]}
{"nocallback":true,"nofree":true,"nounwind":true,"memory":"read"}
{"nocallback":true,"nofree":true,"nounwind":true,"willreturn":true,"memory":"write"}
{"nocallback":true,"nofree":true,"nounwind":true,"memory":"write"}
{"convergent":true,"nounwind":true,"memory":{"argmem":"readwrite","inaccessiblemem":"readwrite"}}
{"convergent":true,"nounwind":true,"memory":{"argmem":"readwrite"}}
{"immarg":true,"range":["1","3"]}
{"convergent":true,"nounwind":true,"memory":{"inaccessiblemem":"readwrite"}}
{"immarg":true,"range":["0","5"]}
{"nocallback":true,"nounwind":true,"memory":{"argmem":"write"}}
{"nocallback":true,"nofree":true,"nomerge":true,"nosync":true,"nounwind":true,"willreturn":true}
{"noduplicate":true,"nounwind":true,"memory":{"argmem":"write"}}
{"convergent":true,"nounwind":true,"willreturn":true}
{"nounwind":true,"speculatable":true,"willreturn":true,"memory":"none"}
{"noreturn":true,"memory":"write"}
{"noduplicate":true,"nounwind":true,"memory":"write"}
{"nounwind":true,"willreturn":true,"memory":{"argmem":"readwrite"}}
{"nounwind":true,"memory":{"argmem":"readwrite","inaccessiblemem":"readwrite"}}
{"nounwind":true,"memory":{"inaccessiblemem":"readwrite"}}
{"noreturn":true}`,
comments: `{"llvm.nvvm.tcgen05.mma.tensor":{"5":{"0":"kind=f16","1":"kind=tf32","2":"kind=f8f6f4","3":"kind=i8"},"6":{"1":"cta_group=","2":"cta_group="},"7":{"0":"collector=discard","1":"collector=lastuse","2":"collector=fill","3":"collector=use"}},"llvm.nvvm.tensormap.replace.elemtype":{"1":{"0":"elemtype=u8","1":"elemtype=u16","2":"elemtype=u32","3":"elemtype=s32","4":"elemtype=u64","5":"elemtype=s64","6":"elemtype=f16","7":"elemtype=f32","8":"elemtype=f32.ftz","9":"elemtype=f64","10":"elemtype=bf16","11":"elemtype=tf32","12":"elemtype=tf32.ftz","13":"elemtype=b4x16","14":"elemtype=b4x16_p64","15":"elemtype=b6x16_p32"}},"llvm.nvvm.tensormap.replace.fill.mode":{"1":{"0":"fill_mode=Zero fill","1":"fill_mode=OOB-NaN fill"}},"llvm.nvvm.tensormap.replace.interleave.layout":{"1":{"0":"interleave_layout=No interleave","1":"interleave_layout=16B interleave","2":"interleave_layout=32B interleave"}},"llvm.nvvm.tensormap.replace.swizzle.atomicity":{"1":{"0":"swizzle_atomicity=16B","1":"swizzle_atomicity=32B","2":"swizzle_atomicity=32B + 8B flip","3":"swizzle_atomicity=64B"}},"llvm.nvvm.tensormap.replace.swizzle.mode":{"1":{"0":"swizzle_mode=No swizzling","1":"swizzle_mode=32B swizzling","2":"swizzle_mode=64B swizzling","3":"swizzle_mode=128B swizzling","4":"swizzle_mode=96B swizzling"}}}`,
};
