// Values and their uses; globals and functions.
#include "bridge.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include <bitset>

namespace bridge {

static void replaceUses(Value &old, Value &replacement) {
  require(old.getType() == replacement.getType(), "the replacement has another type");
  require(!isa<Constant>(old) || (isa<GlobalValue>(old) && isa<Constant>(replacement)),
          "of constants, only a global can be replaced, and only by a constant");
  if (&old == &replacement) return;
  if (isa<GlobalValue>(old)) {
    changed(nullptr);
    for (Function &function : *cast<GlobalValue>(old).getParent()) changed(&function);
  } else changed(&old, isa<BasicBlock>(old) ? Change::Cfg : Change::Code);
  old.replaceAllUsesWith(&replacement);
}

Function *declareIntrinsic(Unit &unit, StringRef name, Type &type) {
#if LLVM_VERSION_MAJOR >= 20
  Intrinsic::ID id = name.starts_with("llvm.") ? Intrinsic::lookupIntrinsicID(name) : 0;
#else
  Intrinsic::ID id = name.starts_with("llvm.") ? Function::lookupIntrinsicID(name) : 0;
#endif
  SmallVector<Type *> overloads;
  require(id && type.isFunctionTy() && matchesIntrinsic(id, cast<FunctionType>(&type), overloads),
          "there is no intrinsic of this name and type");
  changed(nullptr);
#if LLVM_VERSION_MAJOR >= 20
  return Intrinsic::getOrInsertDeclaration(&unit.get(), id, overloads);
#else
  return Intrinsic::getDeclaration(&unit.get(), id, overloads);
#endif
}

void bindValues(nb::module_ &) {
  extend<Value>()
      .def_prop_rw("name", [](Value &v) { return v.getName(); }, [](Value &v, StringRef name) {
        if (!v.getType()->isVoidTy()) v.setName(name), changed(&v);
      })
      .def_prop_ro("type", [](Value &v) { return v.getType(); })
      .def_prop_ro("operands", [](Value &v) {
        return isa<User>(v) ? listOf<Value>(cast<User>(v).operands()) : List<Value>();
      })
      .def_prop_ro("is_used", [](Value &v) { return !isa<ConstantData>(v) && !v.use_empty(); })
      .def_prop_ro("has_one_use", [](Value &v) { return !isa<ConstantData>(v) && v.hasOneUse(); })
      .def_prop_ro("users", [](Value &v) { return isa<ConstantData>(v) ? List<Value>() : listOf<Value>(v.users()); },
                   "One entry for each use. Numbers, null and undef list none.")
      .def_prop_ro("uses", [](Value &v) {
        std::vector<std::pair<Value *, unsigned>> uses;
        if (!isa<ConstantData>(v))
          for (Use &use : v.uses()) uses.emplace_back(use.getUser(), use.getOperandNo());
        return uses;
      }, "Each user, with the index of the operand.")
      .def("replace_uses_with", replaceUses, "replacement"_a)
      .def("__str__", [](Value &v) { return readable(StringRef(printed(v)).trim()); },
           "Slow in a large module: for debugging, not for remarks.");
  extend<Argument>()
      .def_prop_ro("index", [](Argument &a) { return a.getArgNo(); })
      .def_prop_ro("function", [](Argument &a) { return a.getParent(); });
  extend<InlineAsm>()
      .def_prop_ro("text", [](InlineAsm &a) { return StringRef(a.getAsmString()); })
      .def_prop_ro("constraints", [](InlineAsm &a) { return StringRef(a.getConstraintString()); });

  extend<GlobalValue>()
      .def_prop_ro("module", [](GlobalValue &g) { return &Unit::owning(g.getContext()); }, nb::rv_policy::reference)
      .def_prop_ro("value_type", [](GlobalValue &g) { return g.getValueType(); })
      .def_prop_ro("is_declaration", [](GlobalValue &g) { return g.isDeclaration(); })
      .def_prop_ro("is_thread_local", [](GlobalValue &g) { return g.isThreadLocal(); })
      .def_prop_rw("is_internal", [](GlobalValue &g) { return g.hasLocalLinkage(); }, [](GlobalValue &g, bool on) {
        g.setLinkage(on ? GlobalValue::InternalLinkage : GlobalValue::ExternalLinkage), changed(nullptr);
      })
      .def("erase", [](GlobalValue &g) {
        g.removeDeadConstantUsers();
        require(g.use_empty(), "the global is still used");
        if (auto *function = dyn_cast<Function>(&g)) PassRun::forget(*function);
        changed(nullptr), g.eraseFromParent();
      });
  extend<GlobalVariable>()
      .def_prop_ro("is_constant", [](GlobalVariable &g) { return g.isConstant(); })
      .def_prop_ro("initializer", [](GlobalVariable &g) {
        return g.hasDefinitiveInitializer() ? std::optional(g.getInitializer()) : std::nullopt;
      });
  extend<Function>()
      .def_prop_ro("arguments", [](Function &f) { return listOf<Argument>(f.args()); })
      .def_prop_ro("blocks", [](Function &f) { return listOf<BasicBlock>(f); })
      .def_prop_ro("entry", [](Function &f) { return require(!f.empty(), "a declaration has no blocks"), &f.front(); })
      .def_prop_ro("gc", [](Function &f) { return f.hasGC() ? std::optional(StringRef(f.getGC())) : std::nullopt; })
      .def("instructions", [](Function &f, nb::args opcodes) {
        std::bitset<Instruction::OtherOpsEnd> wanted;
        for (nb::handle name : opcodes) wanted.set(opcodeNamed(nb::cast<std::string>(name)));
        nb::list found;
        for (Instruction &i : instructions(f))
          if (opcodes.empty() || wanted[i.getOpcode()]) found.append(toPython(&i));
        return found;
      }, nb::sig("def instructions(self, *opcodes: Opcode) -> list[Instruction]"),
      "Those with these opcodes, or all. The list is a copy, so it is safe to edit while walking it.")
      .def("remove_unreachable_blocks", [](Function &f) {
        if (EliminateUnreachableBlocks(f)) changed(&f, Change::Cfg);
      });

  extendModule()
      .def_prop_ro("functions", [](Unit &u) { return listOf<Function>(u.get()); })
      .def_prop_ro("variables", [](Unit &u) { return listOf<GlobalVariable>(u.get().globals()); })
      .def_prop_ro("aliases", [](Unit &u) { return listOf<GlobalValue>(u.get().aliases()); }, "The operand of each is what it stands for.")
      .def("function", [](Unit &u, StringRef name) {
        Function *found = u.get().getFunction(name);
        return found ? std::optional(found) : std::nullopt;
      }, "name"_a)
      .def("intrinsic", declareIntrinsic, "name"_a, "type"_a,
           "The intrinsic of this function type. The name needs no suffixes, and wrong ones are replaced.")
      .def("declare", [](Unit &u, StringRef name, Type &type) {
        require(type.isFunctionTy(), "this is not a function type");
        bool known = u.get().getNamedValue(name);
        auto *function = dyn_cast<Function>(u.get().getOrInsertFunction(name, cast<FunctionType>(&type)).getCallee());
        require(function && function->getFunctionType() == &type, "the name is taken by something of another type");
        if (!known) changed(nullptr);
        return function;
      }, "name"_a, "type"_a, "The function of this name, declared if there is none.");
}

} // namespace bridge
