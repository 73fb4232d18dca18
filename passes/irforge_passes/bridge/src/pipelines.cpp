// LLVM's pass manager, with Python passes in its pipeline parser.
#include "bridge.h"

#include <llvm/Analysis/OptimizationRemarkEmitter.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/StandardInstrumentations.h>
#include <llvm/Target/TargetMachine.h>

namespace bridge {

enum class Preserved { All, Cfg, None };
using RunOnFunction = nb::typed<nb::callable, Preserved(Function *)>;
using Resolve = nb::typed<nb::callable, std::optional<RunOnFunction>(StringRef)>;

struct PythonFunctionPass : PassInfoMixin<PythonFunctionPass> {
  nb::object body;
  PreservedAnalyses run(Function &function, FunctionAnalysisManager &) {
    switch (nb::cast<Preserved>(body(&function))) {
    case Preserved::All: return PreservedAnalyses::all();
    case Preserved::Cfg: return PreservedAnalyses::allInSet<CFGAnalyses>();
    default: return PreservedAnalyses::none();
    }
  }
};

// Members are declared in the order that lets them be destroyed safely.
struct Managers {
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager components;
  ModuleAnalysisManager modules;
  PassInstrumentationCallbacks callbacks;
  StandardInstrumentations instrumentation;
  PassBuilder builder;
  ModulePassManager passes;

  Managers(LLVMContext &context, TargetMachine *machine, PipelineTuningOptions tuning, bool instrument)
      : instrumentation(context, /*DebugLogging=*/false),
        builder(machine, tuning, std::nullopt, instrument ? &callbacks : nullptr) {
    instrumentation.registerCallbacks(callbacks, &modules);
    builder.registerModuleAnalyses(modules);
    builder.registerCGSCCAnalyses(components);
    builder.registerFunctionAnalyses(functions);
    builder.registerLoopAnalyses(loops);
    builder.crossRegisterProxies(loops, functions, components, modules);
  }
};

static void add(FunctionPassManager &to, PythonFunctionPass pass) { to.addPass(std::move(pass)); }
static void add(CGSCCPassManager &to, PythonFunctionPass pass) { to.addPass(createCGSCCToFunctionPassAdaptor(std::move(pass))); }
static void add(ModulePassManager &to, PythonFunctionPass pass) { to.addPass(createModuleToFunctionPassAdaptor(std::move(pass))); }

template <class Manager> static void teach(PassBuilder &builder, Resolve resolve) {
  builder.registerPipelineParsingCallback(
      [resolve](StringRef name, Manager &manager, ArrayRef<PassBuilder::PipelineElement> inner) {
        nb::object body = inner.empty() ? resolve(name) : nb::none();
        if (!body.is_none()) add(manager, PythonFunctionPass{{}, body});
        return !body.is_none();
      });
}

struct Pipeline {
  Unit &unit;
  std::unique_ptr<Managers> managers;

  Managers &get() {
    if (!managers) throw ErasedError("this pipeline has already run");
    return *managers;
  }
  void run() {
    try {
      get().passes.run(unit.get(), managers->modules);
    } catch (...) {
      (void)managers.release();
      unit.abandon();
      throw;
    }
    managers.reset();
  }
};

void bindPipelines(nb::module_ &m) {
  nb::enum_<Preserved>(m, "Preserved", "What a pass left as it was.")
      .value("ALL", Preserved::All).value("CFG", Preserved::Cfg).value("NONE", Preserved::None);
  nb::class_<PipelineTuningOptions>(m, "Tuning")
      .def(nb::init<>())
      .def_rw("unroll", &PipelineTuningOptions::LoopUnrolling)
      .def_rw("interleave", &PipelineTuningOptions::LoopInterleaving)
      .def_rw("vectorize", &PipelineTuningOptions::LoopVectorization)
      .def_rw("slp", &PipelineTuningOptions::SLPVectorization);
  m.def("pass_names", [] {
    std::string listing;
    raw_string_ostream stream(listing);
    PassBuilder().printPassNames(stream);
    return listing;
  }, "What `opt -print-passes` prints.");

  nb::class_<Pipeline>(m, "Pipeline")
      .def("__init__", [](Pipeline *self, Unit &unit, TargetMachine *machine, PipelineTuningOptions tuning, Resolve resolve,
                          bool instrument) {
        new (self) Pipeline{unit, std::make_unique<Managers>(unit.get().getContext(), machine, tuning, instrument)};
        teach<ModulePassManager>(self->managers->builder, resolve);
        teach<CGSCCPassManager>(self->managers->builder, resolve);
        teach<FunctionPassManager>(self->managers->builder, resolve);
      }, "module"_a, "machine"_a.none(), "tuning"_a, "resolve"_a, "instrument"_a = true, nb::keep_alive<1, 2>(),
      nb::keep_alive<1, 3>(), "Instrumentation is what skips `optnone` functions and bisects.")
      .def("add", [](Pipeline &p, StringRef text) {
        if (Error error = p.get().builder.parsePassPipeline(p.get().passes, text)) throw LlvmError(toString(std::move(error)));
      })
      .def("add_default", [](Pipeline &p, char name) {
        using Level = OptimizationLevel;
        Level level = name == '1' ? Level::O1 : name == '2' ? Level::O2 : name == '3' ? Level::O3
                      : name == 's' ? Level::Os : Level::Oz;
        p.get().passes.addPass(p.get().builder.buildPerModuleDefaultPipeline(level));
      }, "Unlike `default<O…>` in a string, this leaves the tuning as given. Takes 1, 2, 3, s or z.")
      .def("run", &Pipeline::run);

  extend<Instruction>().def("remark", [](Instruction &at, bool passed, const char *pass, StringRef name, StringRef message) {
    if (passed) at.getContext().diagnose(OptimizationRemark(pass, name, &at) << message);
    else at.getContext().diagnose(OptimizationRemarkMissed(pass, name, &at) << message);
  }, "passed"_a, "pass_name"_a, "name"_a, "message"_a);
}

} // namespace bridge
