// Reading the sections, symbols and relocations of an object file of any format.
#include "steering.h"

#include <llvm/Object/ObjectFile.h>
#include <llvm/Object/SymbolSize.h>

namespace bridge {

using namespace llvm::object;

template <class T> static T orRaise(Expected<T> expected) {
  if (!expected) throw LlvmError(toString(expected.takeError()));
  return std::move(*expected);
}

struct Object {
  nb::bytes content;
  std::unique_ptr<ObjectFile> file;
  explicit Object(nb::bytes content)
      : content(content), file(orRaise(ObjectFile::createObjectFile({StringRef(content.c_str(), content.size()), ""}))) {}
  int sectionOf(const SymbolRef &symbol) {
    auto section = orRaise(symbol.getSection());
    return section == file->section_end() ? -1 : section->getIndex();
  }
};

void bindObjects(nb::module_ &m) {
  nb::class_<Object>(m, "Object")
      .def(nb::init<nb::bytes>())
      .def("sections", [](Object &o) {
        std::vector<std::tuple<int, StringRef, uint64_t>> found;
        for (SectionRef section : o.file->sections())
          if ((section.isBerkeleyText() || section.isBerkeleyData()) && !section.isDebugSection())
            found.emplace_back(section.getIndex(), orRaise(section.getName()), section.getSize());
        return found;
      }, "The index, name and size of each that `size` counts as text or data.")
      .def("functions", [](Object &o) {
        std::vector<std::tuple<StringRef, int, uint64_t, uint64_t>> found;
        for (auto &[symbol, size] : computeSymbolSizes(*o.file))
          if (o.sectionOf(symbol) >= 0 && orRaise(symbol.getType()) == SymbolRef::ST_Function)
            found.emplace_back(orRaise(symbol.getName()), o.sectionOf(symbol),
                               orRaise(symbol.getAddress()) - orRaise(symbol.getSection())->getAddress(), size);
        return found;
      }, "The symbol, section, offset and size of each that is defined.")
      .def("imports", [](Object &o) {
        std::vector<StringRef> found;
        for (SymbolRef symbol : o.file->symbols())
          if (orRaise(symbol.getFlags()) & SymbolRef::SF_Undefined) found.push_back(orRaise(symbol.getName()));
        return found;
      })
      .def("relocations", [](Object &o) {
        std::vector<std::tuple<int, uint64_t, StringRef, int>> found;
        for (SectionRef list : o.file->sections()) {
          auto patched = orRaise(list.getRelocatedSection());
          if (patched == o.file->section_end() || patched->isDebugSection()) continue;
          for (RelocationRef each : list.relocations())
            if (auto symbol = each.getSymbol(); symbol != o.file->symbol_end())
              found.emplace_back(patched->getIndex(), each.getOffset(), orRaise(symbol->getName()), o.sectionOf(*symbol));
        }
        return found;
      }, "The section and offset of each, then its symbol's name and section, which is -1 for an import.");
}

} // namespace bridge
