// A pass plugin that shows the worker the front end's module, before anything is optimized.
// If the worker has the back end's result for it, the module is emptied, and clang soon ends.
#include <unistd.h>

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#if __has_include("llvm/Plugins/PassPlugin.h")
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/Passes/PassPlugin.h"
#endif

using namespace llvm;

namespace {

struct Checkpoint : PassInfoMixin<Checkpoint> {
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &module, ModuleAnalysisManager &) {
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
