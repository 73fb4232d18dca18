// LLVM's analyses. An edit marks its function, and the next question recomputes what it spoiled.
#include "bridge.h"

#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/MemorySSA.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/Support/KnownBits.h>
#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

namespace bridge {

static PassRun *running;
static uint64_t edits;

PassRun::PassRun(FunctionAnalysisManager &analyses) : analyses(analyses) { running = this; }
PassRun::~PassRun() { running = nullptr, releaseUnusedHandles(); }
void PassRun::forget(Function &function) {
  if (running) running->stale.erase(&function), running->analyses.clear(function, function.getName());
}

static Function *functionOf(Value *value) {
  if (auto *instruction = dyn_cast_or_null<Instruction>(value)) return instruction->getFunction();
  if (auto *block = dyn_cast_or_null<BasicBlock>(value)) return block->getParent();
  if (auto *argument = dyn_cast_or_null<Argument>(value)) return argument->getParent();
  return dyn_cast_or_null<Function>(value);
}

void changed(Value *where, Change change) {
  ++edits;
  if (!running) return;
  running->edited = true;
  if (Function *function = functionOf(where)) running->stale[function] = std::max(running->stale[function], change);
}

template <class Analysis> static typename Analysis::Result &get(Value &within) {
  Function &function = *functionOf(&within);
  require(running && !function.empty(), "analyses are for defined functions, inside a pass");
  if (Change change = running->stale.lookup(&function); change != Change::Nothing) {
    if (change == Change::Cfg)
      for (BasicBlock &block : function) require(block.getTerminator(), "a block has no terminator yet");
    running->analyses.invalidate(function, change == Change::Cfg ? PreservedAnalyses::none() : PreservedAnalyses::allInSet<CFGAnalyses>());
    running->stale.erase(&function);
  }
  return running->analyses.getResult<Analysis>(function);
}

static void requireWithin(Value &value, Value &context) {
  require(isa<Constant>(value) || functionOf(&value) == functionOf(&context), "they are in different functions");
}
static Value *pointerIn(Value &value, Instruction &context) {
  return requireWithin(value, context), require(value.getType()->isPointerTy(), "this is not a pointer"), &value;
}

static ModRefInfo effectOn(Instruction &instruction, Instruction &other) {
  requireWithin(other, instruction);
  AAResults &aliases = get<AAManager>(instruction);
  auto *call = dyn_cast<CallBase>(&other);
  if (!call) return aliases.getModRefInfo(&instruction, MemoryLocation::getOrNone(&other));
  if (auto *own = dyn_cast<CallBase>(&instruction)) return aliases.getModRefInfo(own, call);
  // For this pair LLVM tells only whether the call touches the instruction's memory.
  auto location = MemoryLocation::getOrNone(&instruction);
  bool ordered = instruction.isAtomic() || instruction.isVolatile();
  if (!ordered && location && isNoModRef(aliases.getModRefInfo(call, *location))) return ModRefInfo::NoModRef;
  return aliases.getModRefInfo(&instruction, std::nullopt);
}

// The constant that a sum or a recurrence starts with.
static int64_t constantTerm(const SCEV *expression) {
  if (auto *number = dyn_cast<SCEVConstant>(expression)) return number->getAPInt().trySExtValue().value_or(0);
  if (auto *recurrence = dyn_cast<SCEVAddRecExpr>(expression)) return constantTerm(recurrence->getStart());
  uint64_t sum = 0;
  if (auto *terms = dyn_cast<SCEVAddExpr>(expression))
    for (const SCEV *term : terms->operands()) sum += constantTerm(term);
  return sum;
}

static std::pair<uintptr_t, int64_t> splitAddress(Instruction &at, Value &pointer) {
  auto &evolution = get<ScalarEvolutionAnalysis>(at);
  const SCEV *address = evolution.getSCEV(pointerIn(pointer, at));
  // Two selects can be one `umax` and yet, where the addresses are equal, pick different objects.
  if (!isa<SCEVUnknown>(evolution.getPointerBase(address))) {
    APInt steps(at.getModule()->getDataLayout().getIndexTypeSizeInBits(pointer.getType()), 0);
    Value *base = pointer.stripAndAccumulateConstantOffsets(at.getModule()->getDataLayout(), steps, /*AllowNonInbounds=*/true);
    return {uintptr_t(base), steps.trySExtValue().value_or(0)};
  }
  Type *index = evolution.getEffectiveSCEVType(address->getType());
  APInt offset = APInt(64, constantTerm(address)).sextOrTrunc(index->getIntegerBitWidth());
  return {uintptr_t(evolution.getAddExpr(address, evolution.getConstant(-offset))), offset.getSExtValue()};
}

void bindAnalyses(nb::module_ &m) {
  m.def("edit_count", [] { return edits; }, "Grows with every edit.");

  extend<BasicBlock>()
      .def("dominates", [](BasicBlock &b, BasicBlock &other) {
        return requireWithin(other, b), get<DominatorTreeAnalysis>(b).dominates(&b, &other);
      }, "other"_a)
      .def_prop_ro("is_reachable", [](BasicBlock &b) { return get<DominatorTreeAnalysis>(b).isReachableFromEntry(&b); })
      .def_prop_ro("immediate_dominator", [](BasicBlock &b) -> std::optional<BasicBlock *> {
        auto *node = get<DominatorTreeAnalysis>(b).getNode(&b);
        if (node && node->getIDom()) return node->getIDom()->getBlock();
        return std::nullopt;
      })
      .def_prop_ro("loop_header", [](BasicBlock &b) {
        Loop *loop = get<LoopAnalysis>(b).getLoopFor(&b);
        return loop ? std::optional(loop->getHeader()) : std::nullopt;
      }, "Of the innermost loop that holds this block.")
      .def("describe_loop", [](BasicBlock &b) {
        Loop *loop = get<LoopAnalysis>(b).getLoopFor(&b);
        require(loop, "the block is in no loop");
        nb::list inner;
        for (Loop *child : *loop) inner.append(toPython(child->getHeader()));
        BasicBlock *preheader = loop->getLoopPreheader();
        return std::tuple(listOf<BasicBlock>(loop->blocks()), preheader ? std::optional(preheader) : std::nullopt, List<BasicBlock>(inner));
      }, "The blocks, the preheader and the inner loops' headers of the innermost loop that holds this block.")
      .def("close_loop", [](BasicBlock &b) {
        LoopInfo &loops = get<LoopAnalysis>(b);
        require(loops.getLoopFor(&b), "the block is in no loop");
        if (formLCSSARecursively(*loops.getLoopFor(&b), get<DominatorTreeAnalysis>(b), &loops, nullptr)) changed(&b);
      }, "Put this block's innermost loop in LCSSA form: its values leave only through phis in its exits.")
      .def("loop_is_bounded", [](BasicBlock &b) {
        Loop *loop = get<LoopAnalysis>(b).getLoopFor(&b);
        return loop && !isa<SCEVCouldNotCompute>(get<ScalarEvolutionAnalysis>(b).getSymbolicMaxBackedgeTakenCount(loop));
      });
  extend<Function>().def("loop_headers", [](Function &f) {
    nb::list headers;
    for (Loop *loop : get<LoopAnalysis>(f).getLoopsInPreorder()) headers.append(toPython(loop->getHeader()));
    return List<BasicBlock>(headers);
  }, "Each loop before those inside it.");

  extend<Value>()
      .def("is_available_at", [](Value &v, Instruction &at) {
        requireWithin(v, at);
        return !isa<Instruction>(v) || get<DominatorTreeAnalysis>(at).dominates(&v, &at);
      }, "instruction"_a, "Whether its definition dominates that instruction.")
      .def_prop_ro("underlying_object", [](Value &v) { return getUnderlyingObject(&v); })
      .def("known_alignment", [](Value &v, Instruction &at) {
        return getKnownAlignment(pointerIn(v, at), at.getModule()->getDataLayout(), &at, &get<AssumptionAnalysis>(at), &get<DominatorTreeAnalysis>(at)).value();
      }, "at"_a, "The alignment that this pointer is proven to have there.")
      .def("known_bits", [](Value &v, Instruction &at) {
        requireWithin(v, at);
        require(v.getType()->isIntOrPtrTy() && at.getModule()->getDataLayout().getTypeSizeInBits(v.getType()) <= 64, "this is not an integer or pointer of at most 64 bits");
        KnownBits bits = computeKnownBits(&v, at.getModule()->getDataLayout(),
#if LLVM_VERSION_MAJOR < 21
                                          0,
#endif
                                          &get<AssumptionAnalysis>(at), &at, &get<DominatorTreeAnalysis>(at));
        return std::pair(bits.Zero.getZExtValue(), bits.One.getZExtValue());
      }, "at"_a, "Masks of the bits known to be zero and to be one.")
      .def("is_well_defined", [](Value &v, Instruction &at) {
        return requireWithin(v, at), isGuaranteedNotToBeUndefOrPoison(&v, &get<AssumptionAnalysis>(at), &at, &get<DominatorTreeAnalysis>(at));
      }, "at"_a, "Certainly neither undef nor poison there.")
      .def("split_address", [](Value &v, Instruction &at) { return splitAddress(at, v); }, "at"_a,
           "By scalar evolution, a key and a constant offset: pointers with equal keys differ by their offsets.\n"
           "Keys hold until the next edit, and their order means nothing.");

  extend<Instruction>()
      .def_prop_ro("always_continues", [](Instruction &i) { return isGuaranteedToTransferExecutionToSuccessor(&i); },
                   "It cannot throw, exit or hang.")
      .def("is_speculatable", [](Instruction &i, Instruction &at) {
        requireWithin(i, at);
        return isSafeToSpeculativelyExecute(&i, &at, &get<AssumptionAnalysis>(i), &get<DominatorTreeAnalysis>(i), &get<TargetLibraryAnalysis>(i));
      }, "at"_a, "Whether it could run there without undefined behaviour. What it would read is another question.")
      .def("may_modify", [](Instruction &i, Instruction &other) { return isModSet(effectOn(i, other)); }, "other"_a,
           "By alias analysis, whether it may write memory that the other access or call uses.")
      .def("may_depend_on", [](Instruction &i, Instruction &other) { return isModOrRefSet(effectOn(i, other)); }, "other"_a,
           "Likewise, whether it may read or write that memory.")
      .def("may_modify_object", [](Instruction &i, Value &pointer) {
        return isModSet(get<AAManager>(i).getModRefInfo(&i, MemoryLocation::getBeforeOrAfter(pointerIn(pointer, i))));
      }, "pointer"_a, "Whether it may write any part of what the pointer points into.")
      .def("clobbering_block", [](Instruction &i) -> std::optional<BasicBlock *> {
        MemorySSA &memory = get<MemorySSAAnalysis>(i).getMSSA();
        require(memory.getMemoryAccess(&i), "it is unreachable or touches no memory");
        MemoryAccess *clobber = memory.getWalker()->getClobberingMemoryAccess(&i);
        return memory.isLiveOnEntryDef(clobber) ? std::nullopt : std::optional(clobber->getBlock());
      }, "By MemorySSA, the nearest dominating block where what it reads may be written, or where paths that may do so meet.");
}

} // namespace bridge
