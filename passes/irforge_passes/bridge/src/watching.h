// Showing Python the code after each pass.
#pragma once
#include "steering.h"

#include <llvm/IR/ModuleSlotTracker.h>
#include <llvm/IR/ValueMap.h>

namespace llvm { class MachineFunction; }

namespace bridge {

struct Watcher {
  struct StayPut : ValueMapConfig<Value *> { enum { FollowRAUW = false }; };
  Module &module;
  nb::callable onPass;
  ModuleSlotTracker slots{&module, false}, machineSlots{&module, false};
  ValueMap<Value *, unsigned, StayPut> numbers;
  StringMap<unsigned> counts;
  std::vector<Function *> loopOwners;

  Watcher(Unit &unit, nb::callable onPass) : module(unit.get()), onPass(onPass) {}
  Watcher(const Watcher &) = delete;
  void watch(PassInstrumentationCallbacks &callbacks);
  std::unique_ptr<legacy::PassManager> passManager();
  std::string print(GlobalValue &global);
  std::string print(MachineFunction &code);
};

// LLVM knows all Python passes by one class name.
inline std::string runningPythonPass;

} // namespace bridge
