// Showing Python the code after each pass, without leaving a mark on it.
#include "watching.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LazyCallGraph.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/CodeGen/MachineConstantPool.h>
#include <llvm/CodeGen/MachineFrameInfo.h>
#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/MachineJumpTableInfo.h>
#include <llvm/CodeGen/MachineModuleInfo.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/TypeFinder.h>
#include <llvm/PassInfo.h>

namespace bridge {

// Not a handle, since making those would change the order in which a pass's sets iterate.
struct Code {
  Watcher &watcher;
  GlobalValue &global;
  MachineFunction *machine = nullptr;
};
using OnPass = nb::typed<nb::callable, void(StringRef, StringRef, StringRef, bool, std::vector<Code>)>;
static constexpr StringRef NUMBER_MARK = "-.-";

// A type without a name is numbered by its place in the whole module. A job has one watcher.
static bool hasNumberedTypes;

// LLVM's printer starts by going through all the globals of a module, so it is shown one that has
// no other. The global then goes back to its place, and keeps its name and uses throughout.
static void printAlone(GlobalValue &global, raw_ostream &stream, ModuleSlotTracker &slots) {
  auto print = [&] { static_cast<Value &>(global).print(stream, slots); };
  if (hasNumberedTypes || !isa<Function, GlobalVariable>(global)) return print();
  Module &home = *global.getParent(), aside("", home.getContext());
  aside.setDataLayout(home.getDataLayout());
  if (auto *f = dyn_cast<Function>(&global)) {
    auto next = std::next(f->getIterator());
    aside.getFunctionList().splice(aside.end(), home.getFunctionList(), f);
    print();
    home.getFunctionList().splice(next, aside.getFunctionList(), f);
  } else {
    auto *variable = cast<GlobalVariable>(&global);
    auto next = std::next(variable->getIterator());
    home.removeGlobalVariable(variable), aside.insertGlobalVariable(variable);
    print();
    aside.removeGlobalVariable(variable), home.insertGlobalVariable(next, variable);
  }
}

static void prepareToPrint(Watcher &w) {
  TypeFinder types;
  types.run(w.module, false);
  hasNumberedTypes = any_of(types, [](StructType *type) { return !type->hasName(); });
  // The tracker numbers the module when it is first asked, and then no global may be missing.
  std::unique_ptr<BasicBlock> nowhere(BasicBlock::Create(w.module.getContext()));
  nowhere->printAsOperand(nulls(), false, w.slots);
}

// The functions that name it, and those that it names.
static std::vector<Code> neighbours(Code &code) {
  SetVector<Function *> found;
  for (User *user : code.global.users())
    if (auto *i = dyn_cast<Instruction>(user); i && i->getParent() && i->getFunction()) found.insert(i->getFunction());
  if (auto *f = dyn_cast<Function>(&code.global))
    for (BasicBlock &block : *f)
      for (Instruction &i : block)
        for (Value *operand : i.operands())
          if (auto *named = dyn_cast_or_null<Function>(operand)) found.insert(named);
  std::vector<Code> codes;
  for (Function *f : found)
    if (!f->isDeclaration()) codes.push_back({code.watcher, *f});
  return codes;
}

// Unnamed values are lent names, so that each keeps its number from one print to the next.
std::string Watcher::print(GlobalValue &global) {
  std::vector<Value *> lent;
  DenseSet<unsigned> used;
  unsigned &count = counts[global.getName()];
  auto lend = [&](Value &value) {
    if (value.hasName() || value.getType()->isVoidTy()) return;
    auto [entry, fresh] = numbers.insert({&value, count});
    for (count += fresh; !used.insert(entry->second).second;) entry->second = count++;
    value.setName(NUMBER_MARK + Twine(entry->second)), lent.push_back(&value);
  };
  if (auto *f = dyn_cast<Function>(&global); f && !f->isDeclaration()) {
    for (Argument &argument : f->args()) lend(argument);
    for (BasicBlock &block : *f) {
      lend(block);
      for (Instruction &i : block) lend(i);
    }
  }
  std::string text;
  raw_string_ostream stream(text);
  printAlone(global, stream, slots);
  for (Value *value : lent) value->setName("");
  return text;
}

std::string Watcher::print(MachineFunction &code) {
  std::string text;
  raw_string_ostream stream(text);
  code.getFrameInfo().print(code, stream), code.getConstantPool()->print(stream);
  if (code.getJumpTableInfo()) code.getJumpTableInfo()->print(stream);
  machineSlots.incorporateFunction(code.getFunction());
  for (MachineBasicBlock &block : code) block.print(stream << '\n', machineSlots);
  return text;
}

static size_t fingerprint(GlobalValue &g) {
  hash_code hash = hash_combine(&g, g.getLinkage(), g.getUnnamedAddr(), g.getNumOperands() ? g.getOperand(0) : nullptr);
  if (auto *variable = dyn_cast<GlobalVariable>(&g)) return hash_combine(hash, variable->isConstant(), encode(variable->getAlign()));
  auto *f = dyn_cast<Function>(&g);
  if (!f) return hash;
  size_t sum = hash_combine(hash, f->getAttributes().getRawPointer(), f->getCallingConv());
  auto mix = [&](auto... facts) { ((sum = (sum ^ size_t(facts)) * 0x9e3779b97f4a7c15 + (sum >> 32)), ...); };
  for (BasicBlock &block : *f)
    for (Instruction &i : block) {
      mix(&block, &i, i.getOpcode(), i.getRawSubclassOptionalData(), i.hasMetadataOtherThanDebugLoc());
      for (Value *operand : i.operands()) mix(operand);
      if (isa<LoadInst, StoreInst>(i)) mix(getLoadStoreAlignment(&i).value());
      else if (auto *call = dyn_cast<CallBase>(&i)) mix(call->getAttributes().getRawPointer());
      else if (auto *slot = dyn_cast<AllocaInst>(&i)) mix(slot->getAlign().value());
      else if (auto *compare = dyn_cast<CmpInst>(&i)) mix(compare->getPredicate());
    }
  return sum;
}

static size_t fingerprint(MachineFunction &code) {
  hash_code hash = hash_value(code.getFrameInfo().getObjectIndexEnd());
  for (MachineBasicBlock &block : code) {
    hash = hash_combine(hash, block.getNumber(), block.getAlignment().value(), block.succ_size());
    for (MachineInstr &i : block.instrs()) {
      hash = hash_combine(hash, i.getOpcode(), i.getFlags());
      for (MachineOperand &operand : i.operands())
        hash = hash_combine(hash, operand, operand.isReg() && (operand.isKill() || operand.isDead()));
    }
  }
  return hash;
}

static std::vector<unsigned> linesIn(Code &code, const std::string &file) {
  std::vector<unsigned> lines;
  auto add = [&](const DILocation *place) {
    if (!place) return;
    while (place && !(place->getLine() && place->getFilename() == file)) place = place->getInlinedAt();
    lines.push_back(place ? place->getLine() : 0);
  };
  if (code.machine) {
    for (MachineBasicBlock &block : *code.machine)
      for (MachineInstr &i : block.instrs()) add(i.getDebugLoc().get());
  } else if (auto *f = dyn_cast<Function>(&code.global)) {
    for (BasicBlock &block : *f)
      for (Instruction &i : block) add(i.getDebugLoc().get());
  }
  return lines;
}

void Watcher::watch(PassInstrumentationCallbacks &callbacks) {
  Watcher &w = *this;
  auto tell = [&](StringRef pass, StringRef scope, const PreservedAnalyses &kept, std::vector<Code> codes) {
    StringRef name = pass.ends_with("PythonPass") ? runningPythonPass : callbacks.getPassNameForClassName(pass);
    w.onPass(name.empty() ? pass : name, pass, scope, !kept.areAllPreserved(), codes);
  };
  callbacks.registerBeforeNonSkippedPassCallback([&](StringRef, Any unit) {
    auto **loop = any_cast<const Loop *>(&unit);
    w.loopOwners.push_back(loop ? (*loop)->getHeader()->getParent() : nullptr);
  });
  auto after = [&w, tell](StringRef pass, Any unit, const PreservedAnalyses &kept) {
    Function *owner = w.loopOwners.back();
    w.loopOwners.pop_back();
    if (owner) return tell(pass, "loop", kept, {{w, *owner}});
    if (auto **f = any_cast<const Function *>(&unit)) return tell(pass, "function", kept, {{w, const_cast<Function &>(**f)}});
    std::vector<Code> members;
    if (auto **component = any_cast<const LazyCallGraph::SCC *>(&unit))
      for (LazyCallGraph::Node &node : **component) members.push_back({w, node.getFunction()});
    tell(pass, any_cast<const Module *>(&unit) ? "module" : "cgscc", kept, members);
  };
  callbacks.registerAfterPassCallback(after);
  callbacks.registerAfterPassInvalidatedCallback([after](StringRef pass, const PreservedAnalyses &kept) { after(pass, Any(), kept); });
}

namespace {

struct Names { std::string brief, full; };

struct Probe final : FunctionPass {
  static inline char ID;
  Watcher &watcher;
  Names follows;
  Probe(Watcher &watcher, Names follows) : FunctionPass(ID), watcher(watcher), follows(follows) {}
  void getAnalysisUsage(AnalysisUsage &usage) const override { usage.setPreservesAll(); }
  bool runOnFunction(Function &f) override {
    auto *machine = getAnalysisIfAvailable<MachineModuleInfoWrapperPass>()->getMMI().getMachineFunction(f);
    watcher.onPass(StringRef(follows.brief), StringRef(follows.full), "codegen", false, std::vector<Code>{{watcher, f, machine}});
    return false;
  }
};

// A probe between two loop passes would change the order in which they meet the loops.
struct Probing final : SteeredPasses {
  Watcher &watcher;
  Names unprobed;
  explicit Probing(Watcher &watcher) : watcher(watcher) {}
  void probe() { if (!unprobed.brief.empty()) PassManager::add(new Probe(watcher, std::exchange(unprobed, {}))); }
  void add(Pass *pass) override {
    if (pass->getAsImmutablePass()) return PassManager::add(pass);
    auto *info = Pass::lookupPassInfo(pass->getPassID());
    bool byFunction = pass->getPassKind() == PT_Function;
    if (byFunction) probe();
    unprobed.brief += (Twine(unprobed.brief.empty() ? "" : "+") + (info ? info->getPassArgument() : pass->getPassName())).str();
    unprobed.full += (Twine(unprobed.full.empty() ? "" : " + ") + pass->getPassName()).str();
    SteeredPasses::add(pass);
    if (byFunction) probe();
  }
};

} // namespace

std::unique_ptr<legacy::PassManager> Watcher::passManager() { return std::make_unique<Probing>(*this); }

void bindWatching(nb::module_ &m) {
  m.attr("NUMBER_MARK") = nb::bytes(NUMBER_MARK.data(), NUMBER_MARK.size());
  nb::class_<Code>(m, "Code", "A global as it is now. It must not be kept beyond the callback.")
      .def_prop_ro("name", [](Code &c) {
        std::string slot;
        raw_string_ostream stream(slot);
        if (!c.global.hasName()) c.global.printAsOperand(stream, false, c.watcher.slots);
        return readable(c.global.hasName() ? c.global.getName() : slot);
      })
      .def_prop_ro("is_machine_code", [](Code &c) { return c.machine != nullptr; })
      .def_prop_ro("has_body", [](Code &c) { return isa<Function>(c.global) && !c.global.isDeclaration(); })
      .def_prop_ro("instructions", [](Code &c) {
        auto *f = dyn_cast<Function>(&c.global);
        return c.machine ? c.machine->getInstructionCount() : f ? f->getInstructionCount() : 0;
      })
      .def_prop_ro("fingerprint", [](Code &c) { return c.machine ? fingerprint(*c.machine) : fingerprint(c.global); },
                   "Far cheaper than its text, and nearly every edit changes it.")
      .def("neighbours", neighbours, "The functions with bodies that name it, or that it names.")
      .def("lines_in", linesIn, "file"_a,
           "For each instruction with a debug location: its innermost line in the file, through inlining, or else 0.")
      .def("text", [](Code &c) {
        std::string text = c.machine ? c.watcher.print(*c.machine) : c.watcher.print(c.global);
        return nb::bytes(text.data(), text.size());
      }, "A value without a name keeps its number from one call to the next, after `NUMBER_MARK`.");
  nb::class_<Watcher>(m, "Watcher")
      .def("__init__", [](Watcher *w, Unit &unit, OnPass onPass) { prepareToPrint(*new (w) Watcher(unit, onPass)); }, nb::keep_alive<1, 2>(),
           "The callback gets each pass's name in a pipeline, its name in -print-changed, its scope, whether it admits a change, and the functions that it ran on: "
           "none for a module pass. The back end's passes have the scope `codegen`, and admit nothing.")
      .def("globals", [](Watcher &w) {
        std::vector<Code> all;
        for (GlobalValue &g : w.module.global_values()) all.push_back({w, g});
        return all;
      });
}

} // namespace bridge
