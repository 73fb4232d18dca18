// Letting Python decide which optional passes run, and which calls are inlined.
#pragma once
#include "bridge.h"

#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/PassInstrumentation.h>

namespace bridge {

void steer(PassInstrumentationCallbacks &);
void steer(ModuleAnalysisManager &);
bool hasGate();

// The back end's pass manager. It tells the gate the names that its passes have in a pipeline.
struct SteeredPasses : legacy::PassManager {
  bool inLoops = false;
  ~SteeredPasses() override;
  void add(Pass *pass) override;
};

void bindSteering(nb::module_ &);
void bindObjects(nb::module_ &);

} // namespace bridge
