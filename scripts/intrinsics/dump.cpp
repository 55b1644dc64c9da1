// Prints one line of JSON for each intrinsic, from the tables that TableGen made out of Intrinsics.td.
// packages/ir-core/src/intrinsics/patterns.ts describes the words of a signature.
#include "llvm/IR/Constants.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Attributes.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/JSON.h"
using namespace llvm;
using D = Intrinsic::IITDescriptor;

static const unsigned MaxParams = 64;

static std::string word(const D &d) {
  auto number = [](unsigned n) { return std::to_string(n); };
  auto derived = [&](const char *kind) { return kind + number(d.getArgumentNumber()); };
  switch (d.Kind) {
  case D::Void: return "void";
  case D::VarArg: return "...";
  case D::MMX: return "v1 i64";
  case D::Token: return "token";
  case D::Metadata: return "metadata";
  case D::Half: return "half";
  case D::BFloat: return "bfloat";
  case D::Float: return "single";
  case D::Double: return "double";
  case D::Quad: return "quad";
  case D::PPCQuad: return "ppcQuad";
  case D::AMX: return "amx";
  case D::AArch64Svcount: return "@aarch64.svcount";
  case D::Integer: return "i" + number(d.Integer_Width);
  case D::Pointer: return "p" + number(d.Pointer_AddressSpace);
  case D::Vector: return (d.Vector_Width.isScalable() ? "nxv" : "v") + number(d.Vector_Width.getKnownMinValue());
  case D::Struct: return "struct" + number(d.Struct_NumElements);
  case D::ExtendArgument: return derived("extend");
  case D::TruncArgument: return derived("truncate");
  case D::SameVecWidthArgument: return derived("shape");
  case D::VecElementArgument: return derived("element");
  case D::Subdivide2Argument: return derived("subdivide") + ",1";
  case D::Subdivide4Argument: return derived("subdivide") + ",2";
  case D::VecOfBitcastsToInt: return derived("bits");
  case D::OneNthEltsVecArgument: return "part" + number(d.getRefArgNumber()) + "," + number(d.getVectorDivisor());
  case D::VecOfAnyPtrsToElt: return "pointers" + number(d.getOverloadArgNumber()) + "," + number(d.getRefArgNumber());
  case D::Argument:
    switch (d.getArgumentKind()) {
    case D::AK_Any: return derived("any");
    case D::AK_AnyInteger: return derived("int");
    case D::AK_AnyFloat: return derived("float");
    case D::AK_AnyVector: return derived("vector");
    case D::AK_AnyPointer: return derived("pointer");
    case D::AK_MatchType: return derived("same");
    }
  }
  report_fatal_error("unknown kind of type in a signature");
}

static json::Array texts(AttributeSet set) {
  json::Array result;
  for (Attribute attribute : set) result.push_back(attribute.getAsString());
  return result;
}

// The comment that LLVM prints before an immediate argument, for each value that the argument may have.
static json::Object comments(Intrinsic::ID id, const AttributeList &attributes, Type *i64) {
  json::Object result;
  for (unsigned i = 0; i < MaxParams && Intrinsic::hasPrettyPrintedArgs(id); i++) {
    Attribute range = attributes.getParamAttr(i, Attribute::Range);
    if (!range.isValid()) continue;
    json::Object byValue;
    for (APInt value = range.getRange().getLower(); value != range.getRange().getUpper(); ++value) {
      std::string text;
      raw_string_ostream out(text);
      Intrinsic::printImmArg(id, i, out, ConstantInt::get(i64, value));
      if (!text.empty()) byValue[std::to_string(value.getSExtValue())] = text;
    }
    if (!byValue.empty()) result[std::to_string(i)] = std::move(byValue);
  }
  return result;
}

int main() {
  LLVMContext context;
  // The type matters only to the width of a range.
  Type *i64 = Type::getInt64Ty(context);
  FunctionType *wide = FunctionType::get(i64, std::vector<Type *>(MaxParams, i64), false);
  for (Intrinsic::ID id = 1; id < Intrinsic::num_intrinsics; id++) {
    SmallVector<D> descriptors;
    Intrinsic::getIntrinsicInfoTableEntries(id, descriptors);
    json::Array signature, params;
    for (const D &descriptor : descriptors) signature.push_back(word(descriptor));
    AttributeList attributes = Intrinsic::getAttributes(context, id, wide);
    for (unsigned i = 0; i + 2 < attributes.getNumAttrSets(); i++) params.push_back(texts(attributes.getParamAttrs(i)));
    outs() << json::Value(json::Object{
                  {"name", Intrinsic::getBaseName(id)},
                  {"isTarget", Intrinsic::isTargetIntrinsic(id)},
                  {"isOverloaded", Intrinsic::isOverloaded(id)},
                  {"signature", std::move(signature)},
                  {"fn", texts(attributes.getFnAttrs())},
                  {"ret", texts(attributes.getRetAttrs())},
                  {"params", std::move(params)},
                  {"comments", comments(id, attributes, i64)},
              })
           << "\n";
  }
}
