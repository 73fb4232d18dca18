// Reading, checking and writing modules.
#include "bridge.h"

#include <llvm/AsmParser/LLParser.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/DIBuilder.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/TargetParser/Triple.h>

namespace bridge {

using ChooseLayout = nb::typed<nb::callable, StringRef(StringRef, StringRef)>;
using ChooseLines = nb::typed<nb::callable, std::pair<std::string, bool>(StringRef)>;

static MemoryBufferRef buffer(nb::bytes &data, StringRef name = "") { return {{data.c_str(), data.size()}, name}; }
static nb::bytes bytes(const std::string &data) { return nb::bytes(data.data(), data.size()); }

// Default alignments are fixed while reading, so the layout has to be chosen then.
static auto layoutCallback(Unit &unit, ChooseLayout &choose) {
  return [&](StringRef triple, StringRef layout) -> std::optional<std::string> {
    try {
      return nb::cast<std::string>(choose(readable(triple), readable(layout)));
    } catch (...) {
      unit.abandon();
      throw;
    }
  };
}

#if LLVM_VERSION_MAJOR >= 22
static bool hasDebugInfo(Module &module) {
  if (module.getNamedMetadata("llvm.dbg.cu")) return true;
  if (module.getModuleFlag("Debug Info Version") && getDebugMetadataVersionFromModule(module) != DEBUG_METADATA_VERSION)
    return true;
  return any_of(module, [](Function &f) {
    return f.hasMetadata(LLVMContext::MD_dbg) ||
           any_of(instructions(f), [](Instruction &i) { return i.getDebugLoc() || i.hasDbgRecords(); });
  });
}

static void attachLines(Module &module, AsmParserContext &places, StringRef name, bool directivesOnly) {
  DIBuilder builder(module);
  auto *file = builder.createFile(name, ".");
  builder.createCompileUnit(dwarf::DW_LANG_C, file, "irforge", /*isOptimized=*/true, "", 0, "",
                            directivesOnly ? DICompileUnit::DebugDirectivesOnly : DICompileUnit::LineTablesOnly);
  auto *type = builder.createSubroutineType(builder.getOrCreateTypeArray({}));
  for (Function &f : module) {
    if (f.isDeclaration()) continue;
    auto place = places.getFunctionLocation(&f);
    unsigned line = place ? place->Start.Line + 1 : 0;
    auto *scope = builder.createFunction(file, f.getName(), "", file, line, type, line, DINode::FlagZero,
                                         DISubprogram::SPFlagDefinition | DISubprogram::SPFlagOptimized);
    f.setSubprogram(scope);
    for (Instruction &i : instructions(f)) {
      // What replaced an outdated intrinsic has no place, but a call must have a location.
      auto at = places.getInstructionLocation(&i);
      i.setDebugLoc(DILocation::get(module.getContext(), at ? at->Start.Line + 1 : 0, at ? at->Start.Col + 1 : 0, scope));
    }
  }
  builder.finalize();
  if (!module.getModuleFlag("Debug Info Version"))
    module.addModuleFlag(Module::Warning, "Debug Info Version", DEBUG_METADATA_VERSION);
}
#endif

static std::optional<std::tuple<nb::str, int, int>> readText(Unit &unit, nb::bytes text, StringRef name,
                                                             ChooseLayout choose, std::optional<ChooseLines> lines) {
  SourceMgr sources;
  sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(buffer(text, name)), SMLoc());
  SMDiagnostic error;
  auto *module = new Module(name, *unit.context);
#if LLVM_VERSION_MAJOR >= 22
  AsmParserContext places;
  LLParser parser(buffer(text).getBuffer(), sources, error, module, nullptr, *unit.context, nullptr,
                  lines ? &places : nullptr);
#else
  LLParser parser(buffer(text).getBuffer(), sources, error, module, nullptr, *unit.context);
#endif
  if (parser.Run(/*UpgradeDebugInfo=*/false, layoutCallback(unit, choose)))
    return std::tuple(readable(error.getMessage()), error.getLineNo(), error.getColumnNo() + 1);
  unit.module.reset(module);
#if LLVM_VERSION_MAJOR >= 22
  if (lines && !hasDebugInfo(*module)) {
    auto [file, directivesOnly] = nb::cast<std::pair<std::string, bool>>((*lines)(readable(module->getTargetTriple().str())));
    attachLines(*module, places, file, directivesOnly);
  }
#endif
  return std::nullopt;
}

static void readBitcode(Unit &unit, nb::bytes data, StringRef name, ChooseLayout choose) {
  auto module = parseBitcodeFile(buffer(data, name), *unit.context, ParserCallbacks(layoutCallback(unit, choose)));
  if (!module) throw LlvmError(toString(module.takeError()));
  unit.module = std::move(*module);
}

static nb::typed<nb::dict, nb::str, nb::object> flags(Unit &unit) {
  SmallVector<Module::ModuleFlagEntry> entries;
  unit.get().getModuleFlagsMetadata(entries);
  nb::dict found;
  for (auto &entry : entries) {
    auto key = readable(entry.Key->getString());
    if (auto *text = dyn_cast_or_null<MDString>(entry.Val)) found[key] = readable(text->getString());
    else if (auto *number = mdconst::dyn_extract_or_null<ConstantInt>(entry.Val)) found[key] = number->getLimitedValue();
  }
  return found;
}

void bindModules(nb::module_ &m) {
  extend<Function>().def("verify", [](Function &f) {
    std::string report;
    raw_string_ostream stream(report);
    return readable(verifyFunction(f, &stream) ? report : "");
  }, "The verifier's report, which is empty for a valid function.");
  m.def("bitcode_producer", [](nb::bytes data) {
    auto producer = getBitcodeProducerString(buffer(data));
    return readable(producer ? *producer : (consumeError(producer.takeError()), ""));
  });
  extendModule()
      .def(nb::init<>())
      .def("discard_value_names", [](Unit &u) { u.context->setDiscardValueNames(true); })
      .def("read_text", readText, "text"_a, "name"_a, "choose_layout"_a, "choose_lines"_a = nb::none(),
           "Returns the message, line and column of an error. From LLVM 22 on, `choose_lines` gives a module without\n"
           "debug info line tables for the text. It maps the triple to the file's name, and to whether only\n"
           "directives are emitted.")
      .def("read_bitcode", readBitcode, "data"_a, "name"_a, "choose_layout"_a)
      .def("verify", [](Unit &u) {
        std::string report;
        raw_string_ostream stream(report);
        bool brokenDebugInfo = false, broken = verifyModule(u.get(), &stream, &brokenDebugInfo);
        return std::tuple(broken, brokenDebugInfo, readable(report));
      }, "Whether the code is broken, whether the debug info is, and the verifier's report.")
      .def_prop_ro("has_current_debug_info", [](Unit &u) {
        return getDebugMetadataVersionFromModule(u.get()) == DEBUG_METADATA_VERSION;
      })
      .def("strip_debug_info", [](Unit &u) { return StripDebugInfo(u.get()); })
      .def("text", [](Unit &u) { return bytes(printed(u.get())); })
      .def("bitcode", [](Unit &u) {
        std::string data;
        raw_string_ostream stream(data);
        WriteBitcodeToFile(u.get(), stream, /*ShouldPreserveUseListOrder=*/true);
        return bytes(data);
      })
      .def_prop_rw("triple", [](Unit &u) { return readable(Triple(u.get().getTargetTriple()).str()); },
                   [](Unit &u, StringRef triple) {
#if LLVM_VERSION_MAJOR >= 21
                     u.get().setTargetTriple(Triple(triple));
#else
                     u.get().setTargetTriple(triple);
#endif
                   })
      .def_prop_rw("layout", [](Unit &u) { return StringRef(u.get().getDataLayoutStr()); },
                   [](Unit &u, StringRef layout) { 
                     auto parsed = DataLayout::parse(layout);
                     if (!parsed) throw LlvmError(toString(parsed.takeError()));
                     u.get().setDataLayout(*parsed), changed(nullptr);
                   })
      .def_prop_ro("flags", flags, "The module flags that are numbers or strings.")
      .def("count", [](Unit &u) {
        size_t functions = 0, blocks = 0, instructions = 0;
        for (Function &f : u.get()) {
          functions += !f.isDeclaration();
          for (BasicBlock &block : f) ++blocks, instructions += block.size();
        }
        return std::tuple(functions, blocks, instructions);
      }, "The numbers of defined functions, blocks and instructions.");
}

} // namespace bridge
