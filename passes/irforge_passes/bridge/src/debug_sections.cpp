// Editing the DWARF of a relocatable ELF object. No entry changes its size, so only line tables move.
#include "bridge.h"

#include <llvm/DebugInfo/DWARF/DWARFFormValue.h>
#include <llvm/Object/ELF.h>
#include <llvm/Support/LEB128.h>

namespace bridge {
namespace {

using namespace dwarf;
using Elf = object::ELF64LE;
using support::endian::write32le;

void expect(bool holds, const char *what) { if (!holds) throw LlvmError(std::string("the debug info has ") + what); }
template <class T> T checked(Expected<T> result) {
  if (!result) throw LlvmError(toString(result.takeError()));
  return std::move(*result);
}
template <class T> MutableArrayRef<T> writable(ArrayRef<T> items) { return {const_cast<T *>(items.data()), items.size()}; }

struct Reader {
  MutableArrayRef<uint8_t> bytes;
  uint64_t at = 0;

  uint8_t *take(uint64_t size) {
    expect(at <= bytes.size() && size <= bytes.size() - at, "a section that ends early");
    return bytes.data() + std::exchange(at, at + size);
  }
  uint64_t fixed(unsigned size) {
    uint64_t value = 0;
    for (uint8_t *first = take(size); size--;) value = value << 8 | first[size];
    return value;
  }
  template <class Decode> auto leb(Decode decode) {
    unsigned size;
    const char *error = nullptr;
    auto value = decode(take(0), &size, bytes.end(), &error);
    return expect(!error, "a malformed number"), at += size, value;
  }
  uint64_t uleb() { return leb(decodeULEB128); }
  int64_t sleb() { return leb(decodeSLEB128); }
  StringRef string() {
    StringRef rest(reinterpret_cast<char *>(take(0)), bytes.size() - at);
    return rest.substr(0, rest.find('\0'));
  }
};

struct Object {
  std::string image, appended;
  object::ELFFile<Elf> file;
  MutableArrayRef<Elf::Shdr> sections;
  MutableArrayRef<Elf::Sym> symbols;

  explicit Object(StringRef bytes) : image(bytes), file(checked(object::ELFFile<Elf>::create(image))) {
    expect(file.getHeader().getFileClass() == ELF::ELFCLASS64, "a 32-bit container");
    sections = writable(checked(file.sections()));
    symbols = writable(checked(file.symbols(find(".symtab"))));
  }
  Elf::Shdr *find(StringRef name) {
    Elf::Shdr *found = nullptr;
    for (Elf::Shdr &each : sections)
      if (checked(file.getSectionName(each)) == name)
        expect(!std::exchange(found, &each) && !(each.sh_flags & ELF::SHF_COMPRESSED), "a repeated or compressed section");
    return found;
  }
  Reader read(StringRef name) {
    Elf::Shdr *section = find(name);
    return {section ? writable(checked(file.getSectionContents(*section))) : MutableArrayRef<uint8_t>()};
  }
  MutableArrayRef<Elf::Rela> relocations(Elf::Shdr *section) {
    return section ? writable(checked(file.relas(*section))) : MutableArrayRef<Elf::Rela>();
  }
  Elf::Sym &symbolOf(Elf::Rela &relocation) {
    expect(relocation.getSymbol(false) < symbols.size(), "a relocation without a symbol");
    return symbols[relocation.getSymbol(false)];
  }
  // By the place of each relocated field, the offset that it holds.
  DenseMap<uint64_t, uint64_t> targets(StringRef name) {
    auto all = relocations(find(name));
    DenseMap<uint64_t, uint64_t> found(all.size());
    for (Elf::Rela &each : all) found[each.r_offset] = symbolOf(each).st_value + each.r_addend;
    return found;
  }
  std::vector<bool> symbolsIn(StringRef name) {
    Elf::Shdr *table = find(".symtab_shndx"), *section = find(name);
    object::DataRegion<Elf::Word> large(table ? checked(file.getSHNDXTable(*table)) : ArrayRef<Elf::Word>());
    std::vector<bool> inside;
    for (Elf::Sym &each : symbols) inside.push_back(section && checked(file.getSectionIndex(each, symbols, large)) == section - sections.data());
    return inside;
  }
  // The old content stays as a gap in the file. Nothing may read the section after this.
  void replace(StringRef name, StringRef content) {
    appended.resize(alignTo(image.size() + appended.size(), 8) - image.size());
    Elf::Shdr *section = find(name);
    section->sh_offset = image.size() + appended.size(), section->sh_size = content.size();
    appended += content;
  }
};

struct Lines {
  unsigned first;
  ArrayRef<unsigned> real;

  uint64_t operator()(uint64_t line) const {
    if (!first || !line) return line;
    expect(line >= first && line - first < real.size(), "a line that its part did not have");
    return real[line - first];
  }
};

class Entries {
  struct Field { dwarf::Attribute attribute; Form form; uint8_t *formByte; };
  struct Abbreviation { Tag tag; bool hasChildren; SmallVector<Field> fields; };
  struct Reference { uint64_t at, target; uint8_t *formByte; };

  Object &object;
  Reader info = object.read(".debug_info"), abbreviations = object.read(".debug_abbrev"), strings = object.read(".debug_str");
  DenseMap<uint64_t, uint64_t> offsets = object.targets(".rela.debug_info"), stringOffsets = object.targets(".rela.debug_str_offsets");
  StringMap<std::optional<uint64_t>> definitions; // None where the name also stands for another type.
  std::vector<Elf::Rela> added;

  static uint64_t at(const DenseMap<uint64_t, uint64_t> &targets, uint64_t place) {
    auto found = targets.find(place);
    return expect(found != targets.end(), "an offset without a relocation"), found->second;
  }

  std::vector<Abbreviation> readAbbreviations(uint64_t offset) {
    std::vector<Abbreviation> all;
    Reader in{abbreviations.bytes, offset};
    while (uint64_t code = in.uleb()) {
      expect(code == all.size() + 1, "abbreviations out of order");
      all.push_back({Tag(in.uleb()), in.fixed(1) != 0, {}});
      while (auto attribute = dwarf::Attribute(in.uleb())) {
        uint8_t *formByte = in.take(0);
        all.back().fields.push_back({attribute, Form(in.uleb()), formByte});
        if (*formByte == DW_FORM_implicit_const) in.sleb();
      }
      in.uleb();
    }
    return all;
  }

  void restoreLine(Form form, uint64_t place, Lines lines) {
    expect(form == DW_FORM_data1 || form == DW_FORM_data2 || form == DW_FORM_data4, "a line in an unknown form");
    unsigned size = info.at - place;
    uint64_t line = lines(Reader{info.bytes, place}.fixed(size));
    expect(isUIntN(8 * size, line), "a line that does not fit its field");
    for (; size--; line >>= 8) info.bytes[place++] = line;
  }

  StringRef stringAt(Form form, uint64_t place, uint64_t base) {
    if (form == DW_FORM_strp) return Reader{strings.bytes, at(offsets, place)}.string();
    expect(form >= DW_FORM_strx1 && form <= DW_FORM_strx4, "a name in an unknown form");
    return Reader{strings.bytes, at(stringOffsets, base + 4 * Reader{info.bytes, place}.fixed(form - DW_FORM_strx1 + 1))}.string();
  }

  // A form belongs to an abbreviation, so all that share one with a bound reference change too.
  void bind(ArrayRef<Reference> references, const DenseMap<uint64_t, uint64_t> &declared) {
    for (const Reference &each : references)
      if (declared.contains(each.target)) *each.formByte = DW_FORM_ref_addr;
    for (const Reference &each : references)
      if (*each.formByte == DW_FORM_ref_addr) {
        Elf::Rela &relocation = added.emplace_back();
        relocation.r_offset = each.at, relocation.r_addend = declared.contains(each.target) ? declared.lookup(each.target) : each.target;
        write32le(&info.bytes[each.at], 0);
      }
  }

public:
  DenseMap<uint64_t, Lines> lineTables;

  explicit Entries(Object &object) : object(object) {}
  bool atEnd() const { return info.at == info.bytes.size(); }

  void editUnit(Lines lines) {
    uint64_t start = info.at, end = start + 4 + info.fixed(4), stringBase = 0;
    FormParams params{uint16_t(info.fixed(2)), 8, DWARF32};
    expect(params.Version >= 3 && params.Version <= 5, "an unknown version");
    if (params.Version == 5) expect(info.fixed(1) == DW_UT_compile, "a unit of an unknown kind"), info.take(1);
    auto table = readAbbreviations(at(offsets, info.at));
    info.take(params.Version == 5 ? 4 : 5);

    DataExtractor data(info.bytes, true, params.AddrSize);
    std::vector<std::optional<std::string>> scopes; // Their qualified names.
    std::vector<Reference> references;
    DenseMap<uint64_t, uint64_t> declared;
    while (info.at < end) {
      uint64_t entry = info.at, code = info.uleb();
      expect(code ? code <= table.size() : !scopes.empty(), "an unknown abbreviation");
      if (!code) { scopes.pop_back(); continue; }
      auto &[tag, hasChildren, fields] = table[code - 1];
      bool isRecord = tag == DW_TAG_structure_type || tag == DW_TAG_class_type || tag == DW_TAG_union_type, isDeclaration = false;
      std::optional<std::string> name;
      if (scopes.empty()) name = "";
      else if (scopes.back() && (isRecord || tag == DW_TAG_namespace)) name = *scopes.back() + '\0';
      for (auto [attribute, form, formByte] : fields) {
        uint64_t place = info.at;
        expect(DWARFFormValue::skipValue(form, data, &info.at, params) && info.at <= end, "an unknown form");
        if (attribute == DW_AT_decl_line || attribute == DW_AT_call_line) restoreLine(form, place, lines);
        else if (attribute == DW_AT_name && name && !scopes.empty()) *name += stringAt(form, place, stringBase);
        else if (attribute == DW_AT_declaration) isDeclaration = true;
        else if (attribute == DW_AT_str_offsets_base) stringBase = at(offsets, place);
        else if (attribute == DW_AT_stmt_list) lineTables[at(offsets, place)] = lines;
        else if ((attribute == DW_AT_type || attribute == DW_AT_containing_type) && form == DW_FORM_ref4)
          references.push_back({place, start + Reader{info.bytes, place}.fixed(4), formByte});
      }
      if (isRecord && name && name->back()) {
        if (!start && isDeclaration) definitions[*name] = std::nullopt;
        else if (!start) definitions.try_emplace(*name, entry);
        else if (auto definition = definitions.lookup(*name); definition && isDeclaration) declared[entry] = *definition;
      }
      if (tag == DW_TAG_namespace && name && !name->back()) name.reset(); // Each part repeats the types in it.
      if (hasChildren) scopes.push_back(std::move(name));
    }
    bind(references, declared);
  }

  void writeRelocations() {
    if (added.empty()) return;
    auto inside = object.symbolsIn(".debug_info");
    auto symbol = find_if(object.symbols, [&](Elf::Sym &each) { return inside[&each - object.symbols.data()] && !each.st_value; });
    expect(symbol != object.symbols.end(), "no symbol for its own section");
    unsigned machine = object.file.getHeader().e_machine;
    unsigned type = machine == ELF::EM_X86_64 ? +ELF::R_X86_64_32 : machine == ELF::EM_AARCH64 ? +ELF::R_AARCH64_ABS32 : +ELF::R_RISCV_32;
    expect(is_contained({ELF::EM_X86_64, ELF::EM_AARCH64, ELF::EM_RISCV}, machine), "an unknown machine");
    for (Elf::Rela &each : added) each.setSymbolAndType(symbol - object.symbols.begin(), type, false);
    auto old = object.relocations(object.find(".rela.debug_info"));
    added.insert(added.begin(), old.begin(), old.end());
    object.replace(".rela.debug_info", {reinterpret_cast<char *>(added.data()), added.size() * sizeof(Elf::Rela)});
  }
};

class LineTables {
  Object &object;
  Reader in = object.read(".debug_line");
  std::string out;
  std::vector<uint64_t> moved; // By old offset, the new one.

  void keep() {
    for (size_t next = moved.size(); next < in.at; ++next) moved.push_back(out.size()), out += in.bytes[next];
  }
  void drop() { moved.resize(in.at, out.size()); }
  void advanceLine(int64_t by) {
    uint8_t bytes[11] = {DW_LNS_advance_line};
    if (by) out.append(reinterpret_cast<char *>(bytes), 1 + encodeSLEB128(by, bytes + 1));
  }

  void rewriteTable(Lines lines) {
    uint64_t start = out.size(), length = in.fixed(4), end = in.at + length, version = in.fixed(2);
    in.take(version >= 5 ? 2 : 0);
    uint64_t headerLength = in.fixed(4), program = in.at + headerLength;
    in.take(version >= 4 ? 3 : 2);
    int64_t lowest = int8_t(in.fixed(1)), range = in.fixed(1), firstSpecial = in.fixed(1);
    uint8_t *operandCounts = in.take(firstSpecial - 1);
    expect(range && program <= end, "a malformed line table");
    in.take(program - in.at), keep();

    int64_t line = 1, written = 1;
    auto step = [&] { return int64_t(lines(line)) - std::exchange(written, lines(line)); };
    while (in.at < end) {
      int64_t opcode = in.fixed(1);
      if (opcode >= firstSpecial) {
        int64_t old = lowest + (opcode - firstSpecial) % range;
        line += old;
        int64_t wanted = step(), changed = opcode + wanted - old;
        if (wanted >= lowest && wanted < lowest + range && changed <= UINT8_MAX) drop(), out += char(changed);
        else advanceLine(wanted - old), keep();
        continue;
      }
      if (opcode == DW_LNS_advance_line) line += in.sleb(), drop();
      else if (opcode == DW_LNS_copy) advanceLine(step());
      else if (opcode == DW_LNS_fixed_advance_pc) in.take(2);
      else if (opcode)
        for (unsigned count = operandCounts[opcode - 1]; count--;) in.uleb();
      else if (uint64_t size = in.uleb(); size && *in.take(size) == DW_LNE_end_sequence) line = written = 1;
      keep();
    }
    write32le(&out[start], out.size() - start - 4);
  }

  uint64_t now(uint64_t old) { return expect(old < moved.size(), "an offset past its line tables"), moved[old]; }

public:
  explicit LineTables(Object &object) : object(object) {}

  // A table of no unit may have no lines.
  void rewrite(const DenseMap<uint64_t, Lines> &tables) {
    if (in.bytes.empty()) return;
    moved.reserve(in.bytes.size() + 1);
    while (in.at < in.bytes.size()) rewriteTable(tables.contains(in.at) ? tables.lookup(in.at) : Lines{1, {}});
    moved.push_back(out.size());

    for (Elf::Rela &each : object.relocations(object.find(".rela.debug_line"))) each.r_offset = now(each.r_offset);
    auto inside = object.symbolsIn(".debug_line");
    for (Elf::Shdr &section : object.sections)
      for (Elf::Rela &each : object.relocations(section.sh_type == ELF::SHT_RELA ? &section : nullptr))
        if (uint64_t value = object.symbolOf(each).st_value; inside[each.getSymbol(false)])
          each.r_addend = now(value + each.r_addend) - now(value);
    for (auto [index, symbol] : enumerate(object.symbols))
      if (inside[index]) symbol.st_value = now(symbol.st_value);
    object.replace(".debug_line", out);
  }
};

nb::bytes joinDebugInfo(nb::bytes linked, unsigned firstLine, const std::vector<std::vector<unsigned>> &realLines) {
  Object object({linked.c_str(), linked.size()});
  Entries entries(object);
  for (auto &real : realLines) expect(!entries.atEnd(), "too few units"), entries.editUnit({firstLine, real});
  expect(entries.atEnd(), "too many units");
  if (firstLine) LineTables(object).rewrite(entries.lineTables);
  entries.writeRelocations();
  std::string whole = object.image + object.appended;
  return nb::bytes(whole.data(), whole.size());
}

} // namespace

void bindDebugSections(nb::module_ &m) {
  m.def("join_debug_info", joinDebugInfo, "linked"_a, "first_line"_a, "real_lines"_a,
        "Gives each compile unit its real lines, unless `first_line` is 0. A reference to a declared type then goes to the first unit's definition.");
}

} // namespace bridge
