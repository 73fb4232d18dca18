// A pass plugin that shows the worker the front end's module, before anything is optimized.
// If the worker has the back end's result for it, the module is emptied, and clang soon ends.
#include <unistd.h>

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#if __has_include("llvm/Plugins/PassPlugin.h")
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/Passes/PassPlugin.h"
#endif

#include "remarks.h"

using namespace llvm;

namespace {

// clang may hide a warning, by a pragma or in a system header, and the module does not show that.
struct Listener : DiagnosticHandler {
  std::unique_ptr<DiagnosticHandler> clang;

  explicit Listener(LLVMContext &context) : clang(context.getDiagnosticHandler()) {}

  bool handleDiagnostics(const DiagnosticInfo &info) override {
    auto *remark = dyn_cast<DiagnosticInfoOptimizationBase>(&info);
    if (!remark || remark->isEnabled())
      (void)access(MESSAGE_PATH, F_OK);
    return clang->handleDiagnostics(info);
  }
  bool isAnalysisRemarkEnabled(StringRef pass) const override {
    return clang->isAnalysisRemarkEnabled(pass);
  }
  bool isMissedOptRemarkEnabled(StringRef pass) const override {
    return clang->isMissedOptRemarkEnabled(pass);
  }
  bool isPassedOptRemarkEnabled(StringRef pass) const override {
    return clang->isPassedOptRemarkEnabled(pass);
  }
  bool isAnyRemarkEnabled() const override { return clang->isAnyRemarkEnabled(); }
};

struct Checkpoint : PassInfoMixin<Checkpoint> {
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &module, ModuleAnalysisManager &) {
    module.getContext().setDiagnosticHandler(std::make_unique<Listener>(module.getContext()));
    SmallVector<char, 0> bitcode;
    {
      BitcodeWriter writer(bitcode);
      writer.writeModule(module, /*ShouldPreserveUseListOrder=*/true); // It sways the optimizer.
      writer.writeStrtab();
    }
    std::error_code error;
    raw_fd_ostream(MODULE_PATH, error).write(bitcode.data(), bitcode.size());
    if (error || access(REUSE_PATH, F_OK))
      return PreservedAnalyses::all();
    module.dropAllReferences();
    module.setModuleInlineAsm("");
    SmallVector<GlobalValue *> globals(make_pointer_range(module.global_values()));
    for (GlobalValue *global : globals) {
      global->replaceAllUsesWith(PoisonValue::get(global->getType()));
      global->eraseFromParent();
    }
    StripDebugInfo(module);
    return PreservedAnalyses::none();
  }
};

} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "irforge-checkpoint", "1", [](PassBuilder &builder) {
            builder.registerPipelineStartEPCallback(
                [](ModulePassManager &passes, OptimizationLevel) { passes.addPass(Checkpoint()); });
          }};
}
