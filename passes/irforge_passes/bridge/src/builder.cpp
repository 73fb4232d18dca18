// Making instructions.
#include "bridge.h"

#include <llvm/Analysis/Utils/Local.h>
#include <llvm/IR/IRBuilder.h>

namespace bridge {

// It holds its place as a Python object, so a place that has been erased raises.
struct Builder {
  nb::object place;
  DebugLoc location;

  template <class Make> auto build(Make make, Change change = Change::Code) {
    Value *where = nb::cast<As<Value> &>(place).get();
    IRBuilder<> builder(where->getContext());
    if (auto *before = dyn_cast<Instruction>(where)) builder.SetInsertPoint(before->getParent(), before->getIterator());
    else builder.SetInsertPoint(cast<BasicBlock>(where));
    builder.SetCurrentDebugLocation(location);
    changed(where, change);
    return make(builder);
  }
};

static Align aligned(uint64_t bytes) { return require(isPowerOf2_64(bytes), "an alignment is a power of two"), Align(bytes); }
static Value *pointer(Value &v) { return require(v.getType()->isPointerTy(), "this is not a pointer"), &v; }
static Value *condition(Value &v) { return require(v.getType()->isIntegerTy(1), "a condition is an i1"), &v; }
static void requireSame(Value &a, Value &b) { require(a.getType() == b.getType(), "the operands' types differ"); }
static void requireAll(ArrayRef<Value *> values) { require(!is_contained(values, nullptr), "None is not a value"); }

static Instruction *copy(IRBuilder<> &b, Value &original) {
  require(isa<Instruction, ConstantExpr>(original), "only an instruction or a constant expression can be copied");
  if (auto *expression = dyn_cast<ConstantExpr>(&original)) return b.Insert(expression->getAsInstruction());
  Instruction *clone = b.Insert(cast<Instruction>(original).clone(), original.getName());
  return clone->setDebugLoc(cast<Instruction>(original).getDebugLoc()), clone;
}

static CallBase *call(IRBuilder<> &b, Function &callee, ArrayRef<Value *> arguments, StringRef name) {
  auto parameters = callee.getFunctionType()->params();
  requireAll(arguments);
  require(callee.isVarArg() ? arguments.size() >= parameters.size() : arguments.size() == parameters.size(), "wrong number of arguments");
  for (auto [type, argument] : zip(parameters, arguments)) require(type == argument->getType(), "an argument has the wrong type");
  CallInst *made = b.CreateCall(&callee, arguments, callee.getReturnType()->isVoidTy() ? "" : name);
  return made->setCallingConv(callee.getCallingConv()), made;
}

static Value *compare(IRBuilder<> &b, StringRef predicate, Value &left, Value &right, StringRef name) {
  requireSame(left, right);
  Type *type = left.getType()->getScalarType();
  require(type->isIntOrPtrTy() || type->isFloatingPointTy(), "these cannot be compared");
  for (auto known : type->isFloatingPointTy() ? CmpInst::FCmpPredicates() : CmpInst::ICmpPredicates())
    if (CmpInst::getPredicateName(known) == predicate) return b.CreateCmp(known, &left, &right, name);
  throw std::invalid_argument("there is no such predicate");
}

static AtomicRMWInst::BinOp atomicOperation(StringRef name, Type &type) {
  for (unsigned number = AtomicRMWInst::FIRST_BINOP; number <= AtomicRMWInst::LAST_BINOP; ++number) {
    auto known = AtomicRMWInst::BinOp(number);
    if (AtomicRMWInst::getOperationName(known) != name) continue;
    bool fits = known == AtomicRMWInst::Xchg        ? type.isIntOrPtrTy() || type.isFloatingPointTy()
                : AtomicRMWInst::isFPOperation(known) ? type.isFPOrFPVectorTy() : type.isIntegerTy();
    return require(fits, "this is not an atomic operation on that type"), known;
  }
  throw std::invalid_argument("there is no such atomic operation");
}

static AtomicOrdering atomicOrdering(StringRef name) {
  using Order = AtomicOrdering;
  for (auto known : {Order::Monotonic, Order::Acquire, Order::Release, Order::AcquireRelease, Order::SequentiallyConsistent})
    if (name == toIRString(known)) return known;
  throw std::invalid_argument("an atomic update has no such ordering");
}

#define MAKE(...) { return self.build([&](IRBuilder<> &b) { __VA_ARGS__; }); }
#define END(...) { return self.build([&](IRBuilder<> &b) -> Instruction * { return __VA_ARGS__; }, Change::Cfg); }

void bindBuilder(nb::module_ &m) {
  auto name = "name"_a = "";
  using Values = std::vector<Value *>;
  nb::class_<Builder>(m, "Builder", "Inserts instructions. Those that return a Value fold constants.")
      .def_static("before", [](Instruction &i) { return Builder{toPython(&i), i.getDebugLoc()}; }, "instruction"_a,
                  "New instructions take its debug location.")
      .def_static("at_end", [](BasicBlock &b) { return Builder{toPython(&b), {}}; }, "block"_a)
      .def("located_at", [](Builder &self, Instruction &i) { return Builder{self.place, i.getDebugLoc()}; }, "instruction"_a)
      .def("copy", [](Builder &self, Value &original) {
        auto *instruction = dyn_cast<Instruction>(&original);
        return self.build([&](IRBuilder<> &b) { return copy(b, original); },
                          instruction && instruction->isTerminator() ? Change::Cfg : Change::Code);
      }, "original"_a, "Of an instruction or a constant expression, with the same operands.")
      .def("binary", [](Builder &self, Opcode op, Value &left, Value &right, StringRef name) MAKE(
        requireSame(left, right);
        bool floats = Instruction::getOpcodeName(op.number)[0] == 'f';
        require(Instruction::isBinaryOp(op.number) && (floats ? left.getType()->isFPOrFPVectorTy() : left.getType()->isIntOrIntVectorTy()),
                "this is not a binary operation on that type");
        return b.CreateBinOp(Instruction::BinaryOps(op.number), &left, &right, name)), "opcode"_a, "left"_a, "right"_a, name)
      .def("compare", [](Builder &self, StringRef predicate, Value &left, Value &right, StringRef name) MAKE(
        return compare(b, predicate, left, right, name)), "predicate"_a, "left"_a, "right"_a, name)
      .def("cast", [](Builder &self, Opcode op, Value &value, Type &type, StringRef name) MAKE(
        auto kind = Instruction::CastOps(op.number);
        require(value.getType() == &type || (Instruction::isCast(kind) && CastInst::castIsValid(kind, &value, &type)), "this cast is not valid");
        return b.CreateCast(kind, &value, &type, name)), "opcode"_a, "value"_a, "type"_a, name, "A cast to the value's own type gives the value.")
      .def("select", [](Builder &self, Value &when, Value &yes, Value &no, StringRef name) MAKE(
        const char *fault = SelectInst::areInvalidOperands(&when, &yes, &no);
        require(!fault, fault);
        return b.Insert(SelectInst::Create(&when, &yes, &no), name)), "condition"_a, "if_true"_a, "if_false"_a, name)
      .def("freeze", [](Builder &self, Value &value, StringRef name) MAKE(return b.CreateFreeze(&value, name)), "value"_a, name)
      .def("phi", [](Builder &self, Type &type, StringRef name) MAKE(return b.CreatePHI(&type, 2, name)), "type"_a, name)
      .def("alloca", [](Builder &self, Type &type, uint64_t alignment, StringRef name) MAKE(
        require(type.isSized(), "this type has no size");
        AllocaInst *slot = b.CreateAlloca(&type, nullptr, name);
        return slot->setAlignment(aligned(alignment)), slot), "type"_a, "alignment"_a, name)
      .def("load", [](Builder &self, Type &type, Value &from, uint64_t alignment, StringRef name) MAKE(
        return b.CreateAlignedLoad(&type, pointer(from), aligned(alignment), name)), "type"_a, "pointer"_a, "alignment"_a, name)
      .def("store", [](Builder &self, Value &value, Value &to, uint64_t alignment) MAKE(
        return b.CreateAlignedStore(&value, pointer(to), aligned(alignment))), "value"_a, "pointer"_a, "alignment"_a)
      .def("atomic_rmw", [](Builder &self, StringRef operation, Value &at, Value &value, uint64_t alignment, StringRef ordering,
                            StringRef scope, StringRef name) MAKE(
        AtomicRMWInst *made = b.CreateAtomicRMW(atomicOperation(operation, *value.getType()), pointer(at), &value, aligned(alignment),
                                                atomicOrdering(ordering), b.getContext().getOrInsertSyncScopeID(scope));
        return made->setName(name), made), "operation"_a, "pointer"_a, "value"_a, "alignment"_a, "ordering"_a, "scope"_a = "", name,
        "Gives the old value. The operation, ordering and scope are spelt as in IR: `umax`, `acq_rel`, `agent`.")
      .def("gep", [](Builder &self, Type &type, Value &base, Values indices, bool inbounds, StringRef name) MAKE(
        requireAll(indices);
        require(type.isSized() && GetElementPtrInst::getIndexedType(&type, indices), "these indices do not fit the type");
        auto *gep = GetElementPtrInst::Create(&type, pointer(base), indices);
        return gep->setIsInBounds(inbounds), b.Insert(gep, name)), "type"_a, "pointer"_a, "indices"_a, "inbounds"_a = false, name)
      .def("gep_offset", [](Builder &self, Value &gep) MAKE(
        require(isa<GEPOperator>(gep), "this is not a GEP");
        return emitGEPOffset(&b, b.GetInsertBlock()->getModule()->getDataLayout(), cast<User>(&gep), /*NoAssumptions=*/true)), "gep"_a,
        "The bytes that a GEP instruction or constant adds, in the index type, by wrapping arithmetic.")
      .def("extract", [](Builder &self, Value &from, unsigned index, StringRef name) MAKE(
        if (from.getType()->isVectorTy()) return b.CreateExtractElement(&from, b.getInt32(index), name);
        require(ExtractValueInst::getIndexedType(from.getType(), index), "there is no such field");
        return b.CreateExtractValue(&from, index, name)), "source"_a, "index"_a, name, "From a vector or an aggregate.")
      .def("insert", [](Builder &self, Value &into, Value &part, unsigned index, StringRef name) MAKE(
        Type *type = into.getType();
        require(part.getType() == (type->isVectorTy() ? type->getScalarType() : ExtractValueInst::getIndexedType(type, index)), "the part does not fit");
        return type->isVectorTy() ? b.CreateInsertElement(&into, &part, b.getInt32(index), name) : b.CreateInsertValue(&into, &part, index, name)),
        "into"_a, "part"_a, "index"_a, name)
      .def("call", [](Builder &self, Function &callee, Values arguments, StringRef name) MAKE(
        return call(b, callee, arguments, name)), "callee"_a, "arguments"_a, name)
      .def("jump", [](Builder &self, BasicBlock &to) END(b.CreateBr(&to)), "target"_a)
      .def("branch", [](Builder &self, Value &when, BasicBlock &yes, BasicBlock &no) END(b.CreateCondBr(condition(when), &yes, &no)),
           "condition"_a, "if_true"_a, "if_false"_a)
      .def("ret", [](Builder &self, Value *value) END(value ? b.CreateRet(value) : b.CreateRetVoid()), "value"_a.none() = nb::none())
      .def("unreachable", [](Builder &self) END(b.CreateUnreachable()));
}

} // namespace bridge
