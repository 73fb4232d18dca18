// An inventory of what a module is made of, and the routines that LLVM knows by name.
#include "bridge.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/LTO/LTO.h>

namespace bridge {
namespace {

using Construct = std::tuple<StringRef, nb::str, nb::str, std::optional<GlobalValue *>>;

struct Inventory {
  std::vector<Construct> found;
  std::optional<GlobalValue *> owner;
  StringSet<> listed;
  DenseSet<const void *> visited;
  DenseSet<unsigned> opcodes, metadataKinds;
  SmallVector<StringRef> metadataNames;

  void add(StringRef kind, StringRef name, StringRef value = "") {
    if (listed.insert((kind + "\n" + name + "\n" + value).str()).second)
      found.emplace_back(kind, readable(name), readable(value), owner);
  }
  void addIf(bool holds, StringRef property) { if (holds) add("property", property); }

  void addAttributes(AttributeSet set) {
    if (!visited.insert(set.begin()).second) return;
    for (Attribute each : set)
      if (each.isStringAttribute()) add("attribute", each.getKindAsString(), each.getValueAsString());
      else add("attribute", Attribute::getNameFromAttrKind(each.getKindAsEnum()));
  }

  template <class Holder> void addMetadata(Holder &holder) {
    SmallVector<std::pair<unsigned, MDNode *>> attached;
    holder.getAllMetadata(attached);
    for (auto [kind, node] : attached)
      if (metadataKinds.insert(kind).second) add("metadata", metadataNames[kind]);
  }

  void addConstants(User &root) {
    for (SmallVector<User *> pending{&root}; !pending.empty();)
      for (Value *operand : pending.pop_back_val()->operands()) {
        auto *constant = dyn_cast_or_null<Constant>(operand);
        if (!constant || isa<ConstantData, GlobalValue>(constant) || !visited.insert(constant).second) continue;
        pending.push_back(constant);
        if (auto *expression = dyn_cast<ConstantExpr>(constant)) add("constant", expression->getOpcodeName());
        else if (isa<BlockAddress>(constant)) add("constant", "blockaddress");
        else if (!isa<ConstantAggregate>(constant)) {
          std::string text;
          raw_string_ostream stream(text);
          constant->printAsOperand(stream, false);
          add("constant", getToken(text, " (").first);
        }
      }
  }

  void addFunction(Function &f) {
    addIf(f.hasPrefixData(), "prefix"), addIf(f.hasPrologueData(), "prologue"), addIf(f.hasPersonalityFn(), "personality");
    if (f.hasGC()) add("garbage collector", f.getGC());
    add("calling convention", std::to_string(f.getCallingConv()));
    addAttributes(f.getAttributes().getFnAttrs());
    for (Instruction &i : instructions(f)) {
      if (opcodes.insert(i.getOpcode()).second) add("instruction", i.getOpcodeName());
      addMetadata(i), addConstants(i);
      if (auto *call = dyn_cast<CallBase>(&i)) {
        addAttributes(call->getAttributes().getFnAttrs());
        for (unsigned at = 0; at < call->getNumOperandBundles(); ++at) add("operand bundle", call->getOperandBundleAt(at).getTagName());
      }
    }
  }

  void addGlobal(GlobalValue &g) {
    static const char *const tlsModels[] = {"", "generaldynamic", "localdynamic", "initialexec", "localexec"};
    owner = &g;
    add("kind of global", isa<Function>(g) ? "function" : isa<GlobalVariable>(g) ? "variable" : isa<GlobalAlias>(g) ? "alias"
                          : isa<GlobalIFunc>(g) ? "ifunc" : "unknown");
    if (g.isThreadLocal()) add("TLS model", tlsModels[g.getThreadLocalMode()]);
    if (g.getAddressSpace()) add("address space", std::to_string(g.getAddressSpace()));
    addIf(g.hasHiddenVisibility(), "hidden"), addIf(g.hasProtectedVisibility(), "protected");
    addIf(g.hasDLLImportStorageClass(), "dllimport"), addIf(g.hasDLLExportStorageClass(), "dllexport");
    addIf(g.hasPartition(), "partition"), addIf(g.hasSanitizerMetadata(), "sanitizer metadata");
    addConstants(g);
    if (auto *object = dyn_cast<GlobalObject>(&g)) {
      addMetadata(*object);
      if (object->hasSection()) add("section", object->getSection());
    }
    if (auto *f = dyn_cast<Function>(&g)) addFunction(*f);
    if (auto *v = dyn_cast<GlobalVariable>(&g)) {
      addIf(v->isExternallyInitialized(), "externally_initialized"), addIf(v->getCodeModel().has_value(), "code_model");
      addAttributes(v->getAttributes());
    }
  }
};

std::vector<Construct> constructs(Unit &unit) {
  Module &module = unit.get();
  Inventory all;
  module.getMDKindNames(all.metadataNames);
  SmallVector<Module::ModuleFlagEntry> flags;
  module.getModuleFlagsMetadata(flags);
  for (auto &flag : flags) all.add("module flag", flag.Key->getString());
  for (NamedMDNode &list : module.named_metadata()) all.add("named metadata", list.getName());
  for (GlobalValue &g : module.global_values()) all.addGlobal(g);
  return std::move(all.found);
}

std::vector<std::string> routines(StringRef tripleName) {
  Triple triple(tripleName);
  std::vector<std::string> names;
#if LLVM_VERSION_MAJOR >= 19
  for (const char *name : lto::LTO::getRuntimeLibcallSymbols(triple))
#else
  for (const char *name : lto::LTO::getRuntimeLibcallSymbols())
#endif
    if (name) names.emplace_back(name);
  TargetLibraryInfoImpl tables(triple);
  TargetLibraryInfo library(tables);
  for (unsigned each = 0; each < NumLibFuncs; ++each)
    if (LibFunc(each) != NotLibFunc && library.has(LibFunc(each))) names.emplace_back(library.getName(LibFunc(each)));
  return names;
}

} // namespace

void bindConstructs(nb::module_ &m) {
  extendModule().def("constructs", constructs, "The kind, name and value of each, with the first global that has it.");
  m.def("routines", routines, "triple"_a, "The library functions that the optimizer knows, and those that the back end calls.");
}

} // namespace bridge
