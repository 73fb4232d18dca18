// What instructions are, and editing them in place.
#include "bridge.h"

#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>
#include <llvm/Transforms/Utils/Local.h>

namespace bridge {

Function *declareIntrinsic(Unit &unit, StringRef name, Type &type);

struct Flag {
  StringRef name;
  bool (*applies)(const Instruction &);
  bool (*get)(const Instruction &);
  void (*set)(Instruction &, bool);
};
#define FLAG(name, Class, getter, setter)                                                      \
  {name, [](const Instruction &i) { return isa<Class>(i); },                                   \
   [](const Instruction &i) { return i.getter(); }, [](Instruction &i, bool on) { i.setter(on); }}
static const Flag flags[] = {
    FLAG("contract", FPMathOperator, hasAllowContract, setHasAllowContract),
    FLAG("reassoc", FPMathOperator, hasAllowReassoc, setHasAllowReassoc),
    FLAG("nnan", FPMathOperator, hasNoNaNs, setHasNoNaNs),
    FLAG("ninf", FPMathOperator, hasNoInfs, setHasNoInfs),
    FLAG("nsz", FPMathOperator, hasNoSignedZeros, setHasNoSignedZeros),
    FLAG("arcp", FPMathOperator, hasAllowReciprocal, setHasAllowReciprocal),
    FLAG("afn", FPMathOperator, hasApproxFunc, setHasApproxFunc),
    FLAG("nuw", OverflowingBinaryOperator, hasNoUnsignedWrap, setHasNoUnsignedWrap),
    FLAG("nsw", OverflowingBinaryOperator, hasNoSignedWrap, setHasNoSignedWrap),
    FLAG("exact", PossiblyExactOperator, isExact, setIsExact)};

static const Flag &flagNamed(StringRef name) {
  for (const Flag &flag : flags)
    if (flag.name == name) return flag;
  throw std::invalid_argument("there is no such flag");
}

static Change editOf(Instruction &i) { return i.isTerminator() ? Change::Cfg : Change::Code; }
template <class T> static std::optional<T *> maybe(T *value) { return value ? std::optional(value) : std::nullopt; }

static void setAddress(Instruction &i, unsigned index, Value &address) {
  auto *call = dyn_cast<AnyMemIntrinsic>(&i);
  bool fits = call ? index < 1u + isa<AnyMemTransferInst>(i)
                   : isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(i) && index == isa<StoreInst>(i);
  require(fits && address.getType()->isPointerTy(), "this is not the address of an access");
  i.setOperand(index, &address), changed(&i);
  if (!call) return;
  SmallVector<Type *> parameters(call->getFunctionType()->params());
  parameters[index] = address.getType();
  auto *type = FunctionType::get(call->getType(), parameters, false);
  call->setCalledFunction(declareIntrinsic(Unit::owning(i.getContext()), call->getCalledFunction()->getName(), *type));
}

template <class Access> static void bindAccess() {
  extend<Access>()
      .def_prop_ro("pointer", [](Access &i) { return i.getPointerOperand(); })
      .def_prop_ro("access_type", [](Access &i) { return getLoadStoreType(&i); })
      .def_prop_ro("is_simple", [](Access &i) { return i.isSimple(); }, "Neither volatile nor atomic.")
      .def_prop_ro("ordering", [](Access &i) { return toIRString(i.getOrdering()); }, "As in IR, or `not_atomic`.")
      .def_prop_rw("alignment", [](Access &i) { return i.getAlign().value(); }, [](Access &i, uint64_t bytes) {
        require(isPowerOf2_64(bytes), "an alignment is a power of two");
        i.setAlignment(Align(bytes)), changed(&i);
      });
}

template <class Atomic> static auto bindAtomic() {
  return extend<Atomic>()
      .def_prop_ro("pointer", [](Atomic &i) { return i.getPointerOperand(); })
      .def_prop_ro("alignment", [](Atomic &i) { return i.getAlign().value(); })
      .def_prop_ro("scope", [](Atomic &i) {
        SmallVector<StringRef> names;
        return i.getContext().getSyncScopeNames(names), names[i.getSyncScopeID()];
      }, "Its `syncscope`, which is empty for the whole system.");
}

void bindInstructions(nb::module_ &) {
  extend<Instruction>()
      .def_prop_ro("opcode", [](Instruction &i) { return Opcode{i.getOpcode()}; })
      .def_prop_ro("block", [](Instruction &i) { return i.getParent(); })
      .def_prop_ro("function", [](Instruction &i) { return i.getFunction(); })
      .def_prop_ro("next", [](Instruction &i) { return maybe(i.getNextNode()); })
      .def_prop_ro("previous", [](Instruction &i) { return maybe(i.getPrevNode()); })
      .def_prop_ro("is_terminator", [](Instruction &i) { return i.isTerminator(); })
      .def_prop_ro("is_eh_pad", [](Instruction &i) { return i.isEHPad(); })
      .def_prop_ro("is_volatile", [](Instruction &i) { return i.isVolatile(); })
      .def_prop_ro("is_atomic", [](Instruction &i) { return i.isAtomic(); }, "Fences included.")
      .def_prop_ro("may_read", [](Instruction &i) { return i.mayReadFromMemory(); })
      .def_prop_ro("may_write", [](Instruction &i) { return i.mayWriteToMemory(); })
      .def_prop_ro("may_throw", [](Instruction &i) { return i.mayThrow(); })
      .def_prop_ro("has_side_effects", [](Instruction &i) { return i.mayHaveSideEffects(); },
                   "It may write, throw or never return.")
      .def_prop_ro("locations", [](Instruction &i) {
        std::vector<std::tuple<nb::str, unsigned, unsigned, nb::str>> frames;
        for (DILocation *at = i.getDebugLoc(); at; at = at->getInlinedAt())
          frames.emplace_back(readable(at->getFilename()), at->getLine(), at->getColumn(),
                              readable(at->getScope()->getSubprogram()->getName()));
        return frames;
      }, "File, line, column and source function, then the same for each call that it was inlined at.")
      .def("has_flag", [](Instruction &i, StringRef name) { return flagNamed(name).applies(i) && flagNamed(name).get(i); },
           "name"_a, "A fast-math flag, `nuw`, `nsw` or `exact`.")
      .def("set_flag", [](Instruction &i, StringRef name, bool on) {
        require(flagNamed(name).applies(i), "this instruction takes no such flag");
        flagNamed(name).set(i, on), changed(&i);
      }, "name"_a, "on"_a = true)
      .def("set_operand", [](Instruction &i, unsigned index, Value &value) {
        require(index < i.getNumOperands(), "there is no such operand");
        require(i.getOperand(index)->getType() == value.getType(), "the new operand has another type");
        i.setOperand(index, &value), changed(&i, isa<BasicBlock>(value) ? Change::Cfg : Change::Code);
      }, "index"_a, "value"_a)
      .def("set_address", setAddress, "index"_a, "address"_a,
           "Like `set_operand` for a load, store, atomic or memory intrinsic, but the address space may differ.")
      .def("comes_before", [](Instruction &i, Instruction &other) {
        return require(i.getParent() == other.getParent(), "they are in different blocks"), i.comesBefore(&other);
      }, "other"_a)
      .def("move_before", [](Instruction &i, Instruction &other) {
        require(i.getFunction() == other.getFunction(), "they are in different functions");
        if (&i != &other) i.moveBefore(*other.getParent(), other.getIterator()), changed(&i, editOf(i));
      }, "other"_a)
      .def("drop_location", [](Instruction &i) { i.dropLocation(), changed(&i); },
           "For an instruction that has moved to another block.")
      .def("drop_poison_flags", [](Instruction &i) { dropPoison(i), changed(&i); })
      .def("drop_ub_annotations", [](Instruction &i) { i.dropUBImplyingAttrsAndMetadata(), changed(&i); },
           "Drop the attributes and metadata that held only where it stood, for speculating it.")
      .def("erase", [](Instruction &i) {
        require(i.use_empty(), "the instruction is still used");
        salvageDebugInfo(i), changed(&i, editOf(i)), i.eraseFromParent();
      })
      .def("replace_and_erase", [](Instruction &i, Value &replacement) {
        require(&i != &replacement && i.getType() == replacement.getType(), "the replacement must be another value of the same type");
        if (isa<Instruction>(replacement) && !replacement.hasName()) replacement.takeName(&i);
        changed(&i, editOf(i)), i.replaceAllUsesWith(&replacement), i.eraseFromParent();
      }, "replacement"_a, "An unnamed replacement takes over the name.")
      .def("erase_if_dead", [](Instruction &i) {
        Function *function = i.getFunction();
        bool erased = RecursivelyDeleteTriviallyDeadInstructions(&i);
        if (erased) changed(function);
        return erased;
      }, "If it is unused and has no effect, erase it, and then its operands likewise.");

  bindAccess<LoadInst>(), bindAccess<StoreInst>();
  extend<StoreInst>().def_prop_ro("value", [](StoreInst &i) { return i.getValueOperand(); });
  bindAtomic<AtomicRMWInst>()
      .def_prop_ro("operation", [](AtomicRMWInst &i) { return AtomicRMWInst::getOperationName(i.getOperation()); })
      .def_prop_ro("value", [](AtomicRMWInst &i) { return i.getValOperand(); })
      .def_prop_ro("ordering", [](AtomicRMWInst &i) { return toIRString(i.getOrdering()); });
  bindAtomic<AtomicCmpXchgInst>()
      .def_prop_ro("expected", [](AtomicCmpXchgInst &i) { return i.getCompareOperand(); })
      .def_prop_ro("value", [](AtomicCmpXchgInst &i) { return i.getNewValOperand(); })
      .def_prop_ro("is_weak", [](AtomicCmpXchgInst &i) { return i.isWeak(); })
      .def_prop_ro("ordering", [](AtomicCmpXchgInst &i) { return toIRString(i.getMergedOrdering()); },
                   "The weakest that covers both its success and its failure.");
  extend<ExtractValueInst>().def_prop_ro("indices", [](ExtractValueInst &i) { return i.getIndices().vec(); });
  extend<AllocaInst>().def_prop_ro("allocated_type", [](AllocaInst &i) { return i.getAllocatedType(); })
      .def_prop_ro("alignment", [](AllocaInst &i) { return i.getAlign().value(); });
  extend<CastInst>().def_prop_ro("source", [](CastInst &i) { return i.getOperand(0); });
  extend<CmpInst>().def_prop_ro("predicate", [](CmpInst &i) { return CmpInst::getPredicateName(i.getPredicate()); });
  extend<SelectInst>().def_prop_ro("condition", [](SelectInst &i) { return i.getCondition(); });
  extend<GetElementPtrInst>()
      .def_prop_ro("pointer", [](GetElementPtrInst &i) { return i.getPointerOperand(); })
      .def_prop_ro("indices", [](GetElementPtrInst &i) { return listOf<Value>(i.indices()); })
      .def_prop_ro("source_type", [](GetElementPtrInst &i) { return i.getSourceElementType(); })
      .def_prop_ro("is_inbounds", [](GetElementPtrInst &i) { return i.isInBounds(); });
  extend<BranchInst>().def_prop_ro("condition", [](BranchInst &i) {
    return maybe(i.isConditional() ? i.getCondition() : nullptr);
  }, "None if unconditional. Otherwise the block's first successor is taken on true.");
  extend<CallBase>()
      .def_prop_ro("target", [](CallBase &i) { return i.getCalledOperand(); })
      .def_prop_ro("callee", [](CallBase &i) { return maybe(i.getCalledFunction()); }, "None unless the call is direct.")
      .def_prop_ro("callee_name", [](CallBase &i) { return i.getCalledFunction() ? i.getCalledOperand()->getName() : ""; })
      .def_prop_ro("arguments", [](CallBase &i) { return listOf<Value>(i.args()); })
      .def_prop_ro("is_must_tail", [](CallBase &i) { return i.isMustTailCall(); })
      .def("drop_tail_marker", [](CallBase &i) {
        require(!i.isMustTailCall(), "this must be a tail call");
        if (i.isTailCall()) cast<CallInst>(i).setTailCall(false), changed(&i);
      })
      .def_prop_ro("bundles", [](CallBase &i) {
        std::vector<std::pair<StringRef, List<Value>>> bundles;
        for (unsigned n = 0; n < i.getNumOperandBundles(); ++n) {
          nb::list inputs;
          for (Value *input : i.getOperandBundleAt(n).Inputs) inputs.append(toPython(input));
          bundles.emplace_back(i.getOperandBundleAt(n).getTagName(), inputs);
        }
        return bundles;
      });
  extend<PHINode>()
      .def_prop_ro("incoming", [](PHINode &i) {
        std::vector<std::pair<Value *, BasicBlock *>> edges;
        for (Use &use : i.incoming_values()) edges.emplace_back(use.get(), i.getIncomingBlock(use));
        return edges;
      }, "One entry for each edge, in the order of the operands.")
      .def("add_incoming", [](PHINode &i, Value &value, BasicBlock &from) {
        require(value.getType() == i.getType(), "the value has another type");
        i.addIncoming(&value, &from), changed(&i);
      }, "value"_a, "block"_a);
}

} // namespace bridge
