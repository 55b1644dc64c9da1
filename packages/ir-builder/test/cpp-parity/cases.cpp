// Calls every Create* method of LLVM's IRBuilder, each in a module of its own, and prints the modules.
// The *-cases.ts files beside this one make the same calls. `npm run generate:cpp-record` rewrites record.txt.
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Statepoint.h"
#include "llvm/IR/Verifier.h"
using namespace llvm;
using Op = Instruction;
using Order = AtomicOrdering;
namespace In = Intrinsic;

static bool allValid = true;

struct Fixture {
  LLVMContext context;
  Module m{"case", context};
  IRBuilder<> b{context};
  Type *voidTy = b.getVoidTy(), *f32 = b.getFloatTy(), *f64 = b.getDoubleTy();
  IntegerType *i1 = b.getInt1Ty(), *i8 = b.getInt8Ty(), *i32 = b.getInt32Ty(), *i64 = b.getInt64Ty();
  PointerType *ptr = b.getPtrTy(), *farPtr = b.getPtrTy(1);
  Type *ints = vec(i32, 4), *floats = vec(f32, 4), *many = vec(i32, 4, true), *row = ArrayType::get(i32, 8);
  StructType *pairTy = StructType::get(i32, f64);
  Function *f = declare("f", voidTy, {i1, i1, i8, i32, i32, i64, f32, f64, f64, ptr, ptr, farPtr, ints, floats,
                                      vec(i1, 4), vec(ptr, 4), many, pairTy});
  unsigned nextArg = 0;
  Value *c = arg("c"), *d = arg("d"), *byte = arg("byte"), *x = arg("x"), *y = arg("y"), *n = arg("n"), *s = arg("s"),
        *u = arg("u"), *w = arg("w"), *p = arg("p"), *q = arg("q"), *far = arg("far"), *vi = arg("vi"), *vf = arg("vf"),
        *mask = arg("mask"), *vp = arg("vp"), *sv = arg("sv"), *pair = arg("pair");

  Fixture() { b.SetInsertPoint(block("entry")); }
  Type *vec(Type *element, unsigned length, bool scalable = false) { return VectorType::get(element, length, scalable); }
  Value *arg(const char *name) { f->getArg(nextArg)->setName(name); return f->getArg(nextArg++); }
  Function *declare(const char *name, Type *result, ArrayRef<Type *> params, bool varArg = false) {
    return Function::Create(FunctionType::get(result, params, varArg), Function::ExternalLinkage, name, m);
  }
  BasicBlock *block(const char *name) { return BasicBlock::Create(context, name, f); }
  Constant *real(double value) { return ConstantFP::get(f64, value); }
  MDNode *node(const char *text) { return MDNode::get(context, MDString::get(context, text)); }
  MDNode *accuracy() { return MDBuilder(context).createFPMath(2.5); }
  MDNode *scopes() {
    MDBuilder md(context);
    return MDNode::get(context, md.createAliasScope("scope", md.createAliasScopeDomain("domain")));
  }
  AAMDNodes aliasing() { return AAMDNodes(nullptr, nullptr, scopes(), scopes(), nullptr); }
  FastMathFlags nnan() { FastMathFlags flags; flags.setNoNaNs(); return flags; }
  // Makes a folded result show in the text.
  void keep(Value *value) { b.CreateFreeze(value); }
  void fast() { b.setFastMathFlags(FastMathFlags::getFast()); }
  void strict() { b.setIsFPConstrained(true); b.setConstrainedFPFunctionAttr(); }
  void personality() { f->setPersonalityFn(declare("personality", i32, {}, true)); }
  // Invokes a function and moves to the block that it unwinds to.
  void unwind() {
    personality();
    BasicBlock *normal = block("normal"), *pad = block("pad");
    b.CreateInvoke(declare("g", voidTy, {}), normal, pad);
    b.SetInsertPoint(pad);
  }
  void landingPad(BasicBlock *pad) { b.SetInsertPoint(pad); b.CreateLandingPad(ptr, 0)->setCleanup(true); }
  CatchPadInst *catchPad() {
    unwind();
    BasicBlock *handler = block("handler");
    CatchSwitchInst *dispatch = b.CreateCatchSwitch(ConstantTokenNone::get(context), nullptr, 1, "dispatch");
    dispatch->addHandler(handler);
    b.SetInsertPoint(handler);
    return b.CreateCatchPad(dispatch, {p, b.getInt32(64)}, "r");
  }
  CallInst *statepoint() {
    f->setGC("statepoint-example");
    return b.CreateGCStatepointCall(7, 0, declare("g", i32, {i32}), ArrayRef<Value *>(x), std::nullopt, {far}, "r");
  }
  void print(const char *name) {
    for (BasicBlock &open : *f) if (!open.getTerminator()) new UnreachableInst(context, &open);
    if (verifyModule(m, &errs())) errs() << name << " is not valid\n", allValid = false;
    outs() << "=== " << name << "\n" << m;
  }
};

#define CASE(NAME, ...) { struct Case : Fixture { void run() { __VA_ARGS__; } } test; test.run(); test.print(#NAME); }
#define INT(M) b.M(x, y, "r"); b.M(vi, vi); b.M(x, b.getInt32(3)); keep(b.M(b.getInt32(-48), b.getInt32(3)))
#define INT_OP(M) CASE(M, INT(M))
#define WRAP_OP(M) CASE(M, INT(M); b.M(x, y, "", true, false); b.M(x, y, "", false, true))
#define EXACT_OP(M) CASE(M, INT(M); b.M(x, y, "", true))
#define FLOAT(M) b.M(u, w, "r"); b.M(vf, vf); keep(b.M(real(7.5), real(2))); fast(); b.M(u, real(0.5))
#define FLOAT_OP(M) \
  CASE(M, b.M(u, w, "", accuracy()); FLOAT(M)) \
  CASE(M##FMF, fast(); b.M##FMF(u, w, nnan(), "r")) \
  CASE(M strict, strict(); FLOAT(M))
#define FCMP(M) CASE(M, FLOAT(M))
#define CAST(M, VALUE, CONSTANT, TO, ...) CASE(M, b.M(VALUE, TO, "r"); keep(b.M(CONSTANT, TO)); __VA_ARGS__)
#define FLOAT_CAST(M, VALUE, CONSTANT, TO, ...) \
  CAST(M, VALUE, CONSTANT, TO, fast(); b.M(VALUE, TO); __VA_ARGS__) \
  CASE(M strict, strict(); b.M(VALUE, TO, "r"); b.M(CONSTANT, TO); fast(); b.M(VALUE, TO))
#define REDUCE(M, VALUE) CASE(M, b.M(VALUE); fast(); b.M(VALUE))
#define MIN_MAX(M) CASE(M, b.M(u, w)->setName("r"); b.M(vf, vf); keep(b.M(real(7.5), real(-2))); fast(); b.M(u, real(0.5)))

static void arithmetic() {
  WRAP_OP(CreateAdd) WRAP_OP(CreateSub) WRAP_OP(CreateMul) WRAP_OP(CreateShl)
  INT_OP(CreateNSWAdd) INT_OP(CreateNSWSub) INT_OP(CreateNSWMul)
  INT_OP(CreateNUWAdd) INT_OP(CreateNUWSub) INT_OP(CreateNUWMul)
  EXACT_OP(CreateUDiv) EXACT_OP(CreateSDiv) EXACT_OP(CreateLShr) EXACT_OP(CreateAShr)
  INT_OP(CreateExactUDiv) INT_OP(CreateExactSDiv) INT_OP(CreateURem) INT_OP(CreateSRem) INT_OP(CreateXor)
  CASE(CreateAnd, INT(CreateAnd); b.CreateAnd({x, y, x}))
  CASE(CreateOr, INT(CreateOr); b.CreateOr({x, y, x}); b.CreateOr(x, y, "", true))
  FLOAT_OP(CreateFAdd) FLOAT_OP(CreateFSub) FLOAT_OP(CreateFMul) FLOAT_OP(CreateFDiv) FLOAT_OP(CreateFRem)
  CASE(CreateBinOp, fast(); b.CreateBinOp(Op::Xor, x, y, "r"); b.CreateBinOp(Op::FMul, u, w))
  CASE(CreateBinOpFMF, fast(); b.CreateBinOpFMF(Op::FMul, u, w, nnan(), "r"))
  CASE(CreateNeg, b.CreateNeg(x, "r"); b.CreateNeg(vi, "", true); keep(b.CreateNeg(b.getInt32(3))))
  CASE(CreateNSWNeg, b.CreateNSWNeg(x, "r"))
  CASE(CreateNot, b.CreateNot(x, "r"); b.CreateNot(mask); keep(b.CreateNot(b.getInt32(3))))
  CASE(CreateFNeg, b.CreateFNeg(u, "r"); keep(b.CreateFNeg(real(0))); fast(); b.CreateFNeg(vf, "", accuracy()))
  CASE(CreateFNegFMF, fast(); b.CreateFNegFMF(u, nnan(), "r"))
  CASE(CreateUnOp, fast(); b.CreateUnOp(Op::FNeg, u, "r"))
  CASE(CreateNAryOp, b.CreateNAryOp(Op::FNeg, {u}, "r"); b.CreateNAryOp(Op::Sub, {x, y}))
  CASE(CreateLogicalAnd, b.CreateLogicalAnd(c, d, "r"); b.CreateLogicalAnd(mask, mask))
  CASE(CreateLogicalOr, b.CreateLogicalOr(c, d, "r"); b.CreateLogicalOr(mask, mask); b.CreateLogicalOr({c, d, c}))
  CASE(CreateLogicalOp, b.CreateLogicalOp(Op::And, c, d, "r"); b.CreateLogicalOp(Op::Or, c, d))
}

static void comparisons() {
  INT_OP(CreateICmpEQ) INT_OP(CreateICmpNE) INT_OP(CreateICmpUGT) INT_OP(CreateICmpUGE) INT_OP(CreateICmpULT)
  INT_OP(CreateICmpULE) INT_OP(CreateICmpSGT) INT_OP(CreateICmpSGE) INT_OP(CreateICmpSLT) INT_OP(CreateICmpSLE)
  FCMP(CreateFCmpOEQ) FCMP(CreateFCmpOGT) FCMP(CreateFCmpOGE) FCMP(CreateFCmpOLT) FCMP(CreateFCmpOLE)
  FCMP(CreateFCmpONE) FCMP(CreateFCmpORD) FCMP(CreateFCmpUNO) FCMP(CreateFCmpUEQ) FCMP(CreateFCmpUGT)
  FCMP(CreateFCmpUGE) FCMP(CreateFCmpULT) FCMP(CreateFCmpULE) FCMP(CreateFCmpUNE)
  CASE(CreateICmp, b.CreateICmp(CmpInst::ICMP_ULT, p, q, "r"))
  CASE(CreateFCmp, b.CreateFCmp(CmpInst::FCMP_OLT, u, w, "r"); b.CreateFCmp(CmpInst::FCMP_TRUE, u, w))
  CASE(CreateFCmp strict, strict(); b.CreateFCmp(CmpInst::FCMP_OLT, u, w, "r"); FLOAT(CreateFCmpUNE))
  CASE(CreateFCmpFMF, fast(); b.CreateFCmpFMF(CmpInst::FCMP_OLT, u, w, nnan(), "r"))
  CASE(CreateFCmpS, b.CreateFCmpS(CmpInst::FCMP_OLT, u, w, "r"))
  CASE(CreateFCmpS strict, strict(); b.CreateFCmpS(CmpInst::FCMP_OLT, u, w, "r"))
  CASE(CreateCmp, b.CreateCmp(CmpInst::ICMP_ULT, x, y, "r"); b.CreateCmp(CmpInst::FCMP_ULT, u, w))
  CASE(CreateIsNull, b.CreateIsNull(p, "r"); b.CreateIsNull(vi))
  CASE(CreateIsNotNull, b.CreateIsNotNull(p, "r"); b.CreateIsNotNull(x))
  CASE(CreateIsNeg, b.CreateIsNeg(x, "r"); b.CreateIsNeg(vi))
  CASE(CreateIsNotNeg, b.CreateIsNotNeg(x, "r"); b.CreateIsNotNeg(vi))
  CASE(CreateSelect, b.CreateSelect(c, x, y, "r"); fast(); b.CreateSelect(mask, vf, vf);
       keep(b.CreateSelect(b.getTrue(), real(1), real(2))))
  CASE(CreateSelectFMF, fast(); b.CreateSelectFMF(c, u, w, nnan(), "r"))
  CASE(CreateSelectWithUnknownProfile, b.CreateSelectWithUnknownProfile(c, x, y, "pass", "r");
       f->setEntryCount(10); b.CreateSelectWithUnknownProfile(c, x, y, "pass"))
  CASE(CreateSelectFMFWithUnknownProfile, f->setEntryCount(10); b.CreateSelectFMFWithUnknownProfile(c, u, w, nnan(), "pass", "r"))
}

static void casts() {
  CAST(CreateTrunc, x, b.getInt32(-300), i8, b.CreateTrunc(n, i8, "", true, true); keep(b.CreateTrunc(x, i32)))
  CAST(CreateZExt, x, b.getInt32(-300), i64, b.CreateZExt(byte, i64, "", true))
  CAST(CreateSExt, x, b.getInt32(-300), i64, b.CreateSExt(mask, ints))
  CAST(CreateZExtOrTrunc, byte, b.getInt8(-3), i32, b.CreateZExtOrTrunc(n, i32); keep(b.CreateZExtOrTrunc(x, i32)))
  CAST(CreateSExtOrTrunc, byte, b.getInt8(-3), i32, b.CreateSExtOrTrunc(n, i32); keep(b.CreateSExtOrTrunc(x, i32)))
  CAST(CreateZExtOrBitCast, byte, b.getInt8(-3), i32, b.CreateZExtOrBitCast(s, i32))
  CAST(CreateSExtOrBitCast, byte, b.getInt8(-3), i32, b.CreateSExtOrBitCast(s, i32))
  CAST(CreateTruncOrBitCast, n, b.getInt64(-3), i32, b.CreateTruncOrBitCast(s, i32))
  FLOAT_CAST(CreateFPToUI, u, real(2.5), i32)
  FLOAT_CAST(CreateFPToSI, u, real(-2.5), i32)
  FLOAT_CAST(CreateUIToFP, x, b.getInt32(-3), f64, b.CreateUIToFP(x, f32, "", true))
  FLOAT_CAST(CreateSIToFP, x, b.getInt32(-3), f64)
  FLOAT_CAST(CreateFPTrunc, u, real(0.1), f32)
  FLOAT_CAST(CreateFPExt, s, ConstantFP::get(f32, 0.1), f64)
  CASE(CreateFPTruncFMF, fast(); b.CreateFPTruncFMF(u, f32, nnan(), "r", accuracy()))
  CASE(CreateFPExtFMF, fast(); b.CreateFPExtFMF(s, f64, nnan(), "r"))
  CAST(CreateFPCast, u, real(0.1), f32, b.CreateFPCast(s, f64); keep(b.CreateFPCast(s, f32)))
  CAST(CreatePtrToInt, p, f, i64)
  CAST(CreateIntToPtr, n, b.getInt64(16), ptr)
  CAST(CreateBitCast, u, real(1), i64, b.CreateBitCast(vi, floats))
  CAST(CreateAddrSpaceCast, p, f, farPtr)
  CAST(CreatePointerCast, p, f, farPtr, b.CreatePointerCast(p, i64); keep(b.CreatePointerCast(p, ptr)))
  CAST(CreatePointerBitCastOrAddrSpaceCast, p, f, farPtr, keep(b.CreatePointerBitCastOrAddrSpaceCast(p, ptr)))
  CAST(CreateBitOrPointerCast, p, f, i64, b.CreateBitOrPointerCast(n, ptr); b.CreateBitOrPointerCast(n, f64))
  CASE(CreatePtrToAddr, m.setDataLayout("p1:64:64:64:32"); b.CreatePtrToAddr(far, "r"); b.CreatePtrToAddr(vp))
  CASE(CreateCast, b.CreateCast(Op::SExt, x, i64, "r"); fast(); b.CreateCast(Op::FPExt, s, f64))
  CASE(CreateIntCast, b.CreateIntCast(x, i64, true, "r"); b.CreateIntCast(x, i64, false); b.CreateIntCast(x, i8, true))
  CASE(CreateAggregateCast, b.CreateAggregateCast(pair, StructType::get(f32, i64)); b.CreateAggregateCast(p, i64);
       keep(b.CreateAggregateCast(pair, pairTy)))
}

static void memory() {
  CASE(CreateAlloca, b.CreateAlloca(i64, nullptr, "r"); b.CreateAlloca(pairTy, n); b.CreateAlloca(i8, 5u);
       m.setDataLayout("A3"); b.CreateAlloca(i32))
  CASE(CreateLoad, b.CreateLoad(i64, p, "r"); b.CreateLoad(pairTy, far, true))
  CASE(CreateStore, b.CreateStore(n, p); b.CreateStore(vf, far, true))
  CASE(CreateAlignedLoad, b.CreateAlignedLoad(i64, p, Align(2), "r"); b.CreateAlignedLoad(f64, p, MaybeAlign(), true))
  CASE(CreateAlignedStore, b.CreateAlignedStore(n, p, Align(2)); b.CreateAlignedStore(u, p, MaybeAlign(), true))
  CASE(CreateFence, b.CreateFence(Order::Acquire); b.CreateFence(Order::SequentiallyConsistent, SyncScope::SingleThread))
  CASE(CreateAtomicCmpXchg, b.CreateAtomicCmpXchg(p, n, n, MaybeAlign(), Order::AcquireRelease, Order::Monotonic);
       b.CreateAtomicCmpXchg(p, x, y, Align(16), Order::Release, Order::Acquire, SyncScope::SingleThread))
  CASE(CreateAtomicRMW, b.CreateAtomicRMW(AtomicRMWInst::Add, p, n, MaybeAlign(), Order::Monotonic);
       b.CreateAtomicRMW(AtomicRMWInst::FMax, p, u, Align(16), Order::Release, SyncScope::SingleThread))
  CASE(CreateGEP, b.CreateGEP(row, p, {n, x}, "r"); b.CreateGEP(i8, p, {vi}, "", GEPNoWrapFlags::noUnsignedWrap());
       keep(b.CreateGEP(i32, f, {b.getInt64(2)})))
  CASE(CreateInBoundsGEP, b.CreateInBoundsGEP(pairTy, p, {b.getInt64(0), b.getInt32(1)}, "r"))
  CASE(CreateConstGEP1_32, b.CreateConstGEP1_32(i32, p, 3, "r"))
  CASE(CreateConstGEP1_64, b.CreateConstGEP1_64(i32, p, 3, "r"))
  CASE(CreateConstGEP2_32, b.CreateConstGEP2_32(row, p, 1, 3, "r"))
  CASE(CreateConstGEP2_64, b.CreateConstGEP2_64(row, p, 1, 3, "r"))
  CASE(CreateConstInBoundsGEP1_32, b.CreateConstInBoundsGEP1_32(i32, p, 3, "r"))
  CASE(CreateConstInBoundsGEP1_64, b.CreateConstInBoundsGEP1_64(i32, p, 3, "r"))
  CASE(CreateConstInBoundsGEP2_32, b.CreateConstInBoundsGEP2_32(row, p, 1, 3, "r"))
  CASE(CreateConstInBoundsGEP2_64, b.CreateConstInBoundsGEP2_64(row, p, 1, 3, "r"))
  CASE(CreateStructGEP, b.CreateStructGEP(pairTy, p, 1, "r"); keep(b.CreateStructGEP(pairTy, f, 1)))
  CASE(CreatePtrAdd, b.CreatePtrAdd(p, n, "r"); b.CreatePtrAdd(p, b.getInt64(4), "", GEPNoWrapFlags::noUnsignedWrap()))
  CASE(CreateInBoundsPtrAdd, b.CreateInBoundsPtrAdd(p, n, "r"))
  CASE(CreatePtrDiff, b.CreatePtrDiff(i32, p, q, "r"); b.CreatePtrDiff(pairTy, p, q))
  CASE(CreateGlobalString, keep(b.CreateGlobalString("hi\n")); b.CreateGlobalString("far", "r", 1);
       b.CreateGlobalString("bare", "r", 0, nullptr, false))
  CASE(CreateGlobalStringPtr, keep(b.CreateGlobalStringPtr("hi", "r")))
  CASE(CreateVAArg, b.CreateVAArg(p, f64, "r"))
}

static void vectorsAndAggregates() {
  CASE(CreateExtractElement, b.CreateExtractElement(vi, x, "r"); b.CreateExtractElement(vf, 2))
  CASE(CreateInsertElement, b.CreateInsertElement(vi, x, y, "r"); b.CreateInsertElement(vf, s, 2); b.CreateInsertElement(ints, x, 1))
  CASE(CreateShuffleVector, b.CreateShuffleVector(vi, vi, ArrayRef<int>{7, -1}, "r"); b.CreateShuffleVector(vf, ArrayRef<int>{1, 0});
       b.CreateShuffleVector(vi, vi, ConstantVector::get({b.getInt32(5), PoisonValue::get(i32)})))
  CASE(CreateExtractValue, b.CreateExtractValue(pair, {1}, "r"); keep(b.CreateExtractValue(Constant::getNullValue(pairTy), {0})))
  CASE(CreateInsertValue, b.CreateInsertValue(pair, u, {1}, "r"); keep(b.CreateInsertValue(PoisonValue::get(pairTy), real(1), {1})))
  CASE(CreateFreeze, b.CreateFreeze(x, "r"))
  CASE(CreateVectorSplat, b.CreateVectorSplat(4, x, "r"); b.CreateVectorSplat(ElementCount::getScalable(2), u);
       keep(b.CreateVectorSplat(2, real(1))))
  CASE(CreateVectorReverse, b.CreateVectorReverse(vi, "r"); b.CreateVectorReverse(sv, "r");
       keep(b.CreateVectorReverse(ConstantVector::get({real(1), real(2)}))))
  CASE(CreateVectorSplice, for (int at : {0, 1, -1, -4}) { b.CreateVectorSplice(vi, vi, at, "r"); b.CreateVectorSplice(sv, sv, at, "r"); })
  CASE(CreateVectorInterleave, b.CreateVectorInterleave({vi, vi}, "r"); b.CreateVectorInterleave({sv, sv, sv}))
  CASE(CreateExtractVector, b.CreateExtractVector(ints, sv, b.getInt64(4), "r"); b.CreateExtractVector(vec(f32, 2), vf, 2))
  CASE(CreateInsertVector, b.CreateInsertVector(many, sv, vi, 4, "r"))
  CASE(CreateStepVector, keep(b.CreateStepVector(ints, "r")); b.CreateStepVector(many, "r"); b.CreateStepVector(vec(i1, 2, true), "r");
       keep(b.CreateStepVector(vec(b.getIntNTy(2), 4))))
  CASE(CreateVScale, b.CreateVScale(i64, "r"))
  CASE(CreateElementCount, keep(b.CreateElementCount(i32, ElementCount::getFixed(4)));
       for (int count : {0, 1, 4}) keep(b.CreateElementCount(i32, ElementCount::getScalable(count))))
  CASE(CreateTypeSize, keep(b.CreateTypeSize(i64, TypeSize::getFixed(16))); b.CreateTypeSize(i64, TypeSize::getScalable(16)))
  CASE(CreateCountTrailingZeroElems, b.CreateCountTrailingZeroElems(i32, mask, true, "r"); b.CreateCountTrailingZeroElems(i64, mask, false))
  REDUCE(CreateAddReduce, vi) REDUCE(CreateMulReduce, vi) REDUCE(CreateAndReduce, mask) REDUCE(CreateOrReduce, vi)
  REDUCE(CreateXorReduce, sv) REDUCE(CreateFPMaxReduce, vf) REDUCE(CreateFPMinReduce, vf)
  REDUCE(CreateFPMaximumReduce, vf) REDUCE(CreateFPMinimumReduce, vf)
  CASE(CreateIntMaxReduce, b.CreateIntMaxReduce(vi); b.CreateIntMaxReduce(vi, true))
  CASE(CreateIntMinReduce, b.CreateIntMinReduce(vi); b.CreateIntMinReduce(vi, true))
  CASE(CreateFAddReduce, b.CreateFAddReduce(s, vf); fast(); b.CreateFAddReduce(ConstantFP::get(f32, -0.0), vf))
  CASE(CreateFMulReduce, b.CreateFMulReduce(s, vf); fast(); b.CreateFMulReduce(ConstantFP::get(f32, 1), vf))
  CASE(CreateMaskedLoad, b.CreateMaskedLoad(ints, p, Align(4), mask, vi, "r"); b.CreateMaskedLoad(floats, far, Align(1), mask))
  CASE(CreateMaskedStore, b.CreateMaskedStore(vi, p, Align(4), mask))
  CASE(CreateMaskedGather, b.CreateMaskedGather(ints, vp, Align(4), mask, vi, "r"); b.CreateMaskedGather(floats, vp, Align(8)))
  CASE(CreateMaskedScatter, b.CreateMaskedScatter(vi, vp, Align(4), mask); b.CreateMaskedScatter(vf, vp, Align(8)))
  CASE(CreateMaskedExpandLoad, b.CreateMaskedExpandLoad(ints, p, Align(4), mask, vi, "r"); b.CreateMaskedExpandLoad(floats, p, MaybeAlign(), mask))
  CASE(CreateMaskedCompressStore, b.CreateMaskedCompressStore(vi, p, Align(4), mask); b.CreateMaskedCompressStore(vf, p, MaybeAlign(), mask))
}

static void control() {
  CASE(CreateRetVoid, b.CreateRetVoid())
  CASE(CreateRet, f = declare("g", i32, {}); b.CreateRetVoid(); b.SetInsertPoint(block("entry")); b.CreateRet(b.getInt32(3)))
  CASE(CreateAggregateRet, f = declare("g", pairTy, {i32}); b.CreateRetVoid(); b.SetInsertPoint(block("entry"));
       Value *values[] = {f->getArg(0), real(1)}; b.CreateAggregateRet(values, 2))
  CASE(CreateUnreachable, b.CreateUnreachable())
  CASE(CreateBr, b.CreateBr(block("next")))
  CASE(CreateCondBr, auto *yes = block("yes"); b.CreateCondBr(c, yes, block("no"));
       b.SetInsertPoint(yes); auto *hot = block("hot");
       b.CreateCondBr(d, hot, block("cold"), MDBuilder(context).createBranchWeights(9, 1), MDBuilder(context).createUnpredictable()))
  CASE(CreateSwitch, auto *other = block("other");
       b.CreateSwitch(x, other, 1, MDBuilder(context).createBranchWeights(9, 1))->addCase(b.getInt32(1), block("one")))
  CASE(CreateIndirectBr, b.CreateIndirectBr(p)->addDestination(block("next")))
  CASE(CreatePHI, auto *entry = b.GetInsertBlock(); auto *next = block("next"); b.CreateBr(next); b.SetInsertPoint(next);
       fast(); b.CreatePHI(i32, 1, "r")->addIncoming(x, entry); b.CreatePHI(f64, 1)->addIncoming(u, entry))
  CASE(CreateCall, Function *g = declare("g", f64, {i32}, true); b.CreateCall(g, {x, u}, "r");
       b.CreateCall(g->getFunctionType(), p, {x}); b.CreateCall(g, {x}, {OperandBundleDef("deopt", ArrayRef<Value *>(y))});
       b.CreateCall(InlineAsm::get(FunctionType::get(voidTy, false), "nop", "", true)); fast(); b.CreateCall(g, {x}, "", accuracy()))
  CASE(CreateCall strict, strict(); b.CreateCall(declare("g", f64, {}), {}, "r"); b.CreateUnaryIntrinsic(In::fabs, u))
  CASE(CreateInvoke, personality(); auto *normal = block("normal"); auto *pad = block("pad");
       b.CreateInvoke(declare("g", i32, {i32}), normal, pad, {x}, "r"); landingPad(pad))
  CASE(CreateInvoke strict, strict(); unwind(); landingPad(b.GetInsertBlock()))
  CASE(CreateCallBr, auto *next = block("next");
       b.CreateCallBr(InlineAsm::get(FunctionType::get(i32, {i32}, false), "", "=r,r,!i", true), next, {block("jump")}, {x}, "r"))
  CASE(CreateLandingPad, unwind(); b.CreateLandingPad(StructType::get(ptr, i32), 1, "r")->addClause(ConstantPointerNull::get(ptr)))
  CASE(CreateResume, unwind(); landingPad(b.GetInsertBlock()); b.CreateResume(p))
  CASE(CreateCatchSwitch, catchPad())
  CASE(CreateCatchPad, catchPad())
  CASE(CreateCatchRet, auto *pad = catchPad(); b.CreateCatchRet(pad, block("after")))
  CASE(CreateCleanupPad, unwind(); b.CreateCleanupPad(ConstantTokenNone::get(context), {x}, "r"))
  CASE(CreateCleanupRet, unwind(); auto *outer = block("outer");
       b.CreateCleanupRet(b.CreateCleanupPad(ConstantTokenNone::get(context)), outer); b.SetInsertPoint(outer);
       b.CreateCleanupRet(b.CreateCleanupPad(ConstantTokenNone::get(context))))
}

static void intrinsics() {
  CASE(CreateIntrinsic, b.CreateIntrinsic(In::powi, {f64, i32}, {u, x}, {}, "r"); b.CreateIntrinsic(i64, In::lround, {u});
       b.CreateIntrinsic(In::trap, {}); b.CreateIntrinsic(In::ctlz, {ints}, {vi, b.getFalse()});
       b.CreateIntrinsic(In::sadd_with_overflow, {i32}, {x, b.getInt32(1)}); b.CreateIntrinsic(In::scmp, {i8, i32}, {x, y});
       b.CreateIntrinsic(In::fake_use, {x}); fast(); b.CreateIntrinsic(In::sqrt, {f64}, {u}); b.CreateIntrinsic(In::sqrt, {f64}, {u}, nnan()))
  CASE(CreateUnaryIntrinsic, b.CreateUnaryIntrinsic(In::ctpop, x, {}, "r"); b.CreateUnaryIntrinsic(In::fabs, real(-1), nnan()))
  CASE(CreateBinaryIntrinsic, b.CreateBinaryIntrinsic(In::smax, x, y, {}, "r"); b.CreateBinaryIntrinsic(In::abs, x, b.getTrue());
       keep(b.CreateBinaryIntrinsic(In::smax, b.getInt32(1), b.getInt32(2))); b.CreateBinaryIntrinsic(In::pow, u, w, nnan()))
  MIN_MAX(CreateMinNum) MIN_MAX(CreateMaxNum) MIN_MAX(CreateMinimum) MIN_MAX(CreateMaximum)
  MIN_MAX(CreateMinimumNum) MIN_MAX(CreateMaximumNum) MIN_MAX(CreateCopySign)
  CASE(CreateMinNum strict, strict(); b.CreateMinNum(u, w, {}, "r"))
  CASE(CreateMaxNum strict, strict(); b.CreateMaxNum(u, w, nnan(), "r"))
  CASE(CreateLdexp, b.CreateLdexp(u, x, {}, "r"); b.CreateLdexp(vf, vi, nnan()); b.CreateLdexp(u, b.getInt32(3)))
  CASE(CreateFMA, b.CreateFMA(u, w, real(1), nnan(), "r"))
  CASE(CreateFMA strict, strict(); b.CreateFMA(u, w, real(1), nnan(), "r"))
  CASE(CreateArithmeticFence, b.CreateArithmeticFence(u, f64, "r"))
  CASE(createIsFPClass, b.createIsFPClass(u, fcNan | fcPosInf); b.createIsFPClass(vf, fcZero))
  CASE(CreateConstrainedFPBinOp, strict(); b.CreateConstrainedFPBinOp(In::experimental_constrained_fadd, u, w, {}, "r");
       b.CreateConstrainedFPBinOp(In::experimental_constrained_fdiv, vf, vf, nnan(), "", accuracy(), RoundingMode::TowardZero, fp::ebIgnore);
       b.setDefaultConstrainedRounding(RoundingMode::NearestTiesToAway); b.setDefaultConstrainedExcept(fp::ebMayTrap);
       b.CreateConstrainedFPBinOp(In::experimental_constrained_pow, u, real(2)))
  CASE(CreateConstrainedFPUnroundedBinOp, strict();
       b.CreateConstrainedFPUnroundedBinOp(In::experimental_constrained_maximum, u, w, {}, "r", nullptr, fp::ebMayTrap))
  CASE(CreateConstrainedFPIntrinsic, strict(); b.CreateConstrainedFPIntrinsic(In::experimental_constrained_sqrt, {f64}, {u}, {}, "r");
       b.CreateConstrainedFPIntrinsic(In::experimental_constrained_powi, {f64}, {u, x}, nnan(), "", nullptr, RoundingMode::TowardPositive))
  CASE(CreateConstrainedFPCast, strict(); b.CreateConstrainedFPCast(In::experimental_constrained_fptosi, u, i32, {}, "r");
       b.CreateConstrainedFPCast(In::experimental_constrained_fptrunc, u, f32, nnan(), "", nullptr, RoundingMode::TowardNegative))
  CASE(CreateConstrainedFPCmp, strict(); b.CreateConstrainedFPCmp(In::experimental_constrained_fcmps, CmpInst::FCMP_UGE, u, w, "r", fp::ebIgnore))
  CASE(CreateConstrainedFPCall, strict();
       b.CreateConstrainedFPCall(In::getOrInsertDeclaration(&m, In::experimental_constrained_sin, {f64}), {u}, "r", RoundingMode::NearestTiesToEven);
       b.CreateConstrainedFPCall(In::getOrInsertDeclaration(&m, In::experimental_constrained_ceil, {f64}), {u}))
}

static void memoryIntrinsics() {
  CASE(CreateMemSet, b.CreateMemSet(p, byte, n, Align(4)); b.CreateMemSet(far, b.getInt8(0), 16, MaybeAlign(), true, aliasing()))
  CASE(CreateMemSetInline, b.CreateMemSetInline(p, Align(4), byte, b.getInt32(16), true))
  CASE(CreateMemCpy, b.CreateMemCpy(p, Align(4), q, Align(8), x); b.CreateMemCpy(p, MaybeAlign(), far, Align(1), 16, true, aliasing()))
  CASE(CreateMemCpyInline, b.CreateMemCpyInline(p, Align(4), q, MaybeAlign(), b.getInt64(16)))
  CASE(CreateMemMove, b.CreateMemMove(p, Align(4), q, Align(8), n); b.CreateMemMove(p, MaybeAlign(), q, MaybeAlign(), 16, true))
  CASE(CreateMemTransferInst, b.CreateMemTransferInst(In::memmove, p, Align(4), q, Align(8), n, true))
  CASE(CreateElementUnorderedAtomicMemSet, b.CreateElementUnorderedAtomicMemSet(p, byte, 16, Align(8), 4, aliasing()))
  CASE(CreateElementUnorderedAtomicMemCpy, b.CreateElementUnorderedAtomicMemCpy(p, Align(4), q, Align(8), n, 4))
  CASE(CreateElementUnorderedAtomicMemMove, b.CreateElementUnorderedAtomicMemMove(p, Align(4), q, Align(8), x, 2))
  CASE(CreateMalloc, b.CreateMalloc(i64, i32, b.getInt64(4), nullptr, nullptr, "r"); b.CreateMalloc(i64, i32, b.getInt64(4), x);
       b.CreateMalloc(i64, i8, b.getInt64(1), n); b.CreateMalloc(i64, i32, b.getInt64(4), b.getInt32(3));
       Function *own = declare("allocate", ptr, {i64}); own->setCallingConv(CallingConv::Fast);
       b.CreateMalloc(i64, i32, n, nullptr, {OperandBundleDef("deopt", ArrayRef<Value *>(y))}, own))
  CASE(CreateFree, b.CreateFree(p); b.CreateFree(q, {OperandBundleDef("deopt", ArrayRef<Value *>(y))}))
  CASE(CreateLifetimeStart, b.CreateLifetimeStart(b.CreateAlloca(i32)))
  CASE(CreateLifetimeEnd, b.CreateLifetimeEnd(b.CreateAlloca(i32)))
  CASE(CreateInvariantStart, b.CreateInvariantStart(p); b.CreateInvariantStart(far, b.getInt64(8)))
  CASE(CreateLaunderInvariantGroup, b.CreateLaunderInvariantGroup(far))
  CASE(CreateStripInvariantGroup, b.CreateStripInvariantGroup(p))
  CASE(CreateStackSave, b.CreateStackSave("r"); m.setDataLayout("A5"); b.CreateStackSave())
  CASE(CreateStackRestore, b.CreateStackRestore(p))
  CASE(CreateThreadLocalAddress,
       auto *local = new GlobalVariable(m, i32, false, GlobalValue::ExternalLinkage, nullptr, "local", nullptr, GlobalValue::GeneralDynamicTLSModel);
       b.CreateThreadLocalAddress(local); local->setAlignment(Align(8)); b.CreateThreadLocalAddress(local))
  CASE(CreateAssumption, b.CreateAssumption(c); b.CreateAssumption(b.getTrue(), {OperandBundleDef("nonnull", ArrayRef<Value *>(p))}))
  CASE(CreateAlignmentAssumption, m.setDataLayout("p1:32:32"); b.CreateAlignmentAssumption(m.getDataLayout(), far, 16);
       b.CreateAlignmentAssumption(m.getDataLayout(), p, n, x))
  CASE(CreateDereferenceableAssumption, b.CreateDereferenceableAssumption(p, n))
  CASE(CreateNoAliasScopeDeclaration, b.CreateNoAliasScopeDeclaration(scopes()))
  CASE(CreatePreserveArrayAccessIndex, b.CreatePreserveArrayAccessIndex(row, p, 1, 3, node("type")); b.CreatePreserveArrayAccessIndex(i32, far, 0, 2, nullptr))
  CASE(CreatePreserveUnionAccessIndex, b.CreatePreserveUnionAccessIndex(p, 1, node("type")))
  CASE(CreatePreserveStructAccessIndex, b.CreatePreserveStructAccessIndex(pairTy, p, 1, 2, node("type")))
  CASE(CreateGCStatepointCall, statepoint(); auto *held = cast<User>(b.CreateFreeze(y)); ArrayRef<Use> uses(held->op_begin(), 1);
       b.CreateGCStatepointCall(8, 4, declare("h", voidTy, {}), uint32_t(StatepointFlags::GCTransition), {}, uses, uses, {}))
  CASE(CreateGCStatepointInvoke, f->setGC("statepoint-example"); personality(); auto *normal = block("normal"); auto *pad = block("pad");
       b.CreateGCStatepointInvoke(7, 0, declare("g", i32, {i32}), normal, pad, ArrayRef<Value *>(x), ArrayRef<Value *>(y), {far}, "r"); landingPad(pad))
  CASE(CreateGCResult, b.CreateGCResult(statepoint(), i32, "result"))
  CASE(CreateGCRelocate, b.CreateGCRelocate(statepoint(), 0, 0, farPtr, "moved"))
  CASE(CreateGCGetPointerBase, b.CreateGCGetPointerBase(far, "r"))
  CASE(CreateGCGetPointerOffset, b.CreateGCGetPointerOffset(far, "r"))
}

int main() {
  arithmetic();
  comparisons();
  casts();
  memory();
  vectorsAndAggregates();
  control();
  intrinsics();
  memoryIntrinsics();
  return allValid ? 0 : 1;
}
