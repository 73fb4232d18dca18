// How globals link, and what each one refers to.
#include "bridge.h"

#include <nanobind/stl/map.h>

#include <llvm/ADT/MapVector.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

namespace bridge {
namespace {

struct References {
  MapVector<const Value *, unsigned> calls;
  std::vector<const Value *> addresses, labels;
  SmallPtrSet<const Constant *, 16> seen;

  void add(const Value *value) {
    SmallVector<const Value *> pending{value};
    while (!pending.empty()) {
      auto *constant = dyn_cast_or_null<Constant>(pending.pop_back_val());
      if (!constant || isa<ConstantData>(constant) || !seen.insert(constant).second) continue;
      if (isa<GlobalValue>(constant)) addresses.push_back(constant);
      else if (auto *label = dyn_cast<BlockAddress>(constant)) labels.push_back(label->getFunction());
      else append_range(pending, reverse(constant->operands()));
    }
  }
  void add(const Instruction &i) {
    auto *call = dyn_cast<CallBase>(&i);
    for (const Use &use : i.operands())
      if (call && call->isCallee(&use) && isa<GlobalValue, InlineAsm>(use)) ++calls[use];
      else if (isa<Constant>(use) && !isa<ConstantData>(use)) add(use.get());
  }
};

auto references(GlobalValue &g) {
  References found;
  for (Value *operand : g.operands()) found.add(operand);
  if (auto *f = dyn_cast<Function>(&g))
    for (Instruction &i : instructions(f)) found.add(i);
  nb::typed<nb::dict, Value *, int> calls;
  for (auto [callee, count] : found.calls) calls[toPython(callee)] = count;
  return std::tuple(calls, listOf<GlobalValue>(found.addresses), listOf<Function>(found.labels));
}

std::vector<int> weigh(Unit &unit, std::map<std::string, int> given) {
  auto weight = [&](const char *name) { return given.try_emplace(name, given["other"]).first->second; };
  int slot = weight("slot"), jump = weight("jump"), offset = weight("offset"), marker = weight("marker"),
      argument = weight("argument"), byOpcode[Instruction::OtherOpsEnd];
  for (unsigned opcode = 1; opcode < Instruction::OtherOpsEnd; ++opcode) byOpcode[opcode] = weight(Instruction::getOpcodeName(opcode));
  std::vector<int> totals;
  for (Function &f : unit.get()) {
    int &total = totals.emplace_back(0);
    for (Instruction &i : instructions(f)) {
      auto *intrinsic = dyn_cast<IntrinsicInst>(&i);
      auto *gep = dyn_cast<GetElementPtrInst>(&i);
      if (isa_and_nonnull<AllocaInst>(getLoadStorePointerOperand(&i))) total += slot;
      else if (isa<BranchInst>(i) && i.getNumOperands() == 1) total += jump;
      else if (gep && gep->hasAllConstantIndices()) total += offset;
      else if (intrinsic && intrinsic->isAssumeLikeIntrinsic()) total += marker;
      else total += byOpcode[i.getOpcode()] + (isa<CallBase>(i) ? argument * cast<CallBase>(i).arg_size() : 0);
    }
  }
  return totals;
}

std::optional<std::pair<StringRef, unsigned>> sourceLine(GlobalValue &g) {
  if (auto *f = dyn_cast<Function>(&g); f && f->getSubprogram())
    return std::pair(f->getSubprogram()->getFilename(), f->getSubprogram()->getLine());
  SmallVector<DIGlobalVariableExpression *> entries;
  if (auto *variable = dyn_cast<GlobalVariable>(&g)) variable->getDebugInfo(entries);
  if (entries.empty()) return std::nullopt;
  return std::pair(entries[0]->getVariable()->getFilename(), entries[0]->getVariable()->getLine());
}

std::optional<nb::bytes> numbers(GlobalVariable &g) {
  auto *array = g.hasInitializer() ? dyn_cast<ArrayType>(g.getValueType()) : nullptr;
  if (auto *data = array ? dyn_cast<ConstantDataArray>(g.getInitializer()) : nullptr)
    return nb::bytes(data->getRawDataValues().data(), data->getRawDataValues().size());
  if (array && array->getElementType()->isIntegerTy() && g.getInitializer()->isNullValue()) return nb::bytes("");
  return std::nullopt;
}

} // namespace

void bindConstructs(nb::module_ &);

void bindSymbols(nb::module_ &m) {
  bindConstructs(m);
  using G = GlobalValue;
  nb::enum_<G::LinkageTypes>(m, "Linkage")
      .value("EXTERNAL", G::ExternalLinkage).value("AVAILABLE_EXTERNALLY", G::AvailableExternallyLinkage)
      .value("LINKONCE", G::LinkOnceAnyLinkage).value("LINKONCE_ODR", G::LinkOnceODRLinkage)
      .value("WEAK", G::WeakAnyLinkage).value("WEAK_ODR", G::WeakODRLinkage).value("APPENDING", G::AppendingLinkage)
      .value("INTERNAL", G::InternalLinkage).value("PRIVATE", G::PrivateLinkage)
      .value("EXTERN_WEAK", G::ExternalWeakLinkage).value("COMMON", G::CommonLinkage);
  extend<G>()
      .def_prop_rw("linkage", [](G &g) { return g.getLinkage(); }, [](G &g, G::LinkageTypes to) { g.setLinkage(to), changed(nullptr); })
      .def_prop_rw("is_dso_local", [](G &g) { return g.isDSOLocal(); },
                   [](G &g, bool on) { g.setDSOLocal(on || g.isImplicitDSOLocal()), changed(nullptr); })
      .def_prop_rw("has_unnamed_address", [](G &g) { return g.hasGlobalUnnamedAddr(); }, [](G &g, bool on) {
        g.setUnnamedAddr(on ? G::UnnamedAddr::Global : G::UnnamedAddr::None), changed(nullptr);
      })
      .def_prop_ro("has_default_visibility", [](G &g) { return g.hasDefaultVisibility(); })
      .def_prop_ro("is_ifunc", [](G &g) { return isa<GlobalIFunc>(g); })
      .def("hide", [](G &g) {
        require(!g.hasLocalLinkage(), "an internal global has no visibility");
        g.setVisibility(G::HiddenVisibility), changed(nullptr);
      })
      .def_prop_ro("is_interposable", [](G &g) { return g.isInterposable(); })
      .def_prop_ro("is_used_by_metadata", [](G &g) { return g.isUsedByMetadata(); })
      .def_prop_ro("section", [](G &g) { return g.getSection(); })
      .def_prop_ro("comdat", [](G &g) -> std::optional<std::pair<StringRef, bool>> {
        if (!g.hasComdat()) return std::nullopt;
        return std::pair(g.getComdat()->getName(), g.getComdat()->getSelectionKind() == Comdat::Any);
      }, "Its name, and whether its selection kind is `any`.")
      .def_prop_ro("source_line", sourceLine, "The file and line, from its debug info.")
      .def("has_metadata", [](G &g, StringRef kind) { return isa<GlobalObject>(g) && cast<GlobalObject>(g).hasMetadata(kind); })
      .def("references", references,
           "What it calls and how often, the globals whose address it takes, and the functions whose labels it takes.");
  extend<GlobalVariable>()
      .def_prop_ro("size", [](GlobalVariable &g) {
        return g.getValueType()->isSized() ? g.getParent()->getDataLayout().getTypeAllocSize(g.getValueType()).getKnownMinValue() : 0;
      })
      .def_prop_ro("alignment", [](GlobalVariable &g) { return g.getAlign().valueOrOne().value(); })
      .def_prop_ro("numbers", numbers, "The bytes of an array of plain numbers, which are left out if all are zero.");
  extendModule()
      .def_prop_ro("globals", [](Unit &u) { return listOf<G>(u.get().global_values()); }, "Functions, variables, aliases and ifuncs.")
      .def_prop_ro("assembly", [](Unit &u) { return StringRef(u.get().getModuleInlineAsm()); })
      .def("weigh", weigh, "weights"_a,
           "A sum for each of `functions`. The keys are opcodes, `other`, a call's `argument`, and these special cases: "
           "`slot` loads or stores an alloca, `jump` has no condition, `offset` is a constant GEP, `marker` emits no code.");
}

} // namespace bridge
