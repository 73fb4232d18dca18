// Copying some of a module's globals into a module of their own.
#include "bridge.h"

#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Operator.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

namespace bridge {

std::vector<unsigned> withDenseLines(Module &, unsigned first, function_ref<void()> use);
void bindDebugMetadata(nb::module_ &);
void bindDebugSections(nb::module_ &);

namespace {

using Globals = std::vector<GlobalValue *>;

void forgetInMetadata(Constant &root) {
  SmallPtrSet<Constant *, 8> seen;
  for (SmallVector<Constant *> pending{&root}; !pending.empty();) {
    Constant *next = pending.pop_back_val();
    if (next->isUsedByMetadata()) ValueAsMetadata::handleRAUW(next, PoisonValue::get(next->getType()));
    for (User *user : next->users())
      if (auto *outer = dyn_cast<Constant>(user); outer && !isa<GlobalValue>(outer) && seen.insert(outer).second)
        pending.push_back(outer);
  }
}

void moveBody(Function &from, Function &to) { to.stealArgumentListFrom(from), to.splice(to.end(), &from); }

// The bitcode writer would name that function.
bool hasLabelUsedElsewhere(Function &f) {
  SmallVector<User *> pending;
  SmallPtrSet<User *, 8> seen;
  for (BasicBlock &block : f)
    if (block.hasAddressTaken()) pending.push_back(BlockAddress::lookup(&block));
  while (!pending.empty()) {
    User *next = pending.pop_back_val();
    if (!next || isa<GlobalValue>(next) || !seen.insert(next).second) continue;
    if (!isa<Instruction>(next)) append_range(pending, next->users());
    else if (cast<Instruction>(next)->getModule() != f.getParent()) return true;
  }
  return false;
}

// A debugger heeds `using namespace` only in the unit that has it.
bool opensNamespace(DIImportedEntity *entry) {
  return entry && isa_and_nonnull<DINamespace>(entry->getRawEntity()) && !isa_and_nonnull<DILocalScope>(entry->getRawScope());
}

// Quicker than LLVM's `TypeFinder`, which also walks all metadata.
struct StructNameDropper {
  DenseSet<const void *> seen;

  void visit(Type *root) {
    if (!root || !(root->getNumContainedTypes() || root->isStructTy())) return;
    for (SmallVector<Type *> pending{root}; !pending.empty();) {
      Type *type = pending.pop_back_val();
      if (!seen.insert(type).second) continue;
      if (auto *named = dyn_cast<StructType>(type); named && named->hasName()) named->setName("");
      append_range(pending, type->subtypes());
    }
  }
  void visit(AttributeList list) {
    if (!seen.insert(list.getRawPointer()).second) return;
    for (AttributeSet set : list)
      for (Attribute each : set)
        if (each.isTypeAttribute()) visit(each.getValueAsType());
  }
  void visit(User &root) {
    for (SmallVector<User *> pending{&root}; !pending.empty();) {
      User *next = pending.pop_back_val();
      visit(next->getType());
      if (auto *gep = dyn_cast<GEPOperator>(next)) visit(gep->getSourceElementType());
      else if (auto *slot = dyn_cast<AllocaInst>(next)) visit(slot->getAllocatedType());
      else if (auto *call = dyn_cast<CallBase>(next)) visit(call->getFunctionType()), visit(call->getAttributes());
      for (Value *operand : next->operands())
        if (isa_and_nonnull<ConstantData>(operand)) visit(operand->getType());
        else if (isa_and_nonnull<ConstantExpr, ConstantAggregate>(operand) && seen.insert(operand).second)
          pending.push_back(cast<User>(operand));
    }
  }
  void visit(Module &module) {
    for (GlobalValue &g : module.global_values()) visit(g.getValueType()), visit(g);
    for (Function &f : module) {
      visit(f.getAttributes());
      for (Instruction &i : instructions(f)) visit(i);
    }
  }
};

// Excerpts share the source's metadata, so no metadata may refer to a global.
// Functions lend their bodies until the excerpt is written, as copying them would take longer than writing.
struct Excerpter final : ValueMaterializer {
  struct Lists { DICompileUnit *unit; MDTuple *enums, *types, *variables, *imports, *macros; };
  Module &source;
  std::vector<Lists> lists;
  DenseSet<Metadata *> attached;
  std::unique_ptr<Module> module;
  ValueToValueMapTy map;
  std::vector<std::pair<Function *, Function *>> lent;
  std::vector<std::pair<Use *, Constant *>> redirected;
  bool incomplete = false;
  unsigned firstLine = 0;
  std::vector<std::vector<unsigned>> realLines;

  explicit Excerpter(Unit &unit) : source(unit.get()) {
    for (GlobalValue &g : source.global_values()) forgetInMetadata(g);
    for (DICompileUnit *u : source.debug_compile_units())
      lists.push_back({u, u->getEnumTypes().get(), u->getRetainedTypes().get(), u->getGlobalVariables().get(),
                       u->getImportedEntities().get(), u->getMacros().get()});
    attached = debugEntries(source);
  }

  ~Excerpter() { end(); }

  void end() {
    for (auto [use, original] : redirected) use->set(original);
    for (auto [original, copy] : lent) moveBody(*copy, *original);
    redirected.clear(), lent.clear(), map.clear(), module.reset();
  }

  static DenseSet<Metadata *> debugEntries(Module &of) {
    SmallVector<DIGlobalVariableExpression *> entries;
    for (GlobalVariable &g : of.globals()) g.getDebugInfo(entries);
    return {entries.begin(), entries.end()};
  }

  Value *materialize(Value *value) override { return incomplete |= isa<GlobalValue>(value), nullptr; }

  GlobalValue *create(GlobalValue &g, bool defined) {
    auto linkage = defined || g.isDeclaration() ? g.getLinkage() : GlobalValue::ExternalLinkage;
    Type *type = g.getValueType();
    unsigned space = g.getAddressSpace();
    GlobalValue *made;
    if (defined && isa<GlobalAlias>(g)) made = GlobalAlias::create(type, space, linkage, g.getName(), module.get());
    else if (defined && isa<GlobalIFunc>(g)) made = GlobalIFunc::create(type, space, linkage, g.getName(), nullptr, module.get());
    else if (type->isFunctionTy()) made = Function::Create(cast<FunctionType>(type), linkage, space, g.getName(), module.get());
    else made = new GlobalVariable(*module, type, false, linkage, nullptr, g.getName(), nullptr, g.getThreadLocalMode(), space);
    map[&g] = made;
    if (auto *f = dyn_cast<Function>(&g)) cast<Function>(made)->copyAttributesFrom(f);
    else if (auto *v = dyn_cast<GlobalVariable>(&g))
      cast<GlobalVariable>(made)->copyAttributesFrom(v), cast<GlobalVariable>(made)->setConstant(v->isConstant());
    else made->setVisibility(g.getVisibility()), made->setUnnamedAddr(g.getUnnamedAddr()), made->setDSOLocal(g.isDSOLocal()),
         made->setThreadLocalMode(g.getThreadLocalMode());
    if (isa<Function>(made) && !defined) cast<Function>(made)->dropAllReferences();
    if (isa<GlobalObject>(g) && (defined || g.isDeclaration())) cast<GlobalObject>(made)->copyMetadata(cast<GlobalObject>(&g), 0);
    if (Comdat *group = defined && isa<GlobalObject>(g) ? g.getComdat() : nullptr) {
      cast<GlobalObject>(made)->setComdat(module->getOrInsertComdat(group->getName()));
      made->getComdat()->setSelectionKind(group->getSelectionKind());
    }
    return made;
  }

  void begin(Globals defined, Globals declared) {
    require(!is_contained(defined, nullptr) && !is_contained(declared, nullptr), "these must be globals");
    end();
    module = std::make_unique<Module>(source.getName(), source.getContext());
    module->setSourceFileName(source.getSourceFileName());
    module->setTargetTriple(source.getTargetTriple()), module->setDataLayout(source.getDataLayout());
    for (NamedMDNode &list : source.named_metadata())
      for (MDNode *node : list.operands()) module->getOrInsertNamedMetadata(list.getName())->addOperand(node);
    for (GlobalValue *g : defined) create(*g, true);
    for (GlobalValue *g : declared) create(*g, false);
    // All blocks come first, since anything may take a label's address.
    for (GlobalValue *g : defined)
      if (auto *f = dyn_cast<Function>(g)) {
        auto *copy = cast<Function>(map[f]);
        map[copy] = copy; // Its labels now name it.
        moveBody(*f, *copy), lent.emplace_back(f, copy);
      }
    ValueMapper mapper(map, RF_NoModuleLevelChanges, nullptr, this);
    for (GlobalValue *g : defined) {
      Value *copy = map[g];
      if (auto *f = dyn_cast<Function>(copy)) redirect(*f, mapper);
      else if (auto *v = dyn_cast<GlobalVariable>(copy)) v->setInitializer(mapper.mapConstant(*cast<GlobalVariable>(g)->getInitializer()));
      else cast<User>(copy)->setOperand(0, mapper.mapValue(*g->getOperand(0)));
    }
    if (incomplete) throw LlvmError("the excerpt refers to a global that it lacks");
    if (any_of(*module, hasLabelUsedElsewhere)) throw LlvmError("code outside the excerpt uses one of its labels");
  }

  void redirect(Function &f, ValueMapper &mapper) {
    for (Use &use : f.operands())
      if (use) use.set(mapper.mapValue(*use));
    for (Instruction &i : instructions(f))
      for (Use &use : i.operands())
        if (auto *original = dyn_cast<Constant>(use); original && !isa<ConstantData>(original))
          redirected.emplace_back(&use, original), use.set(mapper.mapValue(*original));
  }

  GlobalValue *copyOf(GlobalValue &g) {
    require(map.count(&g), "this global is not in the excerpt");
    return cast<GlobalValue>(map[&g]);
  }

  nb::bytes bitcode(bool withRest) {
    require(bool(module), "no excerpt has been begun");
    if (withRest) module->setModuleInlineAsm(source.getModuleInlineAsm());
    auto here = debugEntries(*module);
    for (Lists &all : lists) {
      SmallVector<Metadata *> variables;
      for (Metadata *entry : DIGlobalVariableExpressionArray(all.variables))
        if (here.contains(entry) || (withRest && !attached.contains(entry))) variables.push_back(entry);
      SmallVector<Metadata *> imports;
      for (DIImportedEntity *entry : DIImportedEntityArray(all.imports))
        if (withRest || opensNamespace(entry)) imports.push_back(entry);
      auto rest = [&](MDTuple *list) { return withRest ? list : nullptr; };
      all.unit->replaceGlobalVariables(MDTuple::get(source.getContext(), variables));
      all.unit->replaceEnumTypes(rest(all.enums)), all.unit->replaceRetainedTypes(rest(all.types));
      all.unit->replaceImportedEntities(MDTuple::get(source.getContext(), imports)), all.unit->replaceMacros(rest(all.macros));
    }
    StructNameDropper().visit(*module); // Front ends number them: `struct.anon.12`.
    SmallVector<char, 0> data;
    BitcodeWriter writer(data);
    auto write = [&] { writer.writeModule(*module), writer.writeStrtab(); };
    firstLine ? realLines.push_back(withDenseLines(*module, firstLine, write)) : write();
    end();
    return nb::bytes(data.data(), data.size());
  }
};

} // namespace

void bindExcerpts(nb::module_ &m) {
  bindDebugMetadata(m), bindDebugSections(m);
  extend<GlobalValue>()
      .def("drop_metadata", [](GlobalValue &g) { if (auto *object = dyn_cast<GlobalObject>(&g)) object->clearMetadata(); })
      .def("leave_comdat", [](GlobalValue &g) { if (auto *object = dyn_cast<GlobalObject>(&g)) object->setComdat(nullptr); });
  nb::class_<Excerpter>(m, "Excerpter", "Makes one excerpt at a time, and spoils the module for all else.")
      .def(nb::init<Unit &>(), nb::keep_alive<1, 2>())
      .def("begin", &Excerpter::begin, "defined"_a, "declared"_a, "Together they must hold all that the definitions refer to.")
      .def_rw("first_line", &Excerpter::firstLine, "Unless it is 0, the lines in each excerpt are numbered from it without gaps.")
      .def_ro("real_lines", &Excerpter::realLines, "For each such excerpt, the lines that its numbers stand for.")
      .def("copy_of", &Excerpter::copyOf)
      .def("bitcode", &Excerpter::bitcode, nb::kw_only(), "with_rest"_a,
           "Ends the excerpt. Its structs have no names. The rest is the module's assembly, and the debug info that belongs to no global.");
}

} // namespace bridge
