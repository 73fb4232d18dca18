// Debug info for excerpts: other line numbers, and declarations in place of types.
#include "bridge.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/InstIterator.h>

#include <map>

namespace bridge {
namespace {

// LLVM has no setters for these. Rebuilding each node instead would take its constructor in every
// release, and would silently lose a field that a release adds. A renamed member fails to compile.
template <class Name, auto member> struct Expose { friend auto &field(Name, typename Name::Of &node) { return node.*member; } };
#define EXPOSE(Name, Class, Member)                                 \
  struct Name { using Of = Class; friend auto &field(Name, Of &); }; \
  template struct Expose<Name, &Class::Member>;
EXPOSE(CommonLine, Metadata, SubclassData32)
EXPOSE(TypeLine, DIType, Line)
EXPOSE(TypeFlags, DIType, Flags)
EXPOSE(FunctionLine, DISubprogram, Line)
EXPOSE(BodyLine, DISubprogram, ScopeLine)
EXPOSE(VariableLine, DIVariable, Line)
EXPOSE(PropertyLine, DIObjCProperty, Line)
#undef EXPOSE

// All but those of macros, which have a section of their own.
template <class Visit> void forEachLine(MDNode *node, Visit visit) {
  auto as = [&](auto name, auto *typed, unsigned line) {
    if (field(name, *typed) != line) throw LlvmError("this LLVM keeps line numbers elsewhere");
    if (line) visit(field(name, *typed), typed->getFile());
  };
  if (auto *n = dyn_cast<DILocation>(node)) as(CommonLine(), n, n->getLine());
  else if (auto *n = dyn_cast<DIVariable>(node)) as(VariableLine(), n, n->getLine());
  else if (auto *n = dyn_cast<DILexicalBlock>(node)) as(CommonLine(), n, n->getLine());
  else if (auto *n = dyn_cast<DIType>(node)) as(TypeLine(), n, n->getLine());
  else if (auto *n = dyn_cast<DISubprogram>(node)) as(FunctionLine(), n, n->getLine()), as(BodyLine(), n, n->getScopeLine());
  else if (auto *n = dyn_cast<DILabel>(node)) as(CommonLine(), n, n->getLine());
  else if (auto *n = dyn_cast<DIImportedEntity>(node)) as(CommonLine(), n, n->getLine());
  else if (auto *n = dyn_cast<DIModule>(node)) as(CommonLine(), n, n->getLineNo());
  else if (auto *n = dyn_cast<DICommonBlock>(node)) as(CommonLine(), n, n->getLineNo());
  else if (auto *n = dyn_cast<DIObjCProperty>(node)) as(PropertyLine(), n, n->getLine());
}

// Each node of a module with debug info once, in an order that only the module's structure decides.
std::vector<MDNode *> reachable(Module &module) {
  std::vector<MDNode *> nodes;
  if (!module.getNamedMetadata("llvm.dbg.cu")) return nodes;
  DenseSet<MDNode *> seen;
  auto add = [&](Metadata *metadata) {
    if (auto *node = dyn_cast_or_null<MDNode>(metadata); node && seen.insert(node).second) nodes.push_back(node);
  };
  SmallVector<std::pair<unsigned, MDNode *>> attached;
  auto addAttached = [&](auto &owner) {
    attached.clear(), owner.getAllMetadata(attached);
    for (auto [kind, node] : attached) add(node);
  };
  for (NamedMDNode &list : module.named_metadata()) for_each(list.operands(), add);
  for (GlobalObject &g : module.global_objects()) addAttached(g);
  for (Function &f : module)
    for (Instruction &i : instructions(f)) {
      addAttached(i);
      if (isa<CallBase>(i))
        for (Value *operand : i.operands())
          if (auto *wrapped = dyn_cast<MetadataAsValue>(operand)) add(wrapped->getMetadata());
#if LLVM_VERSION_MAJOR >= 19
      for (DbgRecord &record : i.getDbgRecordRange()) {
        add(record.getDebugLoc().getAsMDNode());
        if (auto *label = dyn_cast<DbgLabelRecord>(&record)) add(label->getRawLabel());
        else add(cast<DbgVariableRecord>(record).getRawVariable());
      }
#endif
    }
  for (size_t next = 0; next < nodes.size(); ++next)
    for (Metadata *operand : nodes[next]->operands()) add(operand);
  return nodes;
}

void dropChecksums(Unit &unit) {
  for (MDNode *node : reachable(unit.get()))
    for (auto [index, operand] : enumerate(node->operands()))
      if (auto *file = dyn_cast_or_null<DIFile>(operand.get()); file && file->getRawChecksum())
        node->replaceOperandWith(index, DIFile::get(*unit.context, file->getRawFilename(), file->getRawDirectory(), std::nullopt, file->getRawSource()));
}

bool isRecord(DIScope *scope) {
  return isa<DICompositeType>(scope) &&
         is_contained({dwarf::DW_TAG_structure_type, dwarf::DW_TAG_class_type, dwarf::DW_TAG_union_type}, scope->getTag());
}

// Innermost name first. What is local to a function or in an unnamed namespace has none, since
// a debugger looks such names up in the current unit only.
std::optional<std::vector<StringRef>> qualifiedName(DIScope *scope) {
  constexpr size_t deepest = 100; // The module is not verified, so scopes may form a cycle.
  std::vector<StringRef> names;
  for (; scope && !isa<DIFile, DICompileUnit>(scope); scope = scope->getScope()) {
    bool isNamespace = isa<DINamespace>(scope) && !scope->getName().empty();
    if (!(isNamespace || isRecord(scope)) || names.size() == deepest) return std::nullopt;
    names.push_back(scope->getName());
  }
  return names;
}

// The class of a declared method or static variable.
DIScope *ownerOf(MDNode *node) {
  if (auto *method = dyn_cast<DISubprogram>(node)) return method->isDefinition() ? nullptr : method->getScope();
  auto *variable = dyn_cast<DIDerivedType>(node);
  return variable && variable->isStaticMember() ? variable->getScope() : nullptr;
}

struct DebugSurvey {
  Module &module;
  std::vector<DICompositeType *> types;
  // The front end's own declarations that share a name with another type, as `Box<Local>` may, or
  // any instance with `-gsimple-template-names`. The join binds no name that the first unit declares.
  std::vector<DICompositeType *> namesakes;
  DenseMap<DIScope *, SmallVector<Metadata *>> members;
  unsigned highestLine = 0;

  explicit DebugSurvey(Unit &unit) : module(unit.get()) {
    std::map<std::vector<StringRef>, SmallVector<DICompositeType *, 1>> byName;
    for (MDNode *node : reachable(module)) {
      forEachLine(node, [&](unsigned line, DIFile *) { highestLine = std::max(highestLine, line); });
      if (DIScope *owner = ownerOf(node)) members[owner].push_back(node);
      auto *type = dyn_cast<DICompositeType>(node);
      if (!type || !isRecord(type) || type->getName().empty()) continue;
      if (auto name = qualifiedName(type)) byName[*name].push_back(type);
    }
    auto isDeclared = [](DICompositeType *type) { return type->isForwardDecl(); };
    for (auto &[name, all] : byName) {
      if (all_of(all, isDeclared)) continue;
      if (all.size() == 1) types.push_back(all.front());
      else if (auto declared = find_if(all, isDeclared); declared != all.end()) namesakes.push_back(*declared);
    }
  }

  // clang leaves instances of member templates out of a class. LLVM adds those that its unit uses.
  void completeClass(DICompositeType *type) {
    if (!type->getIdentifier().empty() && !type->getIdentifier().starts_with("_ZTS")) return;
    SetVector<Metadata *> all;
    for (DINode *listed : type->getElements()) all.insert(listed);
    for (Metadata *member : members.lookup(type)) all.insert(member);
    type->replaceElements(MDTuple::get(module.getContext(), all.getArrayRef()));
  }

  void retainTypes() {
    for (DICompositeType *type : types) completeClass(type);
    for (DICompileUnit *unit : module.debug_compile_units()) {
      if (unit->getEmissionKind() != DICompileUnit::FullDebug) continue;
      SmallVector<Metadata *> all(types.begin(), types.end());
      append_range(all, namesakes), append_range(all, unit->getRetainedTypes());
      unit->replaceRetainedTypes(MDTuple::get(module.getContext(), all));
    }
  }

  // The size stays, since the optimizer needs it to describe the pieces of a variable.
  void declareTypes() {
    constexpr unsigned fileOperand = 0;
    for (DICompositeType *type : types) {
      type->replaceOperandWith(fileOperand, nullptr);
      type->replaceElements(nullptr), type->replaceVTableHolder(nullptr);
      if (type->getName().contains('<')) type->replaceTemplateParams(nullptr); // Or they complete its name.
      field(TypeLine(), *type) = 0, field(TypeFlags(), *type) |= DINode::FlagFwdDecl;
    }
  }
};

} // namespace

// While `use` runs, the lines that the module mentions are numbered from `first` without gaps, file
// by file. Returns the real ones in that order. `use` must make no metadata: nodes keep their hashes.
std::vector<unsigned> withDenseLines(Module &module, unsigned first, function_ref<void()> use) {
  std::vector<std::pair<uint64_t, unsigned *>> fields;
  DenseMap<DIFile *, uint64_t> files;
  for (MDNode *node : reachable(module))
    forEachLine(node, [&](unsigned &line, DIFile *file) {
      fields.emplace_back(files.try_emplace(file, files.size()).first->second << 32 | line, &line);
    });
  llvm::sort(fields, less_first());
  std::vector<unsigned> real;
  uint64_t previous = 0;
  for (auto [place, line] : fields) {
    if (std::exchange(previous, place) != place) real.push_back(*line);
    *line = first + real.size() - 1;
  }
  use();
  for (auto [place, line] : fields) *line = unsigned(place);
  return real;
}

void bindDebugMetadata(nb::module_ &m) {
  extendModule().def("drop_checksums", dropChecksums, "Of all source files.");
  nb::class_<DebugSurvey>(m, "DebugSurvey", "Its types are the structs, classes and unions that a qualified name identifies.")
      .def(nb::init<Unit &>(), nb::keep_alive<1, 2>())
      .def_ro("highest_line", &DebugSurvey::highestLine)
      .def("retain_types", &DebugSurvey::retainTypes, "The compile unit then describes them even if nothing uses them.")
      .def("declare_types", &DebugSurvey::declareTypes, "Turns them into declarations.");
}

} // namespace bridge
