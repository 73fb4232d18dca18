// Targets, target machines and code generation.
#include "watching.h"

#include <dlfcn.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/Transforms/ObjCARC.h>
#include <llvm/Transforms/Utils/Cloning.h>
#if LLVM_VERSION_MAJOR >= 22
#include <llvm/Analysis/RuntimeLibcallInfo.h>
#endif

// Julia's LLVM has no RTTI, so a machine must not be asked for its own class.
template <> struct nb::detail::type_hook<llvm::TargetMachine> {
  static const std::type_info *get(llvm::TargetMachine *) { return &typeid(llvm::TargetMachine); }
};

namespace bridge {

#if LLVM_VERSION_MAJOR >= 21
static Triple spelled(const Triple &triple) { return triple; }
#else
static std::string spelled(const Triple &triple) { return triple.str(); }
#endif

static const Target &lookup(const Triple &triple) {
  std::string error;
  if (auto *target = TargetRegistry::lookupTarget(spelled(triple), error)) return *target;
  throw LlvmError(error);
}

static std::unique_ptr<MCSubtargetInfo> subtarget(const Triple &triple, StringRef cpu = "", StringRef features = "") {
  return std::unique_ptr<MCSubtargetInfo>(lookup(triple).createMCSubtargetInfo(spelled(triple), cpu, features));
}

template <class Entries> static std::vector<std::string> keys(Entries entries) {
  std::vector<std::string> names;
  for (auto &entry : entries) names.push_back(entry.Key);
  return names;
}

std::vector<std::string> enabledFeatures(const MCSubtargetInfo &subtarget) {
  std::vector<std::string> names;
  for (auto &feature : subtarget.getAllProcessorFeatures())
    if (subtarget.hasFeature(feature.Value)) names.push_back(feature.Key);
  return names;
}

// By name, since Julia's LLVM has fewer back ends than the headers list.
static void initializeTargets() {
  for (const char *part : {"TargetInfo", "Target", "TargetMC", "AsmPrinter", "AsmParser"})
    for (std::string target : {
#define LLVM_TARGET(name) #name,
#include <llvm/Config/Targets.def>
         })
      if (void *initialize = dlsym(RTLD_DEFAULT, ("LLVMInitialize" + target + part).c_str())) ((void (*)())initialize)();
}

static nb::bytes emit(TargetMachine &machine, Unit &unit, bool object, bool keepModule, Watcher *watcher) {
  require(!(keepModule && watcher), "a copy cannot be watched");
  std::unique_ptr<Module> copy = keepModule ? CloneModule(unit.get()) : nullptr;
  SmallString<0> output;
  {
    raw_svector_ostream stream(output);
    auto manager = watcher ? watcher->passManager() : std::make_unique<SteeredPasses>();
    legacy::PassManager &passes = *manager;
    passes.add(createTargetTransformInfoWrapperPass(machine.getTargetIRAnalysis()));
    passes.add(new TargetLibraryInfoWrapperPass(machine.getTargetTriple()));
#if LLVM_VERSION_MAJOR >= 22
    auto &options = machine.Options;
    passes.add(new RuntimeLibraryInfoWrapper(machine.getTargetTriple(), options.ExceptionModel, options.FloatABIType,
                                             options.EABIVersion, options.MCOptions.ABIName, options.VecLib));
#elif LLVM_VERSION_MAJOR < 20
    if (machine.getOptLevel() != CodeGenOptLevel::None) passes.add(createObjCARCContractPass());
#endif
    auto kind = object ? CodeGenFileType::ObjectFile : CodeGenFileType::AssemblyFile;
    if (machine.addPassesToEmitFile(passes, stream, nullptr, kind, /*DisableVerify=*/true))
      throw LlvmError("the target cannot write this kind of file");
    passes.run(copy ? *copy : unit.get());
  }
  return nb::bytes(output.data(), output.size());
}

void bindTargets(nb::module_ &m) {
  initializeTargets();

  m.def("set_options", [](std::vector<std::string> options) {
    std::vector<const char *> arguments{"llvm"};
    for (auto &option : options) arguments.push_back(option.c_str());
    std::string error;
    raw_string_ostream stream(error);
    if (!cl::ParseCommandLineOptions(arguments.size(), arguments.data(), "", &stream)) throw LlvmError(error);
  }, "Sets command-line options for the rest of the process's life.");
  m.def("architectures", [] {
    std::vector<std::tuple<std::string, std::string, std::string>> found;
    for (const Target &target : TargetRegistry::targets()) {
      auto inTriples = Triple::getArchTypeName(Triple::getArchTypeForLLVMName(target.getName()));
      found.emplace_back(target.getName(), inTriples.str(), target.getShortDescription());
    }
    return found;
  }, "Each back end's name, its name in triples, and its description.");

  nb::class_<DataLayout>(m, "DataLayout")
      .def("__init__", [](DataLayout *self, StringRef text) {
        auto parsed = DataLayout::parse(text);
        if (!parsed) throw LlvmError(toString(parsed.takeError()));
        new (self) DataLayout(*parsed);
      })
      .def_prop_ro("is_big_endian", &DataLayout::isBigEndian)
      .def_prop_ro("stack_space", &DataLayout::getAllocaAddrSpace)
      .def("pointer_bits", [](DataLayout &d, unsigned space) { return d.getPointerSizeInBits(space); }, "space"_a)
      .def("alignment", [](DataLayout &d, Type &type) {
        return require(type.isSized(), "this type has no size"), d.getABITypeAlign(&type).value();
      }, "type"_a);

  nb::class_<Triple>(m, "Triple")
      .def("__init__", [](Triple *self, StringRef text) { new (self) Triple(text); })
      .def_static("normalize", [](StringRef text) { return readable(Triple::normalize(text)); })
      .def_prop_ro("has_back_end", [](Triple &t) {
        std::string error;
        return TargetRegistry::lookupTarget(spelled(t), error) != nullptr;
      })
      .def_prop_ro("has_object_writer", [](Triple &t) { return lookup(t).hasMCAsmBackend(); })
      .def_prop_ro("object_format", [](Triple &t) { return Triple::getObjectFormatTypeName(t.getObjectFormat()); })
      .def_prop_ro("emulates_tls", &Triple::hasDefaultEmulatedTLS)
      .def_prop_ro("has_tls_descriptors", &Triple::hasDefaultTLSDESC)
      .def("has_cpu", [](Triple &t, StringRef cpu) { return subtarget(t)->isCPUStringValid(cpu); })
      .def("cpus", [](Triple &t) { return keys(subtarget(t)->getAllProcessorDescriptions()); })
      .def("features", [](Triple &t) { return keys(subtarget(t)->getAllProcessorFeatures()); })
      .def("enabled_features", [](Triple &t, StringRef cpu, StringRef features) {
        return enabledFeatures(*subtarget(t, cpu, features));
      }, "cpu"_a, "features"_a = "");

  nb::enum_<Reloc::Model>(m, "Relocation")
      .value("STATIC", Reloc::Static).value("PIC", Reloc::PIC_).value("DYNAMIC_NO_PIC", Reloc::DynamicNoPIC)
      .value("ROPI", Reloc::ROPI).value("RWPI", Reloc::RWPI).value("ROPI_RWPI", Reloc::ROPI_RWPI);
  nb::enum_<CodeModel::Model>(m, "CodeModel")
      .value("TINY", CodeModel::Tiny).value("SMALL", CodeModel::Small).value("KERNEL", CodeModel::Kernel)
      .value("MEDIUM", CodeModel::Medium).value("LARGE", CodeModel::Large);
  nb::enum_<DebuggerKind>(m, "Debugger")
      .value("DEFAULT", DebuggerKind::Default).value("GDB", DebuggerKind::GDB).value("LLDB", DebuggerKind::LLDB)
      .value("SCE", DebuggerKind::SCE).value("DBX", DebuggerKind::DBX);
  nb::enum_<FPOpFusion::FPOpFusionMode>(m, "Fusion")
      .value("FAST", FPOpFusion::Fast).value("STANDARD", FPOpFusion::Standard).value("STRICT", FPOpFusion::Strict);
  nb::enum_<ExceptionHandling>(m, "ExceptionModel")
      .value("DWARF", ExceptionHandling::DwarfCFI).value("SJLJ", ExceptionHandling::SjLj)
      .value("DEFAULT", ExceptionHandling::None);

#define OPTION(name, Type, field)                                                              \
  def_prop_rw(name, [](TargetOptions &o) { return Type(o.field); },                            \
              [](TargetOptions &o, Type value) { o.field = decltype(o.field)(value); })
  nb::class_<TargetOptions>(m, "TargetOptions")
      .def(nb::init<>())
      .OPTION("abi", std::string, MCOptions.ABIName)
      .OPTION("use_init_array", bool, UseInitArray)
      .OPTION("emit_addrsig", bool, EmitAddrsig)
      .OPTION("emit_call_site_info", bool, EmitCallSiteInfo)
      .OPTION("function_sections", bool, FunctionSections)
      .OPTION("data_sections", bool, DataSections)
      .OPTION("emulated_tls", bool, EmulatedTLS)
      .OPTION("tls_descriptors", bool, EnableTLSDESC)
      .OPTION("debugger", DebuggerKind, DebuggerTuning)
      .OPTION("strict_dwarf", bool, DebugStrictDwarf)
      .OPTION("fusion", FPOpFusion::FPOpFusionMode, AllowFPOpFusion)
      .OPTION("no_infinities", bool, NoInfsFPMath)
      .OPTION("no_nans", bool, NoNaNsFPMath)
#if LLVM_VERSION_MAJOR < 22
      .OPTION("unsafe_math", bool, UnsafeFPMath)
      .OPTION("approximate_functions", bool, ApproxFuncFPMath)
#endif
      .OPTION("exception_model", ExceptionHandling, ExceptionModel)
      .OPTION("external_assembler", bool, DisableIntegratedAS)
      .OPTION("verbose_asm", bool, MCOptions.AsmVerbose)
      .OPTION("preserve_asm_comments", bool, MCOptions.PreserveAsmComments);

  nb::class_<TargetMachine>(m, "TargetMachine")
      .def_static("create", [](Triple &triple, StringRef cpu, StringRef features, TargetOptions &options,
                               std::optional<Reloc::Model> relocation, std::optional<CodeModel::Model> codeModel,
                               int level) {
        auto *machine = lookup(triple).createTargetMachine(spelled(triple), cpu, features, options, relocation,
                                                           codeModel, CodeGenOptLevel(level));
        if (!machine) throw LlvmError("the target has no code generator");
        return machine;
      }, "triple"_a, "cpu"_a, "features"_a, "options"_a, "relocation"_a.none(), "code_model"_a.none(), "opt_level"_a)
      .def_prop_ro("layout", [](TargetMachine &t) { return t.createDataLayout().getStringRepresentation(); })
      .def_prop_ro("options", [](TargetMachine &t) -> TargetOptions & { return t.Options; })
      .def("set_large_data_threshold", &TargetMachine::setLargeDataThreshold)
      .def("emit", emit, "module"_a, nb::kw_only(), "object"_a, "keep_module"_a, "watcher"_a.none() = nb::none(),
           "Code generation rewrites the module unless `keep_module` has it work on a copy.");
}

} // namespace bridge
