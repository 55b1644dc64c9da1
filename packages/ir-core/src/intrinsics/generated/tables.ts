// Generated from LLVM 22's Intrinsics.td by `npm run generate:intrinsics`. Do not edit.
// ../table.ts describes the format.

export const TABLES: Readonly<Record<string, string>> = {
"": `00abs 0 0
01cos 1 1
01ddressofreturnaddress 2 2
02just.trampoline 3 3
01lloc.token.id 4 4
04w.runtime.check 5 5
06sanitize.address 6 5
0fhwaddress
0fmemory
0fthread
06ubsan.check 7 6
01nnotation 8 7
01rithmetic.fence 1 8
01san.check.memaccess 9 9
02in 1 1
02sume a a
01tan 1 1
042 b 1
00bitreverse c 8
01swap
00call.preallocated.arg d b
0isetup e c
0iteardown f d
04br.landingpad g e
02nonicalize 1 8
01eil
01lear_cache h f
02mul i 8
01odeview.annotation j g
02nvert.from.fp16 k 2
08to.fp16 l 2
02pysign b 8
02ro.align m h
07loc n f
0aa.alloc o f
0cfree f f
0cget p f
06sync.context.alloc q f
0jdealloc r f
0bresume s e
0bsize.replace h f
06wait.suspend.bool t i
0jhandle u i
0jvoid
05begin v j
0a.custom.abi w j
05destroy r i
06one x k
05end y f
08.async z f
09results 10 f
05frame s h
07ee v l
05id 11 m
07.async 12 f
08retcon 13 f
0e.once
06s_in_ramp 6 h
05noop s h
05prepare.async 3 h
0dretcon
07omise 14 n
05resume r i
05save 15 e
06ize m h
06ubfn.addr 16 o
07spend 17 f
0c.async 18 e
0dretcon 19 f
02s 1 8
03h 1 1
01tlz 0 0
02pop c 8
02tz 0 0
00dbg.assign 1a 1
04declare 1b 1
04label j 1
04value 1b 1
01ebugtrap 1c f
01onothing 1c 2
00eh.dwarf.cfa 1d f
03exceptioncode 1e h
0cpointer 1f h
03recoverfp q 2
05turn.i32 1g f
0b64 1h f
03sjlj.callsite 1i p
08functioncontext r f
08longjmp r q
09sda s h
08setjmp 1j f
0bup.dispatch 1c f
03typeid.for 1k h
03unwind.init 1c f
01xp 1 8
0310
032
03ect i 2
06.with.probability 1l r
04rimental.constrained.acos 1m s
0qsin
0qtan
0t2 1n s
0pceil 1o s
0qos 1m s
0sh
0pexp
0s2
0pfadd 1n s
0qcmp 1p s
0ts
0qdiv 1n s
0qloor 1o s
0qma 1q s
0rul 1n s
0tadd 1q s
0qpext 1r s
0rtosi 1s s
0tui
0srunc 1t s
0qrem 1n s
0qsub
0pldexp 1u s
0qlrint 1v s
0sound 1s s
0qog 1m s
0s10
0s2
0qrint 1v s
0round 1s s
0pmaximum 1w s
0snum
0qinimum
0snum
0pnearbyint 1m s
0ppow 1n s
0si 1x s
0print 1m s
0qound 1o s
0ueven
0psin 1m s
0sh
0rtofp 1y s
0qqrt 1m s
0ptan
0sh
0qrunc 1o s
0puitofp 1y s
0gvergence.anchor 1z t
0pentry
0ploop
0ettz.elts 20 0
0ddeoptimize 19 i
0dgc.get.pointer.base 21 u
0soffset 22 u
0grelocate 23 v
0isult 24 2
0gstatepoint 25 w
0eet.vector.length 26 x
0euard 27 i
0dmemset.pattern 28 y
0dnoalias.scope.decl j 7
0dpatchpoint 29 z
0n.void 2a z
0dstackmap 2b 10
0dvector.compress 2c 2
0kextract.last.active 2d 1
0khistogram.add 2e 11
0uuadd.sat
0vmax
0win
0kmatch 2f 1
0ep.reverse 2g 1
0gsplice 2h 12
0htrided.load 2i 13
0ostore 2j 14
0dwidenable.condition 6 15
00fabs 1 8
02ke.use 2k 7
01loor 1 8
01ma 2l 8
02uladd
01ptosi.sat 2m 8
04ui.sat
03runc.round 1r 8
01rameaddress 2n 16
02exp 2o 8
01shl 2p 8
03r
00gcread q 17
03oot h f
02write u 18
01et.active.lane.mask 2q 1
04dynamic.area.offset m d
04fpenv m 7
06mode
04rounding 2r 7
00hwasan.check.memaccess 2s 19
0m.fixedshadow 2t 1a
0nshortgranules 2s 19
10.fixedshadow 2t 1a
00icall.branch.funnel 2k d
01nit.trampoline u 1b
02strprof.callsite 2u f
0bover 2v f
0aincrement
0j.step 2w f
0amcdc.parameters 2x f
0ftvbitmap.update 2y f
0atimestamp 2v f
0avalue.profile 2z f
02variant.end 30 1c
0astart 31 1d
01s.constant 32 t
03fpclass 33 1e
00launder.invariant.group 34 1f
01dexp 35 8
01ifetime.end 36 1g
09start
01lrint 2m 8
03ound
01oad.relative 37 3
02caladdress s 2
05escape 2k d
05recover 38 r
02g 1 8
0310
032
02op.decrement 39 1h
0e.reg i 1h
07pendence.raw.mask 3a r
0gwar.mask
01rint 2m 8
02ound
00masked.compressstore 3b 14
07expandload 3c 1i
07gather 3d 1j
07load 3e 13
07scatter 3f 1k
08tore 3g 14
02trix.column.major.load 3h 1l
0kstore 3i 1m
07multiply 3j 1n
07transpose 3k x
02ximum b 8
07num
03num
01emcpy 3l 1o
06.element.unordered.atomic 3m 1p
07inline 3l 1o
03move 3l 1q
07.element.unordered.atomic 3m 1p
03set 3n y
06.element.unordered.atomic 3o 1r
07inline 3n y
01inimum b 8
07num
03num
01odf 3p 1
00nearbyint 1 8
00objc.arc.annotation.bottomup.bbend h f
0vstart
0ktopdown.bbend
0ustart
06utorelease 3 1s
0gPoolPop r f
0lush s f
0gReturnValue 3 1s
05claimAutoreleasedReturnValue 3 f
08ng.arc.noop.use 2k 7
0fuse 2k f
06opyWeak h f
05destroyWeak r f
05initWeak q f
05loadWeak 3 f
0dRetained
05moveWeak h f
05release r f
07tain 3 1s
0b.autorelease
0bAutorelease
0mReturnValue
0mdReturnValue 3 f
0bBlock
0bedObject
05storeStrong h f
0aWeak q f
06ync.enter 1j f
0bxit
05unretainedObject 3 f
0fPointer
07safeClaimAutoreleasedReturnValue
03ectsize 3q 1t
00pcmarker 1i d
01ow b 8
03i 35 8
01refetch 3r 1u
03serve.array.access.index 3s v
09static.offset 3 1v
0bruct.access.index 3s v
09union.access.index 3t 1w
02otected.field.ptr 3u r
01seudoprobe 3v 7
01tr.annotation 3w 7
03auth.auth 3x 1x
08blend 3y 2
08resign 3z 1y
08sign 3x 1w
0c.generic 3y 2
09trip 40 1w
03mask 41 8
01ublic.type.test 42 1
00read_register 4 1j
05volatile_register 4 f
04cyclecounter 43 d
04steadycounter
02loc.none j d
02set.fpenv 1c 7
08mode
02turnaddress 1d 16
01int 1 8
01ound
05even
00sadd.sat i 8
05with.overflow 44 8
01cmp 45 1z
01div.fix 46 r
08.sat
01eh.scope.begin 1c h
0aend
04try.begin 1c 20
08end
02t.fpenv 47 7
06mode
04loop.iterations 47 1h
04rounding 1i 7
01ideeffect 1c 7
02n 1 8
03cos 3p 1
06pi
03h 1 1
01max i 8
02in
02ul.fix 46 12
08.sat
05with.overflow 44 8
01ponentry 2 2
01qrt 1 8
01sa.copy g 21
02hl.sat i 1
02ub.sat i 8
05with.overflow 44 8
01tackaddress 2 d
05guard s d
05protector h d
05restore 36 d
05save 2 d
03rt.loop.iterations c 1h
02epvector 48 2
02rip.invariant.group 34 1
01wift.async.context.addr s f
00tan 1 1
03h
01est.set.loop.iterations 39 1h
06tart.loop.iterations 49 1h
01hread.pointer 2 2
06local.address 34 22
01rap 1c 23
02unc 1 8
01ype.checked.load 4a 2
0h.relative
05test 42 1
00uadd.sat i 8
05with.overflow 44 8
01bsantrap 4b 24
01cmp 45 1z
01div.fix 46 r
08.sat
01max i 8
02in
02ul.fix 46 12
08.sat
05with.overflow 44 8
01shl.sat i 1
02ub.sat i 8
05with.overflow 44 8
00va_copy 4c d
03end 36 d
03start
02r.annotation 4d 7
01ector.deinterleave2 4e 1
0j3 4f 1
0j4 4g 1
0j5 4h 1
0j6 4i 1
0j7 4j 1
0j8 4k 1
07extract 4l 0
07insert 4m 12
09terleave2 4n 1
0h3 4o 1
0h4 4p 1
0h5 4q 1
0h6 4r 1
0h7 4s 1
0h8 4t 1
07partial.reduce.add 4u 1
0mfadd 4v 2
07reduce.add 4w 1
0fnd
0efadd 4x 1
0fmax 4w 1
0iimum
0gin
0iimum
0gul 4x 1
0emul 4w 1
0eor
0esmax
0gin
0eumax
0gin
0exor
09verse 4y 1
07splice.left 4z 12
0eright
01p.abs 50 1
04dd 51 1
04nd
04shr
03bitreverse 2g 1
04swap
03ceil
04opysign 51 1
04tlz 50 0
05pop 2g 1
05tz 50 0
07.elts 52 0
03fabs 2g 1
05dd 51 1
04cmp 53 1
04div 51 1
04loor 2g 1
04ma 54 1
05ul 51 1
07add 54 1
04neg 2g 1
04pext 55 1
05tosi
07ui
06runc
04rem 51 1
04shl 54 1
06r
05ub 51 1
03gather 56 1j
03icmp 53 1
04nttoptr 55 1
04s.fpclass 57 0
03llrint 55 1
04oad 58 13
07.ff 59 13
04rint 55 1
04shr 51 1
03maximum
06num
04erge 5a 1
04inimum 51 1
06num
04ul
03nearbyint 2g 1
03or 51 1
03ptrtoint 55 1
03reduce.add 5b 1
0bnd
0afadd
0bmax
0eimum
0cin
0eimum
0cul
0amul
0aor
0asmax
0cin
0aumax
0cin
0axor
04int 2g 1
04ound
08even
08tozero
03sadd.sat 51 1
04catter 5c d
04div 51 2
04elect 5a 1
05xt 55 1
04hl 51 1
04itofp 55 1
04max 51 1
05in
04qrt 2g 1
04rem 51 2
04sub.sat 51 1
04tore 5d 14
04ub 51 1
03trunc 55 1
03uadd.sat 51 1
04div 51 2
04itofp 55 1
04max 51 1
05in
04rem 51 2
04sub.sat 51 1
03xor
03zext 55 1
01scale m 1
00write_register 5e 25
00xray.customevent 5f 26
05typedevent 5g 27

int0 same0 i1
float0 same0
pointer0
p0 p0
int0 metadata
i1 metadata
i1
i1 i8
int0 same0 pointer1 same1 i32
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
int0
i1 token
token int0 i32
p0 token
p0 p0 p0
void p0
p0
i1 p0 p0 p0
void p0 p0 p0
p0 token p0
p0 token p0 i32
i1 p0
void p0 i1 token
void p0 i1 ...
token ...
token i32 p0 p0 p0
token i32 i32 i32 p0
token i32 i32 p0 p0 p0 p0
p0 p0 i32 i1
token p0
p0 p0 i8
i8 token i1
any0 i32 p0 p0 ...
any0 ...
void metadata metadata metadata metadata metadata metadata
void metadata metadata metadata
void
p0 i32
i32 token
pointer0 token
void i32 p0
void i64 p0
void i32
i32 p0
i32 pointer0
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
pointer0 pointer1
i64 pointer0
any0 token i32 i32
any0 token
token i64 i32 pointer0 i32 i32 ...
i32 int0 i32 i1
void i1 ...
void pointer0 any1 int2 i1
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
void ...
float0 same0 same0 same0
int0 float1
pointer0 i32
struct2 float0 int1 same0
int0 same0 same0 same0
vector0 int1 same1
i32
void p0 p0 i32
void p0 i32 i64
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
p0 p0 p0 i32
i1 int0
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
void pointer0 i8 int1 i1
void pointer0 i8 int1 i32
struct2 same0 same0 float0
int0 pointer1 i1 i1 i1
void pointer0 i32 i32 i32
pointer0 pointer1 i32 i32
pointer0 pointer1 i32
pointer0 same0 i64 i1
void i64 i64 i32 i64
pointer0 same0 pointer1 same1 i32 same1
i64 i64 i32 i64
i64 i64 i64
i64 i64 i32 i64 i32 i64
i64 i64 i32
any0 same0 int1
i1 p0 metadata
i64
struct2 int0 shape0 i1 same0 same0
int0 int1 same1
int0 same0 same0 i32
void int0
vector0
struct2 int0 i1 same0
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
void vector0 pointer1 shape0 i1 i32
void metadata int0
void p0 i64
void i64 p0 i64

0 1 1 2
0 1
3 1
4 1
3 5
6 5
6 5 2
6 1
7 1
8 1 1 2
9 1 5
a 1 1 2
a 1 2
a 1
b 1
8 1
c 1
d 1
1 1
8 1 1 e
f 1 g
h 1 1 g
4 1 1 i g
d 1 j
4 1 g
d 1 2
k 1
3 1 1 1 2
l 1
m 1
3 1 n
3 1 1 2 2
1 1 2 2 1 2 2
0 1 1 2 2
o 1 p 1 1 2
1 1 2 2 1 2
q 1 2 2
r 1
0 1 1 1 2
4 1 j
s 1 1 j
t 5
3 1 2
h 1
f 1 1 j j
8 1 1 1 2
8 1 1 2 2
r 1 p i i
r 1 1 2 j
r 1 2 j
7 1 1 2
t 1
r 1 j
u 1
v 1 j
v 1
w 1
4 1 j 1 2 2 2
s 1 1 p 1 2 2 2
0 1 1 1 2 2 2
x 1 y z 1 2
10 1 p g 1 2
x 1 p g 1 2
11 1 p 1 1 2
8 1 12
0 1 1 2 2 2
13 1 g 2 2 2
0 1 i
3 1 1 2
d 1 1 2
d 1 1 2 1 2
7 14
15 1
3 1 12
0 16 16
17 1
17 1 2
18 1
19 1 g
19 1 1 g`,
"aarch64": `00aarch64.addg 0 0
08break 1 1
08chkfeat 2 0
09lrex 3 2
0as 4 0
0b64 5 0
09rc32b 6 0
0dcb
0eh
0ew
0ex 7 0
0dh 6 0
0dw
0dx 7 0
0aypto.aesd 8 0
0ie
0iimc 9 0
0imc
0fbcaxs a 0
0ju
0feor3s
0ju
0frax1 b 0
0fsha1c c 0
0jh 4 0
0jm c 0
0jp
0jsu0 d 0
0l1 e 0
0i256h d 0
0m2
0lsu0 e 0
0n1 d 0
0i512h f 0
0m2
0lsu0 b 0
0n1 f 0
0gm3partw1 d 3
0n2
0iss1
0itt1a g 4
0lb
0k2a
0lb
0h4e e 3
0jkey
0fxar h 5
08dmb 1 6
09sb
08fjcvtzs i 0
09rint32x j 0
0fz
0d64x
0fz
08gcspopm 2 7
0bss k 7
09et.fpcr l 7
0esr
09mi m 0
08hint 1 7
09lt 1 1
08irg 0 7
0b.sp n 7
09sb 1 6
08ld64b o 2
0aaxp p 6
0cr q 6
0ag r 8
0axp p 6
0br q 6
08mops.memset.tag s 9
08neon.abs t 0
0eddhn u 0
0gp v 0
0dbfdot w 0
0fmlalb x 0
0jt
0gmla
0dcls y 0
0dfabd v 0
0fcge z 0
0ht
0fddp v 0
0hv 10 0
0fmax v 0
0gin
0ecvtas 11 0
0iu
0hms
0iu
0hns
0iu
0hps
0iu
0hxn 12 0
0hzs 11 0
0iu
0emax 13 0
0hnm
0jp v 0
0jv 10 0
0hp v 0
0hv 10 0
0fin 13 0
0hnm
0jp v 0
0jv 10 0
0hp v 0
0hv 10 0
0flal w 0
0i2
0gsl
0i2
0fmla
0fulx 13 0
0ep8.cvtl1 12 a
0l2
0hfcvtn 14 a
0m2 w a
0idot2
0m.lane 15 b
0l4 w a
0m.lane 15 b
0imlalb 16 a
0n.lane 17 b
0mlbb 16 a
0p.lane 17 b
0ot 16 a
0p.lane 17 b
0ntb 16 a
0p.lane 17 b
0ot 16 a
0p.lane 17 b
0mt 16 a
0n.lane 17 b
0iscale 18 0
0erecpe j 0
0is 13 0
0ix j 0
0fint32x
0kz
0i64x
0kz
0fsqrte
0js 13 0
0dld1x2 19 c
0h3 1a c
0h4 1b c
0f2 19 c
0glane 1c c
0gr 19 c
0f3 1a c
0glane 1d c
0gr 1a c
0f4 1b c
0glane 1e c
0gr 1b c
0dpmul v 0
0hl 1f 0
0i64 1g 0
0draddhn u 0
0eshrn 1h d
0fubhn u 0
0dsabd v 0
0fddlp 12 0
0iv 1i 0
0hv
0ecalar.sqxtn 1j 0
0oun
0kuqxtn
0edot w 0
0ehadd v 0
0fll 1k 0
0fsub v 0
0emax
0hp
0hv 1i 0
0fin v 0
0hp
0hv 1i 0
0fmla w 0
0full 1f 0
0eqabs 1l 0
0gdd 1m 0
0fdmulh
0k.lane 1n 0
0pq
0jl 1f 0
0ks.scalar 1o 0
0fneg 1l 0
0frdmlah 1p 0
0jsh
0iulh 1m 0
0l.lane 1n 0
0qq
0gshl 1m 0
0irn 1h d
0jun
0fshl 1m 0
0iu
0hrn 1h d
0iun
0gub 1m 0
0fxtn 1q 0
0hun
0erhadd v 0
0fshl 1m 0
0eshl
0hl 1r 0
0et1x2 1s e
0h3 1t f
0h4 1u g
0f2 1s e
0glane 1v f
0f3 1t f
0glane 1w g
0f4 1u g
0glane 1x h
0eubhn u 0
0fqadd 1m 0
0dtbl1 1y 0
0g2 1z 0
0g3 20 0
0g4 21 0
0fx1 22 0
0g2 23 0
0g3 24 0
0g4 25 0
0duabd v 0
0fddlp 12 0
0iv 1i 0
0hv
0edot w 0
0ehadd v 0
0fsub
0emax
0hp
0hv 1i 0
0fin v 0
0hp
0hv 1i 0
0fmla w 0
0full 1f 0
0eqadd 1m 0
0frshl
0irn 1h d
0fshl 1m 0
0hrn 1h d
0gub 1m 0
0fxtn 1q 0
0erecpe y 0
0fhadd v 0
0fshl 1m 0
0gqrte y 0
0esdot w 0
0fhl 1m 0
0hl 1r 0
0fmmla w 0
0fqadd 1m 0
0dvcadd.rot270 v 0
0m90
0fmla.rot0 a 0
0m180
0m270
0m90
0fopy.lane 26 0
0fvtfp2fxs 27 d
0mu
0khf 28 0
0ixs2fp 29 d
0ju2fp
0hhf2fp 2a 0
0eluti2.lane 2b 5
0oq 2c 5
0i4q.lane 2d 5
0p.x2 2e i
0pq 2f 5
0q.x2 2g i
0esli 2h 5
0fri
08prefetch 2i j
08range.prefetch 2j k
09ndr 2k 7
0crs
08sdiv 1m 0
09et.fpcr 2l 7
0emr 2l l
0esr 2l 7
0btag 2m 9
0e.zero
09isd.fabd 13 0
0ecvtxn 2n 0
09me.add.write.single.za.vg1x2 2o l
104 2p l
0mza.vg1x2 2q l
0t4 2r l
0gza16.vg1x2 2s m
0p4 2q m
0i32.vg1x2 2s m
0p4 2q m
0i64.vg1x2 2s m
0p4 2q m
0fha 2t n
0fva
0cbmopa.za32 2u n
0gs.za32
0ccntsd l 0
0cfamax.x2 2v 0
0j4 2w 0
0fin.x2 2v 0
0j4 2w 0
0ddot.lane.za32.vg1x2 2x o
0v4 2y p
0hsingle.za32.vg1x2 2o m
0x4 2p m
0hza32.vg1x2 2q m
0q4 2r m
0dmla.lane.vg1x2 2x o
0q4 2y p
0hsingle.vg1x2 2o m
0s4 2p m
0hvg1x2 2q m
0l4 2r m
0gl.lane.vg2x1 2z q
0r2 2x o
0r4 2y p
0isingle.vg2x1 2s m
0t2 2o m
0t4 2p m
0ivg2x2 2q m
0m4 2r m
0fs.lane.vg1x2 2x o
0q4 2y p
0hsingle.vg1x2 2o m
0s4 2p m
0hvg1x2 2q m
0l4 2r m
0gl.lane.vg2x1 2z q
0r2 2x o
0r4 2y p
0isingle.vg2x1 2s m
0t2 2o m
0t4 2p m
0ivg2x2 2q m
0m4 2r m
0dp8.fdot.lane.za16.vg1x2 30 o
0z4 31 p
0s32.vg1x2 30 o
0z4 31 p
0lmulti.za16.vg1x2 32 m
104 33 m
0t32.vg1x2 32 m
104 33 m
0lsingle.za16.vg1x2 34 m
114 35 m
0u32.vg1x2 34 m
114 35 m
0hmlal.lane.za16.vg2x1 36 q
102 30 o
104 31 p
0mmulti.za16.vg2x2 32 m
114 33 m
0msingle.za16.vg2x2 34 m
124 35 m
0mza16.vg2x1 37 m
0ll.lane.za32.vg4x1 36 q
112 30 o
114 31 p
0nmulti.za32.vg4x2 32 m
124 33 m
0nsingle.za32.vg4x2 34 m
134 35 m
0nza32.vg4x1 37 m
0iop4a.za16.1x1 2s n
0u2 2o n
0s2x1
0u2 2q n
0p32.1x1 2s n
0u2 2o n
0s2x1
0u2 2q n
0ka.za16 38 n
0o32
0hvdot.lane.za16.vg1x2 30 o
0lb.lane.za32.vg1x4
0lt.lane.za32.vg1x4
0gscale.single.x2 39 0
0u4 3a 0
0mx2 3b 0
0n4 3c 0
0dtmopa.za16 3d r
0l32
0dvdot.lane.za32.vg1x2 2x o
0cget.tpidr2 l 7
0cin.streaming.mode 3e 0
0cld1b.horiz 3f s
0hvert
0fd.horiz 3g s
0hvert
0fh.horiz 3h s
0hvert
0fq.horiz 3i s
0hvert
0fw.horiz 3j s
0hvert
0er 3k t
0f.zt 3l t
0duti2.lane.zt 3m u
0p.x2 3n u
0r4 3o u
0g4.lane.zt 3m u
0p.x2 3n u
0r4 3o u
0izt.x4 3p v
0cmop4a.1x1 2s n
0k2 2o n
0i2x1
0k2 2q n
0iwide.1x1 2s n
0p2 2o n
0n2x1
0p2 2q n
0gs.1x1 2s n
0k2 2o n
0i2x1
0k2 2q n
0iwide.1x1 2s n
0p2 2o n
0n2x1
0p2 2q n
0fa 2u n
0g.nonwide
0hwide
0fs
0g.nonwide
0hwide
0cread.hor.vg2 3q a
0n4 3r a
0kiz 3s w
0hver.vg2 3q a
0n4 3r a
0kt 3s w
0ig1x2 3t a
0l4 3u a
0gq.horiz 3s w
0ivert
0gz.horiz 3v n
0n.x2 3q n
0p4 3r n
0iq.horiz 3v n
0kvert
0ivert
0m.x2 3q n
0o4 3r n
0ix2 3t m
0j4 3u m
0csdot.lane.za32.vg1x2 2x o
0v4 2y p
0o64.vg1x2 2x o
0v4 2y p
0hsingle.za32.vg1x2 2o m
0x4 2p m
0q64.vg1x2 2o m
0x4 2p m
0hza32.vg1x2 2q m
0q4 2r m
0j64.vg1x2 2q m
0q4 2r m
0det.tpidr2 2l 7
0dmla.za32.lane.vg4x1 2z q
0v2 2x o
0v4 2y p
0msingle.vg4x1 2s m
0x2 2o m
0x4 2p m
0mvg4x2 2q m
0q4 2r m
0j64.lane.vg4x1 2z q
0v2 2x o
0v4 2y p
0msingle.vg4x1 2s m
0x2 2o m
0x4 2p m
0mvg4x2 2q m
0q4 2r m
0gl.lane.vg2x1 2z q
0r2 2x o
0r4 2y p
0isingle.vg2x1 2s m
0t2 2o m
0t4 2p m
0ivg2x2 2q m
0m4 2r m
0fs.za32.lane.vg4x1 2z q
0v2 2x o
0v4 2y p
0msingle.vg4x1 2s m
0x2 2o m
0x4 2p m
0mvg4x2 2q m
0q4 2r m
0j64.lane.vg4x1 2z q
0v2 2x o
0v4 2y p
0msingle.vg4x1 2s m
0x2 2o m
0x4 2p m
0mvg4x2 2q m
0q4 2r m
0gl.lane.vg2x1 2z q
0r2 2x o
0r4 2y p
0isingle.vg2x1 2s m
0t2 2o m
0t4 2p m
0ivg2x2 2q m
0m4 2r m
0eop4a.wide.1x1 2s n
0q2 2o n
0o2x1
0q2 2q n
0jza64.wide.1x1 2s n
0v2 2o n
0t2x1
0v2 2q n
0hs.wide.1x1 2s n
0q2 2o n
0o2x1
0q2 2q n
0jza64.wide.1x1 2s n
0v2 2o n
0t2x1
0v2 2q n
0ga.wide 2u n
0iza32
0gs.wide
0iza32
0dt1b.horiz 3f s
0hvert
0fd.horiz 3g s
0hvert
0fh.horiz 3h s
0hvert
0fq.horiz 3i s
0hvert
0fw.horiz 3j s
0hvert
0emopa.za32 3d r
0er 3k t
0f.zt 3l t
0dub.write.single.za.vg1x2 2o l
104 2p l
0mza.vg1x2 2q l
0t4 2r l
0gza16.vg1x2 2s m
0p4 2q m
0i32.vg1x2 2s m
0p4 2q m
0i64.vg1x2 2s m
0p4 2q m
0edot.lane.za32.vg1x2 2x o
0w4 2y p
0isingle.za32.vg1x2 2o m
0y4 2p m
0emla.za32.lane.vg4x1 2z q
0w2 2x o
0w4 2y p
0nsingle.vg4x2 2o m
0y4 2p m
0fop4a.wide.1x1 2s n
0r2 2o n
0p2x1
0r2 2q n
0kza64.wide.1x1 2s n
0w2 2o n
0u2x1
0w2 2q n
0is.wide.1x1 2s n
0r2 2o n
0p2x1
0r2 2q n
0kza64.wide.1x1 2s n
0w2 2o n
0u2x1
0w2 2q n
0ha.wide 2u n
0hs.wide
0etmopa.za32 3d r
0evdot.lane.za32.vg1x4 2y p
0dvdot.lane.za32.vg1x2 2x o
0w4 2y p
0p64.vg1x4
0cudot.lane.za32.vg1x2 2x o
0v4 2y p
0o64.vg1x2 2x o
0v4 2y p
0hsingle.za32.vg1x2 2o m
0x4 2p m
0q64.vg1x2 2o m
0x4 2p m
0hza32.vg1x2 2q m
0q4 2r m
0j64.vg1x2 2q m
0q4 2r m
0dmla.za32.lane.vg4x1 2z q
0v2 2x o
0v4 2y p
0msingle.vg4x1 2s m
0x2 2o m
0x4 2p m
0mvg4x2 2q m
0q4 2r m
0j64.lane.vg4x1 2z q
0v2 2x o
0v4 2y p
0msingle.vg4x1 2s m
0x2 2o m
0x4 2p m
0mvg4x2 2q m
0q4 2r m
0gl.lane.vg2x1 2z q
0r2 2x o
0r4 2y p
0isingle.vg2x1 2s m
0t2 2o m
0t4 2p m
0ivg2x2 2q m
0m4 2r m
0fs.za32.lane.vg4x1 2z q
0v2 2x o
0v4 2y p
0msingle.vg4x1 2s m
0x2 2o m
0x4 2p m
0mvg4x2 2q m
0q4 2r m
0j64.lane.vg4x1 2z q
0v2 2x o
0v4 2y p
0msingle.vg4x1 2s m
0x2 2o m
0x4 2p m
0mvg4x2 2q m
0q4 2r m
0gl.lane.vg2x1 2z q
0r2 2x o
0r4 2y p
0isingle.vg2x1 2s m
0t2 2o m
0t4 2p m
0ivg2x2 2q m
0m4 2r m
0eop4a.wide.1x1 2s n
0q2 2o n
0o2x1
0q2 2q n
0jza64.wide.1x1 2s n
0v2 2o n
0t2x1
0v2 2q n
0hs.wide.1x1 2s n
0q2 2o n
0o2x1
0q2 2q n
0jza64.wide.1x1 2s n
0v2 2o n
0t2x1
0v2 2q n
0ga.wide 2u n
0iza32
0gs.wide
0iza32
0dsdot.lane.za32.vg1x2 2x o
0w4 2y p
0isingle.za32.vg1x2 2o m
0y4 2p m
0iza32.vg1x2 2q m
0r4 2r m
0emla.za32.lane.vg4x1 2z q
0w2 2x o
0w4 2y p
0nsingle.vg4x1 2s m
0y2 2o m
0y4 2p m
0nvg4x2 2q m
0r4 2r m
0fop4a.wide.1x1 2s n
0r2 2o n
0p2x1
0r2 2q n
0kza64.wide.1x1 2s n
0w2 2o n
0u2x1
0w2 2q n
0is.wide.1x1 2s n
0r2 2o n
0p2x1
0r2 2q n
0kza64.wide.1x1 2s n
0w2 2o n
0u2x1
0w2 2q n
0ha.wide 2u n
0hs.wide
0etmopa.za32 3d r
0evdot.lane.za32.vg1x4 2y p
0dtmopa.za32 3d r
0dvdot.lane.za32.vg1x2 2x o
0w4 2y p
0p64.vg1x4
0cwrite.hor.vg2 3w x
0o4 3x x
0liz 3y n
0ilane.zt 3z y
0iver.vg2 3w x
0o4 3x x
0lt 3y n
0jg1x2 2s l
0m4 2q l
0izt 40 x
0hq.horiz 3y n
0jvert
0cza.disable 3 l
0fenable
0dero 1 x
0g.za64.vg1x2 1 l
0q4
0o2x1
0q2
0q4
0o4x1
0q2
0q4
0it 1 x
09pace 41 7
09t64b 42 2
0dv 43 2
0e0
0ag 44 z
0bp 45 9
0alxp 46 6
0cr 47 6
0axp 46 6
0br 47 6
09ubp 48 0
09ve.abs 49 10
0ddclb a 10
0gt
0ed 4a 10
0f.single.x2 4b 0
0o4 4c 0
0gu 4a 10
0fhnb 4d 10
0ht 4e 10
0fp 4a 10
0fqv 4f 10
0erb v 10
0fd
0fh
0fw
0desd 4g 10
0g.lane.x2 4h i
0n4 4i 11
0gimc.lane.x2 4h i
0q4 4i 11
0fe 4g 10
0g.lane.x2 4h i
0n4 4i 11
0gmc.lane.x2 4h i
0p4 4i 11
0fimc 4j 10
0fmc
0dnd 4a 10
0f.u
0gz
0fqv 4f 10
0fv 4k 10
0dsr 4a 10
0f.u
0gwide 4l 10
0fd 4m 12
0cbcax a 10
0ddep.x v 10
0dext.x
0dfclamp.single.x2 2v 0
0s4 4n 0
0fvt.x2 4o 0
0hn.x2
0edot 4p 0
0h.lane.v2 4q i
0emlalb 4p 0
0j.lane.v2 4q i
0it 4p 0
0j.lane.v2 4q i
0gslb 4p 0
0j.lane 4q i
0it 4p 0
0j.lane 4q i
0fmla 4p 0
0dgrp.x v 10
0dic 4a 10
0f.u
0gz
0drka 49 10
0g.z 4r 10
0fb 49 10
0g.z 4r 10
0fn.z 4a 10
0fpa.z
0gb.z
0dsl a 10
0f1n
0f2n
0ccadd.x 2h 12
0ddot 4s 13
0g.lane 4t 14
0dlasta 4a 10
0i.n 4u 10
0hb 4a 10
0i.n 4u 10
0es 49 10
0ez
0dmla.lane.x 4v 14
0hx 4w 13
0epeq 4x 10
0h.wide 4y 10
0fge 4x 10
0h.wide 4y 10
0gt 4x 10
0h.wide 4y 10
0fhi 4x 10
0h.wide 4y 10
0gs 4x 10
0h.wide 4y 10
0fle.wide
0go.wide
0gs.wide
0gt.wide
0fne 4x 10
0h.wide 4y 10
0dnot 49 10
0et 4z 10
0fb 50 15
0fd
0fh
0fp 51 10
0g.c16 52 d
0i32
0i64
0i8
0fw 50 15
0dompact 4r 10
0envert.from.svbool 53 10
0kto.svbool 54 10
0cdup 55 10
0f.laneq 56 16
0gx 57 10
0fq.lane 58 10
0ceor 4a 10
0f.u
0gz
0f3 a 10
0fbt
0fqv 4f 10
0ftb a 10
0fv 4k 10
0dxpand 4r 10
0et 2h 12
0fq
0cfabd 4a 0
0g.u
0fs 49 0
0ecge 4x 0
0gt
0edd 4a 0
0g.u
0ga 4u 0
0gp 4a 0
0gqv 4f 0
0gv 4k 0
0emax 4a 0
0h.u
0fin
0h.u
0dcadd 59 i
0elamp a 0
0i.single.x2 2v 0
0r4 4n 0
0emla 5a 17
0h.lane 4v 18
0fpeq 4x 0
0gge
0ht
0gne
0guo
0evt 5b 0
0g.bf16f32.v2 5c 0
0hf16f32 5d 0
0l64 5e 0
0i32f16 5f 0
0l64 5g 0
0i64f16 5h 0
0l32 5i 0
0hwiden.x2 5j 0
0hx2 4d 0
0gl.widen.x2 5j 0
0ht.f32f16 5f 0
0k64f32 5i 0
0gn.x2 4d 0
0ht.bf16f32.v2 5c 0
0jf16f32 5d 0
0k32f64 5g 0
0jz.bf16f32 5c 0
0lf16f32 5d 0
0m32f64 5g 0
0gx.f32f64
0hnt.f32f64
0kz.f32f64
0gzs 5k 0
0i.i32f16 5l 0
0n64 5m 0
0k64f16 5n 0
0n32 5o 0
0jx2 5p 0
0k4 5q 0
0hu 5k 0
0i.i32f16 5l 0
0n64 5m 0
0k64f16 5n 0
0n32 5o 0
0jx2 5p 0
0k4 5q 0
0ddiv 4a 0
0g.u
0gr
0eot.lane.x2 5r i
0hx2 5s 0
0dexpa.x 5t 0
0dirstp 51 10
0dlogb 4z 0
0dmad 5u 0
0fx 4a 0
0g.single.x2 4b 0
0p4 4c 0
0hu 4a 0
0hx2 2v 0
0i4 2w 0
0gnm 4a 0
0i.single.x2 4b 0
0r4 4c 0
0ju 4a 0
0jx2 2v 0
0k4 2w 0
0ip 4a 0
0iqv 4f 0
0iv 4k 0
0gp 4a 0
0gqv 4f 0
0gv 4k 0
0ein 4a 0
0g.single.x2 4b 0
0p4 4c 0
0hu 4a 0
0hx2 2v 0
0i4 2w 0
0gnm 4a 0
0i.single.x2 4b 0
0r4 4c 0
0ju 4a 0
0jx2 2v 0
0k4 2w 0
0ip 4a 0
0iqv 4f 0
0iv 4k 0
0gp 4a 0
0gqv 4f 0
0gv 4k 0
0ela 5u 0
0g.lane 4w i
0hu 5u 0
0glb 5s 0
0i.lane 5r i
0ht 5s 0
0i.lane 5r i
0fs 5u 0
0g.lane 4w i
0hu 5u 0
0glb 5s 0
0i.lane 5r i
0ht 5s 0
0i.lane 5r i
0emla w 0
0esb 5u 0
0eul 4a 0
0g.lane 2h 5
0hsingle.x2 4b 0
0p4 4c 0
0hu 4a 0
0hx2 2v 0
0i4 2w 0
0gx 4a 0
0h.u
0dneg 49 0
0emad 5u 0
0fla
0h.u
0gs
0h.u
0fsb
0dp8.cvt.x2 5v a
0l4 5w a
0j1 5x a
0k.x2 5y a
0j2 5x a
0k.x2 5y a
0jl1.x2
0k2.x2
0kt1 5x a
0l2
0jn 5v a
0k.x4 5w a
0kb 5v a
0kt 5z a
0gfdot 60 a
0k.lane 61 b
0hmlalb 60 a
0m.lane 61 b
0llbb 60 a
0o.lane 61 b
0nt 60 a
0o.lane 61 b
0mtb 60 a
0o.lane 61 b
0nt 60 a
0o.lane 61 b
0lt 60 a
0m.lane 61 b
0imla 60 a
0drecpe.x y 0
0hs.x v 0
0hx 49 0
0eint32x
0jz
0h64x
0jz
0ha
0i.x2 62 0
0k4 63 0
0hi 49 0
0hm
0i.x2 62 0
0k4 63 0
0hn 49 0
0i.x2 62 0
0k4 63 0
0hp 49 0
0i.x2 62 0
0k4 63 0
0hx 49 0
0hz
0esqrte.x y 0
0is.x v 0
0dscale 64 0
0i.single.x2 39 0
0r4 3a 0
0jx2 3b 0
0k4 3c 0
0eqrt 49 0
0eub 4a 0
0g.u
0gr
0dtmad.x 2h 5
0esmul.x 18 0
0fsel.x
0chistcnt 4a 10
0gseg v 10
0cindex 65 10
0esr 66 10
0clasta 4k 10
0gb
0gp 51 10
0dd1 67 c
0f.gather 68 c
0m.index
0nscalar.offset 69 8
0oxtw 6a c
0r.index
0nuxtw
0r.index
0gpn.x2 6b c
0k4 6c c
0fq.gather.index 6d c
0oscalar.offset 6e 8
0ovector.offset 6d c
0fro 67 c
0gq
0fudq 6f c
0gwq
0e2.sret 6g c
0fq.sret
0e3.sret 6h c
0fq.sret
0e4.sret 6i c
0fq.sret
0eff1 67 t
0h.gather 68 t
0o.index
0pscalar.offset 69 t
0qxtw 6a t
0t.index
0puxtw
0t.index
0enf1 67 t
0ft1 67 c
0h.gather 68 c
0o.index
0pscalar.offset 69 8
0puxtw 6a c
0ipn.x2 6b c
0m4 6c c
0dsl 4a 10
0f.u
0gwide 4l 10
0er 4a 10
0f.u
0gwide 4l 10
0duti2.lane 6j 12
0g4.lane
0m.x2 6k 13
0cmad 5u 10
0etch 4x 10
0dla 5u 10
0f.lane 4w 13
0gu 5u 10
0es
0f.lane 4w 13
0gu 5u 10
0dsb
0dul 4a 10
0f.lane 2h 12
0gu 4a 10
0cnand.z
0dbsl a 10
0deg 49 10
0dmatch 4x 10
0dor.z 4a 10
0et 49 10
0corn.z 4a 10
0eqv 4f 10
0er 4a 10
0f.u
0gz
0ev 4k 10
0cpext 6l d
0g.x2 6m d
0dfirst 4r 10
0dmlal.pair.x2 6n 0
0eov.to.pred.lane 6o 16
0t.zero 6p 10
0kvector.lane.merging 6q 12
0wzeroing 6r 10
0eul v 10
0gl.pair.x2 6s 0
0hb.pair v 10
0ht.pair
0dnext 4r 10
0drf 6t 19
0fb.gather.index 6u 1a
0oscalar.offset 6v 1b
0pxtw.index 6u 1a
0ouxtw.index
0fd.gather.index
0oscalar.offset 6v 1b
0pxtw.index 6u 1a
0ouxtw.index
0fh.gather.index
0oscalar.offset 6v 1b
0pxtw.index 6u 1a
0ouxtw.index
0fw.gather.index
0oscalar.offset 6v 1b
0pxtw.index 6u 1a
0ouxtw.index
0dsel 6w 0
0dtest.any 6x 10
0ifirst
0ilast
0erue 6y 1c
0h.c16 6z 0
0j32
0j64
0j8
0dunpkhi 70 10
0hlo
0craddhnb 4d 10
0it 4e 10
0ex1 71 10
0dbit 49 10
0ddffr 72 a
0h.z 73 a
0dev.b16 73 10
0h32
0h64
0fb 49 10
0fd
0fh
0fw
0dshrnb 74 16
0ht 75 12
0eubhnb 4d 10
0it 4e 10
0csaba a 10
0glb 5s 10
0ht
0fd 4a 10
0g.u
0glb 76 10
0ht
0edalp 77 10
0fdlb 76 10
0it
0ht
0gv 78 10
0gwb 79 10
0ht
0dbclb a 10
0gt
0dclamp
0i.single.x2 2v 0
0r4 4n 0
0evtf 5b 0
0h.f16i32 7a 0
0m64 7b 0
0j32i64 7c 0
0j64i32 7d 0
0ix2 5p 0
0j4 5q 0
0ddiv 4a 10
0g.u
0gr
0eot 7e 10
0g.lane 4s 13
0l.x2 5r 13
0hx2 5s 10
0del 4a 10
0f.x2 7f 0
0h4 7g 0
0etffr 3 l
0dhadd 4a 10
0ernb 74 16
0gt 75 12
0esub 4a 10
0h.u
0hr
0dli 2h 12
0dm4e 7h 10
0gkey
0eax 4a 10
0g.single.x2 4b 0
0p4 4c 0
0hu 4a 10
0hx2 2v 0
0i4 2w 0
0gp 4a 10
0gqv 4f 10
0gv 4k 10
0ein 4a 10
0g.single.x2 4b 0
0p4 4c 0
0hu 4a 10
0hx2 2v 0
0i4 2w 0
0gp 4a 10
0gqv 4f 10
0gv 4k 10
0elalb 5s 10
0i.lane 5r 13
0ht 5s 10
0i.lane 5r 13
0fslb 5s 10
0i.lane 5r 13
0ht 5s 10
0i.lane 5r 13
0emla 7e 10
0eulh 4a 10
0h.u
0glb 76 10
0i.lane 7i 12
0ht 76 10
0i.lane 7i 12
0dplice 4a 10
0dqabs 49 10
0fdd 4a 10
0h.x v 10
0ecadd.x 2h 12
0fvt.x2 4d 0
0j4 7j 0
0hn.x2 4d 0
0k4 7j 0
0hu.x2 4d 0
0k4 7j 0
0in.x2 4d 0
0l4 7j 0
0edecb.n32 7k 1d
0k64 7l 1d
0hd 7m 1d
0i.n32 7k 1d
0k64 7l 1d
0hh 7m 1d
0i.n32 7k 1d
0k64 7l 1d
0hp 7n 10
0i.n32 7o 10
0k64 7p 10
0hw 7m 1d
0i.n32 7k 1d
0k64 7l 1d
0fmlalb 5s 10
0k.lane 5r 13
0kt 5s 10
0jt
0k.lane 5r 13
0hslb 5s 10
0k.lane 5r 13
0kt 5s 10
0jt
0k.lane 5r 13
0gulh v 10
0j.lane 2h 12
0ksingle.vgx2 4b 0
0u4 4c 0
0kvgx2 2v 0
0n4 2w 0
0ilb 76 10
0k.lane 7i 12
0jt 76 10
0k.lane 7i 12
0eincb.n32 7k 1d
0k64 7l 1d
0hd 7m 1d
0i.n32 7k 1d
0k64 7l 1d
0hh 7m 1d
0i.n32 7k 1d
0k64 7l 1d
0hp 7n 10
0i.n32 7o 10
0k64 7p 10
0hw 7m 1d
0i.n32 7k 1d
0k64 7l 1d
0eneg 49 10
0erdcmlah.lane.x 4v 14
0mx 4w 13
0gmlah a 10
0k.lane 4w 13
0ish a 10
0k.lane 4w 13
0hulh v 10
0k.lane 2h 12
0fshl 4a 10
0i.u
0hr.x2 7q 5
0k4 7r 17
0in.x2 7q 5
0l4 7r 17
0jb 74 16
0jt 75 12
0iu.x2 7q 5
0l4 7r 17
0jn.x2 7q 5
0m4 7r 17
0kb 74 16
0kt 75 12
0eshl 4a 10
0h.u
0hu 4m 12
0grnb 74 16
0it 75 12
0hunb 74 16
0jt 75 12
0fub 4a 10
0h.u
0ix v 10
0hr 4a 10
0extnb 7s 10
0ht 7t 10
0gunb 7s 10
0it 7t 10
0drhadd 4a 10
0ei 2h 12
0eshl 4a 10
0h.single.x2 4b 0
0q4 4c 0
0iu 4a 10
0ix2 2v 0
0j4 2w 0
0gr 4m 12
0fra 2h 12
0dshllb 7u 16
0ht
0era 2h 12
0eublb 76 10
0it
0ht
0ib
0gwb 79 10
0ht
0dt1 7v 1e
0f.pn.x2 7w 1f
0k4 7x 1f
0gscatter 7y 1f
0n.index
0oscalar.offset 7z z
0pxtw 80 1f
0s.index
0ouxtw
0s.index
0fdq 81 1f
0fq.scatter.index 82 1f
0pscalar.offset 83 z
0pvector.offset 82 1f
0fwq 81 1f
0e2 84 1g
0fq
0e3 85 1h
0fq
0e4 86 1i
0fq
0ent1 7v 1e
0h.pn.x2 7w 1f
0m4 7x 1f
0iscatter 7y 1f
0p.index
0qscalar.offset 7z z
0quxtw 80 1f
0dub 4a 10
0f.u
0fhnb 4d 10
0ht 4e 10
0fr 4a 10
0edot.lane 4s 13
0enpk.x2 5j 0
0j4 87 0
0hhi 88 10
0hlo
0eqadd 4a 10
0dxtb 49 10
0fh
0fw
0ctbl 18 10
0f2 89 10
0fq 18 10
0ex 89 10
0fq
0drn1 v 10
0g.b16 8a 10
0i32
0i64
0gq v 10
0f2
0g.b16 8a 10
0i32
0i64
0gq v 10
0cuaba a 10
0glb 5s 10
0ht
0fd 4a 10
0g.u
0glb 76 10
0ht
0edalp 77 10
0fdlb 76 10
0ht
0gv 78 10
0gwb 79 10
0ht
0dclamp a 10
0i.single.x2 2v 0
0r4 4n 0
0evtf 5b 0
0h.f16i32 7a 0
0m64 7b 0
0j32i64 7c 0
0j64i32 7d 0
0ix2 5p 0
0j4 5q 0
0ddiv 4a 10
0g.u
0gr
0eot 7e 10
0g.lane 4s 13
0l.x2 5r 13
0hx2 5s 10
0dhadd 4a 10
0esub
0h.u
0hr
0dmax
0g.single.x2 4b 0
0p4 4c 0
0hu 4a 10
0hx2 2v 0
0i4 2w 0
0gp 4a 10
0gqv 4f 10
0gv 4k 10
0ein 4a 10
0g.single.x2 4b 0
0p4 4c 0
0hu 4a 10
0hx2 2v 0
0i4 2w 0
0gp 4a 10
0gqv 4f 10
0gv 4k 10
0elalb 5s 10
0i.lane 5r 13
0ht 5s 10
0i.lane 5r 13
0fslb 5s 10
0i.lane 5r 13
0ht 5s 10
0i.lane 5r 13
0emla 7e 10
0eulh 4a 10
0h.u
0glb 76 10
0i.lane 7i 12
0ht 76 10
0i.lane 7i 12
0dqadd 4a 10
0h.x v 10
0ecvt.x2 4d 0
0j4 7j 0
0hn.x2 4d 0
0k4 7j 0
0edecb.n32 7k 1d
0k64 7l 1d
0hd 7m 1d
0i.n32 7k 1d
0k64 7l 1d
0hh 7m 1d
0i.n32 7k 1d
0k64 7l 1d
0hp 7n 10
0i.n32 7o 10
0k64 7p 10
0hw 7m 1d
0i.n32 7k 1d
0k64 7l 1d
0eincb.n32 7k 1d
0k64 7l 1d
0hd 7m 1d
0i.n32 7k 1d
0k64 7l 1d
0hh 7m 1d
0i.n32 7k 1d
0k64 7l 1d
0hp 7n 10
0i.n32 7o 10
0k64 7p 10
0hw 7m 1d
0i.n32 7k 1d
0k64 7l 1d
0ershl 4a 10
0i.u
0hr.x2 7q 5
0k4 7r 17
0in.x2 7q 5
0l4 7r 17
0jb 74 16
0jt 75 12
0eshl 4a 10
0h.u
0grnb 74 16
0it 75 12
0fub 4a 10
0h.u
0ix v 10
0hr 4a 10
0extnb 7s 10
0ht 7t 10
0drecpe 49 10
0ehadd 4a 10
0eshl
0h.single.x2 4b 0
0q4 4c 0
0iu 4a 10
0ix2 2v 0
0j4 2w 0
0gr 4m 12
0fqrte 49 10
0fra 2h 12
0dsdot 7e 10
0h.lane 4s 13
0ehllb 7u 16
0ht
0emmla 7e 10
0eqadd 4a 10
0era 2h 12
0eublb 76 10
0ht
0gwb 79 10
0ht
0dunpk.x2 5j 0
0j4 87 0
0hhi 88 10
0hlo
0dxtb 49 10
0fh
0fw
0dzp.x2 62 0
0h4 63 0
0f1 v 10
0g.b16 8a 10
0i32
0i64
0gq v 10
0f2
0g.b16 8a 10
0i32
0i64
0gq v 10
0fq.x2 62 0
0i4 63 0
0g1 v 10
0g2
0cwhilege 8b 10
0j.c16 8c 5
0l32
0l64
0l8
0kx2 8d 0
0it 8b 10
0j.c16 8c 5
0l32
0l64
0l8
0kx2 8d 0
0hhi 8b 10
0j.c16 8c 5
0l32
0l64
0l8
0kx2 8d 0
0is 8b 10
0j.c16 8c 5
0l32
0l64
0l8
0kx2 8d 0
0hle 8b 10
0j.c16 8c 5
0l32
0l64
0l8
0kx2 8d 0
0io 8b 10
0j.c16 8c 5
0l32
0l64
0l8
0kx2 8d 0
0is 8b 10
0j.c16 8c 5
0l32
0l64
0l8
0kx2 8d 0
0it 8b 10
0j.c16 8c 5
0l32
0l64
0l8
0kx2 8d 0
0hrw.b 8e 10
0kd
0kh
0ks
0hwr.b
0kd
0kh
0ks
0drffr 8f l
0cxar 2h 12
0czip.x2 62 0
0h4 63 0
0f1 v 10
0g.b16 8a 10
0i32
0i64
0gq v 10
0f2
0g.b16 8a 10
0i32
0i64
0gq v 10
0fq.x2 62 0
0i4 63 0
0g1 v 10
0g2
08tagp 8g 5
08udiv 1m 0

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
v4 i32 v4 i32 v4 i32 v4 i32 i64
v2 i64 v2 i64 v2 i64 i64
i32 double
float0 same0
p0 p0
i64
i64 p0 i64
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
vector0 vector1 same1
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
void p0 i64
single double
void i32 vector0 same0 same0
void i32 vector0 same0 same0 same0 same0
void i32 vector0 same0 same0 same0
void i32 vector0 same0 same0 same0 same0 same0 same0 same0
void i32 vector0 same0
void i32 shape0 i1 shape0 i1 vector0
void i32 shape0 i1 shape0 i1 same0 vector0
struct2 vector0 same0 same0 same0 same0 same0
struct4 vector0 same0 same0 same0 same0 same0 same0 same0 same0 same0 same0 same0
void i32 vector0 same0 same0 i32
void i32 vector0 same0 same0 same0 same0 i32
void i32 vector0 same0 i32
void i32 nxv16 i8 nxv16 i8 nxv16 i8 i32
void i32 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 i32
void i32 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8
void i32 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8
void i32 nxv16 i8 nxv16 i8 nxv16 i8
void i32 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8 nxv16 i8
void i32 nxv16 i8 nxv16 i8 i32
void i32 nxv16 i8 nxv16 i8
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
void i32 i32 vector0 same0
void i32 i32 vector0 same0 same0 same0
void i32 i32 shape0 i1 vector0
void i32 vector0 i32
void i32 vector0
i64 i32 i64
void p0 i64 i64 i64 i64 i64 i64 i64 i64
i64 p0 i64 i64 i64 i64 i64 i64 i64 i64
void p0 p0
void p0 i64 i64
i32 i64 i64 p0
i32 i64 pointer0
i64 p0 p0
vector0 same0 shape0 i1 same0
vector0 shape0 i1 same0 same0
struct2 vector0 same0 same0 same0 same0
struct4 vector0 same0 same0 same0 same0 same0 same0 same0 same0
subdivide0,1 vector0 same0
subdivide0,1 subdivide0,1 vector0 same0
vector0 shape1 i1 vector1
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
i64 svcount i32
any0 nxv16 i1
nxv16 i1 any0
vector0 same0 shape0 i1 element0
vector0 same0 i32
vector0 element0
vector0 same0 i64
vector0 shape0 i1 same0 same0 i32
vector0 shape0 i1 same0 same0 same0 i32
vector0 same0 shape0 i1 vector1
nxv8 bfloat nxv8 bfloat nxv4 i1 nxv4 single
nxv8 half nxv8 half nxv4 i1 nxv4 single
nxv8 half nxv8 half nxv2 i1 nxv2 double
nxv4 single nxv4 single nxv4 i1 nxv8 half
nxv4 single nxv4 single nxv2 i1 nxv2 double
nxv2 double nxv2 double nxv2 i1 nxv8 half
nxv2 double nxv2 double nxv2 i1 nxv4 single
struct2 vector0 same0 subdivide0,1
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
vector0 shape0 i1 same0 same0 same0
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
struct2 vector0 same0 svcount p0
struct4 vector0 same0 same0 same0 svcount p0
vector0 nxv1 i1 p0 nxv2 i64
vector0 nxv1 i1 vector1 i64
vector0 nxv1 i1 p0
struct2 vector0 same0 shape0 i1 p0
struct3 vector0 same0 same0 shape0 i1 p0
struct4 vector0 same0 same0 same0 shape0 i1 p0
vector0 same0 nxv16 i8 i32
vector0 same0 same0 nxv16 i8 i32
vector0 svcount i32
struct2 vector0 same0 svcount i32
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
svcount
part0,2 vector0
nxv2 i64 nxv2 i64 nxv2 i64
nxv16 i1
nxv16 i1 nxv16 i1
subdivide0,1 vector0 i32
subdivide0,1 subdivide0,1 vector0 i32
vector0 subdivide0,1 subdivide0,1
vector0 shape0 i1 same0 subdivide0,1
i64 shape0 i1 vector0
vector0 same0 subdivide0,1
nxv8 half nxv8 half nxv4 i1 nxv4 i32
nxv8 half nxv8 half nxv2 i1 nxv2 i64
nxv4 single nxv4 single nxv2 i1 nxv2 i64
nxv2 double nxv2 double nxv2 i1 nxv4 i32
vector0 same0 subdivide0,2 subdivide0,2
struct2 vector0 same0 svcount same0 same0 same0 same0
struct4 vector0 same0 same0 same0 svcount same0 same0 same0 same0 same0 same0 same0 same0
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
void vector0 same0 svcount p0
void vector0 same0 same0 same0 svcount p0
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
vector0 same0 same0 bits0
nxv16 i1 nxv16 i1 nxv16 i1
vector0 int1 same1
svcount i64 i64 i32
struct2 vector0 same0 i64 i64
vector0 pointer1 same1
void nxv16 i1
pointer0 same0 p0 i64

3 1
1a 1 2
8 1
d 1
d 1 1 1 1 2
3 1 1 1 2
1b 1
a 1
v 1
s 1 p
1c 1
1c 1 1 1 1 2
4 1
3 1 1 2
s 1 1 1 j
s 1 1 1 1 j
s 1 1 1 1 1 j
s 1 1 1 1 1 1 j
3 1 1 1 1 2
1d 1 1e 2 2 2 2
1d 1 1e 2 2
9 1
6 1
6 1 2
6 1 1 1 1 1 2
6 1 1 1 1 1 1 1 2
6 1 1 1 1 2
6 1 2 1 1 1 1 2
13 1 1 1 2
13 1
1c 1 2 1 2
1c 1 2
1c 1 1 1 2
9 1 2
6 1 2 1 2
w 1
0 1
3 1 1 1 1 1 1 2
0 1 1 1 2
0 1 1 1 1 2
0 1 1 1 1 2 2
0 1 2
0 1 1 2
3 1 1 1 1 1 2
3 1 1 1 1 2 2
r 1 1 1 2
13 1 1 j 1 2
13 1 1 1 1 2
3 1 2
0 1 1 2 2
r 1 1 1 j
s 1
r 1 1 1 1 j
r 1 1 1 1 1 j
r 1 1 1 1 1 1 j`,
"amdgcn": `00amdgcn.add.max.i32 0 0
0fu32
0cin.i32
0fu32
0arspacecast.nonnull 1 1
08lignbyte 2 1
08shr.pk.i8.i32 3 2
0fu8.i32
07ballot 4 3
08itop3 5 0
08uffer.wbinvl1 6 4
0l.sc
0mvol
07call.whole.wave 7 5
08lass 8 2
09uster.id.x 9 6
0iy
0iz
0fload.async.to.lds.b128 a 7
0y32
0y64
0y8
0kb128 b 8
0l32
0l64
0fworkgroup.flat.id 9 9
0pid.x 9 6
0sy
0sz
0pmax.flat.id 9 9
0tid.x 9 6
0wy
0wz
08ooperative.atomic.load.16x8B c a
0v32x4B d a
0v8x16B e a
0qstore.16x8B f b
0w32x4B g b
0w8x16B h b
09s i 2
08s.chain j c
08ubeid k 2
0bma
0bsc
0btc
08vt.f16.bf8 l d
0ffp8 l e
0c32.bf8 m e
0ffp8
0i.e5m3
0boff.f32.i4 n 2
0bpk.bf8.f16 o 2
0j32 p 0
0ef16.bf8 q 2
0ifp8
0f32.bf8 r d
0ifp8
0fp8.f16 o 2
0j32 p 0
0l.e5m3
0ei16 s 2
0eu16
0f8.f32 t 2
0dnorm.i16 u 2
0iu16
0drtz v 2
0bscale.pk16.bf16.bf6 w f
0rfp6
0mf16.bf6 x f
0qfp6
0n32.bf6 y f
0qfp6
0j8.bf16.bf8 z f
0qfp4 10 f
0s8 z f
0lf16.bf8 11 f
0pfp4 12 f
0r8 11 f
0m32.bf8 13 f
0pfp4 14 f
0r8 13 f
0gf32.2xpk16.bf6.f32 15 2
0rfp6.f32
0kf16.bf8 16 g
0ofp8
0l32.bf8 17 h
0ofp8
0kpk.bf16.bf8 18 i
0sfp4 19 h
0u8 18 i
0p8.bf16 1a 0
0rf16 1b 0
0s32 1c j
0nf16.bf8 1d i
0rfp4 1e h
0t8 1d i
0o32.bf8 1f i
0rfp4 1g h
0t8 1f i
0op4.bf16 1h k
0rf16 1i k
0s32 1j l
0p8.bf16 1a 0
0rf16 1b 0
0s32 1c j
0m16.bf6.bf16 1k 2
0tf16 1l 2
0u32 1m 2
0pfp6.bf16 1k 2
0tf16 1l 2
0u32 1m 2
0m32.bf16.bf6 1n 2
0ufp6
0r6.bf16 1o 2
0tf16 1p 2
0pf16.bf6 1q 2
0tfp6
0q32.bf6 1r 2
0tfp6
0qp6.bf16 1o 2
0tf16 1p 2
0m8.bf8.bf16 1s 2
0sf16 1t 2
0t32 1u 2
0ofp4.bf16 1v 2
0sf16 1w 2
0t32 1x 2
0q8.bf16 1s 2
0sf16 1t 2
0t32 1u 2
0ksr.bf8.bf16 1y l
0rf16 1z l
0s32 20 l
0nfp8.bf16 1y l
0rf16 1z l
0s32 20 l
0npk.fp4.bf16 21 l
0uf16 22 l
0v32 23 l
0p16.bf6.bf16 24 2
0wf16 25 2
0x32 26 2
0sfp6.bf16 24 2
0wf16 25 2
0x32 26 2
0p32.bf6.bf16 27 2
0wf16 28 2
0x32 29 2
0sfp6.bf16 27 2
0wf16 28 2
0x32 29 2
0p8.bf8.bf16 2a 2
0vf16 2b 2
0w32 2c 2
0rfp4.bf16 2d 2
0vf16 2e 2
0w32 2f 2
0t8.bf16 2a 2
0vf16 2b 2
0w32 2c 2
0cr.bf16.f32 2g 0
0g8.f16 2h k
0j32 2i 0
0ef16.f32 2j 0
0fp8.f16 2h k
0j32 2i 0
0l.e5m3
0epk.bf16.f32 2k 2
0hf16.f32 2l 2
07dead 2m m
08ispatch.id 2n 6
0gptr 2o n
09v.fixup 2p 2
0cmas 2q 2
0bscale 2r i
08ot4.f32.bf8.bf8 2s 2
0kfp8
0gfp8.bf8
0kfp8
08s.add.gs.reg.rtn 2t o
0bppend 2u p
0btomic.async.barrier.arrive.b64 2v q
0hbarrier.arrive.rtn.b64 2w r
0abpermute 2x s
0i.fi.b32
0bvh.stack.push4.pop1.rtn 2y t
0o8.pop1.rtn 2z t
0t2.rtn 30 t
0krtn 2y t
0aconsume 2u p
0agws.barrier 31 u
0einit 31 v
0esema.br 31 u
0jp 32 u
0jrelease.all
0jv
0aload.tr16.b128 33 w
0h4.b64
0h6.b96
0h8.b64
0aordered.add 34 x
0iswap
0apermute 2x s
0aread.tr16.b64 33 w
0h4.b64
0h6.b96
0h8.b64
0asub.gs.reg.rtn 2t o
0bwizzle 2x y
07else 35 z
08nd.cf 36 z
0apgm 6 10
08xp 37 11
0a.compr 38 12
0brow 39 13
0a2 i 2
07fcmp 3a 14
08div.fast 3b 2
09ot2 3c 0
0c.bf16.bf16 3d 2
0df16.f16 3e 2
0e32.bf16 3f 0
0cc.f32.bf16
08lat.atomic.fmax.num 3g 15
0lin.num
0cload.monitor.b128 3h 8
0q32
0q64
0cprefetch 3i 16
08ma.legacy k 2
0ad.ftz 2p 2
09ed3
09ul.legacy 3b 2
08ract i 2
09exp.exp 3j 2
0dmant i 2
07global.atomic.fmax.num 3g 15
0nin.num
0lordered.add.b64 3k 15
0eload.async.to.lds.b128 3l 7
0x32
0x64
0x8
0jlds a 17
0jmonitor.b128 3m 8
0s32
0s64
0jtr.b128 3n w
0n64
0l4.b64
0l6.b96
0eprefetch 3o 16
0estore.async.from.lds.b128 3l 18
1032
1064
108
08roupstaticsize 9 6
07icmp 3p 14
08f 3q z
09.break 3r 19
08glp.opt 32 1a
08mage.atomic.add.1d 3s 1b
0qarray 3t 1c
0o2d
0qarray 3u 1d
0vmsaa 3v 1e
0qmsaa 3u 1d
0o3d
0ocube
0oflt.1d 3w 1b
0uarray 3x 1c
0s2d
0uarray 3y 1d
0zmsaa 3z 1e
0umsaa 3y 1d
0s3d
0scube
0lnd.1d 3s 1b
0qarray 3t 1c
0o2d
0qarray 3u 1d
0vmsaa 3v 1e
0qmsaa 3u 1d
0o3d
0ocube
0kcmpswap.1d 40 1c
0uarray 41 1d
0s2d
0uarray 42 1e
0zmsaa 43 1f
0umsaa 42 1e
0s3d
0scube
0kdec.1d 3s 1b
0qarray 3t 1c
0o2d
0qarray 3u 1d
0vmsaa 3v 1e
0qmsaa 3u 1d
0o3d
0ocube
0kfmax.1d 3w 1b
0rarray 3x 1c
0p2d
0rarray 3y 1d
0wmsaa 3z 1e
0rmsaa 3y 1d
0p3d
0pcube
0min.1d 3w 1b
0rarray 3x 1c
0p2d
0rarray 3y 1d
0wmsaa 3z 1e
0rmsaa 3y 1d
0p3d
0pcube
0kinc.1d 3s 1b
0qarray 3t 1c
0o2d
0qarray 3u 1d
0vmsaa 3v 1e
0qmsaa 3u 1d
0o3d
0ocube
0kmax.flt.1d 3w 1b
0uarray 3x 1c
0s2d
0uarray 3y 1d
0zmsaa 3z 1e
0umsaa 3y 1d
0s3d
0scube
0lin.flt.1d 3w 1b
0uarray 3x 1c
0s2d
0uarray 3y 1d
0zmsaa 3z 1e
0umsaa 3y 1d
0s3d
0scube
0kor.1d 3s 1b
0parray 3t 1c
0n2d
0parray 3u 1d
0umsaa 3v 1e
0pmsaa 3u 1d
0n3d
0ncube
0kpk.add.bf16.1d 3w 1b
0yarray 3x 1c
0w2d
0yarray 3y 1d
13msaa 3z 1e
0ymsaa 3y 1d
0w3d
0wcube
0rf16.1d 3w 1b
0xarray 3x 1c
0v2d
0xarray 3y 1d
12msaa 3z 1e
0xmsaa 3y 1d
0v3d
0vcube
0ksmax.1d 3s 1b
0rarray 3t 1c
0p2d
0rarray 3u 1d
0wmsaa 3v 1e
0rmsaa 3u 1d
0p3d
0pcube
0min.1d 3s 1b
0rarray 3t 1c
0p2d
0rarray 3u 1d
0wmsaa 3v 1e
0rmsaa 3u 1d
0p3d
0pcube
0lub.1d 3s 1b
0qarray 3t 1c
0o2d
0qarray 3u 1d
0vmsaa 3v 1e
0qmsaa 3u 1d
0o3d
0ocube
0lwap.1d 44 1b
0rarray 45 1c
0p2d
0rarray 46 1d
0wmsaa 47 1e
0rmsaa 46 1d
0p3d
0pcube
0kumax.1d 3s 1b
0rarray 3t 1c
0p2d
0rarray 3u 1d
0wmsaa 3v 1e
0rmsaa 3u 1d
0p3d
0pcube
0min.1d 3s 1b
0rarray 3t 1c
0p2d
0rarray 3u 1d
0wmsaa 3v 1e
0rmsaa 3u 1d
0p3d
0pcube
0kxor.1d 3s 1b
0qarray 3t 1c
0o2d
0qarray 3u 1d
0vmsaa 3v 1e
0qmsaa 3u 1d
0o3d
0ocube
0dbvh.dual.intersect.ray 48 1g
0hintersect.ray 49 1h
0g8.intersect.ray 4a 1g
0dgather4.2d 4b 1i
0narray 4c 1j
0lb.2d 4d 1j
0parray 4e 1k
0ncl.2d
0sarray 4f 1l
0qcube
0qo.2d 4g 1l
0uarray 4h 1m
0scube
0oube 4e 1k
0no.2d 4i 1k
0rarray 4g 1l
0pcube
0lc.2d 4j 1j
0parray 4k 1k
0nb.2d 4l 1k
0rarray 4m 1l
0pcl.2d
0uarray 4n 1m
0scube
0so.2d 4o 1m
0warray 4p 1n
0ucube
0qube 4m 1l
0po.2d 4q 1l
0tarray 4o 1m
0rcube
0ncl.2d 4k 1k
0sarray 4r 1l
0qcube
0qo.2d 4s 1l
0uarray 4t 1m
0scube
0oube 4k 1k
0nl.2d
0rarray 4r 1l
0pcube
0po.2d 4s 1l
0tarray 4t 1m
0rcube
0oz.2d 4j 1j
0sarray 4k 1k
0qcube
0qo.2d 4u 1k
0uarray 4s 1l
0scube
0no.2d 4u 1k
0rarray 4s 1l
0pcube
0ml.2d 4c 1j
0qarray 4v 1k
0ocube
0oo.2d 4w 1k
0sarray 4x 1l
0qcube
0mube 4c 1j
0ll.2d
0parray 4v 1k
0ncube
0no.2d 4w 1k
0rarray 4x 1l
0pcube
0mz.2d 4b 1i
0qarray 4c 1j
0ocube
0oo.2d 4y 1j
0sarray 4w 1k
0qcube
0lo.2d 4y 1j
0parray 4w 1k
0ncube
0eetlod.1d 4z 1o
0marray 4b 1p
0k2d
0marray 4c 1q
0k3d
0kcube
0gresinfo.1d 50 1r
0qarray
0o2d
0qarray
0vmsaa
0qmsaa
0o3d
0ocube
0dload.1d 51 1s
0karray 52 1t
0i2d
0karray 53 1u
0pmsaa 54 1v
0kmsaa 53 1u
0i3d
0icube
0imip.1d 52 1t
0oarray 53 1u
0m2d
0oarray 54 1v
0m3d
0mcube
0dmsaa.load.2darraymsaa
0pmsaa 53 1u
0nx.2darraymsaa 54 1v
0rmsaa 53 1u
0dsample.1d 4z 1w
0m.nortn 55 1x
0marray 4b 1y
0r.nortn 56 1z
0k2d 4b 1y
0m.nortn 56 1z
0marray 4c 20
0r.nortn 57 21
0k3d 4c 20
0m.nortn 57 21
0kb.1d 58 1y
0o.nortn 59 1z
0oarray 4d 20
0t.nortn 5a 21
0m2d 4d 20
0o.nortn 5a 21
0oarray 4e 22
0t.nortn 5b 23
0m3d 4e 22
0o.nortn 5b 23
0mcl.1d 4d 20
0r.nortn 5a 21
0rarray 4e 22
0w.nortn 5b 23
0p2d 4e 22
0r.nortn 5b 23
0rarray 4f 24
0w.nortn 5c 25
0p3d 4f 24
0r.nortn 5c 25
0pcube 4f 24
0t.nortn 5c 25
0po.1d 4i 22
0t.nortn 5d 23
0tarray 4g 24
0y.nortn 5e 25
0r2d 4g 24
0t.nortn 5e 25
0tarray 4h 26
0y.nortn 5f 27
0r3d 4h 26
0t.nortn 5f 27
0rcube 4h 26
0v.nortn 5f 27
0nube 4e 22
0q.nortn 5b 23
0mo.1d 5g 20
0q.nortn 5h 21
0qarray 4i 22
0v.nortn 5d 23
0o2d 4i 22
0q.nortn 5d 23
0qarray 4g 24
0v.nortn 5e 25
0o3d 4g 24
0q.nortn 5e 25
0ocube 4g 24
0s.nortn 5e 25
0kc.1d 5i 1y
0o.nortn 5j 1z
0oarray 4j 20
0t.nortn 5k 21
0m2d 4j 20
0o.nortn 5k 21
0oarray 4k 22
0t.nortn 5l 23
0m3d 4k 22
0o.nortn 5l 23
0mb.1d 5m 20
0q.nortn 5n 21
0qarray 4l 22
0v.nortn 5o 23
0o2d 4l 22
0q.nortn 5o 23
0qarray 4m 24
0v.nortn 5p 25
0o3d 4m 24
0q.nortn 5p 25
0ocl.1d 4l 22
0t.nortn 5o 23
0tarray 4m 24
0y.nortn 5p 25
0r2d 4m 24
0t.nortn 5p 25
0tarray 4n 26
0y.nortn 5q 27
0r3d 4n 26
0t.nortn 5q 27
0rcube 4n 26
0v.nortn 5q 27
0ro.1d 4q 24
0v.nortn 5r 25
0varray 4o 26
10.nortn 5s 27
0t2d 4o 26
0v.nortn 5s 27
0varray 4p 28
10.nortn 5t 29
0t3d 4p 28
0v.nortn 5t 29
0tcube 4p 28
0x.nortn 5t 29
0pube 4m 24
0s.nortn 5p 25
0oo.1d 5u 22
0s.nortn 5v 23
0sarray 4q 24
0x.nortn 5r 25
0q2d 4q 24
0s.nortn 5r 25
0sarray 4o 26
0x.nortn 5s 27
0q3d 4o 26
0s.nortn 5s 27
0qcube 4o 26
0u.nortn 5s 27
0mcd.1d 5w 1k
0r.nortn 5x 2a
0rarray 5y 1l
0w.nortn 5z 2b
0p2d 60 1n
0r.nortn 61 2c
0rarray 62 2d
0w.nortn 63 2e
0p3d 64 2f
0r.nortn 65 2g
0pcl.1d 5y 1l
0u.nortn 5z 2b
0uarray 66 1m
0z.nortn 67 2h
0s2d 62 2d
0u.nortn 63 2e
0uarray 68 2i
0z.nortn 69 2j
0s3d 6a 2k
0u.nortn 6b 2l
0scube 68 2i
0w.nortn 69 2j
0so.1d 6c 1m
0w.nortn 6d 2h
0warray 6e 1n
11.nortn 6f 2c
0u2d 6g 2i
0w.nortn 6h 2j
0warray 6i 2f
11.nortn 6j 2g
0u3d 6k 2m
0w.nortn 6l 2n
0ucube 6i 2f
0y.nortn 6j 2g
0qube 62 2d
0t.nortn 63 2e
0po.1d 6m 1l
0t.nortn 6n 2b
0tarray 6c 1m
0y.nortn 6d 2h
0r2d 6o 2d
0t.nortn 6p 2e
0tarray 6g 2i
0y.nortn 6h 2j
0r3d 6q 2k
0t.nortn 6r 2l
0rcube 6g 2i
0v.nortn 6h 2j
0nl.1d 4j 20
0r.nortn 5k 21
0rarray 4k 22
0w.nortn 5l 23
0p2d 4k 22
0r.nortn 5l 23
0rarray 4r 24
0w.nortn 6s 25
0p3d 4r 24
0r.nortn 6s 25
0pcube 4r 24
0t.nortn 6s 25
0po.1d 4u 22
0t.nortn 6t 23
0tarray 4s 24
0y.nortn 6u 25
0r2d 4s 24
0t.nortn 6u 25
0tarray 4t 26
0y.nortn 6v 27
0r3d 4t 26
0t.nortn 6v 27
0rcube 4t 26
0v.nortn 6v 27
0nube 4k 22
0q.nortn 5l 23
0md.1d 5w 1k
0q.nortn 5x 2a
0qarray 5y 1l
0v.nortn 5z 2b
0o2d 60 1n
0q.nortn 61 2c
0qarray 62 2d
0v.nortn 63 2e
0o3d 64 2f
0q.nortn 65 2g
0ocl.1d 5y 1l
0t.nortn 5z 2b
0tarray 66 1m
0y.nortn 67 2h
0r2d 62 2d
0t.nortn 63 2e
0tarray 68 2i
0y.nortn 69 2j
0r3d 6a 2k
0t.nortn 6b 2l
0rcube 68 2i
0v.nortn 69 2j
0ro.1d 6c 1m
0v.nortn 6d 2h
0varray 6e 1n
10.nortn 6f 2c
0t2d 6g 2i
0v.nortn 6h 2j
0varray 6i 2f
10.nortn 6j 2g
0t3d 6k 2m
0v.nortn 6l 2n
0tcube 6i 2f
0x.nortn 6j 2g
0pube 62 2d
0s.nortn 63 2e
0oo.1d 6m 1l
0s.nortn 6n 2b
0sarray 6c 1m
0x.nortn 6d 2h
0q2d 6o 2d
0s.nortn 6p 2e
0sarray 6g 2i
0x.nortn 6h 2j
0q3d 6q 2k
0s.nortn 6r 2l
0qcube 6g 2i
0u.nortn 6h 2j
0ml.1d 4j 1j
0q.nortn 5k 2o
0qarray 4k 1k
0v.nortn 5l 2a
0o2d 4k 1k
0q.nortn 5l 2a
0qarray 4r 1l
0v.nortn 6s 2b
0o3d 4r 1l
0q.nortn 6s 2b
0ocube 4r 1l
0s.nortn 6s 2b
0oo.1d 4u 1k
0s.nortn 6t 2a
0sarray 4s 1l
0x.nortn 6u 2b
0q2d 4s 1l
0s.nortn 6u 2b
0sarray 4t 1m
0x.nortn 6v 2h
0q3d 4t 1m
0s.nortn 6v 2h
0qcube 4t 1m
0u.nortn 6v 2h
0nz.1d 5i 1i
0r.nortn 5j 2p
0rarray 4j 1j
0w.nortn 5k 2o
0p2d 4j 1j
0r.nortn 5k 2o
0rarray 4k 1k
0w.nortn 5l 2a
0p3d 4k 1k
0r.nortn 5l 2a
0pcube 4k 1k
0t.nortn 5l 2a
0po.1d 6w 1j
0t.nortn 6x 2o
0tarray 4u 1k
0y.nortn 6t 2a
0r2d 4u 1k
0t.nortn 6t 2a
0tarray 4s 1l
0y.nortn 6u 2b
0r3d 4s 1l
0t.nortn 6u 2b
0rcube 4s 1l
0v.nortn 6u 2b
0mo.1d 6w 20
0q.nortn 6x 21
0qarray 4u 22
0v.nortn 6t 23
0o2d 4u 22
0q.nortn 6t 23
0qarray 4s 24
0v.nortn 6u 25
0o3d 4s 24
0q.nortn 6u 25
0ocube 4s 24
0s.nortn 6u 25
0ld.1d 6y 1j
0p.nortn 6z 2o
0parray 70 1k
0u.nortn 71 2a
0n2d 72 1m
0p.nortn 73 2h
0parray 74 1n
0u.nortn 75 2c
0n3d 76 2i
0p.nortn 77 2j
0ncl.1d 70 1k
0s.nortn 71 2a
0sarray 78 1l
0x.nortn 79 2b
0q2d 74 1n
0s.nortn 75 2c
0sarray 7a 2d
0x.nortn 7b 2e
0q3d 7c 2f
0s.nortn 7d 2g
0qcube 7a 2d
0u.nortn 7b 2e
0qo.1d 7e 1l
0u.nortn 7f 2b
0uarray 7g 1m
0z.nortn 7h 2h
0s2d 7i 2d
0u.nortn 7j 2e
0uarray 7k 2i
0z.nortn 7l 2j
0s3d 7m 2k
0u.nortn 7n 2l
0scube 7k 2i
0w.nortn 7l 2j
0oube 74 1n
0r.nortn 75 2c
0no.1d 7o 1k
0r.nortn 7p 2a
0rarray 7e 1l
0w.nortn 7f 2b
0p2d 7q 1n
0r.nortn 7r 2c
0rarray 7i 2d
0w.nortn 7j 2e
0p3d 7s 2f
0r.nortn 7t 2g
0pcube 7i 2d
0t.nortn 7j 2e
0ll.1d 4b 1y
0p.nortn 56 1z
0parray 4c 20
0u.nortn 57 21
0n2d 4c 20
0p.nortn 57 21
0parray 4v 22
0u.nortn 7u 23
0n3d 4v 22
0p.nortn 7u 23
0ncube 4v 22
0r.nortn 7u 23
0no.1d 4y 20
0r.nortn 7v 21
0rarray 4w 22
0w.nortn 7w 23
0p2d 4w 22
0r.nortn 7w 23
0rarray 4x 24
0w.nortn 7x 25
0p3d 4x 24
0r.nortn 7x 25
0pcube 4x 24
0t.nortn 7x 25
0lube 4c 20
0o.nortn 57 21
0kd.1d 6y 1j
0o.nortn 6z 2o
0oarray 70 1k
0t.nortn 71 2a
0m2d 72 1m
0o.nortn 73 2h
0oarray 74 1n
0t.nortn 75 2c
0m3d 76 2i
0o.nortn 77 2j
0mcl.1d 70 1k
0r.nortn 71 2a
0rarray 78 1l
0w.nortn 79 2b
0p2d 74 1n
0r.nortn 75 2c
0rarray 7a 2d
0w.nortn 7b 2e
0p3d 7c 2f
0r.nortn 7d 2g
0pcube 7a 2d
0t.nortn 7b 2e
0po.1d 7e 1l
0t.nortn 7f 2b
0tarray 7g 1m
0y.nortn 7h 2h
0r2d 7i 2d
0t.nortn 7j 2e
0tarray 7k 2i
0y.nortn 7l 2j
0r3d 7m 2k
0t.nortn 7n 2l
0rcube 7k 2i
0v.nortn 7l 2j
0nube 74 1n
0q.nortn 75 2c
0mo.1d 7o 1k
0q.nortn 7p 2a
0qarray 7e 1l
0v.nortn 7f 2b
0o2d 7q 1n
0q.nortn 7r 2c
0qarray 7i 2d
0v.nortn 7j 2e
0o3d 7s 2f
0q.nortn 7t 2g
0ocube 7i 2d
0s.nortn 7j 2e
0kl.1d 4b 1i
0o.nortn 56 2p
0oarray 4c 1j
0t.nortn 57 2o
0m2d 4c 1j
0o.nortn 57 2o
0oarray 4v 1k
0t.nortn 7u 2a
0m3d 4v 1k
0o.nortn 7u 2a
0mcube 4v 1k
0q.nortn 7u 2a
0mo.1d 4y 1j
0q.nortn 7v 2o
0qarray 4w 1k
0v.nortn 7w 2a
0o2d 4w 1k
0q.nortn 7w 2a
0qarray 4x 1l
0v.nortn 7x 2b
0o3d 4x 1l
0q.nortn 7x 2b
0ocube 4x 1l
0s.nortn 7x 2b
0lz.1d 4z 2q
0p.nortn 55 2r
0parray 4b 1i
0u.nortn 56 2p
0n2d 4b 1i
0p.nortn 56 2p
0parray 4c 1j
0u.nortn 57 2o
0n3d 4c 1j
0p.nortn 57 2o
0ncube 4c 1j
0r.nortn 57 2o
0no.1d 7y 1i
0r.nortn 7z 2p
0rarray 4y 1j
0w.nortn 7v 2o
0p2d 4y 1j
0r.nortn 7v 2o
0rarray 4w 1k
0w.nortn 7w 2a
0p3d 4w 1k
0r.nortn 7w 2a
0pcube 4w 1k
0t.nortn 7w 2a
0ko.1d 7y 1y
0o.nortn 7z 1z
0oarray 4y 20
0t.nortn 7v 21
0m2d 4y 20
0o.nortn 7v 21
0oarray 4w 22
0t.nortn 7w 23
0m3d 4w 22
0o.nortn 7w 23
0mcube 4w 22
0q.nortn 7w 23
0etore.1d 80 2s
0larray 81 2t
0j2d
0larray 82 2u
0qmsaa 83 2v
0lmsaa 82 2u
0j3d
0jcube
0jmip.1d 81 2t
0parray 82 2u
0n2d
0parray 83 2v
0n3d
0ncube
09plicit.buffer.ptr 2o 2w
0farg.ptr
08nit.exec 84 1a
0g.from.input 31 2x
0cwhole.wave 85 5
09terp.inreg.p10 k 1
0n.f16 86 2y
0l2 k 1
0m.f16 87 2y
0emov 88 2z
0ep1 89 30
0g.f16 8a 31
0g0.rtz.f16 86 2y
0f2 8b 32
0g.f16 8c 33
0hrtz.f16 87 2y
09verse.ballot 8d 3
08s.private 8e 2
0ashared
07kernarg.segment.ptr 2o 2w
08ill 8f 34
07lds.direct.load 8g 35
0bkernel.id 9 6
0bparam.load 8h 36
08erp 2 2
08ive.mask 85 37
08oad.to.lds 8i 38
09g i 2
0a.clamp
09op 8d z
07make.buffer.rsrc 8j 39
08bcnt.hi 2x 3a
0dlo
08fma.f32.16x16x16bf16.1k 8k 3b
0of16 8l 3b
0nf32 8m 3b
0m2bf16 8n 3b
0m32.bf16 8o 3b
0r8.bf8 8p 3b
0tfp8
0pf16 8q 3b
0qp8.bf8 8p 3b
0tfp8
0m4bf16.1k 8r 3b
0nf16 8s 3b
0o32 8t 3b
0m8.xf32 8u 3b
0nbf16 8v 3b
0g32x32x16.bf16 8w 3b
0r8.bf8 8x 3b
0tfp8
0pf16 8y 3b
0qp8.bf8 8x 3b
0tfp8
0nf32 8z 3b
0m2bf16 90 3b
0nf32 8m 3b
0m4.xf32 91 3b
0nbf16 8n 3b
0r.1k 92 3b
0nf16 93 3b
0m8bf16.1k 8r 3b
0nf16 8s 3b
0g4x4x1f32 8t 3b
0k2bf16 8v 3b
0k4bf16.1k 8k 3b
0lf16 8l 3b
0d64.16x16x4f64 94 3b
0g4x4x4f64 95 3b
0ci32.16x16x16i8 96 3b
0m32.i8 97 3b
0m4i8 98 3b
0m64.i8 99 3b
0g32x32x16.i8 9a 3b
0m32.i8 9b 3b
0m4i8 9c 3b
0m8i8 98 3b
0g4x4x4i8 96 3b
0cscale.f32.16x16x128.f8f6f4 9d 3c
0m32x32x64.f8f6f4 9e 3c
08ov.dpp 9f 3d
0e8 9g y
08qsad.pk.u16.u8 9h 2
0du32.u8 9i 2
08sad.u8 2 2
08ul.i24 2t 2
0bu24
0ahi.i24 2x 2
0du24
07perm 2 3e
0b.pk16.b4.u4 9j 2
0i6.u4 9k 2
0i8.u4 9l 2
0blane.bcast 2 s
0gdown
0gidx.gen 2x s
0gup 2 s
0gxor
0f16 9m 3f
0h.swap 9n 3g
0ivar 9o 3h
0f32.swap 9n 3g
0f64 9p s
0fx16 9m 3f
0i.var 9o 3h
08k.add.max.i16 9q 0
0iu16
0fin.i16
0iu16
08ops.exiting.wave.id 9 4
08rng.b32 9r 3a
08s.live 85 m
07qsad.pk.u16.u8 9h 2
08ueue.ptr 2o n
07raw.atomic.buffer.load 9s t
0bbuffer.atomic.add 9t 3i
0qnd
0pcmpswap 9u 3j
0qond.sub.u32 9t 3i
0pdec
0pfadd 9v 3i
0qmax
0rin
0pinc 9t 3i
0por
0psmax
0rin
0qub
0s.clamp.u32
0qwap
0pumax
0rin
0pxor
0iload 9s 3k
0m.format
0nlds 9w 3l
0istore 9x 3m
0n.format 9y 3m
0bptr.atomic.buffer.load 9z 3n
0fbuffer.atomic.add a0 3o
0und
0tcmpswap a1 3p
0uond.sub.u32 a0 3o
0tdec
0tfadd a2 3o
0umax
0vin
0tinc a0 3o
0tor
0tsmax
0vin
0uub
0w.clamp.u32
0uwap
0tumax
0vin
0txor
0mload 9z 3q
0q.format a3 3q
0rlds a4 3r
0mstore a5 3s
0r.format a6 3s
0ftbuffer.load a7 3t
0nstore a8 3u
0btbuffer.load a9 3v
0jstore aa 3w
08cp i 2
0a.legacy ab 2
08eadfirstlane 9p 3
0blane 9g s
09loc.constant ac 1
08sq i 2
0a.clamp
0blegacy ab 2
07s.barrier 6 3x
0g.init ad 3x
0hjoin 2v 3x
0hleave ae 1a
0hsignal 32 1a
0n.isfirst af 1a
0ovar ad 3x
0hwait ae 1a
0aitreplicate ag 3y
0auffer.load ah 3z
0gprefetch.data ai 40
09cluster.barrier 6 3x
09dcache.inv 6 4
0j.vol
0gwb 6 z
0i.vol
0aecperflevel 32 41
09get.barrier.state 9r 3x
0dnamed.barrier.state aj 3x
0dwaveid.in.workgroup 9 42
0cpc 2n 6
0creg 9r 41
09incperflevel 32 41
09memrealtime 2n z
0ctime 2n 4
0aonitor.sleep ae 41
09nop
09prefetch.data ak 43
09quadmask al 3y
09sendmsg 31 44
0g.rtn am 44
0ghalt 31 45
0bthalt 32 41
0cprio ae 41
0g.inc.wg
0creg 31 41
0aleep 32 41
0e.var 32 46
09ttracedata 32 4
0j.imm ae 41
09wait.asynccnt ae 47
0ebvhcnt ae 48
0edscnt
0eevent.export.ready 6 46
0fxpcnt ae 48
0ekmcnt
0eloadcnt
0esamplecnt
0ftorecnt
0etensorcnt ae 47
0dcnt 32 48
0bkeup.barrier 2v 3x
0aqm al 3y
08ad.hi.u8 2 2
0bu16
0c8
09t.pk4.i4.i8 an 2
0fu4.u8
08bfe ao 2
08ched.barrier 32 1a
0dgroup.barrier ap 49
08dot2 aq 0
0b4 0 0
0b8
08et.inactive ar s
0j.chain.arg as s
08ffbh at 2
08in i 2
08mfmac.f32.16x16x128.bf8.bf8 au 4a
0wfp8
0sfp8.bf8
0wfp8
0o32.bf16 av 4a
0rf16 aw 4a
0o64.bf16 ax 4a
0t8.bf8 ay 4a
0vfp8
0rf16 az 4a
0sp8.bf8 ay 4a
0vfp8
0i32x32x16.bf16 b0 4a
0rf16 b1 4a
0o32.bf16 b2 4a
0t8.bf8 b3 4a
0vfp8
0rf16 b4 4a
0sp8.bf8 b3 4a
0vfp8
0o64.bf8.bf8 b5 4a
0vfp8
0rfp8.bf8
0vfp8
0ei32.16x16x128.i8 b6 4a
0o64.i8 b7 4a
0i32x32x32.i8 b8 4a
0o64.i8 b9 4a
08oftwqm 9p 3e
08qrt i 2
08trict.wqm 9p 4b
0fwm
0auct.atomic.buffer.load a9 3i
0ebuffer.atomic.add ba 3j
0tnd
0scmpswap bb 4c
0tond.sub.u32 ba 3j
0sdec
0sfadd bc 3j
0tmax
0uin
0sinc ba 3j
0sor
0ssmax
0uin
0tub
0v.clamp.u32
0twap
0sumax
0uin
0sxor
0lload a9 4d
0p.format
0qlds bd 4e
0lstore aa 4f
0q.format
0eptr.atomic.buffer.load a7 4g
0ibuffer.atomic.add be 4h
0xnd
0wcmpswap bf 4i
0xond.sub.u32 be 4h
0wdec
0wfadd bg 4h
0xmax
0yin
0winc be 4h
0wor
0wsmax
0yin
0xub
0z.clamp.u32
0xwap
0wumax
0yin
0wxor
0pload a7 4j
0t.format
0ulds bh 4k
0pstore a8 4l
0u.format
0itbuffer.load bi 4m
0qstore bj 4n
0etbuffer.load bk 4o
0mstore bl 4p
08udot4 bm 4q
0c8
08wmmac.bf16.16x16x32.bf16 bn 4r
0p64.bf16 bo 4s
0if32.16x16x64.bf16
0ef16.16x16x128.bf8.bf8 bp 4t
0wfp8
0sfp8.bf8
0wfp8
0o32.f16 bq 4r
0o64.f16 bo 4s
0f32.16x16x128.bf8.bf8 bp 4t
0wfp8
0sfp8.bf8
0wfp8
0o32.bf16 br 4r
0t8.bf8
0vfp8
0rf16 bq 4r
0sp8.bf8 br 4r
0vfp8
0o64.bf16 bo 4s
0rf16
0ei32.16x16x128.iu8 bs 4u
0o32.iu4 bt 4v
0t8
0o64.iu4
07tanh i 2
08ensor.load.to.lds bu 4w
0p.d2 bv 4x
0estore.from.lds bu 4w
0s.d2 bv 4x
08rig.preop bw 2
07ubfe ao 2
08dot2 aq 0
0b4 0 0
0b8
08nreachable 6 4y
08pdate.dpp bx 4z
07wave.barrier 6 3x
0cid 9 6
0creduce.add 9g y
0knd
0jfadd
0kmax
0lin
0ksub
0jmax
0kin
0jor
0jsub
0jumax
0lin
0jxor
0cshuffle 9g 3y
0bfrontsize 9 50
08mma.bf16.16x16x16.bf16 by 51
0u.tied
0n32.bf16 bz 52
0gf32.16x16x32.bf16 c0 52
0cf16.16x16x128.bf8.bf8 c1 53
0ufp8
0qfp8.bf8
0ufp8
0n6.f16 c2 51
0s.tied
0m32.f16 bz 52
0m64.bf8.bf8 c1 53
0tfp8
0pfp8.bf8
0tfp8
0d32.16x16x128.bf8.bf8
0ufp8
0qf8f6f4 c3 54
0rp8.bf8 c1 53
0ufp8
0n6.bf16 c4 3
0r8.bf8
0tfp8
0pf16 c5 3
0qp8.bf8 c4 3
0tfp8
0m32.bf16 bz 52
0pf16
0m4.f32
0m64.bf8.bf8 c1 53
0tfp8
0pfp8.bf8
0tfp8
0g32x16x128.f4 c6 55
0ci32.16x16x16.iu4 c7 56
0r8
0m32.iu4
0m64.iu8 c8 57
0cscale.f32.16x16x128.f8f6f4 c9 58
0m32x16x128.f4 ca 59
0h16.f32.16x16x128.f8f6f4 cb 58
0o32x16x128.f4 cc 59
08orkgroup.id.x 9 6
0ky
0kz
0bitem.id.x 9 5a
0jy
0jz
08qm 9p 3e
0a.demote 8f 5b
0bvote cd s
08ritelane ce s
08wm 9p 4b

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
void i32
any0 p3
i32 p2 i32 i32 i32 i1 i32 i1 i1
struct2 i1 int0 int1
void int0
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
any0 p1 i32
any0 p1
void p1 i32
int0 int1 same1 i32
struct2 i1 int0 i1
int0 i1 same0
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
float0 i32 int1 any2 i32 i32
any0 i32 int1 any2 i32 i32
any0 i32 int1 same1 any2 i32 i32
any0 i32 int1 same1 same1 any2 i32 i32
any0 i32 int1 same1 same1 same1 any2 i32 i32
void i32 float0 any1 any2 i1 i32 i32
void i32 float0 same0 any1 any2 i1 i32 i32
void i32 float0 same0 same0 any1 any2 i1 i32 i32
any0 i32 float1 float2 any3 any4 i1 i32 i32
void i32 float0 float1 any2 any3 i1 i32 i32
void i32 float0 float1 same1 any2 any3 i1 i32 i32
void i32 float0 float1 same1 same1 any2 any3 i1 i32 i32
void i32 float0 float1 same1 same1 same1 any2 any3 i1 i32 i32
void i32 i32 float0 float1 same1 any2 any3 i1 i32 i32
void i32 i32 float0 float1 same1 same1 any2 any3 i1 i32 i32
void i32 i32 float0 float1 same1 same1 same1 any2 any3 i1 i32 i32
any0 i32 i32 float1 float2 any3 any4 i1 i32 i32
void i32 i32 float0 float1 any2 any3 i1 i32 i32
any0 i32 single float1 any2 any3 i1 i32 i32
void i32 single float0 any1 any2 i1 i32 i32
void i32 single float0 same0 any1 any2 i1 i32 i32
void i32 single float0 same0 same0 any1 any2 i1 i32 i32
any0 i32 float1 single float2 any3 any4 i1 i32 i32
void i32 float0 single float1 any2 any3 i1 i32 i32
void i32 float0 single float1 same1 any2 any3 i1 i32 i32
void i32 float0 single float1 same1 same1 any2 any3 i1 i32 i32
void i32 float0 single float1 same1 same1 same1 any2 any3 i1 i32 i32
void i32 i32 float0 single float1 same1 any2 any3 i1 i32 i32
void i32 i32 float0 single float1 same1 same1 any2 any3 i1 i32 i32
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
void i32 single float0 same0 same0 same0 any1 any2 i1 i32 i32
void i32 i32 single float0 same0 any1 any2 i1 i32 i32
void i32 i32 single float0 same0 same0 any1 any2 i1 i32 i32
void i32 i32 single float0 same0 same0 same0 any1 any2 i1 i32 i32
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
void i32 float0 same0 same0 same0 any1 any2 i1 i32 i32
void i32 i32 float0 same0 any1 any2 i1 i32 i32
void i32 i32 float0 same0 same0 any1 any2 i1 i32 i32
void i32 i32 float0 same0 same0 same0 any1 any2 i1 i32 i32
any0 i32 i32 float1 any2 any3 i1 i32 i32
void i32 i32 float0 any1 any2 i1 i32 i32
void float0 i32 int1 any2 i32 i32
void float0 i32 int1 same1 any2 i32 i32
void float0 i32 int1 same1 same1 any2 i32 i32
void float0 i32 int1 same1 same1 same1 any2 i32 i32
void i64
i1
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
void pointer0 p3 i32 i32 i32
pointer0 pointer1 i16 i64 i32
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
v2 i32 i32 i32 v2 i32
v3 i32 i32 i64 v2 i32
v4 i32 i64 i64 v2 i32
any0 same0 same0 i32 i32 i1 i1
struct2 i32 i32 i32 i32 i1 i1
i32 i32 i32 i32 i1 i1
any0 same0
v2 i16 v2 i16 v2 i16 v2 i16 i1
i32 i32
any0 v4 i32 i32 i32 i32
any0 same0 v4 i32 i32 i32 i32
int0 same0 same0 v4 i32 i32 i32 i32
float0 same0 v4 i32 i32 i32 i32
void v4 i32 p3 i32 i32 i32 i32 i32
void any0 v4 i32 i32 i32 i32
void float0 v4 i32 i32 i32 i32
any0 p8 i32 i32 i32
any0 same0 p8 i32 i32 i32
int0 same0 same0 p8 i32 i32 i32
float0 same0 p8 i32 i32 i32
float0 p8 i32 i32 i32
void p8 p3 i32 i32 i32 i32 i32
void any0 p8 i32 i32 i32
void float0 p8 i32 i32 i32
any0 p8 i32 i32 i32 i32
void any0 p8 i32 i32 i32 i32
any0 v4 i32 i32 i32 i32 i32
void any0 v4 i32 i32 i32 i32 i32
single single
i32 metadata
void p3 i32
void i16
i1 i32
i64 i32
any0 v4 i32 i32 i32
void p8 i32 i32
i32 p3
void pointer0 i32
int0 int1
int0 i32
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
any0 same0 v4 i32 i32 i32 i32 i32
int0 same0 same0 v4 i32 i32 i32 i32 i32
float0 same0 v4 i32 i32 i32 i32 i32
void v4 i32 p3 i32 i32 i32 i32 i32 i32
any0 same0 p8 i32 i32 i32 i32
int0 same0 same0 p8 i32 i32 i32 i32
float0 same0 p8 i32 i32 i32 i32
void p8 p3 i32 i32 i32 i32 i32 i32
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
any0 same0 same0 i32 i32 i32 i1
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
i1 i1
any0 same0 i32 same0

7 1 1 1 1 2
0 1
7 1
1f 1
a 1
1g 1
0 5
1h 1 g p 2 2
1i 1 g 2
1j 1
1k 1 g 2
1l 1 p 1 2
1m 1 1 1 1 1 2
7 1 1 2
3 1 1 2
1n 1 1 1 1o
7 1 1 1 1 1p 2
7 1 1 1 1p
7 1 1 1 2
7 1 1 1 1 1 2
7 1 1 1 1 1p
7 1 1 1 1 1 1p
3 1
0 1q
1r 1 1 2
1s 1 1t 2
1u 1
1v 1 j
1w 1
1r 1 1 1 1 2
1x 1
1y 1
1i 1 j
1r 1 j 1 2 2 2 2 2 2
1w 1 1 2
1r 1
1z 1
9 1 2 2 1 1 1 1 2 2
9 1 2 2 1 1 2 2
9 1 2 2 1 1 1 1 2
1w 1 1 1 2
x 1 j
1h 1 j 2
1r 1 j j 2 2 2
1h 1 p g 2 2
20 1
21 1 2
1r 1 1 1 1 2 2
1r 1 1 1 1 1 2 2
1r 1 1 1 1 1 1 2 2
1r 1 1 1 1 1 1 1 2 2
1r 1 1 1 1 1 1 1 1 2 2
22 1
v 1
v 1 2 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 2 2 2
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
23 1 2 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 1 2 2 2
23 1 2 1 1 1 1 1 1 1 1 1 2 2 2
24 1 2 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
v 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 1 2 2 2
a 1 2 1 1 1 1 2 2 2
v 1 2 1 1 1 2 2 2
a 1 2 1 1 1 2 2 2
w 1 1 2 1 1 2 2
w 1 1 2 1 1 1 2 2
w 1 1 2 1 1 1 1 2 2
w 1 1 2 1 1 1 1 1 2 2
0 25
21 1 1 2
0 1 1 1 1 2
0 1 2 2 2
0 1 1 2 2
0 1 1 2 2 2
0 1 1 1 2 2
0 1 1 1 2 2 2
26 1
27 1
0 1 2 2
1c 5
x 1 g p 2 2 2
7 1 i
28 1
1n 1 1 1 1 2 2 2
1n 1 1 1 1 2 2 2 1 2
1w 1 1 2 2 2 2
29 1
1w 1 1 1 1 1 2 2
1w 1 1 1 2 2
1w 1 1 1 1 2 2
1r 1 1 1 1 1 2
1r 1 1 1 1 1 1 2
v 1 1 1 1 2
1r 1 1 j 2 1 1 2 2
w 1 1 1 1 1 2
x 1 j 1 1 2
x 1 1 j 1 1 2
x 1 1 1 j 1 1 2
4 1 g 1 1 2
x 1 g p 2 1 1 2 2
s 1 1 p 1 1 2
4 1 g 1 1 2 2
s 1 1 p 1 1 2 2
v 1 1 1 1 2 2
w 1 1 1 1 1 2 2
21 1
m 1
3 1 1 1 2
13 1 1 2
a 1 2
1r 5
1h 1 j
2a 1 2
18 1 2
2b 1
2c 1 2
1r 1 2
21 1 2 2 2
1n 1 1 1 1 1 2 2
2d 1
1r 1 1 1 1 1 1 1 2
v 1 1 1 1 1 2
1r 1 1 j 2 1 1 1 2 2
w 1 1 1 1 1 1 2
x 1 j 1 1 1 2
x 1 1 j 1 1 1 2
x 1 1 1 j 1 1 1 2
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
2e 1 2 1 2 1 1 1 2 2 2
2e 1 2 1 2 1 1 1 2
2f 1 1 1 1 1 2
2f 1 1 1 2
2g 1
1w 1 1 1 2 2 2 2
0 2h
1f 1 1 1 1 2
1w 1 2 1 2 1 2 1 2 2
1f 1 1 1 2 1 2 2
1w 1 2 1 2 1 2
1f 1 1 1 2
1f 1 2 1 2 1 1 2
1f 1 2 1 2 1 1 2 2 2
1f 1 2 1 2 1 2 1 2 2 1 2 2 1 2 2
1f 1 1 1 2 1 2 2 1 2 2 1 2 2
0 2i
2j 1`,
"arm": `00arm.cde.cx1 0 0
0ba 1 1
0bd 2 0
0ca 3 2
0a2 1 1
0ba 4 2
0bd 5 1
0ca 6 3
0a3 4 2
0ba 7 3
0bd 3 2
0ca 8 4
08vcx1 9 0
0ca a 1
0cq b 0
0d.predicated c 1
0da d 1
0e.predicated c 1
0b2 a 1
0ca e 2
0cq d 1
0d.predicated f 2
0da g 2
0e.predicated f 2
0b3 e 2
0ca h 3
0cq g 2
0d.predicated i 3
0da j 3
0e.predicated i 3
06p k 5
072
05lrex l 6
06s m 7
0764 n 7
05mse.tt o 8
0ba
0ct
0bt
05rc32b 0 7
09cb
0ah
0aw
09h
09w
04dbg p 6
05mb
05sb
04get.fpscr q 9
05nu.eabi.mcount l 6
04hint p 6
04isb
04ldaex r 6
09d s 6
06c t a
072
08l
07l
06rex r 6
09d s 6
04mcr k b
072
07r u c
082
05rc 7 d
072
06rc 5 e
082
05ve.abd.predicated v 7
0as.predicated w 7
09dd.predicated x 7
0blv y 7
0d.predicated z 7
0bv 10 7
0c.predicated 11 7
09nd.predicated x 7
09srl 5 7
08bic.predicated x 7
08cls.predicated w 7
0az.predicated
09mp.eq 12 7
0cge
0dt
0cle
0dt
0cne
08eor.predicated x 7
08fma 13 7
0b.predicated 14 7
08hadd.predicated v 7
09sub.predicated
08lsll 5 7
08max.predicated v 7
0bav 15 7
0d.predicated 16 7
0bnmav 17 7
0f.predicated 18 7
0dv 17 7
0e.predicated 18 7
0bv 19 7
0c.predicated 1a 7
09in.predicated v 7
0bav 15 7
0d.predicated 16 7
0bnmav 17 7
0f.predicated 18 7
0dv 17 7
0e.predicated 18 7
0bv 19 7
0c.predicated 1a 7
09ul.predicated x 7
0bh.predicated v 7
0bl.int.predicated 1b 7
0dpoly.predicated 1c 7
09vn.predicated w 7
08neg.predicated
08orn.predicated x 7
0ar.predicated
08pred.i2v 1d 7
0dv2i 1e 7
08qabs.predicated w 7
0add.predicated v 7
09dmulh.predicated x 7
09neg.predicated w 7
09rdmulh.predicated x 7
09sub.predicated v 7
08rhadd.predicated
09mulh.predicated
08shl.imm.predicated 1f 7
0ar.imm.predicated 1g 7
09qrshr 0 7
0el 3 7
0ashl 0 7
0dl 5 7
09rshr 0 7
0dl 5 7
09ub.predicated x 7
08uqrshl 0 7
0el 3 7
0ashl 0 7
0dl 5 7
09rshr 0 7
0dl 5 7
08vabav 1h 7
0d.predicated 1i 7
0bd 1j 7
0adc 1k 7
0c.predicated 1l 7
0bd 1m 7
09brsr 1n 7
0d.predicated 1o 7
09caddq 1p 7
0e.predicated 1q 7
0als 1r 7
0amlaq 1s 7
0e.predicated 1t 7
0bulq 1u 7
0e.predicated 1t 7
0atp16 1v 7
0c32 1w 7
0c64 1x 7
0c8 1y 7
0avt.fix 1z 7
0g.predicated 20 7
0ep.int 21 7
0j.predicated 22 7
0dint.fp 21 7
0dnarrow 23 7
0j.predicated 24 7
0dwiden 25 7
0i.predicated 26 7
0ca 27 7
0d.predicated 28 7
0cm 27 7
0d.predicated 28 7
0cn 27 7
0d.predicated 28 7
0cp 27 7
0d.predicated 28 7
09ddup 29 7
0d.predicated 2a 7
0awdup 2b 7
0e.predicated 2c 7
09hadd 1j 7
0asub
09idup 29 7
0d.predicated 2a 7
0awdup 2b 7
0e.predicated 2c 7
09ld2q 2d f
0b4q 2e f
0br.gather.base 21 9
0o.predicated 2f 9
0pwb 2g 9
0r.predicated 2h 9
0koffset 2i 9
0q.predicated 2j 9
09maxa.predicated 2k 7
0cnm 1m 7
0ea.predicated 2k 7
0aina.predicated
0cnm 1m 7
0ea.predicated 2k 7
0ala.n.predicated 1o 7
0cs.n.predicated
0bdava 2l 7
0f.predicated 2m 7
0bldava 2n 7
0g.predicated 2o 7
0aovl.predicated 2p 7
0cn.predicated 2q 7
0aul 1m 7
0ch 1j 7
0cl 2r 7
0d.poly 2s 7
09qdmlad 2t 7
0f.predicated 2u 7
0eh 1j 7
0f.predicated 1o 7
0esh 1j 7
0g.predicated 1o 7
0culh 1m 7
0el 2s 7
0f.predicated 1c 7
0amovn 2v 7
0e.predicated 2w 7
0ardmlah 1j 7
0g.predicated 1o 7
0fsh 1j 7
0h.predicated 1o 7
0dulh 1m 7
0ashl.imm 2x 7
0h.predicated 1g 7
0du.imm 1n 7
0i.predicated 1f 7
09reinterpretq 2y 7
0bv.predicated 1f 7
0ahadd 1j 7
0ainta 1r 7
0e.predicated w 7
0dm 1r 7
0e.predicated w 7
0dn 1r 7
0e.predicated w 7
0dp 1r 7
0e.predicated w 7
0dx 1r 7
0e.predicated w 7
0dz 1r 7
0e.predicated w 7
0amlldavha 2n 7
0i.predicated 2o 7
0bulh 1j 7
0ashr.imm 2x 7
0h.predicated 1g 7
09sbc 1k 7
0c.predicated 1l 7
0ahl.scalar 2z 7
0j.predicated 30 7
0dvector 2v 7
0j.predicated 31 7
0cc 32 7
0d.predicated 33 7
0cl.imm 34 7
0h.predicated 35 7
0brn 36 7
0d.predicated 37 7
0ali 1j 7
0c.predicated 1o 7
0ari 1j 7
0c.predicated 1o 7
0at2q 38 g
0b4q 39 g
0br.scatter.base 3a h
0p.predicated 3b h
0qwb 3c h
0s.predicated 3d h
0loffset 3e h
0r.predicated 3f h
0aub 1m 7
04neon.aesd 3g 7
0ce
0cimc 3h 7
0cmc
09bfdot 3i 7
0bmlalb 3j 7
0ft
0cmla
09sdot 3i 7
0aha1c 3k 7
0dh m 7
0dm 3k 7
0dp
0dsu0 3l 7
0f1 3m 7
0c256h 3l 7
0g2
0fsu0 3m 7
0h1 3l 7
0ammla 3i 7
09udot
0ammla
0asdot
0bmmla
09vabds 1m 7
0du
0cs 1r 7
0bcge 12 7
0dt
0absl 13 7
0acadd.rot270 1m 7
0i90
0bls 1r 7
0bvtas 2y 7
0eu
0dbfp2bf 3n 7
0dfp2bf 3o 7
0gfxs 3p 7
0iu
0ghf 3q 7
0exs2fp 3r 7
0fu2fp
0dhf2fp 3s 7
0dms 2y 7
0eu
0dns
0eu
0dps
0eu
0ahadds 1m 7
0eu
0bsubs
0eu
0ald1 3t f
0dx2 2d f
0e3 3u f
0e4 2e f
0c2 3v f
0ddup
0dlane 3w f
0c3 3x f
0ddup
0dlane 3y f
0c4 3z f
0ddup
0dlane 40 f
0amaxnm 1m 7
0ds
0du
0binnm
0ds
0du
0bullp 41 7
0es
0eu
0dp 1m 7
0apadals 42 7
0fu
0dd 1m 7
0els 2y 7
0fu
0bmaxs 1m 7
0eu
0cins
0eu
0aqabs 1r 7
0bdmulh 1m 7
0fl 41 7
0bmovns 43 7
0gu
0fu
0bneg 1r 7
0brdmlah 13 7
0fsh
0eulh 1m 7
0cshiftns 44 7
0ju
0iu
0hs 1m 7
0hu
0bshiftns 44 7
0iu
0hu
0gs 1m 7
0hu
0gu
0araddhn 44 7
0becpe 1r 7
0es 1m 7
0bhadds
0fu
0bshiftn 44 7
0gs 1m 7
0gu
0cqrte 1r 7
0fs 1m 7
0cubhn 44 7
0ashiftins 13 7
0fs 1m 7
0fu
0bt1 45 g
0dx2 46 i
0e3 47 i
0e4 48 i
0c2 38 g
0dlane 49 g
0c3 4a g
0dlane 4b g
0c4 39 g
0dlane 4c g
0atbl1 4d 7
0d2 4e 7
0d3 4f 7
0d4 4g 7
0cx1 4e 7
0d2 4f 7
0d3 4g 7
0d4 4h 7
04qadd 0 7
0816
088
06sx
05sax
06ub
0816
088
04sadd16 0 j
088
06sx
05el 0 9
06t.fpscr p j
05hadd16 0 7
098
07sx
06sax
07ub16
098
05mlabb 1 7
09t
08d
09x
08ld 4i 7
0ax
08tb 1 7
09t
08wb
09t
07sd
09x
08ld 4i 7
0ax
06uad 0 7
09x
07lbb
09t
08tb
09t
08wb
09t
07sd
09x
05pace 0 k
05sat 0 7
0816
07x 0 j
06ub16
088
05tc t a
072
08l
07l
06lex 4j 6
09d 4k 6
06rex 4j 6
09d 4k 6
05xtab16 0 7
07b16 m 7
04uadd16 0 j
088
06sx
05hadd16 0 7
098
07sx
06sax
07ub16
098
05ndefined p 6
05qadd16 0 7
098
07sx
06sax
07ub16
098
05sad8
08a8 1 7
07t 0 7
0816
07x 0 j
06ub16
088
05xtab16 0 7
07b16 m 7
04vcvtr 4l 7
09u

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
void i32
i32
i32 pointer0
struct2 i32 i32 p0
void i32 i32 p0
void i32 i32 i32 i32 i32
vector0 same0 same0 i32 vector1 same0
vector0 same0 vector1 same0
vector0 same0 same0 vector1 same0
i64 vector0 i32
i64 vector0 i32 vector1
i32 vector0 i32
i32 vector0 i32 vector1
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
i64 i32 i32 i64
i32 i32 pointer0
i32 i32 i32 p0
single float0

3 1 2 2
3 1 2 1 2
3 1 2 1 1 2
3 1 2 1 1 1 2
3 1 2 1 1 1 1 2
8 1 2 2 2 2 2 2
8 1
3 1
d 1
v 1
8 1 2 2
8 1 2 2 1 2 2 2
8 1 2 2 1 1 2
8 1 2 2 2 2 2
8 1 2 2 2
4 1
s 1
w 1
s 1 j
a 1
8 1 2`,
"bpf": `00bpf.btf.type.id 0 0
04compare 1 0
04getelementptr.and.load 2 1
0mstore 3 2
04load.byte 4 3
09half
09word
04passthrough 5 0
05reserve.enum.value 6 0
0dfield.info 7 4
0dtype.info 8 0
05seudo 9 5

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
1r 1 j 2 2 2 2 2
1r 1 1 j 2 2 2 2 2
v 1
d 1 1 2
8 1`,
"dx": `00dx.all 0 0
04ny
04sdouble 1 0
03cross 2 0
03ddx.coarse 3 0
07fine
05y.coarse
07fine
04egrees 4 0
04iscard 5 1
04ot2 6 0
07add 7 0
063 8 0
064 9 0
07add.i8packed a 0
0bu8packed
03fdot b 0
04irstbitlow c 0
0bshigh
0buhigh
04lattened.thread.id.in.group d 2
04rac 3 0
03group.id e 2
09memory.barrier.with.group.sync f 3
03imad g 0
04sinf h 0
05nan
03legacyf16tof32 i 0
05rp j 0
04oad.input k 3
03nclamp l 0
04ormalize 4 0
03radians 3 0
04esource.casthandle m 4
0cgetdimensions.x n 5
0fpointer o 0
0chandlefrombinding p 0
0mimplicitbinding
0cload.cbufferrow.2 q 5
0s4 r 5
0s8 s 5
0hrawbuffer t 5
0htypedbuffer u 5
0cnonuniformindex e 0
0cstore.rawbuffer v 6
0itypedbuffer w 6
0cupdatecounter x 7
04sqrt 3 0
03saturate
04clamp g 0
04dot y 0
04ign z 0
04plitdouble 10 0
04tep 11 0
05ore.output 12 3
03thread.id e 2
0c.in.group
03uclamp g 0
04dot y 0
04mad g 0
03wave.active.countbits 13 8
09ll 14 8
09ny
08ballot 15 8
08get.lane.count d 3
0blaneindex d 8
08is.first.lane 16 3
08readlane 17 8
0aduce.max 18 8
0gin
0fsum
0fumax 19 8
0hin
0gsum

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
i1
any0 same0 i32
any0 same0
int0 same0

3 1
a 1
2k 1
24 1
8 1
v 1
w 1
13 1
m 1`,
"hexagon": `00hexagon.A2.abs 0 0
0ep 1 0
0esat 0 0
0cdd 2 0
0eh.h16.hh
0ll
0klh
0ll
0ksat.hh
0pl
0olh
0pl
0gl16.hl
0kll
0ksat.hl
0oll
0ei 2 1
0ep 3 0
0fsat
0esat 2 0
0fp 4 0
0cnd 2 0
0eir 2 1
0ep 3 0
0cslh 0 0
0drh
0bcombine.hh 2 0
0kl
0jlh
0kl
0iii 5 2
0iw 5 0
0bmax 2 0
0ep 3 0
0eu 2 0
0fp 3 0
0cin 2 0
0ep 3 0
0eu 2 0
0fp 3 0
0bneg 0 0
0ep 1 0
0esat 0 0
0cot
0ep 1 0
0bor 2 0
0dir 2 1
0dp 3 0
0broundsat 6 0
0bsat
0eb 0 0
0eh
0eub
0fh
0cub 2 0
0eh.h16.hh
0ll
0klh
0ll
0ksat.hh
0pl
0olh
0pl
0gl16.hl
0kll
0ksat.hl
0oll
0ep 3 0
0eri 2 3
0esat 2 0
0cvaddh
0hs
0guhs
0evgh
0hs
0dnavgh
0dsubh
0hs
0guhs
0cwiz 0 0
0cxtb
0eh
0ew 7 0
0btfr 0 0
0eih 2 1
0fl
0ep 1 0
0fi 7 3
0esi 0 3
0bvabsh 1 0
0gsat
0fw
0gsat
0dddb.map 3 0
0fh
0gs
0fub
0hs
0ghs
0fw
0gs
0dvgh
0gcr
0gr
0fub
0hr
0gh
0hr
0gw
0hr
0fw
0gcr
0gr
0ccmpbeq 8 0
0ggtu
0fheq
0ggt
0iu
0fweq
0ggt
0iu
0donj 1 0
0cmaxb 3 0
0fh
0fub
0gh
0gw
0fw
0dinb
0fh
0fub
0gh
0gw
0fw
0cnavgh
0hcr
0hr
0gw
0hcr
0hr
0craddub
0i.acc 9 0
0dsadub 3 0
0i.acc 9 0
0csubb.map 3 0
0fh
0gs
0fub
0hs
0ghs
0fw
0gs
0bxor 2 0
0ep 3 0
0bzxtb 0 0
0eh
094.andn 2 0
0fp 3 0
0bbitsplit 5 0
0ji 5 1
0coundscheck a 0
0bcmpbeq 2 0
0hi 2 1
0fgt 2 0
0hi 2 1
0hu 2 0
0ii 2 1
0eheq 2 0
0hi 2 1
0fgt 2 0
0hi 2 1
0hu 2 0
0ii 2 1
0combineir 5 3
0iri 5 1
0cround.ri 2 1
0jr 2 0
0bmodwrapu
0born
0ep 3 0
0brcmpeq 2 0
0hi 2 1
0fneq 2 0
0ii 2 1
0cound.ri
0j.sat
0ir 2 0
0j.sat
0btlbmatch b 0
0bvcmpbeq.any 8 0
0ii b 1
0ggt 8 0
0ii b 1
0iui
0fheqi
0ggti
0iui
0fweqi
0ggti
0iui
0crmaxh c 0
0guh
0hw
0gw
0einh
0guh
0hw
0gw
095.vaddhubs 8 0
096.vcmpbeq.notany
097.clip 2 1
0croundd.ri d 1
0kr d 0
0bvclip d 1
08C2.all8 0 0
0cnd 2 0
0en
0dy8 0 0
0bbitsclr 2 0
0ii 2 1
0fset 2 0
0bcmpeq
0gi 2 1
0gp 8 0
0egei 2 1
0gui
0ft 2 0
0gi 2 1
0gp 8 0
0gu 2 0
0hi 2 1
0hp 8 0
0elt 2 0
0gu
0bmask 7 0
0cux e 0
0eii e 4
0fr e 5
0eri e 1
0bnot 0 0
0bor 2 0
0dn
0bpxfer.map 0 0
0btfrpr
0erp
0bvitpack 2 0
0cmux f 0
0bxor 2 0
094.and.and e 0
0in
0for
0hn
0bcmplte 2 0
0hi 2 1
0hu 2 0
0ii 2 1
0eneq 2 0
0hi 2 1
0bfastcorner9 2 0
0m.not
0bnbitsclr
0ji 2 1
0gset 2 0
0bor.and e 0
0hn
0eor
0gn
08F2.conv.d2df g 0
0isf h 0
0hf2d i 0
0k.chop
0jsf j 0
0jud i 0
0l.chop
0kw k 0
0l.chop
0jw
0k.chop
0gsf2d l 0
0k.chop
0kf m 0
0jud l 0
0l.chop
0kw n 0
0l.chop
0jw
0k.chop
0gud2df g 0
0jsf h 0
0hw2df o 0
0jsf p 0
0gw2df o 0
0isf p 0
0bdfadd q 6
0dclass r 7
0empeq s 6
0gge
0ht
0guo
0dimm.n o 8
0hp
0dmax q 6
0ein
0epyfix
0ghh t 6
0glh
0hl q 6
0dsub
0bsfadd u 6
0dclass v 7
0empeq w 6
0gge
0ht
0guo
0dfixupd u 6
0in
0ir x 6
0ema y 6
0g.lib
0hsc z 6
0fs y 6
0g.lib
0dimm.n p 8
0hp
0dmax u 6
0ein
0epy
0dsub
08L2.loadrb.pbr 10 9
0jci 11 a
0kr 12 b
0gd.pbr 13 9
0jci 14 a
0kr 15 b
0gh.pbr 10 9
0jci 11 a
0kr 12 b
0gi.pbr 10 9
0jci 11 a
0kr 12 b
0gub.pbr 10 9
0kci 11 a
0lr 12 b
0hh.pbr 10 9
0kci 11 a
0lr 12 b
0fw.locked 16 c
094.loadd.locked 17 c
08M2.acci e 0
0fi e 5
0bcmaci.s0 18 0
0fr.s0
0fs.s0
0i1
0gc.s0
0j1
0dpyi.s0 5 0
0fr.s0
0gs.s0 2 0
0j1
0hc.s0
0k1
0fs.s0 5 0
0i1
0gc.s0
0j1
0cnacs.s0 18 0
0i1
0gc.s0
0j1
0bdpmpyss.acc.s0
0jnac.s0
0jrnd.s0 2 0
0js0 5 0
0guu.acc.s0 18 0
0jnac.s0
0js0 5 0
0bhmmpyh.rs1 2 0
0is1
0gl.rs1
0is1
0bmaci e 0
0esin e 5
0gp
0cmachs.rs0 9 0
0k1
0is0
0j1
0fls.rs0
0k1
0is0
0j1
0fuhs.rs0
0l1
0js0
0k1
0gls.rs0
0l1
0js0
0k1
0dpyh.rs0 3 0
0j1
0hs0
0i1
0fl.rs0
0j1
0hs0
0i1
0fuh.rs0
0k1
0is0
0j1
0gl.rs0
0k1
0is0
0j1
0cnaci e 0
0cpy.acc.hh.s0
0n1
0kl.s0
0n1
0jlh.s0
0n1
0kl.s0
0n1
0jsat.hh.s0
0r1
0ol.s0
0r1
0nlh.s0
0r1
0ol.s0
0r1
0fhh.s0 2 0
0j1
0gl.s0
0j1
0flh.s0
0j1
0gl.s0
0j1
0fnac.hh.s0 e 0
0n1
0kl.s0
0n1
0jlh.s0
0n1
0kl.s0
0n1
0jsat.hh.s0
0r1
0ol.s0
0r1
0nlh.s0
0r1
0ol.s0
0r1
0frnd.hh.s0 2 0
0n1
0kl.s0
0n1
0jlh.s0
0n1
0kl.s0
0n1
0fsat.hh.s0
0n1
0kl.s0
0n1
0jlh.s0
0n1
0kl.s0
0n1
0jrnd.hh.s0
0r1
0ol.s0
0r1
0nlh.s0
0r1
0ol.s0
0r1
0fup
0h.s1
0k.sat
0ed.acc.hh.s0 18 0
0o1
0ll.s0
0o1
0klh.s0
0o1
0ll.s0
0o1
0ghh.s0 5 0
0k1
0hl.s0
0k1
0glh.s0
0k1
0hl.s0
0k1
0gnac.hh.s0 18 0
0o1
0ll.s0
0o1
0klh.s0
0o1
0ll.s0
0o1
0grnd.hh.s0 5 0
0o1
0ll.s0
0o1
0klh.s0
0o1
0ll.s0
0o1
0ei 2 0
0esmi 2 1
0fu.up 2 0
0eu.acc.hh.s0 e 0
0o1
0ll.s0
0o1
0klh.s0
0o1
0ll.s0
0o1
0ghh.s0 2 0
0k1
0hl.s0
0k1
0glh.s0
0k1
0hl.s0
0k1
0gnac.hh.s0 e 0
0o1
0ll.s0
0o1
0klh.s0
0o1
0ll.s0
0o1
0gup 2 0
0fd.acc.hh.s0 18 0
0p1
0ml.s0
0p1
0llh.s0
0p1
0ml.s0
0p1
0hhh.s0 5 0
0l1
0il.s0
0l1
0hlh.s0
0l1
0il.s0
0l1
0hnac.hh.s0 18 0
0p1
0ml.s0
0p1
0llh.s0
0p1
0ml.s0
0p1
0fi 2 0
0bnacci e 0
0gi e 5
0bsubacc e 0
0bvabsdiffh 3 0
0jw
0ccmac.s0.sat.i 9 0
0or
0epy.s0.sat.i 3 0
0or
0i1.sat.i
0or
0cdmacs.s0 9 0
0j1
0epyrs.s0 8 0
0k1
0gs.s0 3 0
0j1
0cmac2 18 0
0ges 9 0
0i.s0
0k1
0gs.s0 18 0
0j1
0hu.s0
0k1
0dpy2es.s0 3 0
0k1
0gs.s0 5 0
0kpack 2 0
0j1 5 0
0kpack 2 0
0hu.s0 5 0
0k1
0craddh 8 0
0guh
0dcmaci.s0 9 0
0lc
0hr.s0
0lc
0fpyi.s0 3 0
0lc
0hr.s0
0lc
0hs.acc.s1 c 0
0js1 d 0
0lrp b 0
0dmac.s0 9 0
0epy.s0 3 0
0bxor.xacc e 0
094.and.and
0in
0for
0fxor
0bcmpyi.wh b 0
0jc
0fr.wh
0jc
0bmac.up.s1.sat e 0
0cpyri.addi e d
0kr e 5
0l.u2 e 1
0fr.addi e 3
0kr e 0
0bnac.up.s1.sat
0bor.and
0hn
0eor
0exor
0bpmpyw 5 0
0g.acc 18 0
0bvpmpyh 5 0
0h.acc 18 0
0crmpyeh.acc.s0 9 0
0o1
0js0 3 0
0k1
0goh.acc.s0 9 0
0o1
0js0 3 0
0k1
0bxor.and e 0
0in
0for
0fxacc 9 0
095.vdmacbsu
0epybsu 3 0
0cmacbsu 18 0
0guu
0dpybsu 5 0
0guu
0crmacbsu 9 0
0huu
0epybsu 3 0
0huu
096.vabsdiffb
0jub
097.dcmpyiw
0i.acc 9 0
0ic 3 0
0j.acc 9 0
0grw 3 0
0i.acc 9 0
0ic 3 0
0j.acc 9 0
0bvdmpy 3 0
0g.acc 9 0
0bwcmpyiw 8 0
0i.rnd
0ic
0j.rnd
0grw
0i.rnd
0ic
0j.rnd
08S2.addasl.rrri e 5
0csl.i.p d 1
0i.acc c 5
0knd
0jnac
0jor
0jxacc
0hr 2 1
0i.acc e 5
0knd
0jnac
0jor
0jsat 2 1
0jxacc e 5
0hvh d 1
0iw
0fr.p d 0
0i.acc c 0
0knd
0jnac
0jor
0jxor
0hr 2 0
0i.acc e 0
0knd
0jnac
0jor
0jsat 2 0
0hvh d 0
0iw
0dr.i.p d 1
0i.acc c 5
0knd
0jnac
0jor
0jrnd d 1
0m.goodsyntax
0hr 2 1
0i.acc e 5
0knd
0jnac
0jor
0jrnd 2 1
0m.goodsyntax
0hsvw.trun b 1
0hvh d 1
0iw
0fr.p d 0
0i.acc c 0
0knd
0jnac
0jor
0jxor
0hr 2 0
0i.acc e 0
0knd
0jnac
0jor
0jsat 2 0
0hsvw.trun b 0
0hvh d 0
0iw
0bbrev 0 0
0fp 1 0
0bcl0 0 0
0ep 6 0
0d1 0 0
0ep 6 0
0db 0 0
0enorm
0ep 6 0
0drbit.i 2 1
0ir 2 0
0ct0 0 0
0ep 6 0
0d1 0 0
0ep 6 0
0bdeinterleave 1 0
0bextractu e 4
0j.rp a 0
0jp 18 4
0k.rp 3 0
0binsert 19 e
0h.rp 1a 0
0hp 1b e
0i.rp 9 0
0dterleave 1 0
0blfsp 3 0
0csl.r.p d 0
0i.acc c 0
0knd
0jnac
0jor
0jxor
0hr 2 0
0i.acc e 0
0knd
0jnac
0jor
0hvh d 0
0iw
0dr.i.p d 1
0i.acc c 5
0knd
0jnac
0jor
0jxacc
0hr 2 1
0i.acc e 5
0knd
0jnac
0jor
0jxacc
0hvh d 1
0iw
0fr.p d 0
0i.acc c 0
0knd
0jnac
0jor
0jxor
0hr 2 0
0i.acc e 0
0knd
0jnac
0jor
0hvh d 0
0iw
0bmask 2 2
0bpackhl 5 0
0drityp 8 0
0bsetbit.i 2 1
0ir 2 0
0chuffeb 3 0
0hh
0gob
0hh
0ctorerb.pbr 1c f
0kci 1d g
0lr 1e a
0hd.pbr 1f f
0kci 1g g
0lr 1h a
0hf.pbr 1c f
0kci 1d g
0lr 1e a
0hh.pbr 1c f
0kci 1d g
0lr 1e a
0hi.pbr 1c f
0kci 1d g
0lr 1e a
0gw.locked 1i c
0cvsathb 0 0
0hub
0btableidxb.goodsyntax 19 e
0jd.goodsyntax
0jh.goodsyntax
0jw.goodsyntax
0cogglebit.i 2 1
0lr 2 0
0cstbit.i 2 1
0ir 2 0
0bvalignib c 5
0hrb c 0
0ccnegh d 0
0drotate
0crcnegh c 0
0dndpackwh 6 0
0ls
0csathb
0h.nopack 1 0
0gub 6 0
0i.nopack 1 0
0fwh 6 0
0h.nopack 1 0
0guh 6 0
0i.nopack 1 0
0dplatrb 0 0
0ih 7 0
0ficeib c 5
0irb c 0
0dxtbh 7 0
0fhw
0ctrunehb 6 0
0hwh 3 0
0gohb 6 0
0hwh 3 0
0czxtbh 7 0
0fhw
094.addaddi e 5
0ei.asl.ri e d
0glsr.ri
0cndi.asl.ri
0glsr.ri
0bclbaddi 2 1
0epaddi b 1
0fnorm 6 0
0bextract e 4
0i.rp a 0
0ip 18 4
0j.rp 3 0
0blsli 2 3
0bntstbit.i 2 1
0jr 2 0
0bor.andi e 5
0ix
0eori
0di.asl.ri e d
0flsr.ri
0bparity 2 0
0bstored.locked 1j c
0cubaddi e 1
0ei.asl.ri e d
0glsr.ri
0bvrcrotate 18 5
0k.acc 1b h
0cxaddsubh 3 0
0kr
0jw
0dsubaddh
0kr
0jw
095.asrhub.rnd.sat.goodsyntax b 1
0isat
0bpopcountp 6 0
0bvasrhrnd.goodsyntax d 1
096.rol.i.p
0i.acc c 5
0knd
0jnac
0jor
0jxacc
0hr 2 1
0i.acc e 5
0knd
0jnac
0jor
0jxacc
0bvsplatrbp 7 0
0ctrunehb.ppp 3 0
0gohb.ppp
08V6.extractw 1k 0
0j.128B 1l 0
0bget.qfext 1m 0
0k.128B 1n 0
0loracc 1o 0
0q.128B 1p 0
0bhi 1q 0
0d.128B 1r 0
0blo 1q 0
0d.128B 1r 0
0cvsplatb 1s 0
0j.128B 1t 0
0ih 1s 0
0j.128B 1t 0
0iw 1s 0
0j.128B 1t 0
0bpred.and 1u 0
0j.128B 1v 0
0kn 1u 0
0l.128B 1v 0
0gnot 1w 0
0j.128B 1x 0
0gor 1u 0
0i.128B 1v 0
0jn 1u 0
0k.128B 1v 0
0gscalar2 1y 0
0n.128B 1z 0
0nv2 1y 0
0p.128B 1z 0
0gtypecast 20 0
0o.128B
0gxor 1u 0
0j.128B 1v 0
0bset.qfext 1m 0
0k.128B 1n 0
0chuffeqh 1u 0
0j.128B 1v 0
0iw 1u 0
0j.128B 1v 0
0bv6mpyhubs10 1p 5
0m.128B 21 5
0nvxx 22 h
0q.128B 23 h
0gvubs10 1p 5
0m.128B 21 5
0nvxx 22 h
0q.128B 23 h
0cL32b.npred.ai 24 i
0p.128B 25 i
0npi 26 i
0p.128B 27 i
0opu 26 j
0q.128B 27 j
0it.npred.ai 24 i
0s.128B 25 i
0qpi 26 i
0s.128B 27 i
0rpu 26 j
0t.128B 27 j
0kpred.ai 24 i
0r.128B 25 i
0ppi 26 i
0r.128B 27 i
0qpu 26 j
0s.128B 27 j
0hpred.ai 24 i
0o.128B 25 i
0mpi 26 i
0o.128B 27 i
0npu 26 j
0p.128B 27 j
0cS32Ub.npred.ai 28 k
0q.128B 29 k
0opi 2a k
0q.128B 2b k
0ppu 2a l
0r.128B 2b l
0ipred.ai 28 k
0p.128B 29 k
0npi 2a k
0p.128B 2b k
0opu 2a l
0q.128B 2b l
0fb.npred.ai 28 k
0p.128B 29 k
0npi 2a k
0p.128B 2b k
0opu 2a l
0q.128B 2b l
0iqpred.ai 2c f
0q.128B 2d f
0it.npred.ai 28 k
0s.128B 29 k
0qpi 2a k
0s.128B 2b k
0rpu 2a l
0t.128B 2b l
0lqpred.ai 2c f
0t.128B 2d f
0kpred.ai 28 k
0r.128B 29 k
0ppi 2a k
0r.128B 2b k
0qpu 2a l
0s.128B 2b l
0kqpred.ai 2c f
0s.128B 2d f
0hpred.ai 28 k
0o.128B 29 k
0mpi 2a k
0o.128B 2b k
0npu 2a l
0p.128B 2b l
0hqpred.ai 2c f
0p.128B 2d f
0cabs.f8 2e 0
0i.128B 2f 0
0ghf 2e 0
0i.128B 2f 0
0gqf16.hf 2e 0
0n.128B 2f 0
0lqf16 2e 0
0p.128B 2f 0
0i32.qf32 2e 0
0p.128B 2f 0
0lsf 2e 0
0n.128B 2f 0
0gsf 2e 0
0i.128B 2f 0
0fb 2e 0
0g.128B 2f 0
0hsat 2e 0
0k.128B 2f 0
0fdiffh 2g 0
0k.128B 2h 0
0jub 2g 0
0l.128B 2h 0
0kh 2g 0
0l.128B 2h 0
0jw 2g 0
0k.128B 2h 0
0fh 2e 0
0g.128B 2f 0
0hsat 2e 0
0k.128B 2f 0
0fw 2e 0
0g.128B 2f 0
0hsat 2e 0
0k.128B 2f 0
0ddd.hf 2g 0
0i.128B 2h 0
0jf8 2i 0
0l.128B 2j 0
0jhf 2g 0
0l.128B 2h 0
0gqf16 2g 0
0k.128B 2h 0
0lmix 2g 0
0o.128B 2h 0
0i32 2g 0
0k.128B 2h 0
0lmix 2g 0
0o.128B 2h 0
0gsf 2g 0
0i.128B 2h 0
0jbf 2i 0
0l.128B 2j 0
0jhf 2i 0
0l.128B 2j 0
0jsf 2g 0
0l.128B 2h 0
0fb 2g 0
0g.128B 2h 0
0hdv
0j.128B 2k 0
0gnq 2l 0
0i.128B 2m 0
0gq 2l 0
0h.128B 2m 0
0gsat 2g 0
0j.128B 2h 0
0kdv
0m.128B 2k 0
0fcarry 2n 0
0k.128B 2o 0
0ko 2p 0
0l.128B 2q 0
0ksat 2r 0
0n.128B 2s 0
0glbh 2g 0
0j.128B 2h 0
0iw 2g 0
0j.128B 2h 0
0fh 2g 0
0g.128B 2h 0
0hdv
0j.128B 2k 0
0gnq 2l 0
0i.128B 2m 0
0gq 2l 0
0h.128B 2m 0
0gsat 2g 0
0j.128B 2h 0
0kdv
0m.128B 2k 0
0gw 2i 0
0h.128B 2j 0
0iacc 2t 0
0l.128B 2u 0
0fubh 2i 0
0i.128B 2j 0
0jacc 2t 0
0m.128B 2u 0
0hsat 2g 0
0k.128B 2h 0
0ldv
0n.128B 2k 0
0hubb.sat 2g 0
0o.128B 2h 0
0ghsat 2g 0
0k.128B 2h 0
0ldv
0n.128B 2k 0
0hw 2i 0
0i.128B 2j 0
0jacc 2t 0
0m.128B 2u 0
0gwsat 2g 0
0k.128B 2h 0
0ldv
0n.128B 2k 0
0fw 2g 0
0g.128B 2h 0
0hdv
0j.128B 2k 0
0gnq 2l 0
0i.128B 2m 0
0gq 2l 0
0h.128B 2m 0
0gsat 2g 0
0j.128B 2h 0
0kdv
0m.128B 2k 0
0dlign4 1o 0
0i.128B 1p 0
0hb 1o 0
0i.128B 1p 0
0ii 1o 5
0j.128B 1p 5
0dnd 2g 0
0f.128B 2h 0
0fnqrt 2v 0
0j.128B 2w 0
0kacc 2x 0
0n.128B 2y 0
0fqrt 2v 0
0i.128B 2w 0
0jacc 2x 0
0m.128B 2y 0
0fvnqv 2z 0
0j.128B 30 0
0gqv 2z 0
0i.128B 30 0
0grt 31 0
0i.128B 32 0
0jacc 33 0
0m.128B 34 0
0dslh 1m 0
0g.128B 1n 0
0hacc 1o 0
0k.128B 1p 0
0gv 2g 0
0h.128B 2h 0
0fw 1m 0
0g.128B 1n 0
0hacc 1o 0
0k.128B 1p 0
0gv 2g 0
0h.128B 2h 0
0er.into 2t 0
0k.128B 2u 0
0fh 1m 0
0g.128B 1n 0
0hacc 1o 0
0k.128B 1p 0
0gbrndsat 1o 0
0n.128B 1p 0
0hsat 1o 0
0k.128B 1p 0
0gubrndsat 1o 0
0o.128B 1p 0
0isat 1o 0
0l.128B 1p 0
0gv 2g 0
0h.128B 2h 0
0fuhubrndsat 1o 0
0p.128B 1p 0
0jsat 1o 0
0m.128B 1p 0
0gwuhrndsat 1o 0
0p.128B 1p 0
0jsat 1o 0
0m.128B 1p 0
0fvuhubrndsat 35 0
0q.128B 36 0
0ksat 35 0
0n.128B 36 0
0gwuhrndsat 35 0
0p.128B 36 0
0jsat 35 0
0m.128B 36 0
0fw 1m 0
0g.128B 1n 0
0hacc 1o 0
0k.128B 1p 0
0gh 1o 0
0h.128B 1p 0
0hrndsat 1o 0
0n.128B 1p 0
0hsat 1o 0
0k.128B 1p 0
0guhrndsat 1o 0
0o.128B 1p 0
0isat 1o 0
0l.128B 1p 0
0gv 2g 0
0h.128B 2h 0
0esign 2e 0
0i.128B 2f 0
0jfp 2e 0
0l.128B 2f 0
0ip
0j.128B 37 0
0dvgb 2g 0
0g.128B 2h 0
0grnd 2g 0
0j.128B 2h 0
0fh 2g 0
0g.128B 2h 0
0grnd 2g 0
0j.128B 2h 0
0fub 2g 0
0h.128B 2h 0
0hrnd 2g 0
0k.128B 2h 0
0gh 2g 0
0h.128B 2h 0
0hrnd 2g 0
0k.128B 2h 0
0gw 2g 0
0h.128B 2h 0
0hrnd 2g 0
0k.128B 2h 0
0fw 2g 0
0g.128B 2h 0
0grnd 2g 0
0j.128B 2h 0
0ccl0h 2e 0
0g.128B 2f 0
0fw 2e 0
0g.128B 2f 0
0dombine 2i 0
0j.128B 2j 0
0env.bf.qf32 1q 0
0o.128B 1r 0
0hf8.qf16 2e 0
0o.128B 2f 0
0hh.hf 2e 0
0l.128B 2f 0
0mrnd 2e 0
0p.128B 2f 0
0if.h 2e 0
0l.128B 2f 0
0kqf16 2e 0
0o.128B 2f 0
0m32 1q 0
0o.128B 1r 0
0hqf16.f8 38 0
0o.128B 39 0
0mhf 2e 0
0o.128B 2f 0
0mqf16 2e 0
0q.128B 2f 0
0j32.qf32 2e 0
0q.128B 2f 0
0msf 2e 0
0o.128B 2f 0
0hsf.qf32 2e 0
0o.128B 2f 0
0kw 2e 0
0l.128B 2f 0
0hw.sf 2e 0
0l.128B 2f 0
0dvt.b.hf 2g 0
0k.128B 2h 0
0hf.sf 2g 0
0l.128B 2h 0
0gf8.hf 2g 0
0l.128B 2h 0
0gh.hf 2e 0
0k.128B 2f 0
0hf.b 38 0
0k.128B 39 0
0jf8 38 0
0l.128B 39 0
0jh 2e 0
0k.128B 2f 0
0jsf 2g 0
0l.128B 2h 0
0jub 38 0
0l.128B 39 0
0kh 2e 0
0l.128B 2f 0
0gsf.hf 38 0
0l.128B 39 0
0gub.hf 2g 0
0l.128B 2h 0
0hh.hf 2e 0
0l.128B 2f 0
0f2.b.hf 2g 0
0l.128B 2h 0
0hhf.b 38 0
0l.128B 39 0
0kub 38 0
0m.128B 39 0
0hub.hf 2g 0
0m.128B 2h 0
0cd0 3a 0
0e.128B 3b 0
0dd0
0f.128B 3c 0
0dealb 2e 0
0h.128B 2f 0
0h4w 2g 0
0j.128B 2h 0
0gh 2e 0
0h.128B 2f 0
0gvdd 3d 0
0j.128B 3e 0
0elta 2g 0
0h.128B 2h 0
0dmpy.sf.hf 2g 0
0m.128B 2h 0
0nacc 3f 0
0q.128B 3g 0
0gbus 1m 0
0j.128B 1n 0
0kacc 1o 0
0n.128B 1p 0
0kdv 1n 0
0m.128B 3h 0
0nacc 1p 0
0q.128B 21 0
0ghb 1m 0
0i.128B 1n 0
0jacc 1o 0
0m.128B 1p 0
0jdv 1n 0
0l.128B 3h 0
0macc 1p 0
0p.128B 21 0
0hisat 3i 0
0l.128B 3j 0
0macc 3k 0
0p.128B 3l 0
0hsat 1m 0
0k.128B 1n 0
0lacc 1o 0
0o.128B 1p 0
0iuisat 3i 0
0n.128B 3j 0
0oacc 3k 0
0r.128B 3l 0
0jsat 1m 0
0m.128B 1n 0
0nacc 1o 0
0q.128B 1p 0
0hvsat 2g 0
0l.128B 2h 0
0macc 3f 0
0p.128B 3g 0
0dsaduh 1n 0
0i.128B 3h 0
0jacc 1p 0
0m.128B 21 0
0ceqb 3m 0
0f.128B 3n 0
0gand 3o 0
0j.128B 3p 0
0gor 3o 0
0i.128B 3p 0
0gxor 3o 0
0j.128B 3p 0
0eh 3m 0
0f.128B 3n 0
0gand 3o 0
0j.128B 3p 0
0gor 3o 0
0i.128B 3p 0
0gxor 3o 0
0j.128B 3p 0
0ff 3m 0
0g.128B 3n 0
0hand 3o 0
0k.128B 3p 0
0hor 3o 0
0j.128B 3p 0
0hxor 3o 0
0k.128B 3p 0
0esf 3m 0
0g.128B 3n 0
0hand 3o 0
0k.128B 3p 0
0hor 3o 0
0j.128B 3p 0
0hxor 3o 0
0k.128B 3p 0
0ew 3m 0
0f.128B 3n 0
0gand 3o 0
0j.128B 3p 0
0gor 3o 0
0i.128B 3p 0
0gxor 3o 0
0j.128B 3p 0
0cfmax.f8 2g 0
0j.128B 2h 0
0hhf 2g 0
0j.128B 2h 0
0hsf 2g 0
0j.128B 2h 0
0ein.f8 2g 0
0j.128B 2h 0
0hhf 2g 0
0j.128B 2h 0
0hsf 2g 0
0j.128B 2h 0
0dneg.f8 2e 0
0j.128B 2f 0
0hhf 2e 0
0j.128B 2f 0
0hsf 2e 0
0j.128B 2f 0
0cgather.vscattermh 3q m
0t.128B 3r m
0imh 3s m
0k.128B 3r m
0kq 3t m
0l.128B 3u m
0kw 3r m
0l.128B 3v m
0lq 3w m
0m.128B 3x m
0jw 3s m
0k.128B 3r m
0kq 3t m
0l.128B 3u m
0dtb 3m 0
0f.128B 3n 0
0gand 3o 0
0j.128B 3p 0
0gor 3o 0
0i.128B 3p 0
0gxor 3o 0
0j.128B 3p 0
0ff 3m 0
0g.128B 3n 0
0hand 3o 0
0k.128B 3p 0
0hor 3o 0
0j.128B 3p 0
0hxor 3o 0
0k.128B 3p 0
0eh 3m 0
0f.128B 3n 0
0gand 3o 0
0j.128B 3p 0
0gor 3o 0
0i.128B 3p 0
0gxor 3o 0
0j.128B 3p 0
0ff 3m 0
0g.128B 3n 0
0hand 3o 0
0k.128B 3p 0
0hor 3o 0
0j.128B 3p 0
0hxor 3o 0
0k.128B 3p 0
0esf 3m 0
0g.128B 3n 0
0hand 3o 0
0k.128B 3p 0
0hor 3o 0
0j.128B 3p 0
0hxor 3o 0
0k.128B 3p 0
0eub 3m 0
0g.128B 3n 0
0hand 3o 0
0k.128B 3p 0
0hor 3o 0
0j.128B 3p 0
0hxor 3o 0
0k.128B 3p 0
0fh 3m 0
0g.128B 3n 0
0hand 3o 0
0k.128B 3p 0
0hor 3o 0
0j.128B 3p 0
0hxor 3o 0
0k.128B 3p 0
0fw 3m 0
0g.128B 3n 0
0hand 3o 0
0k.128B 3p 0
0hor 3o 0
0j.128B 3p 0
0hxor 3o 0
0k.128B 3p 0
0ew 3m 0
0f.128B 3n 0
0gand 3o 0
0j.128B 3p 0
0gor 3o 0
0i.128B 3p 0
0gxor 3o 0
0j.128B 3p 0
0cilog2.hf 2e 0
0k.128B 2f 0
0iqf16 2e 0
0m.128B 2f 0
0k32 2e 0
0m.128B 2f 0
0isf 2e 0
0k.128B 2f 0
0dnsertwr 1m 0
0k.128B 1n 0
0clalignb 1o 0
0j.128B 1p 0
0ji 1o 5
0k.128B 1p 5
0dsrb 1m 0
0g.128B 1n 0
0fh 1m 0
0g.128B 1n 0
0gv 2g 0
0h.128B 2h 0
0fw 1m 0
0g.128B 1n 0
0gv 2g 0
0h.128B 2h 0
0dut4 3y 0
0g.128B 3z 0
0fvvb 1o 0
0i.128B 1p 0
0jnm 1o 0
0l.128B 1p 0
0joracc 40 0
0o.128B 22 0
0oi 40 h
0p.128B 22 h
0ii 1o 5
0j.128B 1p 5
0gwh 3d 0
0i.128B 3e 0
0jnm 3d 0
0l.128B 3e 0
0joracc 41 0
0o.128B 42 0
0oi 41 h
0p.128B 42 h
0ii 3d 5
0j.128B 3e 5
0cmaskedstorenq 2c f
0p.128B 2d f
0otnq 2c f
0r.128B 2d f
0pq 2c f
0q.128B 2d f
0nq 2c f
0o.128B 2d f
0ex.bf 2g 0
0i.128B 2h 0
0ghf 2g 0
0i.128B 2h 0
0gsf 2g 0
0i.128B 2h 0
0fb 2g 0
0g.128B 2h 0
0fh 2g 0
0g.128B 2h 0
0fub 2g 0
0h.128B 2h 0
0gh 2g 0
0h.128B 2h 0
0fw 2g 0
0g.128B 2h 0
0derge.qf 2g 0
0k.128B 2h 0
0din.bf 2g 0
0i.128B 2h 0
0ghf 2g 0
0i.128B 2h 0
0gsf 2g 0
0i.128B 2h 0
0fb 2g 0
0g.128B 2h 0
0fh 2g 0
0g.128B 2h 0
0fub 2g 0
0h.128B 2h 0
0gh 2g 0
0h.128B 2h 0
0fw 2g 0
0g.128B 2h 0
0dpabus 1n 0
0i.128B 3h 0
0jacc 1p 0
0m.128B 21 0
0iv 2h 0
0j.128B 2k 0
0hu 1n 0
0i.128B 3h 0
0jacc 1p 0
0m.128B 21 0
0iv 2h 0
0j.128B 2k 0
0fhb 1n 0
0h.128B 3h 0
0iacc 1p 0
0l.128B 21 0
0ghsat 43 0
0k.128B 44 0
0fuhb 1n 0
0i.128B 3h 0
0jacc 1p 0
0m.128B 21 0
0huhsat 43 0
0m.128B 44 0
0esuhuhsat 43 0
0m.128B 44 0
0ey.hf.f8 2i 0
0l.128B 2j 0
0macc 2t 0
0p.128B 2u 0
0jhf 2g 0
0l.128B 2h 0
0macc 3f 0
0p.128B 3g 0
0gqf16 2g 0
0k.128B 2h 0
0lhf 2g 0
0n.128B 2h 0
0lmix.hf 2g 0
0r.128B 2h 0
0i32 2g 0
0k.128B 2h 0
0lhf 2i 0
0n.128B 2j 0
0lmix.hf 2i 0
0r.128B 2j 0
0lqf16 2i 0
0p.128B 2j 0
0lsf 2g 0
0n.128B 2h 0
0grt.hf 1m 0
0l.128B 1n 0
0jqf16 1m 0
0n.128B 1n 0
0jsf 1m 0
0l.128B 1n 0
0gsf.bf 2i 0
0l.128B 2j 0
0macc 2t 0
0p.128B 2u 0
0jhf 2i 0
0l.128B 2j 0
0macc 2t 0
0p.128B 2u 0
0jsf 2g 0
0l.128B 2h 0
0fbus 45 0
0i.128B 46 0
0jacc 47 0
0m.128B 48 0
0iv 2i 0
0j.128B 2j 0
0kacc 2t 0
0n.128B 2u 0
0gv 2i 0
0h.128B 2j 0
0iacc 2t 0
0l.128B 2u 0
0fewuh 2g 0
0j.128B 2h 0
0k64 2i 0
0m.128B 2j 0
0fh 45 0
0g.128B 46 0
0hacc 47 0
0k.128B 48 0
0gsat.acc 47 0
0n.128B 48 0
0hrs 1m 0
0j.128B 1n 0
0hs 1m 0
0i.128B 1n 0
0gus 2i 0
0i.128B 2j 0
0jacc 2t 0
0m.128B 2u 0
0gv 2i 0
0h.128B 2j 0
0iacc 2t 0
0l.128B 2u 0
0hsrs 2g 0
0k.128B 2h 0
0fieoh 2g 0
0j.128B 2h 0
0hwh.acc 3f 0
0n.128B 3g 0
0iuh 2g 0
0k.128B 2h 0
0lacc 3f 0
0o.128B 3g 0
0gh 2g 0
0h.128B 2h 0
0iacc 3f 0
0l.128B 3g 0
0hb 1m 0
0i.128B 1n 0
0jacc 1o 0
0m.128B 1p 0
0gowh 2g 0
0j.128B 2h 0
0gwb 1m 0
0i.128B 1n 0
0jacc 1o 0
0m.128B 1p 0
0hh 1m 0
0i.128B 1n 0
0jacc 1o 0
0m.128B 1p 0
0hub 1m 0
0j.128B 1n 0
0kacc 1o 0
0n.128B 1p 0
0fowh 2g 0
0i.128B 2h 0
0j64.acc 2t 0
0p.128B 2u 0
0jrnd 2g 0
0m.128B 2h 0
0nsacc 3f 0
0r.128B 3g 0
0jsacc 3f 0
0n.128B 3g 0
0fss.parts 49 0
0n.128B
0fub 45 0
0h.128B 46 0
0iacc 47 0
0l.128B 48 0
0hv 2i 0
0i.128B 2j 0
0jacc 2t 0
0m.128B 2u 0
0gh 45 0
0h.128B 46 0
0iacc 47 0
0l.128B 48 0
0he 1m 0
0i.128B 1n 0
0jacc 1o 0
0m.128B 1p 0
0hv 2i 0
0i.128B 2j 0
0jacc 2t 0
0m.128B 2u 0
0is 2g 0
0j.128B 2h 0
0gs.parts 49 0
0n.128B
0gu.parts
0n.128B
0dux 2l 0
0f.128B 2m 0
0cnavgb 2g 0
0h.128B 2h 0
0gh 2g 0
0h.128B 2h 0
0gub 2g 0
0i.128B 2h 0
0gw 2g 0
0h.128B 2h 0
0deg.qf16.hf 2e 0
0n.128B 2f 0
0lqf16 2e 0
0p.128B 2f 0
0i32.qf32 2e 0
0p.128B 2f 0
0lsf 2e 0
0n.128B 2f 0
0dormamth 2e 0
0k.128B 2f 0
0jw 2e 0
0k.128B 2f 0
0et 2e 0
0f.128B 2f 0
0cor 2g 0
0e.128B 2h 0
0cpackeb 2g 0
0i.128B 2h 0
0hh 2g 0
0i.128B 2h 0
0ghb.sat 2g 0
0m.128B 2h 0
0hub.sat 2g 0
0n.128B 2h 0
0gob 2g 0
0i.128B 2h 0
0hh 2g 0
0i.128B 2h 0
0gwh.sat 2g 0
0m.128B 2h 0
0huh.sat 2g 0
0n.128B 2h 0
0dopcounth 2e 0
0l.128B 2f 0
0drefixqb 4a 0
0k.128B 4b 0
0jh 4a 0
0k.128B 4b 0
0jw 4a 0
0k.128B 4b 0
0crdelta 2g 0
0i.128B 2h 0
0dmpybub.rtt 4c 0
0n.128B 4d 0
0oacc 4e 0
0r.128B 4f 0
0is 1m 0
0j.128B 1n 0
0kacc 1o 0
0n.128B 1p 0
0ji 4g 5
0k.128B 4h 5
0lacc 4i h
0o.128B 4j h
0jv 2g 0
0k.128B 2h 0
0lacc 3f 0
0o.128B 3g 0
0hv 2g 0
0i.128B 2h 0
0jacc 3f 0
0m.128B 3g 0
0gub 1m 0
0i.128B 1n 0
0jacc 1o 0
0m.128B 1p 0
0jrtt 4c 0
0m.128B 4d 0
0nacc 4e 0
0q.128B 4f 0
0ii 4g 5
0j.128B 4h 5
0kacc 4i h
0n.128B 4j h
0iv 2g 0
0j.128B 2h 0
0kacc 3f 0
0n.128B 3g 0
0dor 1m 0
0f.128B 1n 0
0etr 2g 0
0g.128B 2h 0
0eundhb 2g 0
0j.128B 2h 0
0iub 2g 0
0k.128B 2h 0
0huhub 2g 0
0l.128B 2h 0
0iwuh 2g 0
0l.128B 2h 0
0hwh 2g 0
0j.128B 2h 0
0iuh 2g 0
0k.128B 2h 0
0dsadubi 4g 5
0j.128B 4h 5
0kacc 4i h
0n.128B 4j h
0csatdw 2g 0
0h.128B 2h 0
0fhub 2g 0
0i.128B 2h 0
0fuwuh 2g 0
0j.128B 2h 0
0fwh 2g 0
0h.128B 2h 0
0db 38 0
0e.128B 39 0
0dcattermh 4k f
0l.128B 4l f
0madd 4k f
0p.128B 4l f
0lq 4m f
0m.128B 4n f
0lw 4o f
0m.128B 4p f
0nadd 4o f
0q.128B 4p f
0mq 4q f
0n.128B 4r f
0kw 4k f
0l.128B 4l f
0madd 4k f
0p.128B 4l f
0lq 4m f
0m.128B 4n f
0dh 38 0
0e.128B 39 0
0eufeh 2g 0
0i.128B 2h 0
0gfb 2e 0
0i.128B 2f 0
0heb 2g 0
0j.128B 2h 0
0hh 2e 0
0i.128B 2f 0
0hob 2g 0
0j.128B 2h 0
0hvdd 3d 0
0k.128B 3e 0
0goeb 2i 0
0j.128B 2j 0
0ih 2i 0
0j.128B 2j 0
0hh 2g 0
0i.128B 2h 0
0dub.hf 2g 0
0i.128B 2h 0
0jf8 2i 0
0l.128B 2j 0
0jhf 2g 0
0l.128B 2h 0
0jmix 2g 0
0m.128B 2h 0
0gqf16 2g 0
0k.128B 2h 0
0lmix 2g 0
0o.128B 2h 0
0i32 2g 0
0k.128B 2h 0
0lmix 2g 0
0o.128B 2h 0
0gsf 2g 0
0i.128B 2h 0
0jbf 2i 0
0l.128B 2j 0
0jhf 2i 0
0l.128B 2j 0
0jmix 2g 0
0m.128B 2h 0
0jsf 2g 0
0l.128B 2h 0
0fb 2g 0
0g.128B 2h 0
0hdv
0j.128B 2k 0
0gnq 2l 0
0i.128B 2m 0
0gq 2l 0
0h.128B 2m 0
0gsat 2g 0
0j.128B 2h 0
0kdv
0m.128B 2k 0
0fcarry 2n 0
0k.128B 2o 0
0ko 2p 0
0l.128B 2q 0
0fh 2g 0
0g.128B 2h 0
0hdv
0j.128B 2k 0
0gnq 2l 0
0i.128B 2m 0
0gq 2l 0
0h.128B 2m 0
0gsat 2g 0
0j.128B 2h 0
0kdv
0m.128B 2k 0
0gw 2i 0
0h.128B 2j 0
0fubh 2i 0
0i.128B 2j 0
0hsat 2g 0
0k.128B 2h 0
0ldv
0n.128B 2k 0
0hubb.sat 2g 0
0o.128B 2h 0
0ghsat 2g 0
0k.128B 2h 0
0ldv
0n.128B 2k 0
0hw 2i 0
0i.128B 2j 0
0gwsat 2g 0
0k.128B 2h 0
0ldv
0n.128B 2k 0
0fw 2g 0
0g.128B 2h 0
0hdv
0j.128B 2k 0
0gnq 2l 0
0i.128B 2m 0
0gq 2l 0
0h.128B 2m 0
0gsat 2g 0
0j.128B 2h 0
0kdv
0m.128B 2k 0
0dwap 4s 0
0g.128B 4t 0
0ctmpyb 1n 0
0h.128B 3h 0
0iacc 1p 0
0l.128B 21 0
0hus 1n 0
0j.128B 3h 0
0kacc 1p 0
0n.128B 21 0
0ghb 1n 0
0i.128B 3h 0
0jacc 1p 0
0m.128B 21 0
0cunpackb 38 0
0j.128B 39 0
0ih 38 0
0j.128B 39 0
0iob 4u 0
0k.128B 4v 0
0jh 4u 0
0k.128B 4v 0
0iub 38 0
0k.128B 39 0
0jh 38 0
0k.128B 39 0
0cxor 2g 0
0f.128B 2h 0
0czb 38 0
0e.128B 39 0
0dh 38 0
0e.128B 39 0
08Y2.dccleana 4w n
0iinva
0dfetch
0dinva
0dzeroa
094.l2fetch 4x n
095.l2fetch 4y n
096.dmlink 4z m
0dpause 50 m
0eoll
0dresume 4w m
0dstart
0dwait 50 m
08circ.ldb 51 o
0fd
0fh
0fub
0gh
0fw
0dstb 52 p
0fd 53 p
0fh 52 p
0ghi
0fw
08instrprof.custom 4x q
08prefetch 4w n
08vmemcpy 54 r
0cset 55 s

i32 i32
i64 i64
i32 i32 i32
i64 i64 i64
i64 i32 i64
i64 i32 i32
i32 i64
i64 i32
i32 i64 i64
i64 i64 i64 i64
i32 i32 i64
i32 i64 i32
i64 i64 i64 i32
i64 i64 i32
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
double double double double
single single single
i32 single i32
i32 single single
single single
single single single single
single single single single i32
struct2 i32 p0 p0 i32
struct2 i32 p0 p0 i32 i32 p0
struct2 i32 p0 p0 i32 p0
struct2 i64 p0 p0 i32
struct2 i64 p0 p0 i32 i32 p0
struct2 i64 p0 p0 i32 p0
i32 p0
i64 p0
i64 i64 i32 i32
i32 i32 i32 i32 i32
i32 i32 i32 i64
i64 i64 i64 i32 i32
p0 p0 i32 i32
p0 p0 i32 i32 i32 p0
p0 p0 i32 i32 p0
p0 p0 i64 i32
p0 p0 i32 i32 i64 p0
p0 p0 i32 i64 p0
i32 p0 i32
i32 p0 i64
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
v64 i32 v64 i32 v64 i32 i32
v32 i32 v32 i32 v32 i32 v32 i32 i32
v64 i32 v64 i32 v64 i32 v64 i32 i32
v16 i32 i1 p0 i32
v32 i32 i1 p0 i32
struct2 v16 i32 p0 i1 p0 i32
struct2 v32 i32 p0 i1 p0 i32
void i1 p0 i32 v16 i32
void i1 p0 i32 v32 i32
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
v32 i32 v32 i32 v16 i32 v16 i32 i32
v64 i32 v64 i32 v32 i32 v32 i32 i32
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
p0 p0 p0 i32 i32
p0 p0 i32 i32 i32
p0 p0 i64 i32 i32
void p0 p0 i32
void p0 i32 i32

3 1
3 1 1 2
3 1 2 2
3 1 2
3 1 1 2 2
3 1 1 1 2
2l 1
2l 1 1 2
2l 1 2
v 1
r 1 1 1 1 j
r 1 1 1 j
f 1 j
3 1 2 1 2
3 1 1 1 2 2
w 1
r 1 1 1 1 1 j
3 1 1 1 1 2
4 1 1 j 2
4 1 1 j
s 1 1 j 2
s 1 1 j
r 1
a 1
r 1 1 1 1 2
w 1 1 1 1 2
6 1
r 1 p g
r 1 p`,
"loongarch": `00loongarch.asrtgt.d 0 0
0ele.d
0abreak 1 1
0acacop.d 2 2
0gw 3 2
0bpucfg 4 0
0brc.w.b.w 5 0
0gd.w 6 0
0gh.w 5 0
0gw.w
0dc.w.b.w
0hd.w 6 0
0hh.w 5 0
0hw.w
0bsrrd.d 7 1
0gw 4 1
0dwr.d 8 3
0gw 5 3
0dxchg.d 9 4
0iw a 4
0adbar 1 1
0afrecipe.d b 5
0is c 5
0csqrte.d b 5
0is c 5
0aibar 1 1
0bocsrrd.b 4 0
0id 7 0
0ih 4 0
0iw
0fwr.b d 0
0id e 0
0ih d 0
0iw
0alasx.cast.128 f 5
0n.d g 5
0os h 5
0goncat.128 i 5
0p.d j 5
0qs k 5
0fextract.128.hi l 5
0t.d m 5
0us n 5
0rlo l 5
0t.d m 5
0us n 5
0finsert.128.hi o 5
0s.d p 5
0ts q 5
0qlo o 5
0s.d p 5
0ts q 5
0fvext2xv.d.b r 5
0ph s 5
0pw t 5
0ou.bu r 5
0qhu s 5
0qwu t 5
0nh.b u 5
0ou.bu
0nw.b v 5
0ph w 5
0ou.bu v 5
0qhu w 5
0fxbnz.b x 5
0kd y 5
0kh z 5
0kv x 5
0kw 10 5
0hz.b x 5
0jd y 5
0jh z 5
0jv x 5
0jw 10 5
0gvabsd.b 11 5
0nu
0md 12 5
0nu
0mh 13 5
0nu
0mw 14 5
0nu
0idd.b 11 5
0ld 12 5
0lh 13 5
0lq 12 5
0lw 14 5
0ka.b 11 5
0md 12 5
0mh 13 5
0mw 14 5
0ki.bu 15 6
0mdu 16 6
0mhu 17 6
0mwu 18 6
0kwev.d.w 19 5
0ru
0s.w
0oh.b 1a 5
0ru
0s.b
0oq.d 12 5
0ru
0s.d
0ow.h 1b 5
0ru
0s.h
0lod.d.w 19 5
0ru
0s.w
0oh.b 1a 5
0ru
0s.b
0oq.d 12 5
0ru
0s.d
0ow.h 1b 5
0ru
0s.h
0ind.v 11 5
0ki.b 15 6
0kn.v 11 5
0ivg.b
0mu
0ld 12 5
0mu
0lh 13 5
0mu
0lw 14 5
0mu
0kr.b 11 5
0nu
0md 12 5
0nu
0mh 13 5
0nu
0mw 14 5
0nu
0hbitclr.b 11 5
0od 12 5
0oh 13 5
0ow 14 5
0ni.b 15 6
0pd 16 6
0ph 17 6
0pw 18 6
0krev.b 11 5
0od 12 5
0oh 13 5
0ow 14 5
0ni.b 15 6
0pd 16 6
0ph 17 6
0pw 18 6
0ksel.v 1c 5
0ni.b 1d 7
0mt.b 11 5
0od 12 5
0oh 13 5
0ow 14 5
0ni.b 15 6
0pd 16 6
0ph 17 6
0pw 18 6
0isll.v 15 6
0jrl.v
0hclo.b 1e 5
0ld 1f 5
0lh 1g 5
0lw 1h 5
0jz.b 1e 5
0ld 1f 5
0lh 1g 5
0lw 1h 5
0hdiv.b 11 5
0mu
0ld 12 5
0mu
0lh 13 5
0mu
0lw 14 5
0mu
0hexth.d.w t 5
0nu.wu
0mh.b u 5
0nu.bu
0mq.d 1f 5
0nu.du
0mw.h w 5
0nu.hu
0kl.q.d 1f 5
0nu.du
0krins.b 1d 7
0pd 1i 7
0ph 1j 7
0pw 1k 7
0hfadd.d 1l 5
0ms 1m 5
0iclass.d 1n 5
0os 1o 5
0jmp.caf.d 1p 5
0qs 1q 5
0neq.d 1p 5
0qs 1q 5
0nle.d 1p 5
0qs 1q 5
0ot.d 1p 5
0qs 1q 5
0nne.d 1p 5
0qs 1q 5
0nor.d 1p 5
0qs 1q 5
0nueq.d 1p 5
0rs 1q 5
0ole.d 1p 5
0rs 1q 5
0pt.d 1p 5
0rs 1q 5
0on.d 1p 5
0qs 1q 5
0pe.d 1p 5
0rs 1q 5
0msaf.d 1p 5
0qs 1q 5
0neq.d 1p 5
0qs 1q 5
0nle.d 1p 5
0qs 1q 5
0ot.d 1p 5
0qs 1q 5
0nne.d 1p 5
0qs 1q 5
0nor.d 1p 5
0qs 1q 5
0nueq.d 1p 5
0rs 1q 5
0ole.d 1p 5
0rs 1q 5
0pt.d 1p 5
0rs 1q 5
0on.d 1p 5
0qs 1q 5
0pe.d 1p 5
0rs 1q 5
0jvt.h.s 1r 5
0ms.d 1s 5
0lh.d.s 1t 5
0ns.h 1u 5
0ll.d.s 1t 5
0ns.h 1u 5
0idiv.d 1l 5
0ms 1m 5
0ifint.d.l 1v 5
0qu
0ns.l 1w 5
0pw 1x 5
0qu
0mh.d.w 1y 5
0ml.d.w
0ilogb.d 1z 5
0ns 20 5
0imadd.d 21 5
0ns 22 5
0kx.d 1l 5
0ms 1m 5
0la.d 1l 5
0ns 1m 5
0jin.d 1l 5
0ms 1m 5
0la.d 1l 5
0ns 1m 5
0jsub.d 21 5
0ns 22 5
0jul.d 1l 5
0ms 1m 5
0inmadd.d 21 5
0os 22 5
0ksub.d 21 5
0os 22 5
0irecip.d 1z 5
0os 20 5
0ne.d 1z 5
0ps 20 5
0jint.d 1z 5
0ns 20 5
0mrm.d 1z 5
0ps 20 5
0nne.d 1z 5
0qs 20 5
0np.d 1z 5
0ps 20 5
0nz.d 1z 5
0ps 20 5
0jsqrt.d 1z 5
0os 20 5
0ne.d 1z 5
0ps 20 5
0ktp.b 1c 5
0nh 23 5
0mi.b 1d 7
0oh 1j 7
0isqrt.d 1z 5
0ns 20 5
0jub.d 1l 5
0ms 1m 5
0itint.l.d 1n 5
0ou.d
0nw.d 24 5
0ps 1o 5
0ou.s
0mh.l.s 25 5
0ml.l.s
0mrm.l.d 1n 5
0pw.d 24 5
0rs 1o 5
0oh.l.s 25 5
0ol.l.s
0nne.l.d 1n 5
0qw.d 24 5
0ss 1o 5
0ph.l.s 25 5
0pl.l.s
0np.l.d 1n 5
0pw.d 24 5
0rs 1o 5
0oh.l.s 25 5
0ol.l.s
0nz.l.d 1n 5
0qu.d
0pw.d 24 5
0rs 1o 5
0qu.s
0oh.l.s 25 5
0ol.l.s
0hhaddw.d.w 19 5
0ou.wu
0nh.b 1a 5
0ou.bu
0nq.d 12 5
0ou.du
0nw.h 1b 5
0ou.hu
0isubw.d.w 19 5
0ou.wu
0nh.b 1a 5
0ou.bu
0nq.d 12 5
0ou.du
0nw.h 1b 5
0ou.hu
0hilvh.b 11 5
0md 12 5
0mh 13 5
0mw 14 5
0kl.b 11 5
0md 12 5
0mh 13 5
0mw 14 5
0insgr2vr.d 26 7
0qw 27 7
0kve0.d 1i 7
0ow 1k 7
0hld 28 8
0ji 29 9
0jrepl.b 28 8
0od 2a 8
0oh 2b 8
0ow 2c 8
0jx 2d a
0hmadd.b 1c 5
0md 2e 5
0mh 23 5
0mw 2f 5
0lwev.d.w 2g 5
0su
0t.w
0ph.b 2h 5
0su
0t.b
0pq.d 2e 5
0su
0t.d
0pw.h 2i 5
0su
0t.h
0mod.d.w 2g 5
0su
0t.w
0ph.b 2h 5
0su
0t.b
0pq.d 2e 5
0su
0t.d
0pw.h 2i 5
0su
0t.h
0jx.b 11 5
0mu
0ld 12 5
0mu
0lh 13 5
0mu
0lw 14 5
0mu
0ki.b 15 6
0nu
0md 16 6
0nu
0mh 17 6
0nu
0mw 18 6
0nu
0iin.b 11 5
0mu
0ld 12 5
0mu
0lh 13 5
0mu
0lw 14 5
0mu
0ki.b 15 6
0nu
0md 16 6
0nu
0mh 17 6
0nu
0mw 18 6
0nu
0iod.b 11 5
0mu
0ld 12 5
0mu
0lh 13 5
0mu
0lw 14 5
0mu
0iskgez.b 1e 5
0kltz.b
0od 1f 5
0oh 1g 5
0ow 1h 5
0knz.b 1e 5
0jub.b 1c 5
0md 2e 5
0mh 23 5
0mw 2f 5
0iuh.b 11 5
0mu
0ld 12 5
0mu
0lh 13 5
0mu
0lw 14 5
0mu
0jl.b 11 5
0ld 12 5
0lh 13 5
0lw 14 5
0kwev.d.w 19 5
0ru
0s.w
0oh.b 1a 5
0ru
0s.b
0oq.d 12 5
0ru
0s.d
0ow.h 1b 5
0ru
0s.h
0lod.d.w 19 5
0ru
0s.w
0oh.b 1a 5
0ru
0s.b
0oq.d 12 5
0ru
0s.d
0ow.h 1b 5
0ru
0s.h
0hneg.b 1e 5
0ld 1f 5
0lh 1g 5
0lw 1h 5
0ior.v 11 5
0ki.b 15 6
0hor.v 11 5
0ji.b 15 6
0jn.v 11 5
0hpackev.b
0od 12 5
0oh 13 5
0ow 14 5
0lod.b 11 5
0od 12 5
0oh 13 5
0ow 14 5
0icnt.b 1e 5
0md 1f 5
0mh 1g 5
0mw 1h 5
0ierm.w 14 5
0li.d 16 6
0nq 1d 7
0nw 1k 7
0iickev.b 11 5
0od 12 5
0oh 13 5
0ow 14 5
0lod.b 11 5
0od 12 5
0oh 13 5
0ow 14 5
0lve.d 16 6
0p.f 2j 6
0ow 18 6
0p.f 2k 6
0n2gr.d 2l 6
0su
0rw 2m 6
0su
0hrepl128vei.b 15 6
0sd 16 6
0sh 17 6
0sw 18 6
0lgr2vr.b 2n 5
0rd 2o 5
0rh 2p 5
0rw 2q 5
0li.b 2n 9
0nd 29 9
0nh 2p 9
0nw 2q 9
0lve.b 15 5
0od 16 5
0oh 17 5
0ow 18 5
0n0.b 1e 5
0pd 1f 5
0ph 1g 5
0pq 1e 5
0pw 1h 5
0iotr.b 11 5
0md 12 5
0mh 13 5
0mw 14 5
0li.b 15 6
0nd 16 6
0nh 17 6
0nw 18 6
0hsadd.b 11 5
0nu
0md 12 5
0nu
0mh 13 5
0nu
0mw 14 5
0nu
0jt.b 15 6
0mu
0ld 16 6
0mu
0lh 17 6
0mu
0lw 18 6
0mu
0ieq.b 11 5
0ld 12 5
0lh 13 5
0lw 14 5
0ki.b 15 6
0md 16 6
0mh 17 6
0mw 18 6
0ihuf.b 1c 5
0md 2e 5
0mh 23 5
0mw 2f 5
0l4i.b 15 6
0od 1i 7
0oh 17 6
0ow 18 6
0iigncov.b 11 5
0pd 12 5
0ph 13 5
0pw 14 5
0ile.b 11 5
0mu
0ld 12 5
0mu
0lh 13 5
0mu
0lw 14 5
0mu
0ki.b 15 6
0nu
0md 16 6
0nu
0mh 17 6
0nu
0mw 18 6
0nu
0jl.b 11 5
0ld 12 5
0lh 13 5
0lw 14 5
0ki.b 15 6
0md 16 6
0mh 17 6
0mw 18 6
0kwil.d.w 2r 6
0pu.wu
0oh.b 2s 6
0pu.bu
0ow.h 2t 6
0pu.hu
0jt.b 11 5
0mu
0ld 12 5
0mu
0lh 13 5
0mu
0lw 14 5
0mu
0ki.b 15 6
0nu
0md 16 6
0nu
0mh 17 6
0nu
0mw 18 6
0nu
0ira.b 11 5
0ld 12 5
0lh 13 5
0lw 14 5
0ki.b 15 6
0md 16 6
0mh 17 6
0mw 18 6
0kn.b.h 2u 5
0mh.w 2v 5
0mw.d 2w 5
0li.b.h 1d 7
0nd.q 1i 7
0nh.w 1j 7
0nw.d 1k 7
0kr.b 11 5
0md 12 5
0mh 13 5
0mw 14 5
0li.b 15 6
0nd 16 6
0nh 17 6
0nw 18 6
0ln.b.h 2u 5
0nh.w 2v 5
0nw.d 2w 5
0mi.b.h 1d 7
0od.q 1i 7
0oh.w 1j 7
0ow.d 1k 7
0jl.b 11 5
0ld 12 5
0lh 13 5
0lw 14 5
0ki.b 15 6
0md 16 6
0mh 17 6
0mw 18 6
0kn.b.h 2u 5
0mh.w 2v 5
0mw.d 2w 5
0li.b.h 1d 7
0nd.q 1i 7
0nh.w 1j 7
0nw.d 1k 7
0kr.b 11 5
0md 12 5
0mh 13 5
0mw 14 5
0li.b 15 6
0nd 16 6
0nh 17 6
0nw 18 6
0ln.b.h 2u 5
0nh.w 2v 5
0nw.d 2w 5
0mi.b.h 1d 7
0od.q 1i 7
0oh.w 1j 7
0ow.d 1k 7
0isran.b.h 2u 5
0ou.h
0nh.w 2v 5
0ou.w
0nw.d 2w 5
0ou.d
0mi.b.h 1d 7
0pu.h
0od.q 1i 7
0pu.q
0oh.w 1j 7
0pu.w
0ow.d 1k 7
0pu.d
0lrn.b.h 2u 5
0pu.h
0oh.w 2v 5
0pu.w
0ow.d 2w 5
0pu.d
0ni.b.h 1d 7
0qu.h
0pd.q 1i 7
0qu.q
0ph.w 1j 7
0qu.w
0pw.d 1k 7
0qu.d
0kln.b.h 2u 5
0ou.h
0nh.w 2v 5
0ou.w
0nw.d 2w 5
0ou.d
0mi.b.h 1d 7
0pu.h
0od.q 1i 7
0pu.q
0oh.w 1j 7
0pu.w
0ow.d 1k 7
0pu.d
0lrn.b.h 2u 5
0pu.h
0oh.w 2v 5
0pu.w
0ow.d 2w 5
0pu.d
0ni.b.h 1d 7
0qu.h
0pd.q 1i 7
0qu.q
0ph.w 1j 7
0qu.w
0pw.d 1k 7
0qu.d
0jub.b 11 5
0nu
0md 12 5
0nu
0mh 13 5
0nu
0mw 14 5
0nu
0it 2x b
0jelm.b 2y c
0nd 2z c
0nh 30 c
0nw 31 c
0jx 32 d
0iub.b 11 5
0ld 12 5
0lh 13 5
0lq 12 5
0lw 14 5
0ki.bu 15 6
0mdu 16 6
0mhu 17 6
0mwu 18 6
0kwev.d.w 19 5
0ru
0oh.b 1a 5
0ru
0oq.d 12 5
0ru
0ow.h 1b 5
0ru
0lod.d.w 19 5
0ru
0oh.b 1a 5
0ru
0oq.d 12 5
0ru
0ow.h 1b 5
0ru
0hxor.v 11 5
0ki.b 15 6
0bddir.d 33 3
0cpte.d 0 3
0bsx.bnz.b 34 5
0id 35 5
0ih 36 5
0iv 34 5
0iw 37 5
0fz.b 34 5
0hd 35 5
0hh 36 5
0hv 34 5
0hw 37 5
0evabsd.b 38 5
0lu
0kd 39 5
0lu
0kh 3a 5
0lu
0kw 3b 5
0lu
0gdd.b 38 5
0jd 39 5
0jh 3a 5
0jq 39 5
0jw 3b 5
0ia.b 38 5
0kd 39 5
0kh 3a 5
0kw 3b 5
0ii.bu 3c 6
0kdu 3d 6
0khu 3e 6
0kwu 3f 6
0iwev.d.w 3g 5
0pu
0q.w
0mh.b 3h 5
0pu
0q.b
0mq.d 39 5
0pu
0q.d
0mw.h 3i 5
0pu
0q.h
0jod.d.w 3g 5
0pu
0q.w
0mh.b 3h 5
0pu
0q.b
0mq.d 39 5
0pu
0q.d
0mw.h 3i 5
0pu
0q.h
0gnd.v 38 5
0ii.b 3c 6
0in.v 38 5
0gvg.b
0ku
0jd 39 5
0ku
0jh 3a 5
0ku
0jw 3b 5
0ku
0ir.b 38 5
0lu
0kd 39 5
0lu
0kh 3a 5
0lu
0kw 3b 5
0lu
0fbitclr.b 38 5
0md 39 5
0mh 3a 5
0mw 3b 5
0li.b 3c 6
0nd 3d 6
0nh 3e 6
0nw 3f 6
0irev.b 38 5
0md 39 5
0mh 3a 5
0mw 3b 5
0li.b 3c 6
0nd 3d 6
0nh 3e 6
0nw 3f 6
0isel.v 3j 5
0li.b 3k 7
0kt.b 38 5
0md 39 5
0mh 3a 5
0mw 3b 5
0li.b 3c 6
0nd 3d 6
0nh 3e 6
0nw 3f 6
0gsll.v 3c 6
0hrl.v
0fclo.b 3l 5
0jd 3m 5
0jh 3n 5
0jw 3o 5
0hz.b 3l 5
0jd 3m 5
0jh 3n 5
0jw 3o 5
0fdiv.b 38 5
0ku
0jd 39 5
0ku
0jh 3a 5
0ku
0jw 3b 5
0ku
0fexth.d.w 3p 5
0lu.wu
0kh.b 3q 5
0lu.bu
0kq.d 3m 5
0lu.du
0kw.h 3r 5
0lu.hu
0il.q.d 3m 5
0lu.du
0irins.b 3k 7
0nd 3s 7
0nh 3t 7
0nw 3u 7
0ffadd.d 3v 5
0ks 3w 5
0gclass.d 3x 5
0ms 3y 5
0hmp.caf.d 3z 5
0os 40 5
0leq.d 3z 5
0os 40 5
0lle.d 3z 5
0os 40 5
0mt.d 3z 5
0os 40 5
0lne.d 3z 5
0os 40 5
0lor.d 3z 5
0os 40 5
0lueq.d 3z 5
0ps 40 5
0mle.d 3z 5
0ps 40 5
0nt.d 3z 5
0ps 40 5
0mn.d 3z 5
0os 40 5
0ne.d 3z 5
0ps 40 5
0ksaf.d 3z 5
0os 40 5
0leq.d 3z 5
0os 40 5
0lle.d 3z 5
0os 40 5
0mt.d 3z 5
0os 40 5
0lne.d 3z 5
0os 40 5
0lor.d 3z 5
0os 40 5
0lueq.d 3z 5
0ps 40 5
0mle.d 3z 5
0ps 40 5
0nt.d 3z 5
0ps 40 5
0mn.d 3z 5
0os 40 5
0ne.d 3z 5
0ps 40 5
0hvt.h.s 41 5
0ks.d 42 5
0jh.d.s 43 5
0ls.h 44 5
0jl.d.s 43 5
0ls.h 44 5
0gdiv.d 3v 5
0ks 3w 5
0gfint.d.l 45 5
0ou
0ls.l 46 5
0nw 47 5
0ou
0kh.d.w 48 5
0kl.d.w
0glogb.d 49 5
0ls 4a 5
0gmadd.d 4b 5
0ls 4c 5
0ix.d 3v 5
0ks 3w 5
0ja.d 3v 5
0ls 3w 5
0hin.d 3v 5
0ks 3w 5
0ja.d 3v 5
0ls 3w 5
0hsub.d 4b 5
0ls 4c 5
0hul.d 3v 5
0ks 3w 5
0gnmadd.d 4b 5
0ms 4c 5
0isub.d 4b 5
0ms 4c 5
0grecip.d 49 5
0ms 4a 5
0le.d 49 5
0ns 4a 5
0hint.d 49 5
0ls 4a 5
0krm.d 49 5
0ns 4a 5
0lne.d 49 5
0os 4a 5
0lp.d 49 5
0ns 4a 5
0lz.d 49 5
0ns 4a 5
0hsqrt.d 49 5
0ms 4a 5
0le.d 49 5
0ns 4a 5
0itp.b 3j 5
0lh 4d 5
0ki.b 3k 7
0mh 3t 7
0gsqrt.d 49 5
0ls 4a 5
0hub.d 3v 5
0ks 3w 5
0gtint.l.d 3x 5
0mu.d
0lw.d 4e 5
0ns 3y 5
0mu.s
0kh.l.s 4f 5
0kl.l.s
0krm.l.d 3x 5
0nw.d 4e 5
0ps 3y 5
0mh.l.s 4f 5
0ml.l.s
0lne.l.d 3x 5
0ow.d 4e 5
0qs 3y 5
0nh.l.s 4f 5
0nl.l.s
0lp.l.d 3x 5
0nw.d 4e 5
0ps 3y 5
0mh.l.s 4f 5
0ml.l.s
0lz.l.d 3x 5
0ou.d
0nw.d 4e 5
0ps 3y 5
0ou.s
0mh.l.s 4f 5
0ml.l.s
0fhaddw.d.w 3g 5
0mu.wu
0lh.b 3h 5
0mu.bu
0lq.d 39 5
0mu.du
0lw.h 3i 5
0mu.hu
0gsubw.d.w 3g 5
0mu.wu
0lh.b 3h 5
0mu.bu
0lq.d 39 5
0mu.du
0lw.h 3i 5
0mu.hu
0filvh.b 38 5
0kd 39 5
0kh 3a 5
0kw 3b 5
0il.b 38 5
0kd 39 5
0kh 3a 5
0kw 3b 5
0gnsgr2vr.b 4g 7
0od 4h 7
0oh 4i 7
0ow 4j 7
0fld 4k 8
0hi 4l 9
0hrepl.b 4k 8
0md 4m 8
0mh 4n 8
0mw 4o 8
0hx 4p a
0fmadd.b 3j 5
0kd 4q 5
0kh 4d 5
0kw 4r 5
0jwev.d.w 4s 5
0qu
0r.w
0nh.b 4t 5
0qu
0r.b
0nq.d 4q 5
0qu
0r.d
0nw.h 4u 5
0qu
0r.h
0kod.d.w 4s 5
0qu
0r.w
0nh.b 4t 5
0qu
0r.b
0nq.d 4q 5
0qu
0r.d
0nw.h 4u 5
0qu
0r.h
0hx.b 38 5
0ku
0jd 39 5
0ku
0jh 3a 5
0ku
0jw 3b 5
0ku
0ii.b 3c 6
0lu
0kd 3d 6
0lu
0kh 3e 6
0lu
0kw 3f 6
0lu
0gin.b 38 5
0ku
0jd 39 5
0ku
0jh 3a 5
0ku
0jw 3b 5
0ku
0ii.b 3c 6
0lu
0kd 3d 6
0lu
0kh 3e 6
0lu
0kw 3f 6
0lu
0god.b 38 5
0ku
0jd 39 5
0ku
0jh 3a 5
0ku
0jw 3b 5
0ku
0gskgez.b 3l 5
0iltz.b
0md 3m 5
0mh 3n 5
0mw 3o 5
0inz.b 3l 5
0hub.b 3j 5
0kd 4q 5
0kh 4d 5
0kw 4r 5
0guh.b 38 5
0ku
0jd 39 5
0ku
0jh 3a 5
0ku
0jw 3b 5
0ku
0hl.b 38 5
0jd 39 5
0jh 3a 5
0jw 3b 5
0iwev.d.w 3g 5
0pu
0q.w
0mh.b 3h 5
0pu
0q.b
0mq.d 39 5
0pu
0q.d
0mw.h 3i 5
0pu
0q.h
0jod.d.w 3g 5
0pu
0q.w
0mh.b 3h 5
0pu
0q.b
0mq.d 39 5
0pu
0q.d
0mw.h 3i 5
0pu
0q.h
0fneg.b 3l 5
0jd 3m 5
0jh 3n 5
0jw 3o 5
0gor.v 38 5
0ii.b 3c 6
0for.v 38 5
0hi.b 3c 6
0hn.v 38 5
0fpackev.b
0md 39 5
0mh 3a 5
0mw 3b 5
0jod.b 38 5
0md 39 5
0mh 3a 5
0mw 3b 5
0gcnt.b 3l 5
0kd 3m 5
0kh 3n 5
0kw 3o 5
0germi.w 3u 7
0gickev.b 38 5
0md 39 5
0mh 3a 5
0mw 3b 5
0jod.b 38 5
0md 39 5
0mh 3a 5
0mw 3b 5
0jve2gr.b 4v 6
0qu
0pd 4w 6
0qu
0ph 4x 6
0qu
0pw 4y 6
0qu
0freplgr2vr.b 4z 5
0pd 50 5
0ph 51 5
0pw 52 5
0ji.b 4z 9
0ld 4l 9
0lh 51 9
0lw 52 9
0jve.b 3c 5
0md 3d 5
0mh 3e 5
0mw 3f 5
0li.b 3c 6
0nd 3d 6
0nh 3e 6
0nw 3f 6
0gotr.b 38 5
0kd 39 5
0kh 3a 5
0kw 3b 5
0ji.b 3c 6
0ld 3d 6
0lh 3e 6
0lw 3f 6
0fsadd.b 38 5
0lu
0kd 39 5
0lu
0kh 3a 5
0lu
0kw 3b 5
0lu
0ht.b 3c 6
0ku
0jd 3d 6
0ku
0jh 3e 6
0ku
0jw 3f 6
0ku
0geq.b 38 5
0jd 39 5
0jh 3a 5
0jw 3b 5
0ii.b 3c 6
0kd 3d 6
0kh 3e 6
0kw 3f 6
0ghuf.b 3j 5
0kd 4q 5
0kh 4d 5
0kw 4r 5
0j4i.b 3c 6
0md 3s 7
0mh 3e 6
0mw 3f 6
0gigncov.b 38 5
0nd 39 5
0nh 3a 5
0nw 3b 5
0gle.b 38 5
0ku
0jd 39 5
0ku
0jh 3a 5
0ku
0jw 3b 5
0ku
0ii.b 3c 6
0lu
0kd 3d 6
0lu
0kh 3e 6
0lu
0kw 3f 6
0lu
0hl.b 38 5
0jd 39 5
0jh 3a 5
0jw 3b 5
0ii.b 3c 6
0kd 3d 6
0kh 3e 6
0kw 3f 6
0iwil.d.w 53 6
0nu.wu
0mh.b 54 6
0nu.bu
0mw.h 55 6
0nu.hu
0ht.b 38 5
0ku
0jd 39 5
0ku
0jh 3a 5
0ku
0jw 3b 5
0ku
0ii.b 3c 6
0lu
0kd 3d 6
0lu
0kh 3e 6
0lu
0kw 3f 6
0lu
0gra.b 38 5
0jd 39 5
0jh 3a 5
0jw 3b 5
0ii.b 3c 6
0kd 3d 6
0kh 3e 6
0kw 3f 6
0in.b.h 56 5
0kh.w 57 5
0kw.d 58 5
0ji.b.h 3k 7
0ld.q 3s 7
0lh.w 3t 7
0lw.d 3u 7
0ir.b 38 5
0kd 39 5
0kh 3a 5
0kw 3b 5
0ji.b 3c 6
0ld 3d 6
0lh 3e 6
0lw 3f 6
0jn.b.h 56 5
0lh.w 57 5
0lw.d 58 5
0ki.b.h 3k 7
0md.q 3s 7
0mh.w 3t 7
0mw.d 3u 7
0hl.b 38 5
0jd 39 5
0jh 3a 5
0jw 3b 5
0ii.b 3c 6
0kd 3d 6
0kh 3e 6
0kw 3f 6
0in.b.h 56 5
0kh.w 57 5
0kw.d 58 5
0ji.b.h 3k 7
0ld.q 3s 7
0lh.w 3t 7
0lw.d 3u 7
0ir.b 38 5
0kd 39 5
0kh 3a 5
0kw 3b 5
0ji.b 3c 6
0ld 3d 6
0lh 3e 6
0lw 3f 6
0jn.b.h 56 5
0lh.w 57 5
0lw.d 58 5
0ki.b.h 3k 7
0md.q 3s 7
0mh.w 3t 7
0mw.d 3u 7
0gsran.b.h 56 5
0mu.h
0lh.w 57 5
0mu.w
0lw.d 58 5
0mu.d
0ki.b.h 3k 7
0nu.h
0md.q 3s 7
0nu.q
0mh.w 3t 7
0nu.w
0mw.d 3u 7
0nu.d
0jrn.b.h 56 5
0nu.h
0mh.w 57 5
0nu.w
0mw.d 58 5
0nu.d
0li.b.h 3k 7
0ou.h
0nd.q 3s 7
0ou.q
0nh.w 3t 7
0ou.w
0nw.d 3u 7
0ou.d
0iln.b.h 56 5
0mu.h
0lh.w 57 5
0mu.w
0lw.d 58 5
0mu.d
0ki.b.h 3k 7
0nu.h
0md.q 3s 7
0nu.q
0mh.w 3t 7
0nu.w
0mw.d 3u 7
0nu.d
0jrn.b.h 56 5
0nu.h
0mh.w 57 5
0nu.w
0mw.d 58 5
0nu.d
0li.b.h 3k 7
0ou.h
0nd.q 3s 7
0ou.q
0nh.w 3t 7
0ou.w
0nw.d 3u 7
0ou.d
0hub.b 38 5
0lu
0kd 39 5
0lu
0kh 3a 5
0lu
0kw 3b 5
0lu
0gt 59 b
0helm.b 5a c
0ld 5b c
0lh 5c c
0lw 5d c
0hx 5e d
0gub.b 38 5
0jd 39 5
0jh 3a 5
0jq 39 5
0jw 3b 5
0ii.bu 3c 6
0kdu 3d 6
0khu 3e 6
0kwu 3f 6
0iwev.d.w 3g 5
0pu
0mh.b 3h 5
0pu
0mq.d 39 5
0pu
0mw.h 3i 5
0pu
0jod.d.w 3g 5
0pu
0mh.b 3h 5
0pu
0mq.d 39 5
0pu
0mw.h 3i 5
0pu
0fxor.v 38 5
0ii.b 3c 6
0amasked.atomicrmw.add.i32 5f e
0w64 5g e
0rmax.i32 5h f
0w64 5i f
0sin.i32 5h f
0w64 5i f
0rnand.i32 5f e
0x64 5g e
0rsub.i32 5f e
0w64 5g e
0rumax.i32 5f e
0x64 5g e
0tin.i32 5f e
0x64 5g e
0rxchg.i32 5f e
0x64 5g e
0hcmpxchg.i32 5h f
0q64 5i f
0bovfcsr2gr 4 1
0dgr2fcsr d 1
0asyscall 1 1

void i64 i64
void i32
void i64 i64 i64
void i32 i32 i32
i32 i32
i32 i32 i32
i32 i64 i32
i64 i32
i64 i64 i32
i64 i64 i64 i32
i32 i32 i32 i32
double double
single single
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

8 1
8 1 2
8 1 2 1 2
8 1 1 2
8 1 1 1 2
d 1
d 1 1 2
d 1 1 1 2
4 1 1 2
d 1 2
4 1
2m 1 1 1 2
2m 1 1 1 2 2
2m 1
f 1 j 1 1 2
f 1 j 1 1 1 2`,
"mips": `00mips.absq.s.ph 0 0
0cqb 1 0
0cw 2 0
06dd.a.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
08q.ph 7 1
0as.ph
0cw 8 0
09h.ph 7 1
0br.ph
0dw 8 1
0bw
08s.a.b 3 1
0cd 4 1
0ch 5 1
0cw 6 1
0as.b 3 1
0cd 4 1
0ch 5 1
0cw 6 1
0au.b 3 1
0cd 4 1
0ch 5 1
0cw 6 1
09c 8 0
08u.ph 7 0
0aqb 9 1
0as.ph 7 0
0cqb 9 1
09h.qb
0br.qb
08v.b 3 1
0ad 4 1
0ah 5 1
0aw 6 1
09i.b a 2
0bd b 2
0bh c 2
0bw d 2
08wc 8 0
06nd.v 3 1
08i.b a 2
06ppend e 3
06sub.s.b 3 1
0cd 4 1
0ch 5 1
0cw 6 1
0au.b 3 1
0cd 4 1
0ch 5 1
0cw 6 1
06ve.s.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
09u.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
08r.s.b 3 1
0cd 4 1
0ch 5 1
0cw 6 1
0au.b 3 1
0cd 4 1
0ch 5 1
0cw 6 1
05balign e 3
06clr.b 3 1
0ad 4 1
0ah 5 1
0aw 6 1
09i.b a 2
0bd b 2
0bh c 2
0bw d 2
06insl.b f 1
0bd g 1
0bh h 1
0bw i 1
0ai.b j 3
0cd k 3
0ch l 3
0cw m 3
09r.b f 1
0bd g 1
0bh h 1
0bw i 1
0ai.b j 3
0cd k 3
0ch l 3
0cw m 3
07trev 2 1
06mnz.v f 1
09i.b j 3
07z.v f 1
08i.b j 3
06neg.b 3 1
0ad 4 1
0ah 5 1
0aw 6 1
09i.b a 2
0bd b 2
0bh c 2
0bw d 2
07z.b n 1
09d o 1
09h p 1
09v n 1
09w q 1
06posge32 r 4
06sel.v f 1
09i.b j 3
08t.b 3 1
0ad 4 1
0ah 5 1
0aw 6 1
09i.b a 2
0bd b 2
0bh c 2
0bw d 2
06z.b n 1
08d o 1
08h p 1
08v n 1
08w q 1
05ceq.b 3 1
09d 4 1
09h 5 1
09w 6 1
08i.b a 2
0ad b 2
0ah c 2
0aw d 2
06fcmsa 2 5
06le.s.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
09u.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
08i.s.b a 2
0cd b 2
0ch c 2
0cw d 2
0au.b a 2
0cd b 2
0ch c 2
0cw d 2
07t.s.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
09u.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
08i.s.b a 2
0cd b 2
0ch c 2
0cw d 2
0au.b a 2
0cd b 2
0ch c 2
0cw d 2
06mp.eq.ph s 0
09le.ph
0at.ph
08gdu.eq.qb t 0
0cle.qb
0dt.qb
09u.eq.qb
0ble.qb
0ct.qb
08u.eq.qb u 0
0ale.qb
0bt.qb
06opy.s.b v 1
0cd w 1
0ch x 1
0cw y 1
0au.b v 1
0cd w 1
0ch x 1
0cw y 1
06tcmsa z 5
05div.s.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
09u.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
06lsa 10 1
06otp.s.d 11 1
0ch 12 1
0cw 13 1
0au.d 11 1
0ch 12 1
0cw 13 1
06pa.w.ph 14 1
08dd.s.d 15 1
0dh 16 1
0dw 17 1
0bu.d 15 1
0dh 16 1
0dw 17 1
08q.s.w.ph 14 0
0ba.l.w 18 0
09x.s.w.ph 14 0
0ca.w.ph
08u.h.qbl 19 1
0er
08x.w.ph 14 1
07s.w.ph
08q.s.w.ph 14 0
0ba.l.w 18 0
09x.s.w.ph 14 0
0ca.w.ph
08u.h.qbl 19 1
0er
09b.s.d 15 1
0dh 16 1
0dw 17 1
0bu.d 15 1
0dh 16 1
0dw 17 1
08x.w.ph 14 1
05extp 1a 0
09dp
08r.r.w
0bs.w
0as.h
0aw
05fadd.d 1b 1
0aw 1c 1
06caf.d 1d 1
0aw 1e 1
07eq.d 1d 1
0aw 1e 1
07lass.d 1f 1
0cw 1g 1
08e.d 1d 1
0aw 1e 1
08t.d 1d 1
0aw 1e 1
07ne.d 1d 1
0aw 1e 1
07or.d 1d 1
0aw 1e 1
07ueq.d 1d 1
0bw 1e 1
08le.d 1d 1
0bw 1e 1
09t.d 1d 1
0bw 1e 1
08n.d 1d 1
0aw 1e 1
09e.d 1d 1
0bw 1e 1
06div.d 1b 1
0aw 1c 1
06exdo.h 1h 1
0bw 1i 1
08p2.d 1j 1
0bw 1k 1
08upl.d 1l 1
0cw 1m 1
0ar.d 1l 1
0cw 1m 1
06fint.s.d 1n 1
0dw 1o 1
0bu.d 1n 1
0dw 1o 1
07ql.d 1p 1
0aw 1q 1
08r.d 1p 1
0aw 1q 1
06ill.b 1r 1
0ad 1s 1
0ah 1t 1
0aw 1u 1
06log2.d 1v 1
0bw 1w 1
06madd.d 1x 1
0bw 1y 1
08x.a.d 1b 1
0cw 1c 1
0ad 1b 1
0aw 1c 1
07in.a.d 1b 1
0cw 1c 1
0ad 1b 1
0aw 1c 1
07sub.d 1x 1
0bw 1y 1
07ul.d 1b 1
0aw 1c 1
06rcp.d 1v 1
0aw 1w 1
07int.d 1v 1
0bw 1w 1
07sqrt.d 1v 1
0cw 1w 1
06saf.d 1d 1
0aw 1e 1
07eq.d 1d 1
0aw 1e 1
07le.d 1d 1
0aw 1e 1
08t.d 1d 1
0aw 1e 1
07ne.d 1d 1
0aw 1e 1
07or.d 1d 1
0aw 1e 1
07qrt.d 1v 1
0bw 1w 1
07ub.d 1b 1
0aw 1c 1
08eq.d 1d 1
0bw 1e 1
08le.d 1d 1
0bw 1e 1
09t.d 1d 1
0bw 1e 1
08n.d 1d 1
0aw 1e 1
09e.d 1d 1
0bw 1e 1
06tint.s.d 1f 1
0dw 1g 1
0bu.d 1f 1
0dw 1g 1
07q.h 1z 1
09w 20 1
07runc.s.d 1f 1
0ew 1g 1
0cu.d 1f 1
0ew 1g 1
05hadd.s.d 11 1
0ch 12 1
0cw 13 1
0au.d 11 1
0ch 12 1
0cw 13 1
06sub.s.d 11 1
0ch 12 1
0cw 13 1
0au.d 11 1
0ch 12 1
0cw 13 1
05ilvev.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
08l.b 3 1
0ad 4 1
0ah 5 1
0aw 6 1
08od.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
08r.b 3 1
0ad 4 1
0ah 5 1
0aw 6 1
06nsert.b 21 1
0cd 22 1
0ch 23 1
0cw 24 1
08v 8 6
09e.b 25 2
0bd 26 2
0bh 27 2
0bw 28 2
05lbux 29 7
06d.b 2a 7
08d 2b 7
08h 2c 7
08w 2d 7
07i.b 1r 8
09d 2e 8
09h 1t 8
09w 1u 8
07r.d 2b 7
09w 2d 7
06hx 29 7
06sa e 1
06wx 29 7
05madd 18 1
09.q.h h 1
0cw i 1
09r.q.h h 1
0dw i 1
09u 18 1
09v.b f 1
0bd g 1
0bh h 1
0bw i 1
07q.s.w.phl 14 0
0fr
0aa.w.phl
0gr
07x.a.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
09s.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
09u.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
08i.s.b a 2
0cd b 2
0ch c 2
0cw d 2
0au.b a 2
0cd b 2
0ch c 2
0cw d 2
06in.a.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
09s.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
09u.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
08i.s.b a 2
0cd b 2
0ch c 2
0cw d 2
0au.b a 2
0cd b 2
0ch c 2
0cw d 2
06od.s.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
09u.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
08sub 8 1
07ve.v 2f 1
06sub 18 1
09.q.h h 1
0cw i 1
09r.q.h h 1
0dw i 1
09u 18 1
09v.b f 1
0bd g 1
0bh h 1
0bw i 1
06thlip 2g 0
06ul.ph 7 0
09q.h 5 1
0bw 6 1
09s.ph 7 0
08eq.s.w.phl 2h 0
0hr
09u.s.ph.qbl 2i 0
0ir
08q.rs.ph 7 0
0dw 8 0
0as.ph 7 0
0cw 8 0
08r.q.h 5 1
0cw 6 1
08sa.w.ph 14 1
0aq.s.w.ph 14 0
08t 2j 1
09u
08v.b 3 1
0ad 4 1
0ah 5 1
0aw 6 1
05nloc.b 2f 1
0ad 2k 1
0ah 2l 1
0aw 2m 1
07zc.b 2f 1
0ad 2k 1
0ah 2l 1
0aw 2m 1
06or.v 3 1
08i.b a 2
05or.v 3 1
07i.b a 2
05packrl.ph 7 1
06ckev.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
08od.b 3 1
0bd 4 1
0bh 5 1
0bw 6 1
07nt.b 2f 1
0ad 2k 1
0ah 2l 1
0aw 2m 1
06ick.ph 7 4
0aqb 9 4
06receq.w.phl 2n 1
0gr
0bu.ph.qbl 2o 1
0ja
0ir
0ja
0au.ph.qbl
0ia
0hr
0ia
09r.qb.ph 2p 0
0bsra.ph.w 2q 3
0fr.ph.w
0aq.ph.w 2r 1
0cqb.ph 2p 1
0crs.ph.w 2r 0
0bu.s.qb.ph 2p 0
08pend e 3
05raddu.w.qb 2s 1
06ddsp 2 9
06epl.ph 2t 1
0aqb 2u 1
05sat.s.b a 2
0bd b 2
0bh c 2
0bw d 2
09u.b a 2
0bd b 2
0bh c 2
0bw d 2
06hf.b a 2
09h c 2
09w d 2
07ilo 2g 1
07ll.ph 2v 0
0aqb 2w 0
0as.ph 2v 0
0cw 8 0
07ra.ph 2v 1
0aqb 2w 1
0ar.ph 2v 1
0cqb 2w 1
0cw 8 1
08l.ph 2v 1
0aqb 2w 1
06ld.b j 1
09d k 1
09h l 1
09w m 1
08i.b j 3
0ad k 3
0ah l 3
0aw m 3
07l.b 3 1
09d 4 1
09h 5 1
09w 6 1
08i.b a 2
0ad b 2
0ah c 2
0aw d 2
06plat.b a 1
0bd b 1
0bh c 1
0bw d 1
0ai.b a 2
0cd b 2
0ch c 2
0cw d 2
06ra.b 3 1
09d 4 1
09h 5 1
09w 6 1
08i.b a 2
0ad b 2
0ah c 2
0aw d 2
08r.b 3 1
0ad 4 1
0ah 5 1
0aw 6 1
09i.b a 2
0bd b 2
0bh c 2
0bw d 2
07l.b 3 1
09d 4 1
09h 5 1
09w 6 1
08i.b a 2
0ad b 2
0ah c 2
0aw d 2
08r.b 3 1
0ad 4 1
0ah 5 1
0aw 6 1
09i.b a 2
0bd b 2
0bh c 2
0bw d 2
06t.b 2x a
08d 2y a
08h 2z a
08w 30 a
07r.d 2y a
09w 30 a
06ubq.ph 7 1
0as.ph
0cw 8 0
09h.ph 7 1
0br.ph
0dw 8 1
0bw
08s.s.b 3 1
0cd 4 1
0ch 5 1
0cw 6 1
0au.b 3 1
0cd 4 1
0ch 5 1
0cw 6 1
09us.u.b 3 1
0ed 4 1
0eh 5 1
0ew 6 1
0au.s.b 3 1
0ed 4 1
0eh 5 1
0ew 6 1
08u.ph 7 0
0aqb 9 1
0as.ph 7 0
0cqb 9 1
09h.qb
0br.qb
08v.b 3 1
0ad 4 1
0ah 5 1
0aw 6 1
09i.b a 2
0bd b 2
0bh c 2
0bw d 2
05vshf.b f 1
0ad g 1
0ah h 1
0aw i 1
05wrdsp z b
05xor.v 3 1
08i.b a 2

v2 i16 v2 i16
v4 i8 v4 i8
i32 i32
v16 i8 v16 i8 v16 i8
v2 i64 v2 i64 v2 i64
v8 i16 v8 i16 v8 i16
v4 i32 v4 i32 v4 i32
v2 i16 v2 i16 v2 i16
i32 i32 i32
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
i32 v16 i8
i32 v2 i64
i32 v8 i16
i32 v4 i32
i32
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
v16 i8 v16 i8 i32 v16 i8
v2 i64 v2 i64 i32 v2 i64
v8 i16 v8 i16 i32 v8 i16
v4 i32 v4 i32 i32 v4 i32
i32 p0 i32
v16 i8 p0 i32
v2 i64 p0 i32
v8 i16 p0 i32
v4 i32 p0 i32
v2 i64 i32
v16 i8 v16 i8
i64 i64 i32
i32 v2 i16 v2 i16
v2 i16 v4 i8 v2 i16
i64 i32 i32
v2 i64 v2 i64
v8 i16 v8 i16
v4 i32 v4 i32
i32 v2 i16
v2 i16 v4 i8
v4 i8 v2 i16 v2 i16
v2 i16 i32 i32 i32
v2 i16 i32 i32
i32 v4 i8
v2 i16 i32
v4 i8 i32
v2 i16 v2 i16 i32
v4 i8 v4 i8 i32
void v16 i8 p0 i32
void v2 i64 p0 i32
void v8 i16 p0 i32
void v4 i32 p0 i32

8 1
d 1
d 1 1 2
d 1 1 1 2
v 1
8 1 2
2n 1
4 1
d 1 2
v 1 2
f 1
8 1 1 2`,
"nvvm": `00nvvm.activemask 0 0
06dd.rm.d 1 1
0cf 2 1
0dtz.f
0gsat.f
0csat.f
0an.d 1 1
0cf 2 1
0dtz.f
0gsat.f
0csat.f
0ap.d 1 1
0cf 2 1
0dtz.f
0gsat.f
0csat.f
0az.d 1 1
0cf 2 1
0dtz.f
0gsat.f
0csat.f
06pplypriority.L2.evict.normal 3 2
0jglobal.L2.evict.normal 4 2
06tomic.add.gen.f.cta 5 3
0msys
0ki.cta 6 3
0msys
0dnd.gen.i.cta
0msys
0ccas.gen.i.cta 7 3
0msys
0cdec.gen.i.cta 6 3
0msys
0cexch.gen.i.cta
0nsys
0cinc.gen.i.cta
0msys
0cmax.gen.i.cta
0msys
0din.gen.i.cta
0msys
0cor.gen.i.cta
0lsys
0cxor.gen.i.cta
0msys
05bar.warp.sync 8 4
08rier.cluster.arrive 9 4
0r.aligned
0srelaxed
0z.aligned
0lwait
0p.aligned
0eta.arrive.aligned.count a 4
0ocount
0hred.and.aligned.all b 4
0xcount c 4
0rl b 4
0pcount c 4
0lor.aligned.all b 4
0wcount c 4
0ql b 4
0ocount c 4
0lpopc.aligned.all d 4
0ycount e 4
0sl d 4
0qcount e 4
0hsync.aligned.all 8 4
0ucount a 4
0ol 8 4
0mcount a 4
06f16x2.to.ue8m0x2.rp f 1
0p.satfinite
0oz
0p.satfinite
072h.rn g 1
0c.ftz
06msk.clamp h 1
0awrap
05ceil.d i 1
0af j 1
0btz.f
06lusterlaunchcontrol.query_cancel.get_first_ctaid.x k 1
1jy
1jz
13is_canceled l 1
0qtry_cancel.async.multicast.shared m 5
17shared
06ompiler.error n 6
0ewarn
07s.approx.f j 7
0htz.f
06p.async.bulk.commit.group 9 6
0jglobal.to.shared.cluster o 8
11ta p 9
0jprefetch.L2 q a
0jshared.cta.to.cluster r b
0xglobal s c
13.bytemask t c
0jtensor.g2s.cta.im2col.3d u d
154d v e
155d w f
15w.128.3d x g
1b4d v e
1b5d y h
173d x g
174d v e
175d y h
0ytile.1d z i
132d 10 j
133d 11 k
134d 12 d
135d 13 g
13gather4.2d
0uim2col.3d 14 l
114d 15 m
115d 16 n
11w.128.3d 17 o
174d 15 m
175d 18 p
133d 17 o
134d 15 m
135d 18 p
0utile.1d 19 q
0z2d 1a r
0z3d 1b s
0z4d 1c l
0z5d 1d o
0zgather4.2d
0qprefetch.im2col.3d 1e t
164d 1f u
165d 1g v
16w.128.3d 1h w
1c4d 1f u
1c5d 1i x
183d 1h w
184d 1f u
185d 1i x
0ztile.1d 1j y
142d 1k z
143d 1l 10
144d 1m t
145d 1n w
14gather4.2d
0qreduce.add.im2col.3d 1o 11
184d 1p 12
185d 1q 13
11tile.1d 1r 14
162d 1s 15
163d 1o 11
164d 1p 12
165d 1q 13
0ynd.im2col.3d 1o 11
184d 1p 12
185d 1q 13
11tile.1d 1r 14
162d 1s 15
163d 1o 11
164d 1p 12
165d 1q 13
0xdec.im2col.3d 1o 11
184d 1p 12
185d 1q 13
11tile.1d 1r 14
162d 1s 15
163d 1o 11
164d 1p 12
165d 1q 13
0xinc.im2col.3d 1o 11
184d 1p 12
185d 1q 13
11tile.1d 1r 14
162d 1s 15
163d 1o 11
164d 1p 12
165d 1q 13
0xmax.im2col.3d 1o 11
184d 1p 12
185d 1q 13
11tile.1d 1r 14
162d 1s 15
163d 1o 11
164d 1p 12
165d 1q 13
0yin.im2col.3d 1o 11
184d 1p 12
185d 1q 13
11tile.1d 1r 14
162d 1s 15
163d 1o 11
164d 1p 12
165d 1q 13
0xor.im2col.3d 1o 11
174d 1p 12
175d 1q 13
10tile.1d 1r 14
152d 1s 15
153d 1o 11
154d 1p 12
155d 1q 13
0xxor.im2col.3d 1o 11
184d 1p 12
185d 1q 13
11tile.1d 1r 14
162d 1s 15
163d 1o 11
164d 1p 12
165d 1q 13
0qs2g.im2col.3d 1o 11
114d 1p 12
115d 1q 13
0utile.1d 1r 14
0z2d 1s 15
0z3d 1o 11
0z4d 1p 12
0z5d 1q 13
0zscatter4.2d
0jwait.group 8 16
0t.read
0eca.shared.global.16 1t 17
0x.s 1u 17
0v4 1t 17
0w.s 1u 17
0v8 1t 17
0w.s 1u 17
0fg.shared.global.16 1t 17
0x.s 1u 17
0fommit.group 9 6
0embarrier.arrive 1v 4
0t.noinc
0z.shared 1w 4
0ushared
0ewait.all 9 6
0jgroup 8 16
05d2f.rm 1x 1
0b.ftz
0an
0b.ftz
0ap
0b.ftz
0az
0b.ftz
07i.hi 1y 1
09lo
09rm
0an
0ap
0az
07ll.rm 1z 1
0bn
0bp
0bz
07ui.rm 1y 1
0bn
0bp
0bz
08ll.rm 1z 1
0cn
0cp
0cz
06iscard.L2 3 18
0dglobal.L2 4 18
07v.approx.f 2 7
0htz.f
09full
0d.ftz
09rm.d 1 7
0cf 2 7
0dtz.f
0an.d 1 7
0cf 2 7
0dtz.f
0ap.d 1 7
0cf 2 7
0dtz.f
0az.d 1 7
0cf 2 7
0dtz.f
05e2m1x2.to.f16x2.rn 20 1
0n.relu
083x2.to.f16x2.rn
0n.relu
063m2x2.to.f16x2.rn
0n.relu
064m3x2.to.f16x2.rn
0n.relu
065m2x2.to.f16x2.rn
0n.relu
06lect.sync 21 19
06x2.approx 22 7
0f.ftz
07it 9 1a
05f16x2.to.e4m3x2.rn 23 1
0n.relu
0f5m2x2.rn
0n.relu
062bf16.rn 24 1
0e.relu
0j.satfinite
0fsatfinite
0dz
0e.relu
0j.satfinite
0fsatfinite
07f16.rn 25 1
0d.relu
0i.satfinite
0esatfinite
0cz
0d.relu
0i.satfinite
0esatfinite
07h.rn 26 1
0b.ftz
07i.rm 27 1
0b.ftz
0an
0b.ftz
0ap
0b.ftz
0az
0b.ftz
07ll.rm 28 1
0c.ftz
0bn
0c.ftz
0bp
0c.ftz
0bz
0c.ftz
07tf32.rn 27 1
0e.relu
0j.satfinite
0fsatfinite
0ea
0f.satfinite
0dz
0e.relu
0j.satfinite
0fsatfinite
07ui.rm
0c.ftz
0bn
0c.ftz
0bp
0c.ftz
0bz
0c.ftz
08ll.rm 28 1
0d.ftz
0cn
0d.ftz
0cp
0d.ftz
0cz
0d.ftz
0632x4.to.e2m1x4.rs.relu.satfinite 29 1
0osatfinite
0h3x4.rs.relu.satfinite 2a 1
0osatfinite
0f3m2x4.rs.relu.satfinite
0osatfinite
0f4m3x4.rs.relu.satfinite
0osatfinite
0f5m2x4.rs.relu.satfinite
0osatfinite
06abs 22 1
09.ftz
06ence.acquire.sync_restrict.space.cluster.scope.cluster 9 1b
0bmbarrier_init.release.cluster
0bproxy.alias
0isync
0m.global
0nshared_cluster
0vta
0m_generic.acquire.sync_restrict.space.cluster.scope.cluster
0vrelease.sync_restrict.space.cta.scope.cluster
0htensormap_generic.acquire.cluster 2b 1c
18ta
17gpu
17sys
0zrelease.cluster 9 1b
18ta
17gpu
17sys
0brelease.sync_restrict.space.cta.scope.cluster
0bsc.cluster
06f.to.e2m1x2.rn.relu.satfinite 2c 1
0lsatfinite
0e3x2.rn.relu.satfinite
0lsatfinite
0c3m2x2.rn.relu.satfinite
0lsatfinite
0c4m3x2.rn
0k.relu
0c5m2x2.rn
0k.relu
0bue8m0x2.rp
0l.satfinite
0kz
0l.satfinite
072bf16x2.rn 2d 1
0h.relu
0m.satfinite
0isatfinite
0gs 2e 1
0h.relu
0m.satfinite
0isatfinite
0gz 2d 1
0h.relu
0m.satfinite
0isatfinite
08f16x2.rn 2f 1
0g.relu
0l.satfinite
0hsatfinite
0fs 2g 1
0g.relu
0l.satfinite
0hsatfinite
0fz 2f 1
0g.relu
0l.satfinite
0hsatfinite
06lo.s 2h 1d
09u
08or.d i 1
0bf j 1
0ctz.f
06ma.rm.d 2i 1e
0cf 2j 1
0dtz.f
0gsat.f
0csat.f
0an.bf16 2k 1
0gx2 2l 1
0cd 2i 1e
0cf 2j 1
0d16 2m 1
0fx2 2n 1
0dtz.bf16 2k 1
0kx2 2l 1
0gf 2j 1
0h16 2m 1
0jx2 2n 1
0grelu.bf16 2k 1
0px2 2l 1
0lf16 2m 1
0ox2 2n 1
0gsat.bf16 2k 1
0ox2 2l 1
0kf 2j 1
0l16 2m 1
0nx2 2n 1
0crelu.bf16 2k 1
0lx2 2l 1
0hf16 2m 1
0kx2 2n 1
0csat.bf16 2k 1
0kx2 2l 1
0gf 2j 1
0h16 2m 1
0jx2 2n 1
0ap.d 2i 1e
0cf 2j 1
0dtz.f
0gsat.f
0csat.f
0az.d 2i 1e
0cf 2j 1
0dtz.f
0gsat.f
0csat.f
08x.bf16 2o 1
0ex2 2p 1
0ad 1 1
0af 2 1
0b16 2q 1
0dx2 2r 1
0btz.bf16 2o 1
0ix2 2p 1
0ef 2 1
0f16 2q 1
0hx2 2r 1
0enan.bf16 2o 1
0mx2 2p 1
0if 2 1
0j16 2q 1
0lx2 2r 1
0ixorsign.abs.bf16 2o 1
0yx2 2p 1
0uf 2 1
0v16 2q 1
0xx2 2r 1
0exorsign.abs.bf16 2o 1
0ux2 2p 1
0qf 2 1
0r16 2q 1
0tx2 2r 1
0anan.bf16 2o 1
0ix2 2p 1
0ef 2 1
0f16 2q 1
0hx2 2r 1
0exorsign.abs.bf16 2o 1
0ux2 2p 1
0qf 2 1
0r16 2q 1
0tx2 2r 1
0axorsign.abs.bf16 2o 1
0qx2 2p 1
0mf 2 1
0n16 2q 1
0px2 2r 1
07in.bf16 2o 1
0ex2 2p 1
0ad 1 1
0af 2 1
0b16 2q 1
0dx2 2r 1
0btz.bf16 2o 1
0ix2 2p 1
0ef 2 1
0f16 2q 1
0hx2 2r 1
0enan.bf16 2o 1
0mx2 2p 1
0if 2 1
0j16 2q 1
0lx2 2r 1
0ixorsign.abs.bf16 2o 1
0yx2 2p 1
0uf 2 1
0v16 2q 1
0xx2 2r 1
0exorsign.abs.bf16 2o 1
0ux2 2p 1
0qf 2 1
0r16 2q 1
0tx2 2r 1
0anan.bf16 2o 1
0ix2 2p 1
0ef 2 1
0f16 2q 1
0hx2 2r 1
0exorsign.abs.bf16 2o 1
0ux2 2p 1
0qf 2 1
0r16 2q 1
0tx2 2r 1
0axorsign.abs.bf16 2o 1
0qx2 2p 1
0mf 2 1
0n16 2q 1
0px2 2r 1
06ns 2s 1
06shl.clamp 2t 1
08r.clamp
05getctarank 2u 1f
0f.shared.cluster 2v 1f
06riddepcontrol.launch.dependents 9 6
0kwait
05i2d.rm 2w 1
0an
0ap
0az
07f.rm 2x 1
0an
0ap
0az
06dp2a.s.s 2y 1g
0du
0bu.s
0du
084a.s.s 2s 1
0du
0bu.s
0du
06nternal.addrspace.wrap 2z 1h
06s_explicit_cluster 30 1i
07spacep.const 31 1f
0eglobal
0elocal
0eshared
0k.cluster
07typep.sampler 32 7
0eurface
0dtexture
05ldmatrix.sync.aligned.m16n16.x1.trans.b8 33 1j
19x16.b4x16_p64
1e6x16_p32
0z2.trans.b8 34 1j
19x16.b4x16_p64
1e6x16_p32
0s8n16.x1.b8x16.b4x16_p64 35 1j
176x16_p32
0y2.b8x16.b4x16_p64 33 1j
176x16_p32
0y4.b8x16.b4x16_p64 34 1j
176x16_p32
0u8.x1.b16 35 1j
0ztrans.b16
0x2.b16 33 1j
0ztrans.b16
0x4.b16 34 1j
0ztrans.b16
07u.global.f 36 1k
0gi 37 1k
0gp 38 1k
06g2.approx.d i 7
0gf j 7
0htz.f
06l2d.rm 39 1
0bn
0bp
0bz
08f.rm 3a 1
0bn
0bp
0bz
06ohi.i2d 3b 1
05mapa 3c 1f
09.shared.cluster 3d 1f
07tch.all.sync.i32p 3e 0
0l64p 3f 0
0cny.sync.i32 h 0
0l64 3g 0
06barrier.arrive 3h 4
0k.drop
0p.expect.tx.relaxed.scope.cluster.space.cluster 3i 1l
1tta 3j 1l
1fta.space.cluster 3i 1l
1pta 3j 1l
10scope.cluster.space.cluster 3i 4
1lta 3j 4
17ta.space.cluster 3i 4
1hta 3j 4
0qnoComplete 3k 4
10.shared 3j 4
0qrelaxed.scope.cluster.space.cluster 3i 1l
1jta 3j 1l
15ta.space.cluster 3i 1l
1fta 3j 1l
0qscope.cluster.space.cluster 3i 4
1bta 3j 4
0xta.space.cluster 3i 4
17ta 3j 4
0rhared 3l 4
0lexpect.tx.relaxed.scope.cluster.space.cluster 3i 1l
1ota 3j 1l
1ata.space.cluster 3i 1l
1kta 3j 1l
0vscope.cluster.space.cluster 3i 4
1gta 3j 4
12ta.space.cluster 3i 4
1cta 3j 4
0lnoComplete 3k 4
0v.shared 3j 4
0lrelaxed.scope.cluster.space.cluster 3i 1l
1eta 3j 1l
10ta.space.cluster 3i 1l
1ata 3j 1l
0lscope.cluster.space.cluster 3i 4
16ta 3j 4
0sta.space.cluster 3i 4
12ta 3j 4
0mhared 3l 4
0ecomplete.tx.scope.cluster.space.cluster 3i 1l
1bta 3m 1l
0xta.space.cluster 3i 1l
17ta 3m 1l
0eexpect.tx.scope.cluster.space.cluster 3i 1l
19ta 3m 1l
0vta.space.cluster 3i 1l
15ta 3m 1l
0einit 2b 4
0i.shared 3m 4
0gval 1v 1m
0j.shared 1w 1m
0epending.count 3n 1n
0etest.wait 3o 4
0n.parity.relaxed.scope.cluster.space.cta 3p 1o
1ata.space.cta
0vscope.cluster.space.cta 3p 1p
12ta.space.cta
0orelaxed.scope.cluster.space.cta 3q 1o
13ta.space.cta
0oscope.cluster.space.cta 3q 1p
0vta.space.cta
0phared 3q 4
0fry.wait.parity.relaxed.scope.cluster.space.cta 3p 1o
19ta.space.cta
0uscope.cluster.space.cta 3p 1p
11ta.space.cta
0utl.relaxed.scope.cluster.space.cta 3r 1o
1cta.space.cta
0xscope.cluster.space.cta 3r 1p
14ta.space.cta
0nrelaxed.scope.cluster.space.cta 3q 1o
12ta.space.cta
0nscope.cluster.space.cta 3q 1p
0uta.space.cta
0ntl.relaxed.scope.cluster.space.cta 3s 1o
15ta.space.cta
0qscope.cluster.space.cta 3s 1p
0xta.space.cta
06embar.cta 9 1b
0cgl
0csys
06ma.and.popc.m16n8k128.row.col.b1 3t 1q
0o256.row.col.b1 3u 1q
0j8n8k128.row.col.b1 3v 1q
09block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 3w 1q
1n3.f32.ue8m0
1l3m2.f32.ue8m0
1l4m3.f32.ue8m0
1l5m2.f32.ue8m0
1i3.e2m1.f32.ue8m0
1n3.f32.ue8m0
1l3m2.f32.ue8m0
1l4m3.f32.ue8m0
1l5m2.f32.ue8m0
1g3m2.e2m1.f32.ue8m0
1n3.f32.ue8m0
1l3m2.f32.ue8m0
1l4m3.f32.ue8m0
1l5m2.f32.ue8m0
1g4m3.e2m1.f32.ue8m0
1n3.f32.ue8m0
1l3m2.f32.ue8m0
1l4m3.f32.ue8m0
1l5m2.f32.ue8m0
1g5m2.e2m1.f32.ue8m0
1n3.f32.ue8m0
1l3m2.f32.ue8m0
1l4m3.f32.ue8m0
1l5m2.f32.ue8m0
1bscale.1x.f32.e2m1.e2m1.f32.ue8m0
1w3.f32.ue8m0
1u3m2.f32.ue8m0
1u4m3.f32.ue8m0
1u5m2.f32.ue8m0
1r3.e2m1.f32.ue8m0
1w3.f32.ue8m0
1u3m2.f32.ue8m0
1u4m3.f32.ue8m0
1u5m2.f32.ue8m0
1p3m2.e2m1.f32.ue8m0
1w3.f32.ue8m0
1u3m2.f32.ue8m0
1u4m3.f32.ue8m0
1u5m2.f32.ue8m0
1p4m3.e2m1.f32.ue8m0
1w3.f32.ue8m0
1u3m2.f32.ue8m0
1u4m3.f32.ue8m0
1u5m2.f32.ue8m0
1p5m2.e2m1.f32.ue8m0
1w3.f32.ue8m0
1u3m2.f32.ue8m0
1u4m3.f32.ue8m0
1u5m2.f32.ue8m0
0r64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0
17scale.2x.f32.e2m1.e2m1.f32.ue8m0
16nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
1h4x.f32.e2m1.e2m1.f32.ue4m3
09m16n8k16.row.col.bf16 3x 1q
0qf16.e4m3.e4m3.f16 3y 1q
105m2.f16
0v5m2.e4m3.f16
105m2.f16
0uf16 3z 1q
0r32.e4m3.e4m3.f32 40 1q
105m2.f32
0v5m2.e4m3.f32
105m2.f32
0uf32 41 1q
0r64 42 1q
0qs8 3t 1q
0s.u8
0ratfinite.s8
12.u8
10u8
12.s8
0qu8
0s.s8
0f32.row.col.f16.e4m3.e4m3.f16 43 1q
105m2.f16
0v5m2.e4m3.f16
105m2.f16
0r32.e4m3.e4m3.f32 3x 1q
105m2.f32
0v5m2.e4m3.f32
105m2.f32
0qkind.f8f6f4.f16.e2m1.e2m1.f16 43 1q
1e3.f16
1c3m2.f16
1c4m3.f16
1c5m2.f16
193.e2m1.f16
1e3.f16
1c3m2.f16
1c4m3.f16
1c5m2.f16
173m2.e2m1.f16
1e3.f16
1c3m2.f16
1c4m3.f16
1c5m2.f16
174m3.e2m1.f16
1e3.f16
1c3m2.f16
1c4m3.f16
1c5m2.f16
175m2.e2m1.f16
1e3.f16
1c3m2.f16
1c4m3.f16
1c5m2.f16
1332.e2m1.e2m1.f32 3x 1q
1e3.f32
1c3m2.f32
1c4m3.f32
1c5m2.f32
193.e2m1.f32
1e3.f32
1c3m2.f32
1c4m3.f32
1c5m2.f32
173m2.e2m1.f32
1e3.f32
1c3m2.f32
1c4m3.f32
1c5m2.f32
174m3.e2m1.f32
1e3.f32
1c3m2.f32
1c4m3.f32
1c5m2.f32
175m2.e2m1.f32
1e3.f32
1c3m2.f32
1c4m3.f32
1c5m2.f32
0qs4 3t 1q
0s.u4
0r8 3u 1q
0s.u8
0ratfinite.s4 3t 1q
12.u4
118 3u 1q
12.u8
10u4 3t 1q
12.s4
118 3u 1q
12.s8
0qu4 3t 1q
0s.s4
0r8 3u 1q
0s.s8
0f4.row.col.f64 44 1q
0ptf32 40 1q
0f64.row.col.s4 3u 1q
0s.u4
0ratfinite.s4
12.u4
10u4
12.s4
0qu4
0s.s4
0f8.row.col.bf16 40 1q
0pf16.f16 45 1q
0q32.f32 46 1q
0q64 47 1q
0ptf32 3x 1q
0a8n8k16.row.col.s8 3v 1q
0r.u8
0qatfinite.s8
11.u8
0zu8
11.s8
0pu8
0r.s8
0e32.row.col.s4
0r.u4
0qatfinite.s4
11.u4
0zu4
11.s4
0pu4
0r.s4
0e4.col.col.f16.f16 48 1q
0p32.f16 49 1q
0t32 4a 1q
0krow.f16.f16 48 1q
0p32.f16 49 1q
0t32 4a 1q
0grow.col.f16.f16 48 1q
0p32.f16 49 1q
0t32 4a 1q
0p64 4b 1q
0krow.f16.f16 48 1q
0p32.f16 49 1q
0t32 4a 1q
09sp.m16n8k128.row.col.s4 4c 1r
0w.u4
0vatfinite.s4
16.u4
14u4
16.s4
0uu4
0w.s4
0j6.row.col.bf16 4d 1s
0tf16.f16 4e 1t
0u32.f32 4f 1s
0ttf32 4g 1u
0i32.row.col.bf16
0tf16.f16 4h 1v
0u32.f32 4i 1u
0ts8 3u 1w
0v.u8
0uatfinite.s8
15.u8
13u8
15.s8
0tu8
0v.s8
0i64.row.col.f32.e4m3.e4m3.f32 4g 1r
135m2.f32
0y5m2.e4m3.f32
135m2.f32
0ts4 3u 1w
0v.u4
0u8 4c 1r
0v.u8
0uatfinite.s4 3u 1w
15.u4
148 4c 1r
15.u8
13u4 3u 1w
15.s4
148 4c 1r
15.s8
0tu4 3u 1w
0v.s4
0u8 4c 1r
0v.s8
0i8.row.col.tf32 4d 1s
0cordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 4j 1r
1sscale.2x.f32.e2m1.e2m1.f32.ue8m0
1rnvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
224x.f32.e2m1.e2m1.f32.ue4m3
1b64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0
273.f32.ue8m0
253m2.f32.ue8m0
254m3.f32.ue8m0
255m2.f32.ue8m0
223.e2m1.f32.ue8m0
273.f32.ue8m0
253m2.f32.ue8m0
254m3.f32.ue8m0
255m2.f32.ue8m0
203m2.e2m1.f32.ue8m0
273.f32.ue8m0
253m2.f32.ue8m0
254m3.f32.ue8m0
255m2.f32.ue8m0
204m3.e2m1.f32.ue8m0
273.f32.ue8m0
253m2.f32.ue8m0
254m3.f32.ue8m0
255m2.f32.ue8m0
205m2.e2m1.f32.ue8m0
273.f32.ue8m0
253m2.f32.ue8m0
254m3.f32.ue8m0
255m2.f32.ue8m0
1vscale.1x.f32.e2m1.e2m1.f32.ue8m0
2g3.f32.ue8m0
2e3m2.f32.ue8m0
2e4m3.f32.ue8m0
2e5m2.f32.ue8m0
2b3.e2m1.f32.ue8m0
2g3.f32.ue8m0
2e3m2.f32.ue8m0
2e4m3.f32.ue8m0
2e5m2.f32.ue8m0
293m2.e2m1.f32.ue8m0
2g3.f32.ue8m0
2e3m2.f32.ue8m0
2e4m3.f32.ue8m0
2e5m2.f32.ue8m0
294m3.e2m1.f32.ue8m0
2g3.f32.ue8m0
2e3m2.f32.ue8m0
2e4m3.f32.ue8m0
2e5m2.f32.ue8m0
295m2.e2m1.f32.ue8m0
2g3.f32.ue8m0
2e3m2.f32.ue8m0
2e4m3.f32.ue8m0
2e5m2.f32.ue8m0
0tm16n8k128.row.col.s4 4c 1r
1d.u4
1catfinite.s4
1n.u4
1lu4
1n.s4
1bu4
1d.s4
106.row.col.bf16 4d 1s
1af16.f16 4e 1t
1b32.f32 4f 1s
1atf32 4g 1u
0z32.row.col.bf16
1af16.f16 4h 1v
1b32.f32 4i 1u
1as8 3u 1w
1c.u8
1batfinite.s8
1m.u8
1ku8
1m.s8
1au8
1c.s8
0z64.row.col.f32.e4m3.e4m3.f32 4g 1r
1k5m2.f32
1f5m2.e4m3.f32
1k5m2.f32
1akind.f8f6f4.f16.e2m1.e2m1.f16 4k 1x
1y3.f16
1w3m2.f16
1w4m3.f16
1w5m2.f16
1t3.e2m1.f16
1y3.f16
1w3m2.f16
1w4m3.f16
1w5m2.f16
1r3m2.e2m1.f16
1y3.f16
1w3m2.f16
1w4m3.f16
1w5m2.f16
1r4m3.e2m1.f16
1y3.f16
1w3m2.f16
1w4m3.f16
1w5m2.f16
1r5m2.e2m1.f16
1y3.f16
1w3m2.f16
1w4m3.f16
1w5m2.f16
1n32.e2m1.e2m1.f32 4g 1r
1y3.f32
1w3m2.f32
1w4m3.f32
1w5m2.f32
1t3.e2m1.f32
1y3.f32
1w3m2.f32
1w4m3.f32
1w5m2.f32
1r3m2.e2m1.f32
1y3.f32
1w3m2.f32
1w4m3.f32
1w5m2.f32
1r4m3.e2m1.f32
1y3.f32
1w3m2.f32
1w4m3.f32
1w5m2.f32
1r5m2.e2m1.f32
1y3.f32
1w3m2.f32
1w4m3.f32
1w5m2.f32
1as4 3u 1w
1c.u4
1b8 4c 1r
1c.u8
1batfinite.s4 3u 1w
1m.u4
1l8 4c 1r
1m.u8
1ku4 3u 1w
1m.s4
1l8 4c 1r
1m.s8
1au4 3u 1w
1c.s4
1b8 4c 1r
1c.s8
0z8.row.col.tf32 4d 1s
09xor.popc.m16n8k128.row.col.b1 3t 1q
0o256.row.col.b1 3u 1q
0j8n8k128.row.col.b1 3v 1q
06ove.double i 7
0afloat j 7
0ai16 4l 7
0b32 4m 7
0b64 4n 7
0aptr 2z 7
06ul.rm.d 1 1
0cf 2 1
0dtz.f
0an.d 1 1
0cf 2 1
0dtz.f
0ap.d 1 1
0cf 2 1
0dtz.f
0az.d 1 1
0cf 2 1
0dtz.f
0824.i h 1
0bui
08hi.i
0bll 4o 1
0bs 4p 1
0bui h 1
0cll 4o 1
0cs 4p 1
05nanosleep 8 1y
06eg.bf16 4q 1
0dx2 4r 1
05pm.event.mask 4s 1z
06refetch.L1 1v 20
0f2
0eglobal.L1 4t 20
0m2
0n.evict.last
0unormal
0elocal.L1 4u 20
0l2
0etensormap n 20
0du.L1 1v 20
07mt 2s 1
09.b4e
0aecl h 1
0cr
0af4e 2s 1
0arc16 h 1
0c8
05rcp.approx.ftz.d i 7
0kf j 7
09rm.d i 7
0cf j 7
0dtz.f
0an.d i 7
0cf j 7
0dtz.f
0ap.d i 7
0cf j 7
0dtz.f
0az.d i 7
0cf j 7
0dtz.f
06ead.ptx.sreg.aggr_smem_size 0 1i
0jclock 0 21
0o64 4v 21
0luster.ctaid.w 0 22
0xx 0 23
0xy 0 24
0xz
0urank 0 1i
0rnctaid.w 0 22
0yx 0 25
0yy 0 26
0yz
0vrank 0 1i
0qid.w 0 22
0tx 0 23
0ty 0 24
0tz
0ktaid.w 0 22
0px 0 23
0py 0 24
0pz
0jdynamic_smem_size 0 1i
0jenvreg0
0p1
0q0
0q1
0q2
0q3
0q4
0q5
0q6
0q7
0q8
0q9
0p2
0q0
0q1
0q2
0q3
0q4
0q5
0q6
0q7
0q8
0q9
0p3
0q0
0q1
0p4
0p5
0p6
0p7
0p8
0p9
0jglobaltimer 4v 21
0u.lo 0 21
0kridid 0 1i
0jlaneid 0 27
0nmask.eq 0 1i
0sge
0tt
0sle
0tt
0jnclusterid.w 0 22
0ux 0 25
0uy 0 26
0uz
0ltaid.w 0 22
0qx 0 25
0qy 0 26
0qz
0ksmid 0 1i
0ktid.w 0 22
0ox 0 28
0oy
0oz 0 29
0kwarpid 0 1i
0jpm0 0 21
0l1
0l2
0l3
0jsmid 0 1i
0jtid.w 0 22
0nx 0 2a
0ny
0nz 0 2b
0kotal_smem_size 0 1i
0jwarpid
0nsize 0 2c
07dux.sync.add h 0
0hnd
0gfmax 4w 0
0k.NaN
0labs
0o.NaN
0iin
0k.NaN
0labs
0o.NaN
0gmax h 0
0hin
0gor
0gumax
0iin
0gxor
07flect 2u 1
06ound.d i 1
0bf j 1
0ctz.f
06sqrt.approx.d i 7
0if j 7
0jtz.d i 7
0mf j 7
05sad.i 2s 1
09ll 4x 1
09s 4y 1
09ui 2s 1
0all 4x 1
0as 4y 1
07turate.d i 1
0ef j 1
0ftz.f
06etmaxnreg.dec.sync.aligned.u32 8 2d
0ginc.sync.aligned.u32
07xt.clamp h 1
0awrap
06hfl.bfly.f32 4z 0
0ip 50 0
0fi32 2s 0
0ip 51 0
0adown.f32 4z 0
0ip 50 0
0fi32 2s 0
0ip 51 0
0aidx.f32 4z 0
0hp 50 0
0ei32 2s 0
0hp 51 0
0async.bfly.f32 52 0
0np 53 0
0ki32 54 0
0np 55 0
0fdown.f32 52 0
0np 53 0
0ki32 54 0
0np 55 0
0fidx.f32 52 0
0mp 53 0
0ji32 54 0
0mp 55 0
0fup.f32 52 0
0lp 53 0
0ii32 54 0
0lp 55 0
0aup.f32 4z 0
0gp 50 0
0di32 2s 0
0gp 51 0
06in.approx.f j 7
0htz.f
06qrt.approx.f
0itz.f
0af
0arm.d i 7
0df j 7
0etz.f
0bn.d i 7
0df j 7
0etz.f
0bp.d i 7
0df j 7
0etz.f
0bz.d i 7
0df j 7
0etz.f
06t.bulk 56 2e
0c.shared.cta 57 2e
07matrix.sync.aligned.m16n8.x1.trans.b8 58 1m
0y2.trans.b8 59 1m
0y4.trans.b8 5a 1m
0s8n8.x1.b16 58 1m
0ztrans.b16
0x2.b16 59 1m
0ztrans.b16
0x4.b16 5a 1m
0ztrans.b16
06uld.1d.array.i16.clamp 5b 2f
0ntrap 5b 2g
0nzero 5b 2f
0k32.clamp 5c 2f
0ntrap 5c 2g
0nzero 5c 2f
0k64.clamp 5d 2f
0ntrap 5d 2g
0nzero 5d 2f
0k8.clamp 5b 2f
0mtrap 5b 2g
0mzero 5b 2f
0jv2i16.clamp 5e 2f
0ptrap 5e 2g
0pzero 5e 2f
0m32.clamp 5f 2f
0ptrap 5f 2g
0pzero 5f 2f
0m64.clamp 5g 2f
0ptrap 5g 2g
0pzero 5g 2f
0m8.clamp 5e 2f
0otrap 5e 2g
0ozero 5e 2f
0k4i16.clamp 5h 2f
0ptrap 5h 2g
0pzero 5h 2f
0m32.clamp 5i 2f
0ptrap 5i 2g
0pzero 5i 2f
0m8.clamp 5h 2f
0otrap 5h 2g
0ozero 5h 2f
0di16.clamp 5j 2f
0htrap 5j 2g
0hzero 5j 2f
0e32.clamp 5k 2f
0htrap 5k 2g
0hzero 5k 2f
0e64.clamp 5l 2f
0htrap 5l 2g
0hzero 5l 2f
0e8.clamp 5j 2f
0gtrap 5j 2g
0gzero 5j 2f
0dv2i16.clamp 5m 2f
0jtrap 5m 2g
0jzero 5m 2f
0g32.clamp 5n 2f
0jtrap 5n 2g
0jzero 5n 2f
0g64.clamp 5o 2f
0jtrap 5o 2g
0jzero 5o 2f
0g8.clamp 5m 2f
0itrap 5m 2g
0izero 5m 2f
0e4i16.clamp 5p 2f
0jtrap 5p 2g
0jzero 5p 2f
0g32.clamp 5q 2f
0jtrap 5q 2g
0jzero 5q 2f
0g8.clamp 5p 2f
0itrap 5p 2g
0izero 5p 2f
0a2d.array.i16.clamp 5r 2f
0ntrap 5r 2g
0nzero 5r 2f
0k32.clamp 5s 2f
0ntrap 5s 2g
0nzero 5s 2f
0k64.clamp 5t 2f
0ntrap 5t 2g
0nzero 5t 2f
0k8.clamp 5r 2f
0mtrap 5r 2g
0mzero 5r 2f
0jv2i16.clamp 5u 2f
0ptrap 5u 2g
0pzero 5u 2f
0m32.clamp 5v 2f
0ptrap 5v 2g
0pzero 5v 2f
0m64.clamp 5w 2f
0ptrap 5w 2g
0pzero 5w 2f
0m8.clamp 5u 2f
0otrap 5u 2g
0ozero 5u 2f
0k4i16.clamp 5x 2f
0ptrap 5x 2g
0pzero 5x 2f
0m32.clamp 5y 2f
0ptrap 5y 2g
0pzero 5y 2f
0m8.clamp 5x 2f
0otrap 5x 2g
0ozero 5x 2f
0di16.clamp 5b 2f
0htrap 5b 2g
0hzero 5b 2f
0e32.clamp 5c 2f
0htrap 5c 2g
0hzero 5c 2f
0e64.clamp 5d 2f
0htrap 5d 2g
0hzero 5d 2f
0e8.clamp 5b 2f
0gtrap 5b 2g
0gzero 5b 2f
0dv2i16.clamp 5e 2f
0jtrap 5e 2g
0jzero 5e 2f
0g32.clamp 5f 2f
0jtrap 5f 2g
0jzero 5f 2f
0g64.clamp 5g 2f
0jtrap 5g 2g
0jzero 5g 2f
0g8.clamp 5e 2f
0itrap 5e 2g
0izero 5e 2f
0e4i16.clamp 5h 2f
0jtrap 5h 2g
0jzero 5h 2f
0g32.clamp 5i 2f
0jtrap 5i 2g
0jzero 5i 2f
0g8.clamp 5h 2f
0itrap 5h 2g
0izero 5h 2f
0a3d.i16.clamp 5r 2f
0htrap 5r 2g
0hzero 5r 2f
0e32.clamp 5s 2f
0htrap 5s 2g
0hzero 5s 2f
0e64.clamp 5t 2f
0htrap 5t 2g
0hzero 5t 2f
0e8.clamp 5r 2f
0gtrap 5r 2g
0gzero 5r 2f
0dv2i16.clamp 5u 2f
0jtrap 5u 2g
0jzero 5u 2f
0g32.clamp 5v 2f
0jtrap 5v 2g
0jzero 5v 2f
0g64.clamp 5w 2f
0jtrap 5w 2g
0jzero 5w 2f
0g8.clamp 5u 2f
0itrap 5u 2g
0izero 5u 2f
0e4i16.clamp 5x 2f
0jtrap 5x 2g
0jzero 5x 2f
0g32.clamp 5y 2f
0jtrap 5y 2g
0jzero 5y 2f
0g8.clamp 5x 2f
0itrap 5x 2g
0izero 5x 2f
07q.array.size 3n 7
09channel.data.type
0horder
09depth
09height
09width
07st.b.1d.array.i16.clamp 5z 2h
0ptrap 5z 2i
0pzero 5z 2h
0m32.clamp 60 2h
0ptrap 60 2i
0pzero 60 2h
0m64.clamp 61 2h
0ptrap 61 2i
0pzero 61 2h
0m8.clamp 5z 2h
0otrap 5z 2i
0ozero 5z 2h
0lv2i16.clamp 62 2h
0rtrap 62 2i
0rzero 62 2h
0o32.clamp 63 2h
0rtrap 63 2i
0rzero 63 2h
0o64.clamp 64 2h
0rtrap 64 2i
0rzero 64 2h
0o8.clamp 62 2h
0qtrap 62 2i
0qzero 62 2h
0m4i16.clamp 65 2h
0rtrap 65 2i
0rzero 65 2h
0o32.clamp 66 2h
0rtrap 66 2i
0rzero 66 2h
0o8.clamp 65 2h
0qtrap 65 2i
0qzero 65 2h
0fi16.clamp 67 2h
0jtrap 67 2i
0jzero 67 2h
0g32.clamp 68 2h
0jtrap 68 2i
0jzero 68 2h
0g64.clamp 69 2h
0jtrap 69 2i
0jzero 69 2h
0g8.clamp 67 2h
0itrap 67 2i
0izero 67 2h
0fv2i16.clamp 6a 2h
0ltrap 6a 2i
0lzero 6a 2h
0i32.clamp 60 2h
0ltrap 60 2i
0lzero 60 2h
0i64.clamp 6b 2h
0ltrap 6b 2i
0lzero 6b 2h
0i8.clamp 6a 2h
0ktrap 6a 2i
0kzero 6a 2h
0g4i16.clamp 6c 2h
0ltrap 6c 2i
0lzero 6c 2h
0i32.clamp 6d 2h
0ltrap 6d 2i
0lzero 6d 2h
0i8.clamp 6c 2h
0ktrap 6c 2i
0kzero 6c 2h
0c2d.array.i16.clamp 6e 2h
0ptrap 6e 2i
0pzero 6e 2h
0m32.clamp 63 2h
0ptrap 63 2i
0pzero 63 2h
0m64.clamp 6f 2h
0ptrap 6f 2i
0pzero 6f 2h
0m8.clamp 6e 2h
0otrap 6e 2i
0ozero 6e 2h
0lv2i16.clamp 6g 2h
0rtrap 6g 2i
0rzero 6g 2h
0o32.clamp 6d 2h
0rtrap 6d 2i
0rzero 6d 2h
0o64.clamp 6h 2h
0rtrap 6h 2i
0rzero 6h 2h
0o8.clamp 6g 2h
0qtrap 6g 2i
0qzero 6g 2h
0m4i16.clamp 6i 2h
0rtrap 6i 2i
0rzero 6i 2h
0o32.clamp 6j 2h
0rtrap 6j 2i
0rzero 6j 2h
0o8.clamp 6i 2h
0qtrap 6i 2i
0qzero 6i 2h
0fi16.clamp 5z 2h
0jtrap 5z 2i
0jzero 5z 2h
0g32.clamp 60 2h
0jtrap 60 2i
0jzero 60 2h
0g64.clamp 61 2h
0jtrap 61 2i
0jzero 61 2h
0g8.clamp 5z 2h
0itrap 5z 2i
0izero 5z 2h
0fv2i16.clamp 62 2h
0ltrap 62 2i
0lzero 62 2h
0i32.clamp 63 2h
0ltrap 63 2i
0lzero 63 2h
0i64.clamp 64 2h
0ltrap 64 2i
0lzero 64 2h
0i8.clamp 62 2h
0ktrap 62 2i
0kzero 62 2h
0g4i16.clamp 65 2h
0ltrap 65 2i
0lzero 65 2h
0i32.clamp 66 2h
0ltrap 66 2i
0lzero 66 2h
0i8.clamp 65 2h
0ktrap 65 2i
0kzero 65 2h
0c3d.i16.clamp 6e 2h
0jtrap 6e 2i
0jzero 6e 2h
0g32.clamp 63 2h
0jtrap 63 2i
0jzero 63 2h
0g64.clamp 6f 2h
0jtrap 6f 2i
0jzero 6f 2h
0g8.clamp 6e 2h
0itrap 6e 2i
0izero 6e 2h
0fv2i16.clamp 6g 2h
0ltrap 6g 2i
0lzero 6g 2h
0i32.clamp 6d 2h
0ltrap 6d 2i
0lzero 6d 2h
0i64.clamp 6h 2h
0ltrap 6h 2i
0lzero 6h 2h
0i8.clamp 6g 2h
0ktrap 6g 2i
0kzero 6g 2h
0g4i16.clamp 6i 2h
0ltrap 6i 2i
0lzero 6i 2h
0i32.clamp 6j 2h
0ltrap 6j 2i
0lzero 6j 2h
0i8.clamp 6i 2h
0ktrap 6i 2i
0kzero 6i 2h
0ap.1d.array.i16.trap 5z 2i
0m32.trap 60 2i
0m8.trap 5z 2i
0lv2i16.trap 62 2i
0o32.trap 63 2i
0o8.trap 62 2i
0m4i16.trap 65 2i
0o32.trap 66 2i
0o8.trap 65 2i
0fi16.trap 67 2i
0g32.trap 68 2i
0g8.trap 67 2i
0fv2i16.trap 6a 2i
0i32.trap 60 2i
0i8.trap 6a 2i
0g4i16.trap 6c 2i
0i32.trap 6d 2i
0i8.trap 6c 2i
0c2d.array.i16.trap 6e 2i
0m32.trap 63 2i
0m8.trap 6e 2i
0lv2i16.trap 6g 2i
0o32.trap 6d 2i
0o8.trap 6g 2i
0m4i16.trap 6i 2i
0o32.trap 6j 2i
0o8.trap 6i 2i
0fi16.trap 5z 2i
0g32.trap 60 2i
0g8.trap 5z 2i
0fv2i16.trap 62 2i
0i32.trap 63 2i
0i8.trap 62 2i
0g4i16.trap 65 2i
0i32.trap 66 2i
0i8.trap 65 2i
0c3d.i16.trap 6e 2i
0g32.trap 63 2i
0g8.trap 6e 2i
0fv2i16.trap 6g 2i
0i32.trap 6d 2i
0i8.trap 6g 2i
0g4i16.trap 6i 2i
0i32.trap 6j 2i
0i8.trap 6i 2i
05tcgen05.alloc.cg1 2b 2j
0l2
0jshared.cg1 3m 2j
0s2
0dcommit.cg1 1v 2k
0m2
0kmc.cg1 6k 2k
0p2
0nshared.cg1 6l 2k
0w2
0kshared.cg1 1w 2k
0t2
0ep.128x128b.b4x16_p64.cg1 6m 2k
112
0q6x16_p32.cg1
112
0pcg1
0r2
0k256b.b4x16_p64.cg1
112
0q6x16_p32.cg1
112
0pcg1
0r2
0g32x128b_warpx4.b4x16_p64.cg1
172
0w6x16_p32.cg1
172
0vcg1
0x2
0g4x256b.b4x16_p64.cg1
0z2
0o6x16_p32.cg1
0z2
0ncg1
0p2
0g64x128b_warpx2_01_23.b4x16_p64.cg1
1d2
126x16_p32.cg1
1d2
11cg1
132
0w2_13.b4x16_p64.cg1
1d2
126x16_p32.cg1
1d2
11cg1
132
0ddealloc.cg1 6n 2l
0n2
0dfence.after.thread.sync 9 6
0jbefore.thread.sync
0dld.16x128b.x1 6o 2m
0q6 6p 2m
0p2 6q 2m
0p32 6r 2m
0p4 6s 2m
0p64 6t 2m
0p8 6u 2m
0j256b.x1 6q 2m
0q6 6r 2m
0p2 6s 2m
0p32 6t 2m
0p4 6u 2m
0p8 6p 2m
0j32bx2.x1 6v 2n
0r28 6w 2n
0r6 6x 2n
0q2 6y 2n
0q32 6z 2n
0q4 70 2n
0q64 71 2n
0q8 72 2n
0j64b.x1 73 2m
0p28 6t 2m
0p6 6u 2m
0o2 6o 2m
0o32 6p 2m
0o4 6q 2m
0o64 6r 2m
0o8 6s 2m
0g32x32b.x1 73 2m
0p28 6t 2m
0p6 6u 2m
0o2 6o 2m
0o32 6p 2m
0o4 6q 2m
0o64 6r 2m
0o8 6s 2m
0dmma.shared 74 2o
0n.disable_output_lane.cg1 75 2p
1a2 76 2p
0omxf4.block_scale 77 2q
14.block32
0snvf4.block_scale.block16
1e32
0r8f6f4.block_scale
18.block32
0oscale_d 78 2r
0v.disable_output_lane.cg1 79 2s
1i2 7a 2s
0ip.shared 7b 2t
0q.disable_output_lane.cg1 7c 2u
1d2 7d 2u
0rmxf4.block_scale 7e 2v
17.block32
0vnvf4.block_scale.block16
1h32
0u8f6f4.block_scale
1b.block32
0rscale_d 7f 2w
0y.disable_output_lane.cg1 7g 2x
1l2 7h 2x
0ktensor 7i 2y
0q.ashift 7i 2z
0rdisable_output_lane.cg1 7j 30
1e.ashift 7j 31
1d2 7k 30
1e.ashift 7k 31
0rmxf4.block_scale 7l 32
17.block32
0vnvf4.block_scale.block16
1h32
0u8f6f4.block_scale
1b.block32
0rscale_d 7m 33
0y.ashift 7m 34
0zdisable_output_lane.cg1 7n 35
1m.ashift 7n 36
1l2 7o 35
1m.ashift 7o 36
0htensor 7p 37
0n.ashift 7p 38
0odisable_output_lane.cg1 7q 39
1b.ashift 7q 3a
1a2 7r 39
1b.ashift 7r 3a
0omxf4.block_scale 7s 3b
14.block32
0snvf4.block_scale.block16
1e32
0r8f6f4.block_scale
18.block32
0oscale_d 7t 3c
0v.ashift 7t 3d
0wdisable_output_lane.cg1 7u 3e
1j.ashift 7u 3f
1i2 7v 3e
1j.ashift 7v 3f
0hws.shared 74 3g
0q.zero_col_mask 78 3h
0lp.shared 7b 3h
0t.zero_col_mask 7f 3i
0ntensor 7i 3j
0t.zero_col_mask 7m 3k
0ktensor 7p 3l
0q.zero_col_mask 7t 3j
0drelinq.alloc.permit.cg1 9 3m
0z2
0dshift.down.cg1 7w 2l
0q2
0et.16x128b.x1 7x 3n
0q6 7y 3n
0p2 7z 3n
0p32 80 3n
0p4 81 3n
0p64 82 3n
0p8 83 3n
0j256b.x1 7z 3n
0q6 80 3n
0p2 81 3n
0p32 82 3n
0p4 83 3n
0p8 7y 3n
0j32bx2.x1 84 3o
0r28 85 3o
0r6 86 3o
0q2 87 3o
0q32 88 3o
0q4 89 3o
0q64 8a 3o
0q8 8b 3o
0j64b.x1 8c 3n
0p28 82 3n
0p6 83 3n
0o2 7x 3n
0o32 7y 3n
0o4 7z 3n
0o64 80 3n
0o8 81 3n
0g32x32b.x1 8c 3n
0p28 82 3n
0p6 83 3n
0o2 7x 3n
0o32 7y 3n
0o4 7z 3n
0o64 80 3n
0o8 81 3n
0dwait.ld 9 3m
0ist
06ensormap.replace.box.dim 59 3p
0nelement.stride
0rtype 58 3q
0nfill.mode 58 3r
0nglobal.address 8d 3s
0udim 59 3p
0ustride 8e 3p
0ninterleave.layout 58 3t
0nrank 58 3s
0nswizzle.atomicity 58 3u
0vmode 58 3v
07x.1d.array.grad.v4f32.f32 8f 2f
0ps32.f32 8g 2f
0pu32.f32
0ilevel.v4f32.f32 8h 2f
0qs32.f32 8i 2f
0qu32.f32
0iv4f32.f32 8j 2f
0os32 8k 2f
0ks32.f32 8l 2f
0os32 8m 2f
0ku32.f32 8l 2f
0os32 8m 2f
0cgrad.v4f32.f32 8n 2f
0js32.f32 8o 2f
0ju32.f32
0clevel.v4f32.f32 8p 2f
0ks32.f32 8q 2f
0ku32.f32
0cv4f32.f32 8r 2f
0is32 8s 2f
0es32.f32 8t 2f
0is32 8u 2f
0eu32.f32 8t 2f
0is32 8u 2f
092d.array.grad.v4f32.f32 8v 2f
0ps32.f32 8w 2f
0pu32.f32
0ilevel.v4f32.f32 8f 2f
0qs32.f32 8g 2f
0qu32.f32
0iv4f32.f32 8h 2f
0os32 8x 2f
0ks32.f32 8i 2f
0os32 8y 2f
0ku32.f32 8i 2f
0os32 8y 2f
0cgrad.v4f32.f32 8z 2f
0js32.f32 90 2f
0ju32.f32
0clevel.v4f32.f32 8n 2f
0ks32.f32 8o 2f
0ku32.f32
0cv4f32.f32 8p 2f
0is32 8k 2f
0es32.f32 8q 2f
0is32 8m 2f
0eu32.f32 8q 2f
0is32 8m 2f
093d.grad.v4f32.f32 91 2f
0js32.f32 92 2f
0ju32.f32
0clevel.v4f32.f32 93 2f
0ks32.f32 94 2f
0ku32.f32
0cv4f32.f32 8n 2f
0is32 8x 2f
0es32.f32 8o 2f
0is32 8y 2f
0eu32.f32 8o 2f
0is32 8y 2f
09cube.array.level.v4f32.f32 95 2f
0ss32.f32 96 2f
0su32.f32
0kv4f32.f32 8f 2f
0ms32.f32 8g 2f
0mu32.f32
0elevel.v4f32.f32 93 2f
0ms32.f32 94 2f
0mu32.f32
0ev4f32.f32 8n 2f
0gs32.f32 8o 2f
0gu32.f32
09unified.1d.array.grad.v4f32.f32 97 2f
0xs32.f32 98 2f
0xu32.f32
0qlevel.v4f32.f32 99 2f
0ys32.f32 9a 2f
0yu32.f32
0qv4f32.f32 9b 2f
0ws32 9c 2f
0ss32.f32 9d 2f
0ws32 5i 2f
0su32.f32 9d 2f
0ws32 5i 2f
0kgrad.v4f32.f32 9e 2f
0rs32.f32 9f 2f
0ru32.f32
0klevel.v4f32.f32 9g 2f
0ss32.f32 9h 2f
0su32.f32
0kv4f32.f32 9i 2f
0qs32 9j 2f
0ms32.f32 9k 2f
0qs32 5q 2f
0mu32.f32 9k 2f
0qs32 5q 2f
0h2d.array.grad.v4f32.f32 9l 2f
0xs32.f32 9m 2f
0xu32.f32
0qlevel.v4f32.f32 97 2f
0ys32.f32 98 2f
0yu32.f32
0qv4f32.f32 99 2f
0ws32 9n 2f
0ss32.f32 9a 2f
0ws32 5y 2f
0su32.f32 9a 2f
0ws32 5y 2f
0kgrad.v4f32.f32 9o 2f
0rs32.f32 9p 2f
0ru32.f32
0klevel.v4f32.f32 9e 2f
0ss32.f32 9f 2f
0su32.f32
0kv4f32.f32 9g 2f
0qs32 9c 2f
0ms32.f32 9h 2f
0qs32 5i 2f
0mu32.f32 9h 2f
0qs32 5i 2f
0h3d.grad.v4f32.f32 9q 2f
0rs32.f32 9r 2f
0ru32.f32
0klevel.v4f32.f32 9s 2f
0ss32.f32 9t 2f
0su32.f32
0kv4f32.f32 9e 2f
0qs32 9n 2f
0ms32.f32 9f 2f
0qs32 5y 2f
0mu32.f32 9f 2f
0qs32 5y 2f
0hcube.array.grad.v4f32.f32 9u 2f
0zs32.f32 9v 2f
0zu32.f32
0slevel.v4f32.f32 9w 2f
10s32.f32 9x 2f
10u32.f32
0sv4f32.f32 97 2f
0us32.f32 98 2f
0uu32.f32
0mgrad.v4f32.f32 9q 2f
0ts32.f32 9r 2f
0tu32.f32
0mlevel.v4f32.f32 9s 2f
0us32.f32 9t 2f
0uu32.f32
0mv4f32.f32 9e 2f
0os32.f32 9f 2f
0ou32.f32
08surf.handle 9y 1
0j.internal 9z 1
06ld4.a.2d.v4f32.f32 8p 2f
0hs32.f32 8q 2f
0hu32.f32
0ab.2d.v4f32.f32 8p 2f
0hs32.f32 8q 2f
0hu32.f32
0ag.2d.v4f32.f32 8p 2f
0hs32.f32 8q 2f
0hu32.f32
0ar.2d.v4f32.f32 8p 2f
0hs32.f32 8q 2f
0hu32.f32
0aunified.a.2d.v4f32.f32 9g 2f
0ps32.f32 9h 2f
0pu32.f32
0ib.2d.v4f32.f32 9g 2f
0ps32.f32 9h 2f
0pu32.f32
0ig.2d.v4f32.f32 9g 2f
0ps32.f32 9h 2f
0pu32.f32
0ir.2d.v4f32.f32 9g 2f
0ps32.f32 9h 2f
0pu32.f32
06runc.d i 1
0bf j 1
0ctz.f
06xq.array.size 3n 7
09channel.data.type
0horder
09depth
09height
09num.mipmap.levels
0dsamples
09width
05ue8m0x2.to.bf16x2 a0 1
06i2d.rm 2w 1
0bn
0bp
0bz
08f.rm 2x 1
0bn
0bp
0bz
06ll2d.rm 39 1
0cn
0cp
0cz
09f.rm 3a 1
0cn
0cp
0cz
05vote.all a1 0
0d.sync b 0
0bny a1 0
0d.sync b 0
0aballot a2 0
0g.sync d 0
0auni a1 0
0d.sync b 0
05wgmma.commit_group.sync.aligned 9 3w
0bfence.sync.aligned
0bwait_group.sync.aligned a3 3x
06mma.m16n16k16.load.a.col.bf16 34 3y
0vf16 a4 3y
0vs8 33 3y
0wtride.bf16 a5 3y
12f16 a6 3y
12s8 a7 3y
12u8
0vu8 33 3y
0rrow.bf16 34 3y
0vf16 a4 3y
0vs8 33 3y
0wtride.bf16 a5 3y
12f16 a6 3y
12s8 a7 3y
12u8
0vu8 33 3y
0pb.col.bf16 34 3y
0vf16 a4 3y
0vs8 33 3y
0wtride.bf16 a5 3y
12f16 a6 3y
12s8 a7 3y
12u8
0vu8 33 3y
0rrow.bf16 34 3y
0vf16 a4 3y
0vs8 33 3y
0wtride.bf16 a5 3y
12f16 a6 3y
12s8 a7 3y
12u8
0vu8 33 3y
0pc.col.f16 a8 3y
0w32 a9 3y
0vs32 aa 3y
0wtride.f16 ab 3y
1332 ac 3y
12s32 ad 3y
0rrow.f16 a8 3y
0w32 a9 3y
0vs32 aa 3y
0wtride.f16 ab 3y
1332 ac 3y
12s32 ad 3y
0kmma.col.col.bf16 ae 1q
0wf16.f16 af 1q
13.satfinite
1132 ag 1q
13.satfinite
0x32.f16 ah 1q
13.satfinite
1132 ai 1q
13.satfinite
0ws8 aj 1q
0y.satfinite
0wu8
0y.satfinite
0srow.bf16 ae 1q
0wf16.f16 af 1q
13.satfinite
1132 ag 1q
13.satfinite
0x32.f16 ah 1q
13.satfinite
1132 ai 1q
13.satfinite
0ws8 aj 1q
0y.satfinite
0wu8
0y.satfinite
0orow.col.bf16 ae 1q
0wf16.f16 af 1q
13.satfinite
1132 ag 1q
13.satfinite
0x32.f16 ah 1q
13.satfinite
1132 ai 1q
13.satfinite
0ws8 aj 1q
0y.satfinite
0wu8
0y.satfinite
0srow.bf16 ae 1q
0wf16.f16 af 1q
13.satfinite
1132 ag 1q
13.satfinite
0x32.f16 ah 1q
13.satfinite
1132 ai 1q
13.satfinite
0ws8 aj 1q
0y.satfinite
0wu8
0y.satfinite
0kstore.d.col.f16 ak 3z
0x32 al 3z
0ws32 am 3z
0xtride.f16 an 3z
1432 ao 3z
13s32 ap 3z
0srow.f16 ak 3z
0x32 al 3z
0ws32 am 3z
0xtride.f16 an 3z
1432 ao 3z
13s32 ap 3z
0h8.load.a.col.stride.tf32 a5 3y
0utf32 34 3y
0qrow.stride.tf32 a5 3y
0utf32 34 3y
0ob.col.stride.tf32 a5 3y
0utf32 34 3y
0qrow.stride.tf32 a5 3y
0utf32 34 3y
0oc.col.f32 a9 3y
0ustride.f32 ac 3y
0qrow.f32 a9 3y
0ustride.f32 ac 3y
0jmma.col.col.tf32 ae 1q
0rrow.tf32
0nrow.col.tf32
0rrow.tf32
0jstore.d.col.f32 al 3z
0vstride.f32 ao 3z
0rrow.f32 al 3z
0vstride.f32 ao 3z
0b32n8k16.load.a.col.bf16 aa 3y
0uf16 a4 3y
0us8 34 3y
0vtride.bf16 ad 3y
11f16 a6 3y
11s8 a5 3y
11u8
0uu8 34 3y
0qrow.bf16 aa 3y
0uf16 a4 3y
0us8 34 3y
0vtride.bf16 ad 3y
11f16 a6 3y
11s8 a5 3y
11u8
0uu8 34 3y
0ob.col.bf16 33 3y
0uf16 a4 3y
0us8 35 3y
0vtride.bf16 a7 3y
11f16 a6 3y
11s8 aq 3y
11u8
0uu8 35 3y
0qrow.bf16 33 3y
0uf16 a4 3y
0us8 35 3y
0vtride.bf16 a7 3y
11f16 a6 3y
11s8 aq 3y
11u8
0uu8 35 3y
0oc.col.f16 a8 3y
0v32 a9 3y
0us32 aa 3y
0vtride.f16 ab 3y
1232 ac 3y
11s32 ad 3y
0qrow.f16 a8 3y
0v32 a9 3y
0us32 aa 3y
0vtride.f16 ab 3y
1232 ac 3y
11s32 ad 3y
0jmma.col.col.bf16 ar 1q
0vf16.f16 af 1q
12.satfinite
1032 ag 1q
12.satfinite
0w32.f16 ah 1q
12.satfinite
1032 ai 1q
12.satfinite
0vs8 as 1q
0x.satfinite
0vu8
0x.satfinite
0rrow.bf16 ar 1q
0vf16.f16 af 1q
12.satfinite
1032 ag 1q
12.satfinite
0w32.f16 ah 1q
12.satfinite
1032 ai 1q
12.satfinite
0vs8 as 1q
0x.satfinite
0vu8
0x.satfinite
0nrow.col.bf16 ar 1q
0vf16.f16 af 1q
12.satfinite
1032 ag 1q
12.satfinite
0w32.f16 ah 1q
12.satfinite
1032 ai 1q
12.satfinite
0vs8 as 1q
0x.satfinite
0vu8
0x.satfinite
0rrow.bf16 ar 1q
0vf16.f16 af 1q
12.satfinite
1032 ag 1q
12.satfinite
0w32.f16 ah 1q
12.satfinite
1032 ai 1q
12.satfinite
0vs8 as 1q
0x.satfinite
0vu8
0x.satfinite
0jstore.d.col.f16 ak 3z
0w32 al 3z
0vs32 am 3z
0wtride.f16 an 3z
1332 ao 3z
12s32 ap 3z
0rrow.f16 ak 3z
0w32 al 3z
0vs32 am 3z
0wtride.f16 an 3z
1332 ao 3z
12s32 ap 3z
0b8n32k16.load.a.col.bf16 33 3y
0uf16 a4 3y
0us8 35 3y
0vtride.bf16 a7 3y
11f16 a6 3y
11s8 aq 3y
11u8
0uu8 35 3y
0qrow.bf16 33 3y
0uf16 a4 3y
0us8 35 3y
0vtride.bf16 a7 3y
11f16 a6 3y
11s8 aq 3y
11u8
0uu8 35 3y
0ob.col.bf16 aa 3y
0uf16 a4 3y
0us8 34 3y
0vtride.bf16 ad 3y
11f16 a6 3y
11s8 a5 3y
11u8
0uu8 34 3y
0qrow.bf16 aa 3y
0uf16 a4 3y
0us8 34 3y
0vtride.bf16 ad 3y
11f16 a6 3y
11s8 a5 3y
11u8
0uu8 34 3y
0oc.col.f16 a8 3y
0v32 a9 3y
0us32 aa 3y
0vtride.f16 ab 3y
1232 ac 3y
11s32 ad 3y
0qrow.f16 a8 3y
0v32 a9 3y
0us32 aa 3y
0vtride.f16 ab 3y
1232 ac 3y
11s32 ad 3y
0jmma.col.col.bf16 ar 1q
0vf16.f16 af 1q
12.satfinite
1032 ag 1q
12.satfinite
0w32.f16 ah 1q
12.satfinite
1032 ai 1q
12.satfinite
0vs8 as 1q
0x.satfinite
0vu8
0x.satfinite
0rrow.bf16 ar 1q
0vf16.f16 af 1q
12.satfinite
1032 ag 1q
12.satfinite
0w32.f16 ah 1q
12.satfinite
1032 ai 1q
12.satfinite
0vs8 as 1q
0x.satfinite
0vu8
0x.satfinite
0nrow.col.bf16 ar 1q
0vf16.f16 af 1q
12.satfinite
1032 ag 1q
12.satfinite
0w32.f16 ah 1q
12.satfinite
1032 ai 1q
12.satfinite
0vs8 as 1q
0x.satfinite
0vu8
0x.satfinite
0rrow.bf16 ar 1q
0vf16.f16 af 1q
12.satfinite
1032 ag 1q
12.satfinite
0w32.f16 ah 1q
12.satfinite
1032 ai 1q
12.satfinite
0vs8 as 1q
0x.satfinite
0vu8
0x.satfinite
0jstore.d.col.f16 ak 3z
0w32 al 3z
0vs32 am 3z
0wtride.f16 an 3z
1332 ao 3z
12s32 ap 3z
0rrow.f16 ak 3z
0w32 al 3z
0vs32 am 3z
0wtride.f16 an 3z
1332 ao 3z
12s32 ap 3z
0d8k128.load.a.row.b1 35 3y
0ustride.b1 aq 3y
0ob.col.b1 35 3y
0ustride.b1 aq 3y
0oc.col.s32 33 3y
0vtride.s32 a7 3y
0qrow.s32 33 3y
0vtride.s32 a7 3y
0jmma.and.popc.row.col.b1 3v 1q
0nxor.popc.row.col.b1
0jstore.d.col.s32 59 3z
0wtride.s32 at 3z
0rrow.s32 59 3z
0wtride.s32 at 3z
0f32.load.a.row.s4 35 3y
0utride.s4 aq 3y
10u4
0tu4 35 3y
0nb.col.s4
0utride.s4 aq 3y
10u4
0tu4 35 3y
0nc.col.s32 33 3y
0utride.s32 a7 3y
0prow.s32 33 3y
0utride.s32 a7 3y
0imma.row.col.s4 3v 1q
0w.satfinite
0uu4
0w.satfinite
0istore.d.col.s32 59 3z
0vtride.s32 at 3z
0qrow.s32 59 3z
0vtride.s32 at 3z
0f4.load.a.col.f64 au 3y
0sstride.f64 av 3y
0orow.f64 au 3y
0sstride.f64 av 3y
0mb.col.f64 au 3y
0sstride.f64 av 3y
0orow.f64 au 3y
0sstride.f64 av 3y
0mc.col.f64 aw 3y
0sstride.f64 ax 3y
0orow.f64 aw 3y
0sstride.f64 ax 3y
0hmma.col.col.f64 4b 1q
0trm.f64
0un.f64
0up.f64
0uz.f64
0prow.f64
0trm.f64
0un.f64
0up.f64
0uz.f64
0lrow.col.f64
0trm.f64
0un.f64
0up.f64
0uz.f64
0prow.f64
0trm.f64
0un.f64
0up.f64
0uz.f64
0hstore.d.col.f64 ay 3z
0tstride.f64 az 3z
0prow.f64 ay 3z
0tstride.f64 az 3z
05zext.clamp h 1
0awrap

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
void p3 p1
void p3 p1 i32
void p0
void p3
single double
i32 double
i64 double
v2 half i16
struct2 i32 i1 i32
float0 same0
i16 v2 half
bfloat single
half single
i16 single
i32 single
i64 single
i16 v4 single i32
v4 i8 v4 single i32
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
double i64
single i64
double i32 i32
p0 p0 i32
p7 p3 i32
struct2 i32 i1 i32 i32
struct2 i32 i1 i32 i64
i32 i32 i64
i64 p0
void p7 i32
i64 p3 i32
i64 p0 i32
i64 p3
void p3 i32
i32 i64
i1 p0 i64
i1 p3 i32
i1 p3 i64
i1 p3 i32 i32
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
struct4 single single single single i32 i32 i32 i32 i32 i32 i32 i32 single single single single i32 i32 i32 i16 i16 i32 i16 i16
struct2 v2 half v2 half i32 i32 i32 i32 i32 i32 i32 i32 v2 half v2 half i32 i32
i16 i16
i32 i32
i64 i64
i64 i64 i64
i16 i16 i16
bfloat bfloat
v2 bfloat v2 bfloat
void i16
void p1
void p5
i64
single single i32
i64 i64 i64 i64
i16 i16 i16 i16
single single i32 i32
struct2 single i1 single i32 i32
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
i32 i64 i32 i32
i64 i64 i32 i32
struct2 i16 i16 i64 i32 i32
struct2 i32 i32 i64 i32 i32
struct2 i64 i64 i64 i32 i32
struct4 i16 i16 i16 i16 i64 i32 i32
struct4 i32 i32 i32 i32 i64 i32 i32
i16 i64 i32
i32 i64 i32
i64 i64 i32
struct2 i16 i16 i64 i32
struct2 i32 i32 i64 i32
struct2 i64 i64 i64 i32
struct4 i16 i16 i16 i16 i64 i32
struct4 i32 i32 i32 i32 i64 i32
i16 i64 i32 i32 i32
i32 i64 i32 i32 i32
i64 i64 i32 i32 i32
struct2 i16 i16 i64 i32 i32 i32
struct2 i32 i32 i64 i32 i32 i32
struct2 i64 i64 i64 i32 i32 i32
struct4 i16 i16 i16 i16 i64 i32 i32 i32
struct4 i32 i32 i32 i32 i64 i32 i32 i32
void i64 i32 i32 i16
void i64 i32 i32 i32
void i64 i32 i32 i64
void i64 i32 i32 i16 i16
void i64 i32 i32 i32 i32
void i64 i32 i32 i64 i64
void i64 i32 i32 i16 i16 i16 i16
void i64 i32 i32 i32 i32 i32 i32
void i64 i32 i16
void i64 i32 i32
void i64 i32 i64
void i64 i32 i16 i16
void i64 i32 i64 i64
void i64 i32 i16 i16 i16 i16
void i64 i32 i32 i32 i32 i32
void i64 i32 i32 i32 i16
void i64 i32 i32 i32 i64
void i64 i32 i32 i32 i16 i16
void i64 i32 i32 i32 i64 i64
void i64 i32 i32 i32 i16 i16 i16 i16
void i64 i32 i32 i32 i32 i32 i32 i32
void p0 i16
void p3 i16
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
void p6 p6 i64 i32 i1 p6 v4 i32 i32 i32
void p6 p6 i64 i32 i1 p6 v8 i32 i32 i32
void p6 p6 i64 i32 i1 p6 p6 p6 i32 i32
void p6 p6 i64 i32 i1 p6 i64 i32 i32 i32
void p6 p6 i64 i32 i1 p6 i64 v4 i32 i32 i32
void p6 p6 i64 i32 i1 p6 i64 v8 i32 i32 i32
void p6 p6 i64 i32 i1 i32 i32 i32
void p6 p6 i64 i32 i1 v4 i32 i32 i32
void p6 p6 i64 i32 i1 v8 i32 i32 i32
void p6 p6 i64 i32 i1 p6 p6 i32 i32
void p6 p6 i64 i32 i1 i64 i32 i32 i32
void p6 p6 i64 i32 i1 i64 v4 i32 i32 i32
void p6 p6 i64 i32 i1 i64 v8 i32 i32 i32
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
void pointer0 i64
void pointer0 i32 i64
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
i32 i1
void i64
struct8 v2 half v2 half v2 half v2 half v2 half v2 half v2 half v2 half pointer0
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
i32 pointer0 i32
struct8 single single single single single single single single i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 single single single single single single single single
struct8 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32
void pointer0 i32 i32 i32
double pointer0
double pointer0 i32
struct2 double double pointer0
struct2 double double pointer0 i32
void pointer0 double double
void pointer0 double double i32

2o 1
0 1
r 1 g 2
2p 1 j
2q 1
r 1
8 1
3 1
2r 1 e 1 1e 1 1 1 2 2
2r 1 e 1 1e 1 1 2
2r 1 g 1 1 2
2r 1 e 1 1e
2r 1 e 1e 1 1 2
24 1 e 1 1e 1 1 1 1 1 2
24 1 e 1 1e 1 1 1 1 1 1 1 2
24 1 e 1 1e 1 1 1 1 1 1 1 1 1 2
24 1 e 1 1e 1 1 1 1 1 1 2
24 1 e 1 1e 1 1 1 1 1 1 1 1 2
24 1 e 1 1e 1 1 2
24 1 e 1 1e 1 1 1 2
24 1 e 1 1e 1 1 1 1 2
24 1 e 1 1e 1 1 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 1 1 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 1 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 2 2 2s
24 1 e 1 1e 1 1 1 1 1 2 2 2s
24 1 1e 1 1 1 1 1 2
24 1 1e 1 1 1 1 1 1 1 2
24 1 1e 1 1 1 1 1 1 1 1 1 2
24 1 1e 1 1 1 1 1 1 2
24 1 1e 1 1 1 1 1 1 1 1 2
24 1 1e 1 1 2
24 1 1e 1 1 1 2
24 1 1e 1 1 1 1 2
24 1 1e 1e 1 1 1 1 2
24 1 1e 1e 1 1 1 1 1 2
24 1 1e 1e 1 1 1 1 1 1 2
24 1 1e 1e 1 1 2
24 1 1e 1e 1 1 1 2
8 1 2
2p 1 2t 2u
a 1 j 2
2v 1
2w 1
18 1
2p 1 1 2x
0 1 1 2
7 1
0 1 j
0 1 1 1 2
0 5 5
0 5
2y 1 g
2z 1 j
30 1
31 1 p
32 1
2y 1 j
2q 1 j
33 1
33 1 1 1 1 1 1 1 1 1 1 1 1 1 1 34
33 1 1 1 1 1 1 1 1 1 1 1p
33 1 1 1 1 1 1 1 1 1p
33 1 1 1 1 1 1 1 1 1 1 1 1 1 1 35
33 1 1 1 1 1 1 1 1 1 1 1 1 35
33 1 1 1 1 1 1 1 1 1 1 35
33 1 1 1 1 1 1 1 1 1 1 1 1 34
24 1
24 1 2
r 1 g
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
24 1 3g
s 1 p 1 2
22 1
3h 1
3i 1
3j 1
3k 1 p
3k 1 j
3l 1 j
3l 1 j 2
3l 1 j 2 2
r 1 e 1 1 1 1 1p 3m 1p
r 1 e 1 1 1 1 1 1p 1p
r 1 e 1 1 1 1 1 1 3m 1p
r 1 e 1 1 1 1 1o 35 3m 1p
r 1 e 1 1 1 1 1o 1 35 1p
r 1 e 1 1 1 1 1 1p 3m 1p
r 1 e 1 1 1 1 1 1 1p 1p
r 1 e 1 1 1 1 1 1 1 3m 1p
r 1 e 1 1 1 1 1 1o 35 3m 1p
r 1 e 1 1 1 1 1 1o 1 35 1p
r 1 e 1e 1 1 1 1 1p 3m 1p
r 1 e 1e 1 1 1 1 1p 3m 35
r 1 e 1e 1 1 1 1 1 1p 1p
r 1 e 1e 1 1 1 1 1 1p 35
r 1 e 1e 1 1 1 1 1 1 3m 1p
r 1 e 1e 1 1 1 1 1o 35 3m 1p
r 1 e 1e 1 1 1 1 1o 35 3m 35
r 1 e 1e 1 1 1 1 1o 1 35 1p
r 1 e 1e 1 1 1 1 1o 1 35 35
r 1 e 1e 1 1 1 1p 3m 1p
r 1 e 1e 1 1 1 1p 3m 35
r 1 e 1e 1 1 1 1 1p 1p
r 1 e 1e 1 1 1 1 1p 35
r 1 e 1e 1 1 1 1 1 3m 1p
r 1 e 1e 1 1 1 1o 35 3m 1p
r 1 e 1e 1 1 1 1o 35 3m 35
r 1 e 1e 1 1 1 1o 1 35 1p
r 1 e 1e 1 1 1 1o 1 35 35
r 1 e 1 1 1 1 1p 1p 1p
r 1 e 1 1 1 1 1 1p 1p 1p
r 1 e 1 1 1 1 1 1 1p 1p 1p
r 1 e 1e 1 1 1 1 1p 1p 1p
r 1 e 1e 1 1 1 1 1 1p 1p 1p
r 1 e 1e 1 1 1 1p 1p 1p
3n 1
3l 1 j 1 2
3l 1 j 2 1 2
s 1 j 2
s 1 j 1o
s 1 j 35
s 1 j
s 1 j 2s
s 1 j 1p
s 1 j 3o
1g 1
1g 1 2
2z 1 g
3p 1 p`,
"ppc": `00ppc.addex 0 0
07f128.round.to.odd 1 1
07g6s 2 1
0ad 3 1
05ltivec.crypto.vcipher 4 1
0qlast
0kncipher
0rlast
0kpermxor 5 1
0r.be
0lmsumb 6 1
0pd 4 1
0ph 7 1
0pw 8 1
0ksbox 9 1
0lhasigmad a 2
0sw b 2
0cdss c 3
0fall d 3
0et e 3
0fst
0ht
0ft
0clvebx f 4
0fhx g 4
0fwx h 4
0esl f 1
0fr
0ex h 4
0fl
0cmfvscr i 3
0dtvscr j 3
0grbm k 1
0hdm l 1
0hhm m 1
0hqm n 1
0hwm o 1
0cstvebx p 5
0ghx q 5
0gwx r 5
0fx
0gl
0cvabsdub 6 1
0ih 7 1
0iw 8 1
0eddcuq s 1
0iw 8 1
0gecuq t 1
0huqm
0gsbs 6 1
0hhs 7 1
0hws 8 1
0gubs 6 1
0hhs 7 1
0hws 8 1
0evgsb 6 1
0hh 7 1
0hw 8 1
0gub 6 1
0hh 7 1
0hw 8 1
0dbpermd u 1
0iq v 1
0dcfsx w 6
0fuged 4 1
0gx w 6
0elrlb x 1
0grb
0fzdm 4 1
0glsbb y 1
0empbfp z 1
0j.p 10 1
0geqfp z 1
0k.p 10 1
0iub 6 1
0k.p 11 1
0jd 4 1
0k.p 12 1
0jh 7 1
0k.p 13 1
0jq s 1
0k.p 14 1
0jw 8 1
0k.p 15 1
0ggefp z 1
0k.p 10 1
0htfp z 1
0k.p 10 1
0isb 6 1
0k.p 11 1
0jd 4 1
0k.p 12 1
0jh 7 1
0k.p 13 1
0jq s 1
0k.p 14 1
0jw 8 1
0k.p 15 1
0iub 6 1
0k.p 11 1
0jd 4 1
0k.p 12 1
0jh 7 1
0k.p 13 1
0jq s 1
0k.p 14 1
0jw 8 1
0k.p 15 1
0gneb 6 1
0j.p 11 1
0ih 7 1
0j.p 13 1
0iw 8 1
0j.p 15 1
0izb 6 1
0k.p 11 1
0jh 7 1
0k.p 13 1
0jw 8 1
0k.p 15 1
0entmbb 16 6
0id 17 6
0ih 18 6
0iw 19 6
0etsxs 1a 6
0fuxs
0fzdm 4 1
0glsbb y 1
0ddivesd 4 1
0iq s 1
0iw 8 1
0hud 4 1
0iq s 1
0iw 8 1
0dexpandbm 1b 1
0jdm 9 1
0jhm 1c 1
0jqm 1d 1
0jwm 1e 1
0gtefp 1f 1
0ftddvlx 1g 1
0jrx
0hubvlx 1h 1
0krx
0ihvlx 1i 1
0krx
0iwvlx 1j 1
0krx
0gractbm y 1
0kdm 1k 1
0khm 1l 1
0kqm 1m 1
0kwm 1n 1
0gsb2d 1o 1
0jw 1p 1
0hd2q 1q 1
0hh2d 1r 1
0jw 1s 1
0hw2d 1t 1
0dgbbd 1b 1
0enb 1u 6
0dinsblx 1v 1
0hrx
0hvlx 1w 1
0irx
0gd 1x 7
0hlx 1y 1
0hrx
0ghlx 1z 1
0hrx
0hvlx 20 1
0irx
0gw b 7
0hlx b 1
0hrx
0hvlx 21 1
0irx
0dlogefp 1f 1
0dmaddfp 22 1
0fxfp 23 1
0gsb 6 1
0hd 4 1
0hh 7 1
0hw 8 1
0gub 6 1
0hd 4 1
0hh 7 1
0hw 8 1
0ehaddshs 24 8
0fraddshs
0einfp 23 1
0gsb 6 1
0hd 4 1
0hh 7 1
0hw 8 1
0gub 6 1
0hd 4 1
0hh 7 1
0hw 8 1
0eladduhm 24 1
0esumcud 25 1
0hmbm 26 1
0hshm 27 1
0js 27 8
0hubm 26 1
0idm 25 1
0ihm 27 1
0js 27 8
0eulesb 28 1
0id 29 1
0ih 2a 1
0iw 2b 1
0hub 28 1
0id 29 1
0ih 2a 1
0iw 2b 1
0ghsd 4 1
0iw 8 1
0hud 4 1
0iw 8 1
0gosb 28 1
0id 29 1
0ih 2a 1
0iw 2b 1
0hub 28 1
0id 29 1
0ih 2a 1
0iw 2b 1
0dnmsubfp 22 1
0dpdepd 4 1
0eerm 2c 1
0fxtd 4 1
0ekpx 2d 1
0fsdss 2e 8
0hus
0ghss 2f 8
0hus
0gwss 2d 8
0hus
0fudus 2e 8
0ghus 2f 8
0gwus 2d 8
0ertybd 9 1
0iq 1d 1
0iw 1e 1
0drefp 1f 1
0efim
0gn
0gp
0gz
0elb 6 1
0fd 4 1
0gmi 2g 1
0gnm 4 1
0fh 7 1
0fqmi t 1
0gnm s 1
0fw 8 1
0gmi 2h 1
0gnm 8 1
0esqrtefp 1f 1
0dsel 2h 1
0el 8 1
0fb 6 1
0fdbi 2i 7
0fh 7 1
0fo 8 1
0fv 6 1
0fw 8 1
0er
0fab 6 1
0gh 7 1
0gw 8 1
0fb 6 1
0fdbi 2i 7
0fh 7 1
0fo 8 1
0fv 6 1
0fw 8 1
0etribl 1b 1
0j.p 2j 1
0ir 1b 1
0j.p 2j 1
0hhl 1c 1
0j.p 2k 1
0ir 1c 1
0j.p 2k 1
0eubcuq s 1
0iw 8 1
0gecuq t 1
0huqm
0gsbs 6 1
0hhs 7 1
0hws 8 1
0gubs 6 1
0hhs 7 1
0hws 8 1
0fm2sws 8 8
0g4sbs 2l 8
0ihs 2m 8
0hubs 2l 8
0gsws 8 8
0dupkhpx 1s 1
0hsb 2n 1
0ih 1s 1
0iw 1t 1
0glpx 1s 1
0hsb 2n 1
0ih 1s 1
0iw 1t 1
05mo.ldat 2o 9
09wat 2p 9
05tomic.load.i128 2q a
0bstore.i128 2r b
0armw.add.i128 2s c
0fnd.i128
0enand.i128
0eor.i128
0esub.i128
0exchg.i128
0for.i128
04bcdadd 2i 7
0a.p 11 d
07copysign 6 1
07setsign x 6
08ub 2i 7
0a.p 11 d
05permd 3 1
04cbcdtd 2t 1
0ad 2u 1
05dtbcd 2t 1
0ad 2u 1
05fence 2v 3
06uged 3 1
05mpb 2w 1
07eqb 3 1
07rb 2x d
07xchg.i128 2y c
05ntlzdm 3 1
07tzdm
05ompare.exp.eq 2z 1
0ggt
0glt
0guo
06nvert.f128.to.ppcf128 30 1
0cppcf128.to.f128 31 1
04darn 32 e
0832 33 e
08raw 32 e
05cba 34 3
07f 34 f
08l
09p
08ps
07i 34 3
07st
09ps 34 f
07t 34 c
08.with.hint 35 g
08st 34 c
0a.with.hint 35 g
0at 34 c
08t
07z 34 3
08l
05ivde 3 1
09u
07f128.round.to.odd 1 1
07we 2 1
09u
04eieio d 3
05xtract.exp 36 1
0csig 37 1
04fcfid 38 1
07ud
06tid
09z
08w
09z
07udz
08wz
05ence d e
05ixed.addr.ld 2t h
05maf128.round.to.odd 39 1
06sub 3a 1
09s 3b 1
05nabs 38 1
09s 3c 1
06madd 3a 1
0as 3b 1
07sub 3d 1
05re 38 1
07s 3c 1
06sqrte 38 1
0bs 3c 1
05sel 3a 1
08s 3b 1
04get.texasr 32 3
0eu
09fhar
0aiar
04icbt 34 3
05nsert.exp 3e 1
05ospace.eieio d 3
0clwsync
0csync
05sync
04lbarx 3f i
05darx 3g i
05harx 3f i
05oad2r 3f 4
084r
088r 3g 4
05warx 3f i
06sync d 3
04maddhd 3h 1
0au
08ld
06xfe 3i 1
08l 3j 1
08s 3k 1
05ffsl 3l e
06msr 33 1
06spr 3m j
06tbu 33 1
05infe 3i 1
08l 3j 1
08s 3k 1
05ma.assemble.acc 3n 1
08build.dmr 3o 1
08disassemble.acc 3p 1
0kdmr 3q 5
09mmr 3r 1
0asetdmrz 3s 1
0bha2hash 3t 7
0d3hash 3u 6
0axor 3v 1
0bvbf16gerx2 3w 1
0lnn 3x 1
0mp
0lpn
0mp
0cf16gerx2 3w 1
0knn 3x 1
0lp
0kpn
0lp
0ci8gerx4 3w 1
0jpp 3x 1
0jspp
0bxextfdmr256 3y 1
0j512 3z 1
0cinstdmr256 40 1
0j512 41 1
0cshapad 42 k
08pmdmxvbf16gerx2 43 1
0nnn 44 1
0op
0npn
0op
0ef16gerx2 43 1
0mnn 44 1
0np
0mpn
0np
0ei8gerx4 43 1
0lpp 44 1
0lspp
0axvbf16ger2 45 1
0knn 46 1
0lp
0kpn
0lp
0cf16ger2 45 1
0jnn 46 1
0kp
0jpn
0kp
0d32ger 47 1
0inn 48 1
0jp
0ipn
0jp
0d64ger 49 1
0inn 4a 1
0jp
0ipn
0jp
0ci16ger2 45 1
0jpp 46 1
0js 45 1
0kpp 46 1
0d4ger8 45 1
0ipp 46 1
0d8ger4 45 1
0ipp 46 1
0ispp
08xvbf16ger2 4b 1
0inn 4c 1
0jp
0ipn
0jp
0af16ger2 4b 1
0hnn 4c 1
0ip
0hpn
0ip
0b32ger 4b 1
0gnn 4c 1
0hp
0gpn
0hp
0b64ger 4d 1
0gnn 4e 1
0hp
0gpn
0hp
0ai16ger2 4b 1
0hpp 4c 1
0hs 4b 1
0ipp 4c 1
0b4ger8 4b 1
0gpp 4c 1
0b8ger4 4b 1
0gpp 4c 1
0gspp
09xmfacc 4f 1
0btacc
0asetaccz 4g 1
05tfsb0 c j
091
08f 4h j
09i 4i l
06msr c 3
06spr 4j j
05ulf128.round.to.odd 1 1
07hd 3 1
09u
08w 2 1
09u
04national2packed x 6
04pack.longdouble 4k 1
08ed2national 1b 1
0bzoned x 6
05depd 3 1
05extd
05opcntb 4l 1
04readflm 3l e
05ldimi 4m m
06wimi 4n m
07nm 2x 7
04scalar.extract.expq 4o 1
0binsert.exp.qp 4p 1
05et.texasr 4q 3
0eu
09fhar
0aiar
07b 3 1
07flm 38 8
07rnd 4r 8
05qrtf128.round.to.odd 4s 1
05tbcx 4t n
06dcx 4u n
06fiw 4v o
06hcx 4t n
06ore2r 4w p
094r
098r 4x p
06wcx 4t q
05ubf128.round.to.odd 1 1
05ync d 3
04tabort 2t 3
0adc 2x 3
0ci
0awc
0ci
05begin 2t r
05check 33 3
05dw 4y s
05end 2t r
08all 33 3
06st.data.class 4z 6
05rap c 3
08d 4q 3
06echkpt 33 3
08laim 2t 3
07sume 33 3
06uncf128.round.to.odd 50 1
05sr 2t 3
06uspend 33 3
05test 32 3
05w 51 s
04unpack.longdouble 52 1
04vsx.assemble.pair 53 1
08disassemble.pair 54 1
08lxvd2x 55 4
0e.be
0bl 56 4
0cl
0bp 57 4
0crl 58 4
0el
0brl 56 4
0dl
0bw4x h 4
0e.be
08stxvd2x 59 q
0f.be
0cl 5a q
0dl
0cp 5b q
0drl 5c q
0fl
0crl 5a q
0el
0cw4x r q
0f.be
08xsmaxdp 5d 1
0bindp
09vcmpeqdp 5e 1
0h.p 5f 1
0fsp z 1
0h.p 10 1
0dgedp 5e 1
0h.p 5f 1
0fsp z 1
0h.p 10 1
0etdp 5e 1
0h.p 5f 1
0fsp z 1
0h.p 10 1
0bvbf16spn 1b 1
0cdpsp 5g 1
0fxws 5h 1
0euxws
0chpsp 5i 1
0cspbf16 1b 1
0edp 5j 1
0ehp 1f 1
0esxds 5k 1
0euxds
0dxdsp 5l 1
0ewdp 5m 1
0cuxdsp 5l 1
0ewdp 5m 1
0adivdp 5n 1
0dsp 23 1
0aiexpdp 5o 1
0esp 5p 1
0amaxdp 5n 1
0dsp 23 1
0bindp 5n 1
0dsp 23 1
0ardpip 5q 1
0bedp
0csp 1f 1
0blw 8 1
0bspip 1f 1
0cqrtedp 5q 1
0gsp 1f 1
0atdivdp 5r 1
0esp 5s 1
0blsbb 5t 1
0bsqrtdp 5u 1
0fsp 5v 1
0ctdcdp 5w 6
0fsp 1a 6
0axexpdp 5x 1
0esp 5y 1
0bsigdp 5x 1
0esp 5y 1
09xblendvb 5 1
0gd 2g 1
0gh 24 1
0gw 2h 1
0aeval 5z t
0bxtractuw 60 1
0agenpcvbm x 1
0gdm 60 1
0ghm 61 1
0gwm 62 1
0ainsertw 63 1
0aleqv 8 1
0apermx 64 t
04zoned2packed x 6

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
v4 i32 v4 i32 i32 v4 i32
v4 single v4 single v4 single v4 single
v4 single v4 single v4 single
v8 i16 v8 i16 v8 i16 v8 i16
v1 i128 v2 i64 v2 i64 v1 i128
v4 i32 v16 i8 v16 i8 v4 i32
v4 i32 v8 i16 v8 i16 v4 i32
v8 i16 v16 i8 v16 i8
v1 i128 v2 i64 v2 i64
v4 i32 v8 i16 v8 i16
v2 i64 v4 i32 v4 i32
v4 i32 v4 i32 v4 i32 v16 i8
v8 i16 v4 i32 v4 i32
v4 i32 v2 i64 v2 i64
v16 i8 v8 i16 v8 i16
v2 i64 v2 i64 v2 i64 v2 i64
v4 i32 v4 i32 v4 i32 v4 i32
v16 i8 v16 i8 v16 i8 i32
i32 i32 v16 i8
i32 i32 v8 i16
v4 i32 v16 i8 v4 i32
v4 i32 v8 i16 v4 i32
v8 i16 v16 i8
i64 p0 i64 i32
i32 p0 i32 i32
struct2 i64 i64 p0
void i64 i64 p0
struct2 i64 i64 p0 i64 i64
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
void p0 i32
i32 double
i64 double
double double
quad quad quad quad
double double double double
single single single single
single single
float0 same0 same0 same0
double double i64
i32 p0
i64 p0
i64 i64 i64 i64
ppcQuad ppcQuad ppcQuad ppcQuad ...
double double double double ...
single single single single ...
double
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
void i32 double
void i32 i32
void i32 int0
ppcQuad double double
int0 int1
i64 i64 i64 i32 i64
i32 i32 i32 i32 i32
i64 quad
quad quad i64
void i64
double i32
quad quad
i32 p0 i32
i32 p0 i64
void p0 double
void i32 p0
void i64 p0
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
3 1 1 2 2
8 1
4 1
s 1
3 1 1 2
3 1 1 1 2
a 1
r 1 1 1 2
h 1 j
2m 1 1 1 j
f 1 j
3 1 2
3q 1
f 1
f 1 j 2
6 1 2
h 1
a 1 2
3 1 1 1 2 2 2
a 1 2 2
3 1 1 1 2 2
3r 1
w 1
19 1
2m 1
8 1 2
8 1 1 1 2
3 1 1 1 1 2`,
"r600": `00r600.cube 0 0
05ddx 1 1
07y
06ot4 2 0
05group.barrier 3 2
05implicitarg.ptr 4 3
05kill 5 4
05rat.store.typed 6 4
06ead.global.size.x 7 3
0my
0mz
0alocal.size.x
0ly
0lz
0angroups.x
0iy
0iz
0atgid.x
0fy
0fz
0bidig.x 7 5
0gy
0gz
07cipsqrt.clamped 8 0
0fieee
05store.stream.output 9 4
0cwizzle a 6
05tex 1 1
08c
06xb
08c
07f b 1
07l 1 1
08c
07q b 1

v4 single v4 single
v4 single v4 single i32 i32 i32 i32 i32 i32 i32 i32 i32
single v4 single v4 single
void
p7
void single
void v4 i32 v4 i32 i32
i32
float0 same0
void v4 single i32 i32 i32
void v4 single i32 i32
v4 i32 v4 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32

0 1
3 1
3s 1
0 5
a 1
0 2i
1r 1`,
"riscv": `00riscv.aes32dsi 0 0
0dmi
0besi
0dmi
0964ds 1 1
0dm
0bes
0dm
0bim 2 1
0bks1i 3 2
0d2 1 1
06brev8 4 1
06clmul 5 1
0bh
0br
07v.alu.addN 0 1
0gRN
0guN
0hRN
0dclip 6 1
0hu
0dsubN 0 1
0gRN
0guN
0hRN
09bitmanip.bclr 6 1
0jitrev 0 3
0jset 6 1
0iclb 7 1
0iextract 6 1
0pu
0iinsert 0 1
09elw.elw 8 4
09mac.mac 0 5
0ghhsN 9 6
0jRN
0iuN
0jRN
0gsN
0hRN
0guN
0hRN
0esu 0 5
0eulhhsN 0 7
0jRN
0iuN
0jRN
0gsN
0hRN
0guN
0hRN
06masked.atomicrmw.add a 8
0nmax b 9
0oin
0nnand a 8
0nsub
0numax
0pin
0nxchg
0dcmpxchg b 9
07ips.ehb c a
0bihb
0bpause
07opr 5 2
0ar d 0
06nds.ffb 5 b
0cmism
0czmism
0blmism
0avd4dots e c
0h.mask f d
0hu e c
0i.mask f d
0gu e c
0h.mask f d
0bfncvt.bf16.s g e
0cpmadb h f
0h.mask i g
0gt h f
0h.mask i g
0cwcvt.s.bf16 j h
0bln k i
0d.mask l j
0du k i
0e.mask l j
06orc.b 4 1
06pause c k
06seg2.load.mask m l
0bstore.mask n m
093.load.mask o l
0bstore.mask p n
094.load.mask q l
0bstore.mask r o
095.load.mask s l
0bstore.mask t p
096.load.mask u l
0bstore.mask v q
097.load.mask w l
0bstore.mask x r
098.load.mask y l
0bstore.mask z s
07f.mm.e4m3.e4m3 10 t
0i5m2
0d5m2.e4m3
0i5m2
0cf.f
0cs.s 11 t
0eu
0cu.s
0eu
09vc.fv.se 12 u
0ev.se 13 v
0ew.se
0ci.se 14 w
0dv.se 12 x
0ev.se 13 y
0ew.se
0cv.fv 15 z
0g.se 15 v
0gv 16 z
0h.se 16 v
0gw 16 z
0h.se 16 v
0ei 17 10
0f.se 17 11
0fv 15 12
0g.se 15 13
0gv 16 14
0h.se 16 y
0gw 16 14
0h.se 16 y
0evv 15 z
0g.se 15 v
0gv 16 z
0h.se 16 v
0gw 16 z
0h.se 16 v
0ex 17 15
0f.se 17 u
0fv 15 z
0g.se 15 v
0gv 16 z
0h.se 16 v
0gw 16 z
0h.se 16 v
0dv.se 12 u
0ev.se 13 v
0ew.se
0cx.se 14 16
0dv.se 12 u
0ev.se 13 v
0ew.se
0afexp 18 h
0e.mask 19 c
0ea 18 h
0f.mask 19 c
0bnrclip.x.f.qf 1a f
0o.mask 1b g
0ju.f.qf 1a f
0p.mask 1b g
0bwmacc.4x4x4 1c c
0alte16 1d 17
0d32
0d64
0d8
0aqmacc.2x8x2 1c c
0g4x8x4
0fsu.2x8x2
0i4x8x4
0fu.2x8x2
0h4x8x4
0gs.2x8x2
0i4x8x4
0asettk d 18
0em
0ent
0bte16 1d 19
0d32
0d64
0d8
0atdiscard c k
0bmv.t.v 1e k
0ev.t 1f k
0bzero.t 1g 1a
07ha256sig0 7 1
0f1
0dum0
0f1
09512sig0 2 1
0gh 6 1
0gl
0f1 2 1
0gh 6 1
0gl
0dum0 2 1
0gr 6 1
0f1 2 1
0gr 6 1
07m3p0 7 1
0a1
084ed 0 0
09ks
07seg2.load.mask 1h l
0cstore.mask 1i m
0a3.load.mask 1j l
0cstore.mask 1k n
0a4.load.mask 1l l
0cstore.mask 1m o
0a5.load.mask 1n l
0cstore.mask 1o p
0a6.load.mask 1p l
0cstore.mask 1q q
0a7.load.mask 1r l
0cstore.mask 1s r
0a8.load.mask 1t l
0cstore.mask 1u s
06th.vmaqa e c
0e.mask 1v d
0esu e c
0g.mask 1v d
0eu e c
0f.mask 1v d
0fs e c
0g.mask 1v d
07uple.extract 1w 2
0cinsert 1x 0
06unzip 4 1
06vaadd h f
0b.mask i g
0bu h f
0c.mask i g
08dc 1y h
09d 1z h
0a.mask 20 d
08esdf.vs g f
0ev 21 f
0bm.vs g f
0ev 21 f
0aef.vs g f
0ev 21 f
0bm.vs g f
0ev 21 f
0akf1 1z e
0c2 h 1b
0az.vs g f
08nd 1z h
0a.mask 20 d
0an 1z h
0b.mask 20 d
08sub h f
0b.mask i g
0bu h f
0c.mask i g
07brev 18 h
0b.mask 19 c
0b8 18 h
0c.mask 19 c
07clmul 1z h
0c.mask 20 d
0ch 1z h
0d.mask 20 d
09z 18 h
0a.mask 19 c
08ompress 22 h
08pop 23 h
0b.mask 24 h
0bv 18 h
0c.mask 19 c
08tz 18 h
0a.mask 19 c
07div 1z h
0a.mask 20 d
0au 1z h
0b.mask 20 d
07fadd h f
0b.mask i g
08class 25 h
0d.mask 26 c
09vt.f.x.v g e
0h.mask 27 1c
0fu.v g e
0i.mask 27 1c
0crtz.x.f.v j h
0l.mask 28 c
0hu.f.v j h
0m.mask 28 c
0cx.f.v g e
0h.mask 27 1c
0du.f.v g e
0i.mask 27 1c
08div h f
0b.mask i g
08irst 23 h
0c.mask 24 h
08macc 29 1c
0c.mask 2a g
0add 29 1c
0c.mask 2a g
0ax 1z h
0b.mask 20 d
09erge 1y h
09in 1z h
0b.mask 20 d
09sac 29 1c
0c.mask 2a g
0aub 29 1c
0c.mask 2a g
09ul h f
0b.mask i g
09v.f.s 2b h
0bs.f 2c h
0bv.f
08ncvt.f.f.q g e
0i.alt
0m.mask 27 1c
0jmask
0hw g e
0i.alt
0m.mask 27 1c
0jmask
0fx.w g e
0i.mask 27 1c
0gu.w g e
0j.mask 27 1c
0drod.f.f.w j h
0m.mask 28 c
0etz.x.f.w j h
0m.mask 28 c
0iu.f.w j h
0n.mask 28 c
0dsat.f.f.q g e
0m.alt
0q.mask 27 1c
0nmask
0lw g e
0m.alt
0q.mask 27 1c
0nmask
0dx.f.w g e
0i.mask 27 1c
0eu.f.w g e
0j.mask 27 1c
0cbf16.f.f.w g e
0m.mask 27 1c
09macc 29 1c
0d.mask 2a g
0bdd 29 1c
0d.mask 2a g
0asac 29 1c
0d.mask 2a g
0bub 29 1c
0d.mask 2a g
08rdiv h f
0c.mask i g
09ec7 21 e
0c.mask 2d 1c
0admax 2e h
0e.mask 2f h
0cin 2e h
0e.mask 2f h
0bosum 2g f
0f.mask 2h c
0busum 2g f
0f.mask 2h c
09sqrt7 18 h
0e.mask 19 c
0aub h f
0c.mask i g
08sgnj 1z h
0c.mask 20 d
0cn 1z h
0d.mask 20 d
0cx 1z h
0d.mask 20 d
09lide1down 1z h
0i.mask 20 d
0eup 1z h
0g.mask 20 d
09qrt 21 e
0c.mask 2d 1c
09ub h f
0b.mask i g
08wadd 2i f
0c.mask 2j g
0dw h f
0e.mask i g
09cvt.f.f.v j h
0i.alt
0m.mask 28 c
0jmask
0fx.v j h
0i.mask 28 c
0gu.v j h
0j.mask 28 c
0drtz.x.f.v j h
0m.mask 28 c
0iu.f.v j h
0n.mask 28 c
0dx.f.v g e
0i.mask 27 1c
0eu.f.v g e
0j.mask 27 1c
0cbf16.f.f.v j h
0m.mask 28 c
09macc 2k 1c
0d.mask 2l g
0dbf16 2k 1c
0h.mask 2l g
0asac 2k 1c
0d.mask 2l g
0aul 2i f
0c.mask 2j g
09nmacc 2k 1c
0e.mask 2l g
0bsac 2k 1c
0e.mask 2l g
09redosum 2g f
0g.mask 2h c
0cusum 2g f
0g.mask 2h c
09sub 2i f
0c.mask 2j g
0dw h f
0e.mask i g
07ghsh h c
08mul.vv 21 f
07id 2m h
09.mask 2n f
08ota 2o h
0b.mask 2p c
07le k i
09.mask l j
09ff 2q 17
0b.mask 2r 1d
08m 2s 1e
08oxei 2t 1f
0c.mask 2u 1g
0aseg2 2v 1h
0e.mask 2w 1i
0d3 2v 1h
0e.mask 2w 1i
0d4 2v 1h
0e.mask 2w 1i
0d5 2v 1h
0e.mask 2w 1i
0d6 2v 1h
0e.mask 2w 1i
0d7 2v 1h
0e.mask 2w 1i
0d8 2v 1h
0e.mask 2w 1i
08se 2x 1f
0a.mask 2y 1g
0ag2 2z 1j
0c.mask 30 1k
0cff 31 1l
0e.mask 32 1m
0b3 2z 1j
0c.mask 30 1k
0cff 31 1l
0e.mask 32 1m
0b4 2z 1j
0c.mask 30 1k
0cff 31 1l
0e.mask 32 1m
0b5 2z 1j
0c.mask 30 1k
0cff 31 1l
0e.mask 32 1m
0b6 2z 1j
0c.mask 30 1k
0cff 31 1l
0e.mask 32 1m
0b7 2z 1j
0c.mask 30 1k
0cff 31 1l
0e.mask 32 1m
0b8 2z 1j
0c.mask 30 1k
0cff 31 1l
0e.mask 32 1m
09seg2 33 1h
0d.mask 34 1i
0c3 33 1h
0d.mask 34 1i
0c4 33 1h
0d.mask 34 1i
0c5 33 1h
0d.mask 34 1i
0c6 33 1h
0d.mask 34 1i
0c7 33 1h
0d.mask 34 1i
0c8 33 1h
0d.mask 34 1i
08uxei 2t 1f
0c.mask 2u 1g
0aseg2 2v 1h
0e.mask 2w 1i
0d3 2v 1h
0e.mask 2w 1i
0d4 2v 1h
0e.mask 2w 1i
0d5 2v 1h
0e.mask 2w 1i
0d6 2v 1h
0e.mask 2w 1i
0d7 2v 1h
0e.mask 2w 1i
0d8 2v 1h
0e.mask 2w 1i
07macc 35 c
0b.mask 36 d
09dc 37 h
0b.carry.in 38 h
0ad 35 c
0b.mask 36 d
09nd 18 h
0bn
09x 1z h
0a.mask 20 d
0au 1z h
0b.mask 20 d
08clr 39 h
08erge 1y h
08feq 37 h
0b.mask 3a h
09ge 37 h
0b.mask 3a h
0at 37 h
0b.mask 3a h
09le 37 h
0b.mask 3a h
0at 37 h
0b.mask 3a h
09ne 37 h
0b.mask 3a h
08in 1z h
0a.mask 20 d
0au 1z h
0b.mask 20 d
08nand 18 h
09or
08or
0an
08sbc 37 h
0b.borrow.in 38 h
0af 2m h
0b.mask 3b h
09eq 37 h
0b.mask 3a h
0at 39 h
09ge 37 h
0b.mask 3a h
0bu 37 h
0c.mask 3a h
0at 37 h
0b.mask 3a h
0bu 37 h
0c.mask 3a h
09if 2m h
0b.mask 3b h
09le 37 h
0b.mask 3a h
0bu 37 h
0c.mask 3a h
0at 37 h
0b.mask 3a h
0bu 37 h
0c.mask 3a h
09ne 37 h
0b.mask 3a h
09of 2m h
0b.mask 3b h
08ul 1z h
0a.mask 20 d
0ah 1z h
0b.mask 20 d
0bsu 1z h
0d.mask 20 d
0bu 1z h
0c.mask 20 d
08v.s.x 3c h
0av.v 18 h
0cx 3c h
0ax.s 3d h
08xnor 18 h
09or
07nclip 2i f
0c.mask 2j g
0cu 2i f
0d.mask 2j g
08msac 35 c
0c.mask 36 d
0aub 35 c
0c.mask 36 d
08sra 3e h
0b.mask 3f d
0al 3e h
0b.mask 3f d
07or 1z h
09.mask 20 d
07qdot 2i c
0b.mask 3f d
0bsu 2i c
0d.mask 3f d
0bu 2i c
0c.mask 3f d
0cs 3g c
0d.mask 3h d
07redand 2e h
0d.mask 2f h
0amax 2e h
0d.mask 2f h
0du 2e h
0e.mask 2f h
0bin 2e h
0d.mask 2f h
0du 2e h
0e.mask 2f h
0aor 2e h
0c.mask 2f h
0asum 2e h
0d.mask 2f h
0axor 2e h
0d.mask 2f h
09m 1z h
0a.mask 20 d
0au 1z h
0b.mask 20 d
09v8 18 h
0b.mask 19 c
08gather.vv 3i h
0h.mask 3j d
0gx 21 h
0h.mask 3k d
0eei16.vv 3l h
0l.mask 3m d
08ol 1z h
0a.mask 20 d
09r 1z h
0a.mask 20 d
08sub 1z h
0b.mask 20 d
07sadd 1z h
0b.mask 20 d
0bu 1z h
0c.mask 20 d
08bc 1y h
08e 3n 1n
09.mask 3o 1n
09tvli d 18
0dmax 5 1o
09xt j h
0b.mask 3p c
08ha2ch h c
0cl
0bms
08lide1down 1z h
0h.mask 20 d
0dup 1z h
0f.mask 20 d
0cdown 3q c
0g.mask 3k d
0cup 3q c
0e.mask 3k d
09l 1z h
0a.mask 20 d
08m 3n 1n
093c h 1b
0ame 1z h
094k 1z e
0ar.vs g f
0dv 21 f
09ul h f
0b.mask i g
08oxei 3r 19
0c.mask 3s 19
0aseg2 3t 1p
0e.mask 3u 1q
0d3 3t 1p
0e.mask 3u 1q
0d4 3t 1p
0e.mask 3u 1q
0d5 3t 1p
0e.mask 3u 1q
0d6 3t 1p
0e.mask 3u 1q
0d7 3t 1p
0e.mask 3u 1q
0d8 3t 1p
0e.mask 3u 1q
08ra 1z h
0a.mask 20 d
09l 1z h
0a.mask 20 d
08se 3v 19
0a.mask 3w 19
0ag2 3x 1r
0c.mask 3t 1s
0b3 3x 1r
0c.mask 3t 1s
0b4 3x 1r
0c.mask 3t 1s
0b5 3x 1r
0c.mask 3t 1s
0b6 3x 1r
0c.mask 3t 1s
0b7 3x 1r
0c.mask 3t 1s
0b8 3x 1r
0c.mask 3t 1s
09ra h f
0b.mask i g
0al h f
0b.mask i g
09seg2 3y 1p
0d.mask 3z 1q
0c3 3y 1p
0d.mask 3z 1q
0c4 3y 1p
0d.mask 3z 1q
0c5 3y 1p
0d.mask 3z 1q
0c6 3y 1p
0d.mask 3z 1q
0c7 3y 1p
0d.mask 3z 1q
0c8 3y 1p
0d.mask 3z 1q
09ub 1z h
0b.mask 20 d
0bu 1z h
0c.mask 20 d
08ub 1z h
0a.mask 20 d
09xei 3r 19
0c.mask 3s 19
0aseg2 3t 1p
0e.mask 3u 1q
0d3 3t 1p
0e.mask 3u 1q
0d4 3t 1p
0e.mask 3u 1q
0d5 3t 1p
0e.mask 3u 1q
0d6 3t 1p
0e.mask 3u 1q
0d7 3t 1p
0e.mask 3u 1q
0d8 3t 1p
0e.mask 3u 1q
07wadd 3e h
0b.mask 3f d
0cw 1z h
0d.mask 20 d
0bu 3e h
0c.mask 3f d
0dw 1z h
0e.mask 20 d
08macc e c
0c.mask f d
0csu e c
0e.mask f d
0cu e c
0d.mask f d
0ds e c
0e.mask f d
09ul 3e h
0b.mask 3f d
0bsu 3e h
0d.mask 3f d
0bu 3e h
0c.mask 3f d
08redsum 2e h
0e.mask 2f h
0eu 2e h
0f.mask 2f h
08sll 3e h
0b.mask 3f d
09ub 3e h
0b.mask 3f d
0cw 1z h
0d.mask 20 d
0bu 3e h
0c.mask 3f d
0dw 1z h
0e.mask 20 d
07xor 1z h
0a.mask 20 d
07zext j h
0b.mask 3p c
06xperm4 5 1
0b8
06zip 4 1

i32 i32 i32 i32
i64 i64 i64
i64 i64
i64 i64 i32
int0 same0
int0 same0 same0
i32 i32 i32
i32 i32
i32 p0
i32 i32 i32 i32 i32
int0 pointer1 same0 same0 same0
int0 pointer1 same0 same0 same0 same0
void
int0 same0 same0 same0
vector0 same0 any1 vector2 int3 same3
vector0 same0 any1 vector2 shape0 i1 int3 same3
vector0 same0 vector1 int2 same2
vector0 same0 same0 any1 int2 same2
vector0 same0 same0 any1 shape0 i1 int2 same2 same2
vector0 same0 vector1 int2
vector0 same0 pointer1 int2
vector0 same0 pointer1 shape0 i1 int2 same2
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
vector0 int1 vector2 any3 int4
vector0 int1 vector2 vector3 any4 int5
vector0 int1 same1 any2 int3
vector0 same0 same0 int1
vector0 same0 same0 shape0 i1 int1 same1
vector0 same0 float1 element1 int2 same2
vector0 same0 float1 element1 shape0 i1 int2 same2 same2
vector0 same0 vector1 vector2 int3 same3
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
vector0 same0 same0 int1 same1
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
vector0 same0 same0 shape0 i1 int1 same1 same1
vector0 same0 vector1 same0 int2
vector0 same0 vector1 same0 shape1 i1 int2
vector0 same0 vector1 same0 int2 same2
vector0 same0 vector1 same0 shape1 i1 int2 same2
vector0 same0 vector1 any2 int3 same3
vector0 same0 vector1 any2 shape0 i1 int3 same3 same3
vector0 same0 any1 vector2 int3 same3 same3
vector0 same0 any1 vector2 shape0 i1 int3 same3 same3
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
vector0 same0 vector1 int2 int3 same3
vector0 same0 vector1 int2 shape0 i1 int3 same3
vector0 same0 same0 bits0 int1
vector0 same0 same0 bits0 shape0 i1 int1 same1
vector0 same0 same0 int1 shape0 i1 same1 same1
vector0 same0 same0 shape0 i16 int1
vector0 same0 same0 shape0 i16 shape0 i1 int1 same1
void vector0 pointer1 int2
void vector0 pointer1 shape0 i1 int2
vector0 same0 vector1 shape1 i1 int2 same2
vector0 same0 same0 int1 same1 same1
void vector0 pointer1 int2 int3
void vector0 pointer1 vector2 shape0 i1 int3
void any0 pointer1 vector2 int3 same3
void any0 pointer1 vector2 vector3 int4 same4
void vector0 pointer1 int2 same2
void vector0 pointer1 int2 shape0 i1 same2
void any0 pointer1 int2 same2
void any0 pointer1 int2 same2 same2
void any0 pointer1 int2 vector3 same2 same2

0 1 1 1 2
0 1
0 1 1 2
0 1 1 2 2
h 1
3t 1
3t 1 1 1 1 2
3t 1 1 1 2
f 1 j 1 1 2
f 1 j 1 1 1 2
8 1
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
w 1 1 1 1 j
w 1 1 1 1 1 j
w 1 1 1 1 1 1 j
w 1 1 1 1 1 1 1 j
w 1 1 1 1 1 1 1 1 j
w 1 1 1 1 1 1 1 1 1 j
a 1 2 1 1 1 1 1 2
8 1 2 2
8 1 2
8 1 2 2 2 2 2 2
8 1 2 2 1 2
8 1 2 1 1 2
d 1 2
d 1 2 2 2
8 1 2 2 2
d 1 2 1 2
8 1 2 1 2
d 1 2 1 1 2
d 1 2 2
8 1 2 2 2 1 2 2
a 1 1 j
3 1 1 2 2
w 1 1 j
a 1 2 1 1 2 2
3 1 1 1 2 1 2
3 1 1 1 1 2 1 2
a 1 1 j 1 1 2
4 1 j
v 1 1 j
v 1 1 j 1 1 1 2
v 1 1 j 1 1 2
v 1 1 j 1 1 1 2 2
4 1 1 j 1 2
4 1 1 j 1 1 2 2
a 1 1 j 1 2
a 1 1 j 1 1 2 2
s 1 1 j
3 1 2 2
w 1 1 j 1 1 2
w 1 1 j 1 1 1 2
s 1 1 j 1 2
s 1 1 j 1 1 2`,
"s390": `00s390.bdepg 0 0
06extg
05efpc 1 1
06tnd 1 0
05lcbb 2 2
05ntstg 3 3
05ppa.txassist 4 1
05sfpc
05tabort 5 4
06begin 2 5
0b.nofloat
0bc 6 5
06dc 7 0
06end 1 1
05vaccb 8 0
09cq 9 0
09f a 0
09g b 0
09h c 0
09q d 0
08q 9 0
07q d 0
07vgb 8 0
09f a 0
09g b 0
09h c 0
09lb 8 0
0af a 0
0ag b 0
0ah c 0
0aq d 0
09q
06bperm e 0
06ceqbs f 0
09fs g 0
09gs h 0
09hs i 0
09qs j 0
07fn k 2
07hbs f 0
08fs g 0
08gs h 0
08hs i 0
08lbs f 0
09fs g 0
09gs h 0
09hs i 0
09qs j 0
08qs
07ksm a 0
07lfnhs l 2
0als
07nf k 2
07rnfs m 6
06erimb n 7
0af o 7
0ag p 7
0ah q 7
07val n 7
06faeb r 6
0as s 6
09f t 6
0as u 6
09h v 6
0as w 6
09zb r 6
0bs s 6
0af t 6
0bs u 6
0ah v 6
0bs w 6
07cedbs x 0
09sbs y 0
08hdbs x 0
09edbs
0asbs y 0
09sbs
07eeb 8 0
0as f 0
09f a 0
0as g 0
09h c 0
0as i 0
09zb 8 0
0bs f 0
0af a 0
0bs g 0
0ah c 0
0bs i 0
08neb 8 0
0bs f 0
0af a 0
0bs g 0
0ah c 0
0bs i 0
0azb 8 0
0cs f 0
0bf a 0
0cs g 0
0bh c 0
0cs i 0
07idb z 8
08sb 10 8
07maxdb 11 6
0asb 12 6
08indb 11 6
0asb 12 6
07tcidb 13 2
0asb 14 2
06gemb 15 0
09f 16 0
09g 17 0
09h 18 0
09q 19 0
07fmab 1a 0
0af 1b 0
0ag 1c 0
0ah 1d 0
09b 1e 0
09f 1f 0
09g 1g 0
09h 1h 0
06istrb 1i 0
0bs 1j 0
0af 1k 0
0bs 1l 0
0ah 1m 0
0bs 1n 0
06lbb 1o 9
07l 1p a
07rl
06maeb 1a 0
09f 1b 0
09g 1c 0
09h 1d 0
08hb 1q 0
09f 1r 0
09g 1s 0
09h 1t 0
09q 9 0
08leb 1a 0
0af 1b 0
0ag 1c 0
0ah 1d 0
09hb 1q 0
0af 1r 0
0ag 1s 0
0ah 1t 0
0aq 9 0
09ob 1a 0
0af 1b 0
0ag 1c 0
0ah 1d 0
08ob 1a 0
09f 1b 0
09g 1c 0
09h 1d 0
07eb 1e 0
08f 1f 0
08g 1g 0
08h 1h 0
07hb 8 0
08f a 0
08g b 0
08h c 0
08q d 0
07leb 1e 0
09f 1f 0
09g 1g 0
09h 1h 0
08hb 8 0
09f a 0
09g b 0
09h c 0
09q d 0
08ob 1e 0
09f 1f 0
09g 1g 0
09h 1h 0
07ob 1e 0
08f 1f 0
08g 1g 0
08h 1h 0
07slg 1u 7
06pdi 1v 6
07erm 1q 0
07klsf 1w 0
0bs 1x 0
0ag 1y 0
0bs 1z 0
0ah 20 0
0bs 21 0
08sf 1w 0
0as 1x 0
09g 1y 0
0as 1z 0
09h 20 0
0as 21 0
06sbcbiq 9 0
08iq
07cbib 8 0
0af a 0
0ag b 0
0ah c 0
0aq d 0
07l 8 0
08b
08d r 6
09b
07q d 0
07ra 8 0
09b
08d r 6
08l 8 0
09b
07tl 22 3
08rcb n 7
0bs 23 7
0af o 7
0bs 24 7
0ah q 7
0bs 25 7
0azb n 7
0cs 23 7
0bf o 7
0cs 24 7
0bh q 7
0cs 25 7
09l 22 3
09sb 26 0
0af 27 0
0ah 28 0
0azb 26 0
0bf 27 0
0bh 28 0
07umb 29 0
09gf 1f 0
0ah 2a 0
09h 1h 0
09qf 2b 0
0ag 1g 0
06tm 2c 0
06uphb 18 0
09f 2d 0
09g 2e 0
09h 2f 0
08lb 18 0
09f 2d 0
09g 2e 0
09hb 18 0
0af 2d 0
0ag 2e 0
0ah 2f 0
0aw
09lb 18 0
0af 2d 0
0ag 2e 0
0ah 2f 0

i64 i64 i64
i32
i32 p0 i32
void i64 p0
void i32
void i64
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
d 1 1 2
2m 1
3u 1
3v 1
d 1 1 1 2
d 1 1 1 1 2
d 1 1 2 2
4 1 1 2
4 1`,
"spv": `00spv.all 0 0
07oca 1 1
0a.array 2 2
05ny 0 0
05ssign.aliasing.decoration 3 2
0bdecoration 4 3
0bfpmaxerror.decoration
0bname
0bptr.type 5 4
0btype 4 3
07ume 6 3
04bitcast 7 3
04cmpxchg 8 3
05onst.composite 9 3
05ross a 0
04ddx b 0
07.coarse
08fine
06y
07.coarse
08fine
05egrees c 0
05iscard d 5
07tance e 0
05ot4add.i8packed f 0
0cu8packed
04expect g 3
06tractelt h 3
0bv i 3
04faceforward j 0
05dot k 0
05irstbitlow l 0
0cshigh
0cuhigh
05lattened.thread.id.in.group m 6
05rac c 0
05width b 0
04generic.cast.to.ptr.explicit n 7
06p o 1
05lobal.offset p 6
0bsize
05roup.id
0amemory.barrier.with.group.sync d 8
04init.global q 3
06line.asm r 3
06sertelt s 3
0av t 3
05sinf u 0
06nan
04length v 0
06rp j 0
05ifetime.end w 9
0dstart
05oad x a
06op.merge y 3
04nclamp z 0
05ormalize c 0
05um.subgroups m b
08workgroups p 6
04ptrcast 10 4
05ushconstant.getpointer 11 0
04radians c 0
05eflect 12 0
07ract 13 0
06source.counterhandlefrombinding 14 0
0uimplicitbinding
0dgetdimensions.x 15 c
0gpointer 16 0
0dhandlefrombinding 17 0
0nimplicitbinding
0dload.typedbuffer 18 5
0dnonuniformindex 19 0
0dstore.typedbuffer 1a 5
0dupdatecounter 1b d
05sqrt c 0
04saturate b 0
05clamp 1c 0
05dot 1d 0
05election.merge 1e 2
05ign 1f 0
05moothstep j 0
05tep 1g 0
06ore 1h e
05ubgroup.id m b
0dlocal.invocation.id
0dmax.size
0dsize
05witch 1i 3
04thread.id p 6
0d.in.group
05rack.constant 1j 3
04uclamp 1c 0
05dot 1d 0
05ndef m 3
06packhalf2x16 1k 0
06reachable d 3
08f.global 1l 3
04value.md 1m 3
04wave.active.countbits 1n f
0all 1o f
0any
09ballot 1p f
09get.lane.count m 8
09is.first.lane 1q 8
09readlane 1r f
0bduce.max 1s f
0hin
0gsum
0gumax
0iin
05orkgroup.size p 6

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
float0 i32
void any0
void metadata
i32 i1
i1 i1
v4 i32 i1
i1
any0 same0 i32
any0 same0

3 1
8 1 2
8 1 1 2
8 1
8 1 1 1 2
a 1
2k 1
3 5
24 1
3w 1 2 j
8 1 1 2 2
2k 5
v 1
13 1
8 1 1 1 2 2
m 1`,
"ve": `00ve.vl.andm.MMM 0 0
0bmmm 1 0
06eqvm.MMM 0 0
0bmmm 1 0
07xtract.vm512l 2 0
0ju
06fencec.s 3 1
0bi 4 1
0bm.s 3 1
07idcr.sss 5 1
06insert.vm512l 6 0
0iu
06lcr.sss 7 0
07sv.vvss 8 0
07vm.MMss 9 0
0ammss a 0
08sd.svs b 0
09l.svs c 0
09s.svs d 0
07zvm.sml e 0
06negm.MM f 0
0bmm g 0
07ndm.MMM 0 0
0bmmm 1 0
06orm.MMM 0 0
0ammm 1 0
06pack.f32a h 2
0ep i 2
07cvm.sml e 0
07fchv.ssl j 3
0bnc.ssl
07vadds.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
0bu.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
09nd.vsvMvl k 0
0fl l 0
0fvl m 0
0dvvMvl n 0
0fl o 0
0fvl p 0
08brd.vsMvl q 0
0el r 0
0evl l 0
0av.vvMvl s 0
0el t 0
0evl o 0
0blo.vvl t 0
0gmvl u 0
0gvl o 0
0bup.vvl t 0
0gmvl u 0
0gvl o 0
08cmps.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
0bu.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
09vtsw.vvl t 0
0gvl o 0
0bws.vvMvl s 0
0gl t 0
0gvl o 0
0drz.vvMvl s 0
0il t 0
0ivl o 0
08eqv.vsvMvl k 0
0fl l 0
0fvl m 0
0dvvMvl n 0
0fl o 0
0fvl p 0
08fadd.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
09cmp.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
09mad.vsvvMvl v 0
0hl m 0
0hvl w 0
0evsvMvl x 0
0hl y 0
0hvl z 0
0fvvMvl 10 0
0hl p 0
0hvl 11 0
0bx.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
0ain.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
0akaf.Ml 12 0
0ct.Ml
0bseq.MvMl 13 0
0hl 14 0
0enan.MvMl 13 0
0kl 14 0
0cge.MvMl 13 0
0hl 14 0
0enan.MvMl 13 0
0kl 14 0
0dt.MvMl 13 0
0hl 14 0
0enan.MvMl 13 0
0kl 14 0
0cle.MvMl 13 0
0hl 14 0
0enan.MvMl 13 0
0kl 14 0
0doeq.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ege.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ft.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ele.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ft.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0enan.mvl 15 0
0kml 16 0
0fe.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0fum.mvl 15 0
0kml 16 0
0dt.MvMl 13 0
0hl 14 0
0enan.MvMl 13 0
0kl 14 0
0cnan.MvMl 13 0
0il 14 0
0de.MvMl 13 0
0hl 14 0
0enan.MvMl 13 0
0kl 14 0
0dum.MvMl 13 0
0il 14 0
0cupeq.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ege.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ft.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ele.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ft.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0enan.mvl 15 0
0kml 16 0
0fe.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0fum.mvl 15 0
0kml 16 0
0bweq.MvMl 13 0
0hl 14 0
0enan.MvMl 13 0
0kl 14 0
0cge.MvMl 13 0
0hl 14 0
0enan.MvMl 13 0
0kl 14 0
0dt.MvMl 13 0
0hl 14 0
0enan.MvMl 13 0
0kl 14 0
0cle.MvMl 13 0
0hl 14 0
0enan.MvMl 13 0
0kl 14 0
0doeq.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ege.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ft.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ele.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ft.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0enan.mvl 15 0
0kml 16 0
0fe.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0fum.mvl 15 0
0kml 16 0
0dt.MvMl 13 0
0hl 14 0
0enan.MvMl 13 0
0kl 14 0
0cnan.MvMl 13 0
0il 14 0
0de.MvMl 13 0
0hl 14 0
0enan.MvMl 13 0
0kl 14 0
0dum.MvMl 13 0
0il 14 0
0cupeq.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ege.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ft.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ele.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0ft.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0enan.mvl 15 0
0kml 16 0
0fe.mvl 15 0
0jml 16 0
0gnan.mvl 15 0
0mml 16 0
0fum.mvl 15 0
0kml 16 0
0asb.vsvvMvl v 0
0hl m 0
0hvl w 0
0evsvMvl x 0
0hl y 0
0hvl z 0
0fvvMvl 10 0
0hl p 0
0hvl 11 0
0aul.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
09nmad.vsvvMvl v 0
0il m 0
0ivl w 0
0fvsvMvl x 0
0il y 0
0ivl z 0
0gvvMvl 10 0
0il p 0
0ivl 11 0
0bsb.vsvvMvl v 0
0il m 0
0ivl w 0
0fvsvMvl x 0
0il y 0
0ivl z 0
0gvvMvl 10 0
0il p 0
0ivl 11 0
09sub.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
08ldz.vvMvl s 0
0el t 0
0evl o 0
0blo.vvl t 0
0gmvl u 0
0gvl o 0
0bup.vvl t 0
0gmvl u 0
0gvl o 0
08maxs.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
09ins.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
08or.vsvMvl k 0
0el l 0
0evl m 0
0cvvMvl n 0
0el o 0
0evl p 0
08pcnt.vvMvl s 0
0fl t 0
0fvl o 0
0clo.vvl t 0
0hmvl u 0
0hvl o 0
0cup.vvl t 0
0hmvl u 0
0hvl o 0
08rcp.vvl t 0
0evl o 0
09sqrt.vvl t 0
0gvl o 0
0dnex.vvl t 0
0jvl o 0
08seq.vl 17 0
0dvl t 0
0blo.vl 17 0
0fvl t 0
0bup.vl 17 0
0fvl t 0
09la.vvsMvl 18 0
0fl 19 0
0fvl y 0
0evMvl n 0
0fl o 0
0fvl p 0
0al.vvsMvl 18 0
0fl 19 0
0fvl y 0
0evMvl n 0
0fl o 0
0fvl p 0
09ra.vvsMvl 18 0
0fl 19 0
0fvl y 0
0evMvl n 0
0fl o 0
0fvl p 0
0al.vvsMvl 18 0
0fl 19 0
0fvl y 0
0evMvl n 0
0fl o 0
0fvl p 0
09ubs.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
0bu.vsvMvl k 0
0gl l 0
0gvl m 0
0evvMvl n 0
0gl o 0
0gvl p 0
08xor.vsvMvl k 0
0fl l 0
0fvl m 0
0dvvMvl n 0
0fl o 0
0fvl p 0
06scr.sss 1a 1
07vm.sMs 1b 0
0bms 1c 0
08ob 4 1
06tovm.sml e 0
07scr.ssss 1d 1
06vaddsl.vsvl l 0
0gmvl 1e 0
0gvl m 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bwsx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvvl o 0
0imvl 1f 0
0ivl p 0
0czx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvvl o 0
0imvl 1f 0
0ivl p 0
0aul.vsvl l 0
0gmvl 1e 0
0gvl m 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bw.vsvl 1g 0
0gmvl 1h 0
0gvl 1i 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
08nd.vsvl l 0
0emvl 1e 0
0evl m 0
0cvvl o 0
0emvl 1f 0
0evl p 0
07brdd.vsl 1j 0
0emvl 1k 0
0evl 1l 0
0al.vsl r 0
0emvl 1m 0
0evl l 0
0as.vsl 1n 0
0emvl 1o 0
0evl 1p 0
0aw.vsl 1q 0
0emvl 1r 0
0evl 1g 0
09v.vvl t 0
0dmvl u 0
0dvl o 0
07cmpsl.vsvl l 0
0gmvl 1e 0
0gvl m 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bwsx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvvl o 0
0imvl 1f 0
0ivl p 0
0czx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvvl o 0
0imvl 1f 0
0ivl p 0
0aul.vsvl l 0
0gmvl 1e 0
0gvl m 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bw.vsvl 1g 0
0gmvl 1h 0
0gvl 1i 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
08p.vvmvl u 0
08vtdl.vvl t 0
0fvl o 0
0bs.vvl t 0
0fvl o 0
0bw.vvl t 0
0fvl o 0
0ald.vvl t 0
0fmvl u 0
0fvl o 0
0crz.vvl t 0
0hmvl u 0
0hvl o 0
0asd.vvl t 0
0fvl o 0
0bw.vvl t 0
0fvl o 0
0awdsx.vvl t 0
0hmvl u 0
0hvl o 0
0erz.vvl t 0
0jmvl u 0
0jvl o 0
0czx.vvl t 0
0hmvl u 0
0hvl o 0
0erz.vvl t 0
0jmvl u 0
0jvl o 0
0bssx.vvl t 0
0hmvl u 0
0hvl o 0
0erz.vvl t 0
0jmvl u 0
0jvl o 0
0czx.vvl t 0
0hmvl u 0
0hvl o 0
0erz.vvl t 0
0jmvl u 0
0jvl o 0
07divsl.vsvl l 0
0gmvl 1e 0
0gvl m 0
0evsl 19 0
0gmvl 1s 0
0gvl y 0
0fvl o 0
0gmvl 1f 0
0gvl p 0
0bwsx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvsl 1t 0
0imvl 1u 0
0ivl 1v 0
0hvl o 0
0imvl 1f 0
0ivl p 0
0czx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvsl 1t 0
0imvl 1u 0
0ivl 1v 0
0hvl o 0
0imvl 1f 0
0ivl p 0
0aul.vsvl l 0
0gmvl 1e 0
0gvl m 0
0evsl 19 0
0gmvl 1s 0
0gvl y 0
0fvl o 0
0gmvl 1f 0
0gvl p 0
0bw.vsvl 1g 0
0gmvl 1h 0
0gvl 1i 0
0evsl 1t 0
0gmvl 1u 0
0gvl 1v 0
0fvl o 0
0gmvl 1f 0
0gvl p 0
07eqv.vsvl l 0
0emvl 1e 0
0evl m 0
0cvvl o 0
0emvl 1f 0
0evl p 0
08x.vvmvl u 0
07faddd.vsvl 1l 0
0gmvl 1w 0
0gvl 1x 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bs.vsvl 1p 0
0gmvl 1y 0
0gvl 1z 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
08cmpd.vsvl 1l 0
0gmvl 1w 0
0gvl 1x 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bs.vsvl 1p 0
0gmvl 1y 0
0gvl 1z 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
08divd.vsvl 1l 0
0gmvl 1w 0
0gvl 1x 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bs.vsvl 1p 0
0gmvl 1y 0
0gvl 1z 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
08madd.vsvvl 1x 0
0hmvl 20 0
0hvl 21 0
0evsvl 22 0
0hmvl 23 0
0hvl 24 0
0fvvl p 0
0hmvl 25 0
0hvl 11 0
0bs.vsvvl 1z 0
0hmvl 26 0
0hvl 27 0
0evsvl 28 0
0hmvl 29 0
0hvl 2a 0
0fvvl p 0
0hmvl 25 0
0hvl 11 0
0axd.vsvl 1l 0
0gmvl 1w 0
0gvl 1x 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bs.vsvl 1p 0
0gmvl 1y 0
0gvl 1z 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
09ind.vsvl 1l 0
0gmvl 1w 0
0gvl 1x 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bs.vsvl 1p 0
0gmvl 1y 0
0gvl 1z 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
09kdeq.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0bge.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0ct.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0ble.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0ct.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0bnan.mvl 15 0
0hml 16 0
0ce.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0cum.mvl 15 0
0hml 16 0
0alaf.ml 2b 0
0ct.ml
0beq.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0bge.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0ct.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0ble.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0ct.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0bnan.mvl 15 0
0hml 16 0
0ce.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0cum.mvl 15 0
0hml 16 0
0aseq.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0bge.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0ct.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0ble.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0ct.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0bnan.mvl 15 0
0hml 16 0
0ce.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0cum.mvl 15 0
0hml 16 0
0aweq.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0bge.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0ct.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0ble.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0ct.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0bnan.mvl 15 0
0hml 16 0
0ce.mvl 15 0
0gml 16 0
0dnan.mvl 15 0
0jml 16 0
0cum.mvl 15 0
0hml 16 0
09sbd.vsvvl 1x 0
0hmvl 20 0
0hvl 21 0
0evsvl 22 0
0hmvl 23 0
0hvl 24 0
0fvvl p 0
0hmvl 25 0
0hvl 11 0
0bs.vsvvl 1z 0
0hmvl 26 0
0hvl 27 0
0evsvl 28 0
0hmvl 29 0
0hvl 2a 0
0fvvl p 0
0hmvl 25 0
0hvl 11 0
09uld.vsvl 1l 0
0gmvl 1w 0
0gvl 1x 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bs.vsvl 1p 0
0gmvl 1y 0
0gvl 1z 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
08nmadd.vsvvl 1x 0
0imvl 20 0
0ivl 21 0
0fvsvl 22 0
0imvl 23 0
0ivl 24 0
0gvvl p 0
0imvl 25 0
0ivl 11 0
0cs.vsvvl 1z 0
0imvl 26 0
0ivl 27 0
0fvsvl 28 0
0imvl 29 0
0ivl 2a 0
0gvvl p 0
0imvl 25 0
0ivl 11 0
0asbd.vsvvl 1x 0
0imvl 20 0
0ivl 21 0
0fvsvl 22 0
0imvl 23 0
0ivl 24 0
0gvvl p 0
0imvl 25 0
0ivl 11 0
0cs.vsvvl 1z 0
0imvl 26 0
0ivl 27 0
0fvsvl 28 0
0imvl 29 0
0ivl 2a 0
0gvvl p 0
0imvl 25 0
0ivl 11 0
08rmaxdfst.vvl t 0
0jvl o 0
0dlst.vvl t 0
0jvl o 0
0csfst.vvl t 0
0jvl o 0
0dlst.vvl t 0
0jvl o 0
0aindfst.vvl t 0
0jvl o 0
0dlst.vvl t 0
0jvl o 0
0csfst.vvl t 0
0jvl o 0
0dlst.vvl t 0
0jvl o 0
08sqrtd.vvl t 0
0gvl o 0
0cs.vvl t 0
0gvl o 0
09ubd.vsvl 1l 0
0gmvl 1w 0
0gvl 1x 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bs.vsvl 1p 0
0gmvl 1y 0
0gvl 1z 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0amd.vvl t 0
0fml 2c 0
0bs.vvl t 0
0fml 2c 0
07gt.vvssl 2d 2
0eml 2e 2
0fvl 2f 2
0evl 2g 2
09lsx.vvssl 2d 2
0hml 2e 2
0ivl 2f 2
0hvl 2g 2
0cnc.vvssl 2d 2
0jml 2e 2
0kvl 2f 2
0jvl 2g 2
0azx.vvssl 2d 2
0hml 2e 2
0ivl 2f 2
0hvl 2g 2
0cnc.vvssl 2d 2
0jml 2e 2
0kvl 2f 2
0jvl 2g 2
09nc.vvssl 2d 2
0gml 2e 2
0hvl 2f 2
0gvl 2g 2
09u.vvssl 2d 2
0fml 2e 2
0gvl 2f 2
0fvl 2g 2
0anc.vvssl 2d 2
0hml 2e 2
0ivl 2f 2
0hvl 2g 2
07ld.vssl 2h 2
0dvl 2i 2
092d.vssl 2h 2
0fvl 2i 2
0bnc.vssl 2h 2
0hvl 2i 2
09l2dsx.vssl 2h 2
0ivl 2i 2
0enc.vssl 2h 2
0kvl 2i 2
0czx.vssl 2h 2
0ivl 2i 2
0enc.vssl 2h 2
0kvl 2i 2
0asx.vssl 2h 2
0gvl 2i 2
0cnc.vssl 2h 2
0ivl 2i 2
0azx.vssl 2h 2
0gvl 2i 2
0cnc.vssl 2h 2
0ivl 2i 2
09nc.vssl 2h 2
0fvl 2i 2
09u.vssl 2h 2
0evl 2i 2
0a2d.vssl 2h 2
0gvl 2i 2
0cnc.vssl 2h 2
0ivl 2i 2
0anc.vssl 2h 2
0gvl 2i 2
09z.vvl t 0
0dmvl u 0
0dvl o 0
07maxsl.vsvl l 0
0gmvl 1e 0
0gvl m 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bwsx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvvl o 0
0imvl 1f 0
0ivl p 0
0czx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvvl o 0
0imvl 1f 0
0ivl p 0
08insl.vsvl l 0
0gmvl 1e 0
0gvl m 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bwsx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvvl o 0
0imvl 1f 0
0ivl p 0
0czx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvvl o 0
0imvl 1f 0
0ivl p 0
08rg.vsvml 2j 0
0fvl 1e 0
0cvvml 2k 0
0fvl 1f 0
0aw.vsvMl 2l 0
0gvl 2m 0
0dvvMl 2n 0
0gvl n 0
08ulsl.vsvl l 0
0gmvl 1e 0
0gvl m 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0cw.vsvl 1g 0
0hvl 1i 0
0fvvl o 0
0hvl p 0
0bwsx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvvl o 0
0imvl 1f 0
0ivl p 0
0czx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvvl o 0
0imvl 1f 0
0ivl p 0
0aul.vsvl l 0
0gmvl 1e 0
0gvl m 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bw.vsvl 1g 0
0gmvl 1h 0
0gvl 1i 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
08v.vsvl 1g 0
0dmvl 1h 0
0dvl 1i 0
07or.vsvl l 0
0dmvl 1e 0
0dvl m 0
0bvvl o 0
0dmvl 1f 0
0dvl p 0
07pcnt.vvl t 0
0emvl u 0
0evl o 0
07rand.vvl t 0
0eml 2c 0
08cpd.vvl t 0
0evl o 0
0as.vvl t 0
0evl o 0
08maxslfst.vvl t 0
0jvl o 0
0dlst.vvl t 0
0jvl o 0
0cwfstsx.vvl t 0
0lvl o 0
0gzx.vvl t 0
0lvl o 0
0dlstsx.vvl t 0
0lvl o 0
0gzx.vvl t 0
0lvl o 0
09inslfst.vvl t 0
0jvl o 0
0dlst.vvl t 0
0jvl o 0
0cwfstsx.vvl t 0
0lvl o 0
0gzx.vvl t 0
0lvl o 0
0dlstsx.vvl t 0
0lvl o 0
0gzx.vvl t 0
0lvl o 0
08or.vvl t 0
0dml 2c 0
08sqrtd.vvl t 0
0gvl o 0
0dnex.vvl t 0
0jvl o 0
0cs.vvl t 0
0gvl o 0
0dnex.vvl t 0
0jvl o 0
08xor.vvl t 0
0eml 2c 0
07sc.vvssl 2o 4
0eml 2p 4
09l.vvssl 2o 4
0fml 2p 4
0anc.vvssl 2o 4
0hml 2p 4
0cot.vvssl 2o 4
0jml 2p 4
0aot.vvssl 2o 4
0hml 2p 4
09nc.vvssl 2o 4
0gml 2p 4
0bot.vvssl 2o 4
0iml 2p 4
09ot.vvssl 2o 4
0gml 2p 4
09u.vvssl 2o 4
0fml 2p 4
0anc.vvssl 2o 4
0hml 2p 4
0cot.vvssl 2o 4
0jml 2p 4
0aot.vvssl 2o 4
0hml 2p 4
08eq.vl 17 0
0cvl t 0
08fa.vvssl 2d 0
0fmvl 2f 0
0fvl 2g 0
08hf.vvvsl 2q 0
0fvl 2r 0
08lal.vvsl 19 0
0fmvl 1s 0
0fvl y 0
0evl o 0
0fmvl 1f 0
0fvl p 0
0awsx.vvsl 1t 0
0hmvl 1u 0
0hvl 1v 0
0gvl o 0
0hmvl 1f 0
0hvl p 0
0bzx.vvsl 1t 0
0hmvl 1u 0
0hvl 1v 0
0gvl o 0
0hmvl 1f 0
0hvl p 0
09l.vvsl 19 0
0emvl 1s 0
0evl y 0
0dvl o 0
0emvl 1f 0
0evl p 0
08ral.vvsl 19 0
0fmvl 1s 0
0fvl y 0
0evl o 0
0fmvl 1f 0
0fvl p 0
0awsx.vvsl 1t 0
0hmvl 1u 0
0hvl 1v 0
0gvl o 0
0hmvl 1f 0
0hvl p 0
0bzx.vvsl 1t 0
0hmvl 1u 0
0hvl 1v 0
0gvl o 0
0hmvl 1f 0
0hvl p 0
09l.vvsl 19 0
0emvl 1s 0
0evl y 0
0dvl o 0
0emvl 1f 0
0evl p 0
08t.vssl 2s 4
0dml 2t 4
092d.vssl 2s 4
0fml 2t 4
0bnc.vssl 2s 4
0hml 2t 4
0dot.vssl 2s 4
0jml 2t 4
0bot.vssl 2s 4
0hml 2t 4
09l.vssl 2s 4
0eml 2t 4
0a2d.vssl 2s 4
0gml 2t 4
0cnc.vssl 2s 4
0iml 2t 4
0eot.vssl 2s 4
0kml 2t 4
0cot.vssl 2s 4
0iml 2t 4
0anc.vssl 2s 4
0gml 2t 4
0cot.vssl 2s 4
0iml 2t 4
0aot.vssl 2s 4
0gml 2t 4
09nc.vssl 2s 4
0fml 2t 4
0bot.vssl 2s 4
0hml 2t 4
09ot.vssl 2s 4
0fml 2t 4
09u.vssl 2s 4
0eml 2t 4
0a2d.vssl 2s 4
0gml 2t 4
0cnc.vssl 2s 4
0iml 2t 4
0eot.vssl 2s 4
0kml 2t 4
0cot.vssl 2s 4
0iml 2t 4
0anc.vssl 2s 4
0gml 2t 4
0cot.vssl 2s 4
0iml 2t 4
0aot.vssl 2s 4
0gml 2t 4
08ubsl.vsvl l 0
0gmvl 1e 0
0gvl m 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bwsx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvvl o 0
0imvl 1f 0
0ivl p 0
0czx.vsvl 1g 0
0imvl 1h 0
0ivl 1i 0
0gvvl o 0
0imvl 1f 0
0ivl p 0
0aul.vsvl l 0
0gmvl 1e 0
0gvl m 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
0bw.vsvl 1g 0
0gmvl 1h 0
0gvl 1i 0
0evvl o 0
0gmvl 1f 0
0gvl p 0
09ml.vvl t 0
0eml 2c 0
0awsx.vvl t 0
0gml 2c 0
0bzx.vvl t 0
0gml 2c 0
07xor.vsvl l 0
0emvl 1e 0
0evl m 0
0cvvl o 0
0emvl 1f 0
0evl p 0
06xorm.MMM 0 0
0bmmm 1 0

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
v256 double v256 double v256 double i64 i32
v256 double v256 double v256 double i64 v256 double i32
void v256 double i64 p0 i32
void v256 double i64 p0 v256 i1 i32

d 1
8 1
v 1
3x 1
19 1`,
"wasm": `00wasm.alltrue 0 0
06nytrue
06vgr.unsigned 1 0
05bitmask 0 0
08select 2 0
05catch 3 1
05dot 4 0
05extadd.pairwise.signed 5 0
0lunsigned
08ract.lane.f16x8 6 0
05get.ehselector 7 2
0axception 8 2
05landingpad.index 9 3
06oadf16.f32 a 4
06sda b 5
05memory.atomic.notify c 6
0jwait32 d 7
0n64 e 7
0cgrow f 2
0csize g 8
05narrow.signed h 0
0cunsigned
05pmax 1 0
07in
05q15mulr.sat.signed i 0
05ref.is_null.exn j 5
0jtern k 5
0hfunc l 5
09null.exn m 5
0gtern n 5
0efunc o 5
09test.func p 5
07laxed.dot.bf16x8.add.f32 q 0
0hi8x16.i7x16.add.signed r 0
0tsigned s 0
0dlaneselect 2 0
0dmadd
0fx 1 0
0ein
0dnmadd 2 0
0dq15mulr.signed i 0
0dswizzle t 0
0dtrunc.signed u 0
0p.zero v 0
0junsigned u 0
0r.zero v 0
07place.lane.f16x8 w 0
07throw m 9
05shuffle x a
06plat.f16x8 y 0
06toref16.f32 z b
06wizzle t 0
05table.copy 10 2
0bfill.exnref 11 2
0iternref 12 2
0gfuncref 13 2
0bget.exnref 14 8
0hternref 15 8
0ffuncref 16 8
0crow.exnref 17 2
0iternref 18 2
0gfuncref 19 2
0bset.exnref 1a c
0hternref 1b c
0ffuncref 1c c
0cize 1d 8
06hrow 1e d
06ls.align 1f 0
09base b 8
09size 1f 0
06runc.saturate.signed 1g 0
0kunsigned
0cigned 1g e
0bunsigned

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
int0 float1

0 1
a 1 2
a 1
3 1 1 2
4 1
3 1
3y 1 j
3x 1 g
v 1
3z 1
0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
2m 1
w 1
3z 1 2
d 1`,
"x86": `00x86.aadd32 0 0
0864 1 0
06nd32 0 0
0864 1 0
05ddcarry.32 2 1
0d64 3 1
05esdec128kl 4 2
0a256kl
0awide128kl 5 2
0e256kl
07enc128kl 4 2
0a256kl
0awide128kl 5 2
0e256kl
07ni.aesdec 6 1
0g.256 7 1
0h512 8 1
0glast 6 1
0k.256 7 1
0l512 8 1
0denc 6 1
0g.256 7 1
0h512 8 1
0glast 6 1
0k.256 7 1
0l512 8 1
0dimc 9 1
0dkeygenassist a 3
05or32 0 0
0764 1 0
05tomic.add.cc b 4
0cnd.cc
0bbtc c 5
0e.rm d 2
0dr c 5
0e.rm d 2
0ds c 5
0e.rm d 2
0bor.cc b 4
0bsub.cc
0bxor.cc
05vx.addsub.pd.256 e 1
0gs.256 f 1
08blendv.pd.256 g 1
0gs.256 h 1
08cmp.pd.256 i 6
0ds.256 j 6
09vt.pd2.ps.256 k 1
0fdq.256 l 1
0ds2dq.256 m 1
0bt.pd2dq.256 l 1
0es2dq.256 m 1
08dp.ps.256 j 6
08hadd.pd.256 e 1
0es.256 f 1
09sub.pd.256 e 1
0es.256 f 1
08ldu.dq.256 n 7
08maskload.pd o 8
0j.256 p 8
0is q 8
0j.256 r 8
0cstore.pd s 0
0k.256 t 0
0js u 0
0k.256 v 0
0ax.pd.256 e 1
0ds.256 f 1
09in.pd.256 e 1
0ds.256 f 1
09ovmsk.pd.256 w 1
0gs.256 x 1
08ptestc.256 y 1
0dnzc.256
0dz.256
08rcp.ps.256 z 1
09ound.pd.256 10 3
0fs.256 11 3
09sqrt.ps.256 z 1
08vpermilvar.pd 12 1
0l.256 13 1
0ks 14 1
0l.256 15 1
09testc.pd 16 1
0h.256 17 1
0gs 18 1
0h.256 19 1
0dnzc.pd 16 1
0j.256 17 1
0is 18 1
0j.256 19 1
0dz.pd 16 1
0h.256 17 1
0gs 18 1
0h.256 19 1
09zeroall 1a 2
0dupper
0710.fpclass.bf16.128 1b 3
0n256 1c 3
0n512 1d 3
0amask.getexp.bf16.128 1e 1
0r256 1f 1
0r512 1g 1
0imant.bf16.128 1h 3
0s256 1i 3
0s512 1j 3
0frcp.bf16.128 1e 1
0o256 1f 1
0o512 1g 1
0geduce.bf16.128 1h 3
0r256 1i 3
0r512 1j 3
0gndscale.bf16.128 1h 3
0t256 1i 3
0t512 1j 3
0gsqrt.bf16.128 1e 1
0q256 1f 1
0q512 1g 1
0fscalef.bf16.128 1k 1
0r256 1l 1
0r512 1m 1
0fvcvt2ps2phx.128 1n 1
0r256 1o 1
0r512 1p 9
0jbiasph2bf8128 1q 1
0t256 1r 1
0t512 1s 1
0ts128 1q 1
0u256 1r 1
0u512 1s 1
0qhf8128 1q 1
0t256 1r 1
0t512 1s 1
0ts128 1q 1
0u256 1r 1
0u512 1s 1
0jhf82ph128 1t 1
0p256 1u 1
0p512 1v 1
0jph2bf8128 1w 1
0p256 1x 1
0p512 1y 1
0ps128 1w 1
0q256 1x 1
0q512 1y 1
0mhf8128 1w 1
0p256 1x 1
0p512 1y 1
0ps128 1w 1
0q256 1x 1
0q512 1y 1
0mibs128 1z 1
0p256 20 1
0p512 21 a
0nubs128 1z 1
0q256 20 1
0q512 21 a
0ks2ibs128 22 1
0p256 23 1
0p512 24 a
0nubs128 22 1
0q256 23 1
0q512 24 a
0jtpd2dqs.128 25 1
0r256 26 1
0rround.512 27 a
0nqqs.128 28 1
0r256 29 1
0rround.512 2a a
0nudqs.128 25 1
0s256 26 1
0sround.512 27 a
0oqqs.128 28 1
0s256 29 1
0sround.512 2a a
0lh2ibs128 1z 1
0q256 20 1
0q512 21 a
0oubs128 1z 1
0r256 20 1
0r512 21 a
0ls2dqs.128 22 1
0r256 23 1
0rround.512 24 a
0nibs128 22 1
0q256 23 1
0q512 24 a
0oubs128 22 1
0r256 23 1
0r512 24 a
0nqqs.128 2b 1
0r256 2c 1
0rround.512 2d a
0nudqs.128 22 1
0s256 23 1
0sround.512 24 a
0oqqs.128 2b 1
0s256 2c 1
0sround.512 2d a
0gminmaxpd.round 2e b
0o128 2f 6
0o256 2g 6
0nh.round 2h b
0o128 2i 6
0o256 2j 6
0ns.round 2k b
0o128 2l 6
0o256 2m 6
0msd.round 2n b
0nh.round 2o b
0ns.round 2p b
0avaddbf16128 2q 1
0i256 2r 1
0i512 2s 1
0epd256 2t 6
0fh256 2u 6
0fs256 2v 6
0bcomisbf16eq 2w 1
0kge
0lt
0kle
0lt
0kneq
0cvt2ph2bf8128 2x 1
0l256 2y 1
0l512 2z 1
0ls128 2x 1
0m256 2y 1
0m512 2z 1
0ihf8128 2x 1
0l256 2y 1
0l512 2z 1
0ls128 2x 1
0m256 2y 1
0m512 2z 1
0ebf162ibs128 30 1
0m256 31 1
0m512 32 1
0kubs128 30 1
0n256 31 1
0n512 32 1
0etbf162ibs128 30 1
0n256 31 1
0n512 32 1
0lubs128 30 1
0o256 31 1
0o512 32 1
0fsd2sis 33 3
0l64 34 3
0iusis 33 3
0m64 34 3
0gs2sis 35 3
0l64 36 3
0iusis 35 3
0m64 36 3
0bdivbf16128 2q 1
0i256 2r 1
0i512 2s 1
0cpphps.128 37 1
0i256 38 1
0i512 39 1
0bfmadd132bf16128 3a 1
0n256 3b 1
0n512 3c 1
0g213bf16128 3a 1
0n256 3b 1
0h31bf16128 3a 1
0n256 3b 1
0n512 3c 1
0dsub132bf16128 3a 1
0n256 3b 1
0n512 3c 1
0g213bf16128 3a 1
0n256 3b 1
0n512 3c 1
0h31bf16128 3a 1
0n256 3b 1
0n512 3c 1
0cnmadd132bf16128 3a 1
0o256 3b 1
0o512 3c 1
0h213bf16128 3a 1
0o256 3b 1
0o512 3c 1
0i31bf16128 3a 1
0o256 3b 1
0o512 3c 1
0esub132bf16128 3a 1
0o256 3b 1
0o512 3c 1
0h213bf16128 3a 1
0o256 3b 1
0o512 3c 1
0i31bf16128 3a 1
0o256 3b 1
0o512 3c 1
0bmaxbf16128 2q 1
0i256 2r 1
0i512 2s 1
0cinbf16128 2q 1
0i256 2r 1
0i512 2s 1
0emaxbf16128 3d 6
0l256 3e 6
0l512 1g 6
0hpd128 3f 6
0j256 2t 6
0ih128 3g 6
0j256 2u 6
0is128 3h 6
0j256 2v 6
0covrsb128 3i 7
0h256 n 7
0h512 3j 7
0gd128 3k 7
0h256 3l 7
0h512 3m 7
0gq128 3n 7
0h256 3o 7
0h512 3p 7
0gw128 3q 7
0h256 3r 7
0h512 3s 7
0cpsadbw.512 3t 6
0culbf16128 2q 1
0i256 2r 1
0i512 2s 1
0bpdpbssd.512 3u 1
0is.512
0gud.512
0is.512
0fuud.512
0is.512
0ewsud.512 3v 1
0is.512
0fusd.512
0is.512
0gud.512
0is.512
0bsubbf16128 2q 1
0i256 2r 1
0i512 2s 1
072.gather.d.d 3w c
0j.256 3x c
0ipd 3y c
0k.256 3z c
0js 40 c
0k.256 41 c
0iq 42 c
0j.256 43 c
0gq.d 44 c
0j.256 45 c
0ipd 46 c
0k.256 47 c
0js 48 c
0k.256 49 c
0iq 4a c
0j.256 4b c
09maskload.d 4c 8
0j.256 4d 8
0iq 4e 8
0j.256 4f 8
0dstore.d 4g 0
0k.256 4h 0
0jq 4i 0
0k.256 4j 0
0apsadbw 4k 6
09packssdw 4l 1
0fwb 4m 1
0dusdw 4l 1
0fwb 4m 1
0bvg.b 4n 1
0ew 4o 1
0ablendvb 4p 1
0aermd 4q 1
0dps 15 1
0ahadd.d 4q 1
0fsw 4o 1
0fw
0bsub.d 4q 1
0fsw 4o 1
0fw
0amadd.ub.sw 4r 1
0fwd 4s 1
0bovmskb 4t 1
0bul.hr.sw 4o 1
0dh.w
0eu.w
0asad.bw 4u 1
0bhuf.b 4n 1
0bign.b
0fd 4q 1
0fw 4o 1
0bll.d 4v 1
0eq 4w 1
0ew 4x 1
0di.d 4y 1
0fq 4z 1
0fw 50 1
0dv.d 51 1
0g.256 4q 1
0fq 6 1
0g.256 7 1
0bra.d 4v 1
0ew 4x 1
0di.d 4y 1
0fw 50 1
0dv.d 51 1
0g.256 4q 1
0cl.d 4v 1
0eq 4w 1
0ew 4x 1
0di.d 4y 1
0fq 4z 1
0fw 50 1
0dv.d 51 1
0g.256 4q 1
0fq 6 1
0g.256 7 1
09vpdpbssd.128 52 1
0i256 53 1
0hs.128 52 1
0j256 53 1
0fud.128 52 1
0i256 53 1
0hs.128 52 1
0j256 53 1
0euud.128 52 1
0i256 53 1
0hs.128 52 1
0j256 53 1
0dwsud.128 54 1
0i256 55 1
0hs.128 54 1
0j256 55 1
0eusd.128 54 1
0i256 55 1
0hs.128 54 1
0j256 55 1
0fud.128 54 1
0i256 55 1
0hs.128 54 1
0j256 55 1
07512.add.pd.512 56 6
0gs.512 57 6
0bbroadcastmb.128 58 1
0n256 59 1
0n512 5a 1
0lw.128 5b 1
0n256 5c 1
0n512 5d 1
0bconflict.d.128 5e 1
0m256 5f 1
0m512 5g 1
0kq.128 9 1
0m256 5h 1
0m512 5i 1
0cvtsi2sd64 5j 6
0is32 5k 6
0j64 5l 6
0etsd2si 33 3
0k64 34 3
0iusi 33 3
0l64 34 3
0gs2si 35 3
0k64 36 3
0iusi 35 3
0l64 36 3
0eusi2ss 5k 6
0h642sd 5j 6
0ls 5l 6
0bdbpsadbw.128 5m 6
0k256 5n 6
0k512 5o 6
0civ.pd.512 56 6
0gs.512 57 6
0bfpclass.pd.128 5p 3
0m256 5q 3
0m512 5r 3
0ks.128 5s 3
0m256 5t 3
0m512 5u 3
0bgather.dpd.512 5v c
0ki.512 5w c
0kq.512 5x c
0ks.512 5y c
0iqpd.512 5z c
0ki.512 60 c
0kq.512 61 c
0ks.512 62 c
0h3div2.df 63 c
0oi 64 c
0l4.df 65 c
0oi 66 c
0nsf 67 c
0oi 68 c
0l8.sf 69 c
0oi 6a c
0isiv2.df 6b c
0oi 6c c
0l4.df 6d c
0oi 6e c
0nsf 6f c
0oi 6g c
0l8.sf 6h c
0oi 6i c
0bkadd.b 6j 1
0gd 6k 1
0gq 6l 1
0gw 6m 1
0ctestc.b 6n 1
0id 6o 1
0iq 6p 1
0iw 6q 1
0gz.b 6n 1
0id 6o 1
0iq 6p 1
0iw 6q 1
0bmask.add.sd.round 6r 9
0ls.round 6s 9
0gcmp.pd.128 6t 6
0n256 6u 6
0n512 6v d
0ls.128 6w 6
0n256 6x 6
0n512 6y d
0ksd 6z d
0ls 70 d
0hompress 71 1
0hvtpd2dq.128 25 1
0p512 27 a
0mps 72 1
0o.512 73 a
0mqq.128 28 1
0p256 29 1
0p512 2a a
0mudq.128 25 1
0q256 26 1
0q512 27 a
0nqq.128 28 1
0q256 29 1
0q512 2a a
0ks2dq.128 22 1
0p256 23 1
0p512 24 a
0mpd.512 74 a
0mqq.128 2b 1
0p256 2c 1
0p512 2d a
0mudq.128 22 1
0q256 23 1
0q512 24 a
0nqq.128 2b 1
0q256 2c 1
0q512 2d a
0jqq2ps.128 75 1
0jsd2ss.round 76 9
0ks2sd.round 77 9
0jtpd2dq.128 25 1
0q512 27 a
0nqq.128 28 1
0q256 29 1
0q512 2a a
0nudq.128 25 1
0r256 26 1
0r512 27 a
0oqq.128 28 1
0r256 29 1
0r512 2a a
0ls2dq.512 24 a
0nqq.128 2b 1
0q256 2c 1
0q512 2d a
0nudq.128 22 1
0r256 23 1
0r512 24 a
0oqq.128 2b 1
0r256 2c 1
0r512 2d a
0juqq2ps.128 75 1
0gdiv.sd.round 6r 9
0ls.round 6s 9
0gexpand 71 1
0gfixupimm.pd.128 78 a
0s256 79 a
0s512 7a e
0qs.128 7b a
0s256 7c a
0s512 7d e
0psd 7e e
0qs 7f e
0hpclass.sd 7g 3
0ps 7h 3
0ggather.dpd.512 7i c
0pi.512 7j c
0pq.512 7k c
0ps.512 7l c
0nqpd.512 7m c
0pi.512 7n c
0pq.512 7o c
0ps.512 7p c
0m3div2.df 7q c
0ti 7r c
0q4.df 7s c
0ti 7t c
0ssf 7u c
0ti 7v c
0q8.sf 7w c
0ti 7x c
0nsiv2.df 7y c
0ti 7z c
0q4.df 80 c
0ti 81 c
0ssf 82 c
0ti 83 c
0q8.sf 84 c
0ti 85 c
0hetexp.pd.128 86 1
0q256 i 1
0q512 87 a
0os.128 88 1
0q256 j 1
0q512 89 a
0nsd 6r 9
0os 6s 9
0jmant.pd.128 8a 3
0r256 8b 3
0r512 8c f
0ps.128 8d 3
0r256 8e 3
0r512 8f f
0osd 2n b
0ps 2p b
0gmax.sd.round 6r 9
0ls.round 6s 9
0hin.sd.round 6r 9
0ls.round 6s 9
0hul.sd.round 6r 9
0ls.round 6s 9
0gpmov.db.128 8g 1
0o256 8h 1
0o512 8i 1
0omem.128 8j g
0s256 8k g
0s512 8l g
0mw.128 8m 1
0o256 8n 1
0o512 8o 1
0omem.128 8j g
0s256 8k g
0s512 8l g
0lqb.128 8p 1
0o256 8q 1
0o512 8r 1
0omem.128 8s g
0s256 8t g
0s512 8u g
0md.128 8v 1
0omem.128 8s g
0s256 8t g
0s512 8u g
0mw.128 8w 1
0o256 8x 1
0o512 8y 1
0omem.128 8s g
0s256 8t g
0s512 8u g
0lwb.128 8z 1
0omem.128 90 g
0s256 91 g
0s512 92 g
0ks.db.128 8g 1
0p256 8h 1
0p512 8i 1
0pmem.128 8j g
0t256 8k g
0t512 8l g
0nw.128 8m 1
0p256 8n 1
0p512 8o 1
0pmem.128 8j g
0t256 8k g
0t512 8l g
0mqb.128 8p 1
0p256 8q 1
0p512 8r 1
0pmem.128 8s g
0t256 8t g
0t512 8u g
0nd.128 8v 1
0p256 93 1
0p512 94 1
0pmem.128 8s g
0t256 8t g
0t512 8u g
0nw.128 8w 1
0p256 8x 1
0p512 8y 1
0pmem.128 8s g
0t256 8t g
0t512 8u g
0mwb.128 8z 1
0p256 95 1
0p512 96 1
0pmem.128 90 g
0t256 91 g
0t512 92 g
0kus.db.128 8g 1
0q256 8h 1
0q512 8i 1
0qmem.128 8j g
0u256 8k g
0u512 8l g
0ow.128 8m 1
0q256 8n 1
0q512 8o 1
0qmem.128 8j g
0u256 8k g
0u512 8l g
0nqb.128 8p 1
0q256 8q 1
0q512 8r 1
0qmem.128 8s g
0u256 8t g
0u512 8u g
0od.128 8v 1
0q256 93 1
0q512 94 1
0qmem.128 8s g
0u256 8t g
0u512 8u g
0ow.128 8w 1
0q256 8x 1
0q512 8y 1
0qmem.128 8s g
0u256 8t g
0u512 8u g
0nwb.128 8z 1
0q256 95 1
0q512 96 1
0qmem.128 90 g
0u256 91 g
0u512 92 g
0grange.pd.128 2f 6
0p256 2g 6
0p512 2e b
0ns.128 2l 6
0p256 2m 6
0p512 2k b
0msd 97 h
0ns 98 h
0heduce.pd.128 8a 3
0q256 8b 3
0q512 8c f
0os.128 8d 3
0q256 8e 3
0q512 8f f
0nsd 97 h
0os 98 h
0hndscale.pd.128 8a 3
0s256 8b 3
0s512 8c f
0qs.128 8d 3
0s256 8e 3
0s512 8f f
0psd 97 h
0qs 98 h
0gscalef.pd.128 99 1
0q256 9a 1
0q512 9b 9
0os.128 9c 1
0q256 9d 1
0q512 9e 9
0nsd 6r 9
0os 6s 9
0jtter.dpd.512 9f i
0qi.512 9g i
0qq.512 9h i
0qs.512 9i i
0oqpd.512 9j i
0qi.512 9k i
0qq.512 9l i
0qs.512 9m i
0ndiv2.df 9n i
0ti 9o i
0q4.df 9p i
0ti 9q i
0ssf 9r i
0ti 9s i
0q8.sf 9t i
0ti 9u i
0nsiv2.df 9v i
0ti 9w i
0q4.df 9x i
0ti 9y i
0ssf 9z i
0ti a0 i
0q8.sf a1 i
0ti a2 i
0hqrt.sd 6r 9
0ms 6s 9
0hub.sd.round 6r 9
0ls.round 6s 9
0gvcvtph2ps.512 a3 a
0ls2ph.128 a4 3
0q256 a5 3
0q512 a6 3
0fz.fixupimm.pd.128 78 a
0t256 79 a
0t512 7a e
0rs.128 7b a
0t256 7c a
0t512 7d e
0qsd 7e e
0rs 7f e
0dx.pd.512 56 6
0gs.512 57 6
0cin.pd.512 56 6
0gs.512 57 6
0cul.pd.512 56 6
0gs.512 57 6
0bpackssdw.512 a7 1
0hwb.512 a8 1
0fusdw.512 a7 1
0hwb.512 a8 1
0dvg.b.512 a9 1
0gw.512 aa 1
0cermvar.df.256 13 1
0m512 ab 1
0ki.256 7 1
0m512 8 1
0jhi.128 ac 1
0m256 4o 1
0m512 aa 1
0jqi.128 ad 1
0m256 4n 1
0m512 a9 1
0jsf.512 ae 1
0ki.512 af 1
0cmaddubs.w.512 ag 1
0gw.d.512 ah 1
0dul.hr.sw.512 aa 1
0fh.w.512
0gu.w.512
0ftishift.qb.128 ad 1
0q256 4n 1
0q512 a9 1
0csad.bw.512 ai 1
0dhuf.b.512 a9 1
0dll.d.512 aj 1
0gq.512 ak 1
0gw.512 al 1
0fi.d.512 am 1
0hq.512 an 1
0hw.512 ao 1
0fv.d.512 af 1
0hq.512 8 1
0hw.128 ac 1
0j256 4o 1
0j512 aa 1
0dra.d.512 aj 1
0gq.128 6 1
0i256 4w 1
0i512 ak 1
0gw.512 al 1
0fi.d.512 am 1
0hq.128 ap 1
0j256 4z 1
0j512 an 1
0hw.512 ao 1
0fv.d.512 af 1
0hq.128 6 1
0j256 7 1
0j512 8 1
0hw.128 ac 1
0j256 4o 1
0j512 aa 1
0el.d.512 aj 1
0gq.512 ak 1
0gw.512 al 1
0fi.d.512 am 1
0hq.512 an 1
0hw.512 ao 1
0fv.d.512 af 1
0hq.512 8 1
0hw.128 ac 1
0j256 4o 1
0j512 aa 1
0cternlog.d.128 aq a
0m256 ar a
0m512 as a
0kq.128 at a
0m256 au a
0m512 av a
0brcp14.pd.128 86 1
0k256 i 1
0k512 aw 1
0is.128 88 1
0k256 j 1
0k512 ax 1
0hsd 99 1
0is 9c 1
0csqrt14.pd.128 86 1
0m256 i 1
0m512 aw 1
0ks.128 88 1
0m256 j 1
0m512 ax 1
0jsd 99 1
0ks 9c 1
0bscatter.dpd.512 ay i
0li.512 az i
0lq.512 b0 i
0ls.512 b1 i
0jqpd.512 b2 i
0li.512 b3 i
0lq.512 b4 i
0ls.512 b5 i
0idiv2.df b6 i
0oi b7 i
0l4.df b8 i
0oi b9 i
0nsf ba i
0oi bb i
0l8.sf bc i
0oi bd i
0isiv2.df be i
0oi bf i
0l4.df bg i
0oi bh i
0nsf bi i
0oi bj i
0l8.sf bk i
0oi bl i
0citofp.round bm 3
0cqrt.pd.512 bn 3
0hs.512 bo 3
0cub.pd.512 56 6
0gs.512 57 6
0buitofp.round bm 3
0bvcomi.sd bp j
0is bq j
0dvtsd2si32 33 3
0k64 34 3
0iusi32 33 3
0l64 34 3
0gs2si32 35 3
0k64 36 3
0iusi32 35 3
0l64 36 3
0cfmadd.f32 br a
0j64 bs a
0ipd.512 bt a
0js.512 bu a
0hsub.pd.512 bt a
0ms.512 bu a
0cp2intersect.d.128 bv 1
0q256 bw 1
0q512 bx 1
0oq.128 by 1
0q256 bz 1
0q512 c0 1
0ddpbusd.128 52 1
0k256 53 1
0k512 3u 1
0js.128 52 1
0l256 53 1
0l512 3u 1
0fwssd.128 54 1
0k256 55 1
0k512 3v 1
0js.128 54 1
0l256 55 1
0l512 3v 1
0dermi2var.d.128 c1 1
0o256 c2 1
0o512 c3 1
0mhi.128 c4 1
0p256 c5 1
0p512 c6 1
0mpd.128 c7 1
0p256 c8 1
0p512 c9 1
0ns.128 ca 1
0p256 cb 1
0p512 cc 1
0mq.128 cd 1
0o256 ce 1
0o512 cf 1
0ni.128 cg 1
0p256 4p 1
0p512 ch 1
0hlvar.pd.512 ab 1
0ns.512 ae 1
0dmadd52h.uq.128 cd 1
0o256 ce 1
0o512 cf 1
0jl.uq.128 cd 1
0o256 ce 1
0o512 cf 1
0dshufbitqmb.128 ci 1
0o256 cj 1
0o512 ck 1
0abf16.cvtne2ps2bf16.128 cl 1
0t256 cm 1
0t512 cn 1
0kps2bf16.256 co 1
0s512 cp 1
0fdpbf16ps.128 cq 1
0o256 cr 1
0o512 cs 1
0fmask.cvtneps2bf16.128 ct 1
0afp16.add.ph.512 cu 6
0fdiv.ph.512
0ffpclass.ph.128 cv 3
0q256 cw 3
0q512 cx 3
0fmask.add.sh.round cy 9
0kcmp.ph.128 cz 6
0r256 d0 6
0r512 d1 d
0osh d2 d
0kdiv.sh.round cy 9
0kfpclass.sh d3 3
0kgetexp.ph.128 d4 1
0u256 d5 1
0u512 d6 a
0rsh cy 9
0nmant.ph.128 d7 3
0v256 d8 3
0v512 d9 f
0ssh 2o b
0kmax.sh.round cy 9
0lin.sh.round
0lul.sh.round
0krcp.ph.128 d4 1
0r256 d5 1
0r512 cu 1
0osh da 1
0leduce.ph.128 d7 3
0u256 d8 3
0u512 d9 f
0rsh db h
0lndscale.ph.128 d7 3
0w256 d8 3
0w512 d9 f
0tsh db h
0lsqrt.ph.128 d4 1
0t256 d5 1
0t512 cu 1
0qsh da 1
0kscalef.ph.128
0u256 dc 1
0u512 dd 9
0rsh cy 9
0lqrt.sh
0lub.sh.round
0kvcvtdq2ph.128 de 1
0opd2ph.128 df 1
0u256 dg 1
0u512 dh a
0ph2dq.128 di 1
0u256 dj 1
0u512 dk a
0rpd.128 dl 1
0u256 dm 1
0u512 dn a
0ssx.128 do 1
0v256 dp 1
0v512 dq a
0rqq.128 dr 1
0u256 ds 1
0u512 dt a
0rudq.128 di 1
0v256 dj 1
0v512 dk a
0sqq.128 dr 1
0v256 ds 1
0v512 dt a
0sw.128 1z 1
0u256 20 1
0u512 21 a
0rw.128 1z 1
0t256 20 1
0t512 21 a
0ps2phx.128 du 1
0v256 dv 1
0v512 dw a
0oqq2ph.128 dx 1
0u256 dy 1
0osd2sh.round dz 9
0ph2sd.round e0 9
0ss.round e1 9
0ps2sh.round e2 9
0otph2dq.128 di 1
0v256 dj 1
0v512 dk a
0sqq.128 dr 1
0v256 ds 1
0v512 dt a
0sudq.128 di 1
0w256 dj 1
0w512 dk a
0tqq.128 dr 1
0w256 ds 1
0w512 dt a
0tw.128 1z 1
0v256 20 1
0v512 21 a
0sw.128 1z 1
0u256 20 1
0u512 21 a
0oudq2ph.128 de 1
0pqq2ph.128 dx 1
0v256 dy 1
0lfcmadd.cph.128 9c 1
0w256 9d 1
0w512 9e 9
0tsh 6s 9
0oul.cph.128 9c 1
0v256 9d 1
0v512 9e 9
0ssh 6s 9
0mmadd.cph.128 9c 1
0v256 9d 1
0v512 9e 9
0ssh 6s 9
0nul.cph.128 9c 1
0u256 9d 1
0u512 9e 9
0rsh 6s 9
0jz.vfcmadd.cph.128 9c 1
0x256 9d 1
0x512 9e 9
0ush 6s 9
0nmadd.cph.128 9c 1
0w256 9d 1
0w512 9e 9
0tsh 6s 9
0hx.ph.128 e3 1
0m256 e4 1
0m512 cu 6
0gin.ph.128 e3 1
0m256 e4 1
0m512 cu 6
0gul.ph.512
0fsqrt.ph.512 e5 3
0gub.ph.512 cu 6
0fvcomi.sh e6 j
0hvtsh2si32 e7 3
0o64 e8 3
0musi32 e7 3
0p64 e8 3
0ki2sh e9 6
0l642sh ea 6
0jtsh2si32 e7 3
0p64 e8 3
0nusi32 e7 3
0q64 e8 3
0jusi2sh e9 6
0m642sh ea 6
0gfmadd.f16 eb a
0mph.512 ec a
0lsub.ph.128 ed 1
0s256 ee 1
0s512 ec a
05xor32 0 0
0864 1 0
04bmi.bextr.32 ef 1
0e64 eg 1
09zhi.32 ef 1
0d64 eg 1
08pdep.32 ef 1
0d64 eg 1
09ext.32 ef 1
0d64 eg 1
04cast.tile.to.vector eh 1
09vector.to.tile ei 1
05ldemote ej 2
06flushopt
06rssbsy
06ui 1a 2
06wb ej 2
06zero
05mpccxadd32 ek k
0d64 el k
04directstore32 0 2
0f64 1 2
04encodekey128 em 2
0d256 en 2
06qcmd eo 2
0as
04flags.read.u32 ep 2
0g64 eq 2
0awrite.u32 er 2
0h64 es 2
05ma.vfmaddsub.pd et 1
0k.256 g 1
0js eu 1
0k.256 h 1
05xrstor ej 2
0b64
06save
0a64
04incsspd er 2
0aq es 2
06t ev l
06vpcid ew 2
04ldtilecfg ej 2
0d.internal
05lwpcb
05oadiwkey ex 2
05wpins32 ey 4
0a64 ez 4
07val32 f0 4
0a64 f1 4
04mmx.emms 1a 2
08maskmovq f2 2
09ovnt.dq f3 2
08packssdw f4 1
0ewb
0cuswb
0add.b
0dd
0dq
0dw
0cs.b
0ew
0cus.b
0fw
0alignr.b f5 6
0and f4 1
0cn
0avg.b
0dw
09cmpeq.b
0fd
0fw
0cgt.b
0fd
0fw
09extr.w f6 3
09insr.w f7 6
09madd.wd f4 1
0bxs.w
0cu.b
0ains.w
0cu.b
0aovmskb f8 1
0aulh.w f4 1
0du.w
0cl.w
0cu.dq
09or
09sad.bw
0all.d
0dq
0dw
0ci.d f9 1
0eq
0ew
0ara.d f4 1
0dw
0ci.d f9 1
0ew
0bl.d f4 1
0dq
0dw
0ci.d f9 1
0eq
0ew
0aub.b f4 1
0dd
0dq
0dw
0cs.b
0ew
0cus.b
0fw
09unpckhbw
0fdq
0fwd
0elbw
0fdq
0fwd
09xor
05onitorx fa 2
06vdir64b fb 2
07rsdi fc m
09hi fd m
09qi fe m
09si ff m
05waitx f0 2
04pclmulqdq fg 6
0d.256 fh 6
0e512 fi 6
05refetchrs ej 2
05twrite32 er 2
0b64 es 2
04rdfsbase.32 ep 2
0d64 eq 2
06gsbase.32 ep 2
0d64 eq 2
06pid ep 2
07kru
07mc fj 2
07ru
06rand.16 fk 2
0b32 fl 2
0b64 fm 2
06seed.16 fk 2
0b32 fl 2
0b64 fm 2
07spd fn 2
09q fo 2
06tsc eq 2
09p fm 2
05storssp ej 2
04saveprevssp 1a 2
05eh.ehguard ej 2
0aregnode
08lsda fp n
06nduipi es 2
06rialize 1a 2
06tssbsy
05ha1msg1 51 1
0b2
08nexte
08rnds4 fq 6
07256msg1 51 1
0d2
0arnds2 c1 1
05lwpcb fr 2
05se.cmp.ps 88 6
0css
09omieq.ss 18 1
0cge.ss
0dt.ss
0cle.ss
0dt.ss
0cneq.ss
09vtpd2pi fs 1
0ci2pd ft 1
0fs fu 1
0cs2pi fv 1
0bss2si fw 1
0g64 fx 1
0btpd2pi fs 1
0ds2pi fv 1
0css2si fw 1
0h64 fx 1
08ldmxcsr ej 2
08max.ps fy 1
0css
09in.ps
0css
09ovmsk.ps fw 1
08pshuf.w fz 3
08rcp.ps g0 1
0css
09sqrt.ps
0ess
08sfence 1a 2
09tmxcsr ej o
08ucomieq.ss 18 1
0dge.ss
0et.ss
0dle.ss
0et.ss
0dneq.ss
072.clflush ej 2
0amp.pd 86 6
0dsd
0aomieq.sd 16 1
0dge.sd
0et.sd
0dle.sd
0et.sd
0dneq.sd
0avtpd2dq g1 1
0fps g2 1
0ds2dq g3 1
0csd2si g4 1
0h64 g5 1
0gs g6 1
0ctpd2dq g1 1
0es2dq g3 1
0dsd2si g4 1
0i64 g5 1
09lfence 1a 2
09maskmov.dqu g7 2
0bx.pd g8 1
0dsd
0afence 1a 2
0ain.pd g8 1
0dsd
0aovmsk.pd g4 1
09packssdw.128 g9 1
0fwb.128 ga 1
0duswb.128
0buse 1a 2
0bvg.b ad 1
0ew ac 1
0amadd.wd gb 1
0bovmskb.128 gc 1
0bulh.w ac 1
0eu.w
0asad.bw gd 1
0bll.d 51 1
0eq 6 1
0ew ac 1
0di.d ge 1
0fq ap 1
0fw gf 1
0bra.d 51 1
0ew ac 1
0di.d ge 1
0fw gf 1
0cl.d 51 1
0eq 6 1
0ew ac 1
0di.d ge 1
0fq ap 1
0fw gf 1
09ucomieq.sd 16 1
0ege.sd
0ft.sd
0ele.sd
0ft.sd
0eneq.sd
073.addsub.pd g8 1
0hs fy 1
09hadd.pd g8 1
0fs fy 1
0asub.pd g8 1
0fs fy 1
09ldu.dq 3i 7
09monitor fa 2
0await gg 2
0741.blendvpd et 1
0hs eu 1
0adppd 86 6
0ds 88 6
0ainsertps
0ampsadbw gh 6
0apackusdw g9 1
0bblendvb cg 1
0bhminposuw gi 1
0btestc gj 1
0fnzc
0fz
0around.pd gk 3
0hs gl 3
0gsd 3f 6
0hs 3h 6
082.crc32.32.16 gm 1
0j32 ef 1
0j8 gn 1
0g64.64 eg 1
0apcmpestri128 go 9
0ja128
0jc128
0jo128
0js128
0jz128
0im128 gp 9
0eistri128 gq 6
0ja128
0jc128
0jo128
0js128
0jz128
0im128 gr 6
08a.extrq gs 1
0fi gt p
0ainsertq 6 1
0hi gu j
06se3.pabs.b gv 1
0fd
0fw
0bhadd.d f4 1
0h.128 51 1
0gsw f4 1
0i.128 ac 1
0gw f4 1
0h.128 ac 1
0csub.d f4 1
0h.128 51 1
0gsw f4 1
0i.128 ac 1
0gw f4 1
0h.128 ac 1
0bmadd.ub.sw f4 1
0l.128 gw 1
0cul.hr.sw f4 1
0k.128 ac 1
0bshuf.b f4 1
0h.128 ad 1
0cign.b f4 1
0h.128 ad 1
0gd f4 1
0h.128 51 1
0gw f4 1
0h.128 ac 1
05ttilecfg ej 2
06ui 1a 2
05ubborrow.32 2 1
0e64 3 1
04tbm.bextri.u32 ef 3
0g64 eg 3
05cmmimfp16ps gx q
0g.internal gy 2
08rlfp16ps gx q
0g.internal gy 2
06vtrowd2ps gz l
0f.internal h0 2
0fi gz r
0bps2bf16h h1 l
0j.internal h2 2
0ji h1 r
0il h1 l
0j.internal h2 2
0ji h1 r
0ephh h3 l
0h.internal h4 2
0hi h3 r
0gl h3 l
0h.internal h4 2
0hi h3 r
05dpbf16ps gx q
0d.internal gy 2
098ps gx q
0c.internal gy 2
08hf8ps gx q
0d.internal gy 2
08ssd gx q
0b.internal gy 2
09ud gx q
0b.internal gy 2
08usd gx q
0b.internal gy 2
09ud gx q
0b.internal gy 2
07fp16ps gx q
0d.internal gy 2
07hbf8ps gx q
0d.internal gy 2
08f8ps gx q
0c.internal gy 2
05estui h5 2
05ileloadd64 h6 l
0f.internal h7 2
0drs64 h6 l
0h.internal h7 2
0ft164 h6 l
0j.internal h7 2
0dt164 h6 l
0h.internal h7 2
08movrow h8 l
0e.internal h9 2
0ei h8 r
08release 1a 2
08stored64 h6 l
0g.internal ha 2
08zero ev l
0c.internal hb 2
05mmultf32ps gx q
0f.internal gy 2
05pause ey 2
04umonitor ej 2
06wait ey 2
05rdmsr fo s
05wrmsr hc s
04vbcstnebf162ps128 hd 8
0i256 he 8
0bsh2ps128 hd 8
0g256 he 8
05cvtneebf162ps128 hd 8
0i256 he 8
0bph2ps128 hd 8
0g256 he 8
0aobf162ps128 hd 8
0i256 he 8
0bph2ps128 hd 8
0g256 he 8
0aps2bf16128 hf 1
0h256 co 1
08ps2ph.128 hg 3
0e256 hh 3
05gf2p8affineinvqb.128 gr 6
0m256 hi 6
0m512 hj 6
0gqb.128 gr 6
0j256 hi 6
0j512 hj 6
0amulb.128 ad 1
0f256 4n 1
0f512 a9 1
05sha512msg1 4w 1
0e2 7 1
0brnds2 hk 1
06m3msg1 c1 1
0b2
08rnds2 aq a
074key4128 51 1
0c256 4q 1
0c512 af 1
08rnds4128 51 1
0d256 4q 1
0d512 af 1
04wbinvd 1a 2
06noinvd
05rfsbase.32 er 2
0d64 es 2
06gsbase.32 er 2
0d64 es 2
06pkru er 2
06ssd ew 2
08q hl 2
06ussd ew 2
09q hl 2
04xabort ev l
05begin ep 2
05end 1a 2
05getbv fj 2
05op.vfrcz.pd hm 1
0g.256 hn 1
0fs g0 1
0g.256 z 1
0esd hm 1
0fs g0 1
09permil2pd ho a
0i.256 hp a
0hs hq a
0i.256 hr a
0ahaddbd hs 1
0fq ht 1
0fw hu 1
0edq hv 1
0eubd hs 1
0gq ht 1
0gw hu 1
0fdq hv 1
0fwd hw 1
0gq hx 1
0ewd hw 1
0fq hx 1
0bsubbw hu 1
0edq hv 1
0ewd hw 1
0amacsdd c1 1
0fqh hy 1
0gl
0esdd c1 1
0gqh hy 1
0hl
0fwd hz 1
0gw c4 1
0ewd hz 1
0fw c4 1
0cdcsswd hz 1
0fwd
0aperm cg 1
0ashab ad 1
0dd 51 1
0dq 6 1
0dw ac 1
0clb ad 1
0dd 51 1
0dq 6 1
0dw ac 1
05resldtrk 1a 2
06stor fa 2
0a64
0as
0b64
05save
0964
09c
0a64
09opt
0c64
09s
0a64
06etbv f0 2
06usldtrk 1a 2
05test ep 2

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
v8 double v8 double v8 double i8 i32
v4 single v4 single v4 single i8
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
v1 i64 v2 double
v2 double v1 i64
v4 single v4 single v1 i64
v1 i64 v4 single
i32 v4 single
i64 v4 single
v4 single v4 single v4 single
v1 i64 v1 i64 i8
v4 single v4 single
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
void i8 i8 i8
amx i16 i16 i16 amx amx amx
v16 single i8 i32
v16 single i16 i16 amx i32
v32 bfloat i8 i32
v32 bfloat i16 i16 amx i32
v32 half i8 i32
v32 half i16 i16 amx i32
i8
void i8 p0 i64
amx i16 i16 p0 i64
v16 i32 i8 i32
v16 i32 i16 i16 amx i32
void i16 i16 p0 i64 amx
amx i16 i16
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
3 1
8 1
3 1 1 2
8 1 1 1 2
8 1 1 2
3 1 1 1 2
v 1
4 1
3 1 1 1 1 1 2
3 1 1 1 1 2
3 1 1 1 2 1 1 2
v 1 1 1 1 1 2
3 1 1 1 2 1 2
3 1 1 1 1 2 1 2
3 1 1 2 1 1 2
r 1
3 1 1 1 1 1 2 2
8 1 1 1 1 1 2
3 1 1 1 2 2
f 1 1 1 1 2
8 1 2
2n 1
d 1
2m 1
3 1 1 2 2
8 1 2 2 2
8 1 2 2
3y 1`,
"xcore": `00xcore.bitrev 0 0
06checkevent 1 1
08kct 2 2
07lre 3 1
09pt 4 2
09sr 5 1
07rc32 6 0
098 7 0
06edu 4 2
07eu
07ndin 8 2
06freer 4 2
06geted 9 1
0at
09id 9 0
09ps 0 1
09r a 1
09st b 2
09ts 8 2
06in
08ct
08itcp c 2
0adp
0alr
0apc
0asp
08shr d 2
08t 8 2
06mjoin 4 2
07sync
06out 2 2
09ct
09shr d 2
09t 2 2
06peek 8 2
06setc 2 2
0alk e 3
09d 2 2
09ev c 2
09ps f 1
0bc 2 2
0at
09rdy e 3
09sr 5 1
09tw 2 2
09v c 2
08xt g 0
07sync 3 1
07yncr 4 2
06testct 8 2
0awct
06waitevent h 4
06zext g 0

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
8 1 j j
2n 1`,
};

export const ATTRIBUTE_SETS: string = `{"nocallback":true,"nofree":true,"nosync":true,"nounwind":true,"speculatable":true,"willreturn":true,"memory":"none"}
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
{"noreturn":true}`;

export const ARGUMENT_COMMENTS: string = `{"llvm.nvvm.tcgen05.mma.tensor":{"5":{"0":"kind=f16","1":"kind=tf32","2":"kind=f8f6f4","3":"kind=i8"},"6":{"1":"cta_group=","2":"cta_group="},"7":{"0":"collector=discard","1":"collector=lastuse","2":"collector=fill","3":"collector=use"}},"llvm.nvvm.tensormap.replace.elemtype":{"1":{"0":"elemtype=u8","1":"elemtype=u16","2":"elemtype=u32","3":"elemtype=s32","4":"elemtype=u64","5":"elemtype=s64","6":"elemtype=f16","7":"elemtype=f32","8":"elemtype=f32.ftz","9":"elemtype=f64","10":"elemtype=bf16","11":"elemtype=tf32","12":"elemtype=tf32.ftz","13":"elemtype=b4x16","14":"elemtype=b4x16_p64","15":"elemtype=b6x16_p32"}},"llvm.nvvm.tensormap.replace.fill.mode":{"1":{"0":"fill_mode=Zero fill","1":"fill_mode=OOB-NaN fill"}},"llvm.nvvm.tensormap.replace.interleave.layout":{"1":{"0":"interleave_layout=No interleave","1":"interleave_layout=16B interleave","2":"interleave_layout=32B interleave"}},"llvm.nvvm.tensormap.replace.swizzle.atomicity":{"1":{"0":"swizzle_atomicity=16B","1":"swizzle_atomicity=32B","2":"swizzle_atomicity=32B + 8B flip","3":"swizzle_atomicity=64B"}},"llvm.nvvm.tensormap.replace.swizzle.mode":{"1":{"0":"swizzle_mode=No swizzling","1":"swizzle_mode=32B swizzling","2":"swizzle_mode=64B swizzling","3":"swizzle_mode=128B swizzling","4":"swizzle_mode=96B swizzling"}}}`;
