// Prints LLVM's answer to each query, for each block and instruction of the files that it is given.
// queries.test.ts prints the same lines from irloom.
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

DenseMap<const Value *, int> positions;

#define ASK(object, query) if ((object).query()) outs() << " " #query
#define SHOW(object, name, query) show(#name, (object).query())

/** A local value by its number, a global by its name, and any other only as being there. */
void show(StringRef what, const Value *value) {
  if (!value) return;
  outs() << " " << what << "=";
  if (positions.count(value)) outs() << positions[value];
  else outs() << (isa<GlobalValue>(value) ? "global" + std::to_string(value->getName().size()) : "other");
}

void askCall(CallBase &call) {
  ASK(call, isIndirectCall); ASK(call, isInlineAsm); ASK(call, isTailCall); ASK(call, isMustTailCall);
  ASK(call, doesNotAccessMemory); ASK(call, onlyReadsMemory); ASK(call, onlyWritesMemory);
  ASK(call, onlyAccessesArgMemory); ASK(call, onlyAccessesInaccessibleMemory); ASK(call, doesNotThrow);
  ASK(call, doesNotReturn); ASK(call, isNoInline); ASK(call, isConvergent); ASK(call, cannotDuplicate);
  SHOW(call, returnedArgOperand, getReturnedArgOperand);
  if (call.getIntrinsicID()) outs() << " " << Intrinsic::getBaseName(call.getIntrinsicID());
  for (auto kind : {Attribute::NonNull, Attribute::NoUndef, Attribute::ReadOnly, Attribute::WriteOnly, Attribute::ReadNone}) {
    StringRef name = Attribute::getNameFromAttrKind(kind);
    if (call.hasRetAttr(kind)) outs() << " ret:" << name;
    for (unsigned i = 0; i < call.arg_size(); i++) if (call.paramHasAttr(i, kind)) outs() << " " << i << ":" << name;
  }
  for (unsigned i = 0; i < call.arg_size(); i++)
    if (Attribute align = call.getParamAttr(i, Attribute::Alignment); align.isValid())
      outs() << " " << i << ":align=" << align.getValueAsInt();
}

void askPointer(Value &pointer, const DataLayout &layout) {
  SHOW(pointer, casts, stripPointerCasts);
  SHOW(pointer, aliases, stripPointerCastsAndAliases);
  SHOW(pointer, inbounds, stripInBoundsOffsets);
  for (bool allowNonInbounds : {false, true}) {
    APInt offset(layout.getIndexTypeSizeInBits(pointer.getType()), 0);
    show("base", pointer.stripAndAccumulateConstantOffsets(layout, offset, allowNonInbounds));
    outs() << "+" << offset;
  }
}

void askInstruction(Instruction &it, ArrayRef<Instruction *> earlier) {
  const DataLayout &layout = it.getDataLayout();
  outs() << it.getOpcodeName();
  ASK(it, isUnaryOp); ASK(it, isBinaryOp); ASK(it, isCast); ASK(it, isFuncletPad); ASK(it, isIntDivRem);
  ASK(it, isShift); ASK(it, isBitwiseLogicOp); ASK(it, isCommutative); ASK(it, isAssociative); ASK(it, isIdempotent);
  ASK(it, isNilpotent); ASK(it, mayReadFromMemory); ASK(it, mayWriteToMemory); ASK(it, mayReadOrWriteMemory);
  ASK(it, mayThrow); ASK(it, willReturn); ASK(it, mayHaveSideEffects); ASK(it, isSafeToRemove); ASK(it, isAtomic);
  ASK(it, isVolatile); ASK(it, isLifetimeStartOrEnd); ASK(it, isDebugOrPseudoInst); ASK(it, isEHPad);
  ASK(it, hasPoisonGeneratingFlags); ASK(it, hasPoisonGeneratingAnnotations); ASK(it, hasMetadata); ASK(it, hasOneUser);
  if (it.hasNUses(2)) outs() << " twoUses";
  if (it.isUsedOutsideOfBlock(it.getParent())) outs() << " usedOutside";
  if (Type *type = it.getAccessType()) outs() << (type == it.getType() ? " accessesResult" : " accessesOperand");
  if (!it.getType()->isVoidTy())
    if (auto point = it.getInsertionPointAfterDef()) show("after", &**point);
  if (auto *comparison = dyn_cast<CmpInst>(&it)) ASK(*comparison, isEquality);
  if (auto *call = dyn_cast<CallBase>(&it)) askCall(*call);
  if (auto *gep = dyn_cast<GetElementPtrInst>(&it)) {
    ASK(*gep, hasAllZeroIndices); ASK(*gep, hasAllConstantIndices);
    APInt offset(layout.getIndexTypeSizeInBits(gep->getType()), 0);
    if (gep->accumulateConstantOffset(layout, offset)) outs() << " offset=" << offset;
  }
  for (Value *operand : it.operands()) if (operand->getType()->isPointerTy()) askPointer(*operand, layout);
  for (Instruction *other : earlier) {
    if (it.isSameOperationAs(other)) show("sameOperation", other);
    if (it.isIdenticalToWhenDefined(other)) show("sameWhenDefined", other);
    if (it.isIdenticalTo(other)) show("identical", other);
  }
  outs() << "\n";
}

void askBlock(BasicBlock &block) {
  outs() << "block";
  ASK(block, hasAddressTaken); ASK(block, isEHPad); ASK(block, isLandingPad); ASK(block, canSplitPredecessors);
  SHOW(block, uniquePredecessor, getUniquePredecessor);
  SHOW(block, uniqueSuccessor, getUniqueSuccessor);
  SHOW(block, terminatingMustTailCall, getTerminatingMustTailCall);
  if (block.hasNPredecessors(2)) outs() << " twoPredecessors";
  outs() << "\n";
}

int main(int argc, char **argv) {
  for (int i = 1; i < argc; i++) {
    LLVMContext context;
    SMDiagnostic error;
    auto module = parseAssemblyFile(argv[i], error, context);
    if (!module) return error.print(argv[0], errs()), 1;
    for (Function &function : *module) {
      positions.clear();
      int next = 0;
      for (Argument &argument : function.args()) positions[&argument] = next++;
      for (BasicBlock &block : function) {
        positions[&block] = next++;
        for (Instruction &it : block) positions[&it] = next++;
      }
      std::vector<Instruction *> earlier;
      for (BasicBlock &block : function) {
        askBlock(block);
        for (Instruction &it : block) {
          askInstruction(it, ArrayRef(earlier).take_back(6));
          earlier.push_back(&it);
        }
      }
    }
    outs() << "end of file\n";
  }
}
