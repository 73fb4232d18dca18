// LLVM's pass manager, with Python passes in its pipeline parser.
#include "watching.h"

#include <llvm/CodeGen/TargetSubtargetInfo.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Passes/StandardInstrumentations.h>
#include <llvm/Target/TargetMachine.h>

namespace bridge {

using Resolve = nb::typed<nb::callable, nb::object(StringRef)>;

// In a module pipeline the body is given None, and in a function pipeline its function.
struct PythonPass : PassInfoMixin<PythonPass> {
  nb::object body;
  std::string mention;
  static bool isRequired() { return true; }
  PreservedAnalyses run(Module &module, ModuleAnalysisManager &analyses) {
    PassRun run(analyses.getResult<FunctionAnalysisManagerModuleProxy>(module).getManager());
    runningPythonPass = mention, body(nb::none());
    return run.edited ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
  PreservedAnalyses run(Function &function, FunctionAnalysisManager &analyses) {
    PassRun run(analyses);
    runningPythonPass = mention, body(&function);
    return run.edited ? PreservedAnalyses::none() : PreservedAnalyses::all();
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
        builder(machine, tuning, std::nullopt, instrument || hasGate() ? &callbacks : nullptr) {
    steer(callbacks), steer(modules);
    instrumentation.registerCallbacks(callbacks, &modules);
    builder.registerModuleAnalyses(modules);
    builder.registerCGSCCAnalyses(components);
    builder.registerFunctionAnalyses(functions);
    builder.registerLoopAnalyses(loops);
    builder.crossRegisterProxies(loops, functions, components, modules);
  }
};

template <class Manager> static void teach(PassBuilder &builder, Resolve resolve) {
  builder.registerPipelineParsingCallback(
      [resolve](StringRef name, Manager &manager, ArrayRef<PassBuilder::PipelineElement> inner) {
        nb::object body = inner.empty() ? resolve(name) : nb::none();
        if (!body.is_none()) manager.addPass(PythonPass{{}, body, name.str()});
        return !body.is_none();
      });
}

static TargetMachine *runningOn;
static const MCSubtargetInfo *subtarget(Function &f) { return runningOn ? runningOn->getSubtargetImpl(f) : nullptr; }

struct Pipeline {
  Unit &unit;
  TargetMachine *machine;
  std::unique_ptr<Managers> managers;

  Managers &get() {
    if (!managers) throw ErasedError("this pipeline has already run");
    return *managers;
  }
  void run() {
    runningOn = machine;
    try {
      get().passes.run(unit.get(), managers->modules);
    } catch (...) {
      (void)managers.release(), runningOn = nullptr;
      unit.abandon();
      throw;
    }
    managers.reset(), runningOn = nullptr;
  }
};

void bindPipelines(nb::module_ &m) {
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
        new (self) Pipeline{unit, machine, std::make_unique<Managers>(unit.get().getContext(), machine, tuning, instrument)};
        teach<ModulePassManager>(self->managers->builder, resolve);
        teach<FunctionPassManager>(self->managers->builder, resolve);
        teachJuliaPasses(self->managers->builder); // Last, since it claims every name that starts with `julia`.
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
      .def("watch", [](Pipeline &p, Watcher &watcher) { watcher.watch(p.get().callbacks); }, nb::keep_alive<1, 2>(),
           "Needs instrumentation.")
      .def("run", &Pipeline::run);

  extend<Function>()
      .def_prop_ro("target_cpu", [](Function &f) { return subtarget(f) ? subtarget(f)->getCPU() : ""; },
                   "From its attributes or the request. Empty with no target.")
      .def("target_features", [](Function &f) {
        return subtarget(f) ? enabledFeatures(*subtarget(f)) : std::vector<std::string>();
      }, "All that are on, implied ones included.");
}

} // namespace bridge
