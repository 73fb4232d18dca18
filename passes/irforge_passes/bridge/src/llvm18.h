// What LLVM 18, which Julia brings, spells differently from all later ones.
#pragma once

#include <llvm/IR/Instructions.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Operator.h>

namespace bridge {

using namespace llvm;

#if LLVM_VERSION_MAJOR >= 19
inline BasicBlock::iterator before(Instruction &i) { return i.getIterator(); }
inline void dropPoison(Instruction &i) { i.dropPoisonGeneratingAnnotations(); }
inline Constant *gepLike(GEPOperator &gep, Type *source, ArrayRef<Constant *> operands) {
  return ConstantExpr::getGetElementPtr(source, operands[0], operands.drop_front(), gep.getNoWrapFlags(), gep.getInRange());
}
inline bool matchesIntrinsic(Intrinsic::ID id, FunctionType *type, SmallVectorImpl<Type *> &overloads) {
  return Intrinsic::getIntrinsicSignature(id, type, overloads);
}
#else
inline Instruction *before(Instruction &i) { return &i; }
inline void dropPoison(Instruction &i) { i.dropPoisonGeneratingFlagsAndMetadata(); }
inline Constant *gepLike(GEPOperator &gep, Type *source, ArrayRef<Constant *> operands) {
  return ConstantExpr::getGetElementPtr(source, operands[0], operands.drop_front(), gep.isInBounds(), gep.getInRangeIndex());
}
inline bool matchesIntrinsic(Intrinsic::ID id, FunctionType *type, SmallVectorImpl<Type *> &overloads) {
  SmallVector<Intrinsic::IITDescriptor> table;
  Intrinsic::getIntrinsicInfoTableEntries(id, table);
  ArrayRef<Intrinsic::IITDescriptor> unmatched = table;
  return Intrinsic::matchIntrinsicSignature(type, unmatched, overloads) == Intrinsic::MatchIntrinsicTypes_Match &&
         !Intrinsic::matchIntrinsicVarArg(type->isVarArg(), unmatched);
}
#endif

} // namespace bridge
