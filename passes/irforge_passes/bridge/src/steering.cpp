// Letting Python decide which optional passes run, and which calls are inlined. A job has one module.
#include "steering.h"

#include <llvm/Analysis/InlineAdvisor.h>
#include <llvm/Analysis/LazyCallGraph.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/OptBisect.h>
#include <llvm/PassInfo.h>
#include <llvm/Support/CommandLine.h>

namespace bridge {
namespace {

using Gate = nb::typed<nb::callable, bool(StringRef, StringRef)>;
using Advise = nb::typed<nb::callable, std::optional<int>(StringRef, StringRef, bool)>;
using Heard = nb::typed<nb::callable, void(StringRef, StringRef, bool)>;

// Never destroyed, since Python may have ended by then.
struct Callbacks { nb::object gate, advise, heard; } &python = *new Callbacks;
struct Known { std::string name; bool ofModule; };
StringMap<Known> backEndPasses;
std::string lastFunction;

#if LLVM_VERSION_MAJOR >= 21
#define GATE_CONST const
#else
#define GATE_CONST
#endif

// LLVM's optimizer asks this gate too. Its questions have been put already, by `steer`.
struct BackEndGate final : OptPassGate {
  bool isEnabled() const override { return hasGate(); }
  bool shouldRunPass(StringRef pass, StringRef) GATE_CONST override {
    auto known = backEndPasses.find(pass);
    if (known == backEndPasses.end()) return true;
    return nb::cast<bool>(python.gate(StringRef(known->second.name), known->second.ofModule ? "" : StringRef(lastFunction)));
  }
} backEndGate;

// LLVM describes what a pass runs on only in words, and a loop not by its function.
struct NoteFunction final : FunctionPass {
  static inline char ID;
  NoteFunction() : FunctionPass(ID) {}
  void getAnalysisUsage(AnalysisUsage &usage) const override { usage.setPreservesAll(); }
  bool runOnFunction(Function &f) override { return lastFunction = f.getName().str(), false; }
};

StringRef functionOf(const Any &unit) {
  if (auto *f = any_cast<const Function *>(&unit)) return (*f)->getName();
  if (auto *loop = any_cast<const Loop *>(&unit)) return (*loop)->getHeader()->getParent()->getName();
  if (auto *component = any_cast<const LazyCallGraph::SCC *>(&unit)) return (*component)->begin()->getName();
  return "";
}

// Only the threshold changes, so whatever LLVM would never inline stays a call.
struct Advisor final : InlineAdvisor {
  InlineParams usual;
  Advisor(Module &module, FunctionAnalysisManager &analyses, InlineParams usual, InlineContext context)
      : InlineAdvisor(module, analyses, context), usual(usual) {}

  std::unique_ptr<InlineAdvice> getAdviceImpl(CallBase &call) override {
    Function &caller = *call.getCaller(), &callee = *call.getCalledFunction();
    auto &remarks = getCallerORE(call);
    if (getMandatoryKind(call, FAM, remarks) != MandatoryInliningKind::NotMandatory) return under(usual).getAdvice(call);
    bool lastUse = callee.hasOneUse() && callee.isDiscardableIfUnused() && !callee.hasAvailableExternallyLinkage();
    auto threshold = nb::cast<std::optional<int>>(python.advise(caller.getName(), callee.getName(), lastUse));
    auto advice = !threshold       ? under(usual).getAdvice(call)
                  : *threshold < 0 ? std::make_unique<InlineAdvice>(this, call, remarks, false)
                                   : under(upTo(*threshold)).getAdvice(call);
    python.heard(caller.getName(), callee.getName(), advice->isInliningRecommended());
    return advice;
  }

  InlineParams upTo(int threshold) {
    InlineParams params;
    params.DefaultThreshold = threshold, params.EnableDeferral = usual.EnableDeferral;
    return params;
  }
  // An advisor must outlive its advice, of which there is one at a time.
  std::unique_ptr<DefaultInlineAdvisor> adviser;
  InlineAdvisor &under(InlineParams params) { return *(adviser = std::make_unique<DefaultInlineAdvisor>(M, FAM, params, *IC)); }
};

} // namespace

bool hasGate() { return python.gate.is_valid() && !python.gate.is_none(); }

void steer(PassInstrumentationCallbacks &callbacks) {
  if (!hasGate()) return;
  callbacks.registerShouldRunOptionalPassCallback([&callbacks](StringRef pass, Any unit) {
    StringRef name = callbacks.getPassNameForClassName(pass);
    return nb::cast<bool>(python.gate(name.empty() ? pass : name, functionOf(unit)));
  });
}

void steer(ModuleAnalysisManager &analyses) {
  if (!python.advise.is_valid()) return;
  analyses.registerPass([] {
    return PluginInlineAdvisorAnalysis([](Module &m, FunctionAnalysisManager &a, InlineParams p, InlineContext c) -> InlineAdvisor * {
      return new Advisor(m, a, p, c);
    });
  });
}

SteeredPasses::~SteeredPasses() { backEndPasses.clear(); }

void SteeredPasses::add(Pass *pass) {
  if (hasGate() && !pass->getAsImmutablePass()) {
    auto *info = Pass::lookupPassInfo(pass->getPassID());
    bool onLoops = pass->getPassKind() == PT_Loop, ofModule = !onLoops && pass->getPassKind() != PT_Function;
    StringRef name = info ? info->getPassArgument() : pass->getPassName();
    // Which of the two names LLVM asks by depends on its version and on the kind of pass.
    backEndPasses[name] = backEndPasses[pass->getPassName()] = {name.str(), ofModule};
    if (!ofModule && !(onLoops && inLoops)) PassManager::add(new NoteFunction);
    inLoops = onLoops;
  }
  PassManager::add(pass);
}

void bindSteering(nb::module_ &m) {
  extendModule()
      .def("gate_passes", [](Unit &unit, std::optional<Gate> gate) {
        python.gate = gate ? nb::object(*gate) : nb::none();
        unit.context->setOptPassGate(backEndGate);
      }, "gate"_a.none(), "Before each optional pass of later pipelines and of the back end, `gate(pass, function)` says whether it runs. "
      "A module pass has no function. Python passes are not asked about.")
      .def("advise_inliner", [](Unit &, Advise advise, Heard heard) { python.advise = advise, python.heard = heard; }, "advise"_a, "heard"_a,
           "For each call that a default pipeline may or may not inline, `advise(caller, callee, last_use)` gives a threshold: "
           "None for the usual one, and a negative one for never. `heard(caller, callee, inlined)` gets the decision.");
  m.def("set_option", [](StringRef name, std::optional<std::string> value) {
    auto &options = cl::getRegisteredOptions();
    auto found = options.find(name);
    if (found == options.end()) return false;
    found->second->reset();
    return !(value && found->second->addOccurrence(0, name, *value));
  }, "name"_a, "value"_a.none(), "Sets one command-line option, or with None resets it. False if this LLVM lacks it or that value.");
}

} // namespace bridge
