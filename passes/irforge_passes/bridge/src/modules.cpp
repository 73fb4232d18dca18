// Reading, checking and writing modules.
#include "bridge.h"

#include <llvm/AsmParser/LLParser.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/TargetParser/Triple.h>

namespace bridge {

using ChooseLayout = nb::typed<nb::callable, StringRef(StringRef, StringRef)>;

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

static std::optional<std::tuple<nb::str, int, int>> readText(Unit &unit, nb::bytes text, StringRef name,
                                                             ChooseLayout choose) {
  SourceMgr sources;
  sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(buffer(text, name)), SMLoc());
  SMDiagnostic error;
  auto *module = new Module(name, *unit.context);
  LLParser parser(buffer(text).getBuffer(), sources, error, module, nullptr, *unit.context);
  if (parser.Run(/*UpgradeDebugInfo=*/false, layoutCallback(unit, choose)))
    return std::tuple(readable(error.getMessage()), error.getLineNo(), error.getColumnNo() + 1);
  unit.module.reset(module);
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
      .def("read_text", readText, "text"_a, "name"_a, "choose_layout"_a,
           "Returns the message, line and column of an error.")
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
