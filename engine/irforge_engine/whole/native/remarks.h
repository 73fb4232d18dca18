// Writes the remarks of a ThinLTO back end, which only clang can run, as the API's JSON objects.
// LLVM's own record would not say whether a call is in a loop.
#include <dlfcn.h>
#include <unistd.h>

#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/LTO/LTOBackend.h"
#include "llvm/Support/JSON.h"

namespace {

using namespace llvm;

struct RemarkWriter : DiagnosticHandler {
  std::unique_ptr<DiagnosticHandler> clang;
  std::error_code error;
  raw_fd_ostream file{REMARKS_PATH, error};

  explicit RemarkWriter(LLVMContext &context) : clang(context.getDiagnosticHandler()) {}

  // Listening to that one makes LLVM recount the module after every pass.
  bool isAnalysisRemarkEnabled(StringRef pass) const override { return pass != "size-info"; }
  bool isMissedOptRemarkEnabled(StringRef) const override { return true; }
  bool isPassedOptRemarkEnabled(StringRef) const override { return true; }
  bool isAnyRemarkEnabled() const override { return true; }

  static std::string text(StringRef bytes) { return json::isUTF8(bytes) ? bytes.str() : json::fixUTF8(bytes); }

  static json::Value place(const DiagnosticLocation &at) {
    if (!at.isValid())
      return nullptr;
    return json::Object{{"file", text(at.getRelativePath())}, {"line", at.getLine()}, {"column", at.getColumn()}};
  }

  static bool isHot(const BasicBlock *block) {
    const Function *caller = block->getParent();
    auto leadsBack = [&](const BasicBlock *each) { return is_contained(successors(each), block); };
    return caller->hasFnAttribute(Attribute::Hot) || any_of(depth_first(block), leadsBack) ||
           ProfileSummaryInfo(*caller->getParent()).isFunctionEntryHot(caller);
  }

  void write(const DiagnosticInfoOptimizationBase &remark) {
    json::Array arguments;
    for (auto &each : remark.getArgs()) {
      json::Object argument{{"key", text(each.Key)}, {"value", text(each.Val)}};
      if (each.Loc.isValid())
        argument["location"] = place(each.Loc);
      arguments.push_back(std::move(argument));
    }
    StringRef pass = remark.getPassName();
    json::Object object{
        {"kind", remark.getKind() == DK_OptimizationFailure ? "failure"
                 : remark.isPassed() ? "passed" : remark.isMissed() ? "missed" : "analysis"},
        {"pass", pass.empty() ? "loop-vectorize" : pass}, // It has no name on a forced loop.
        {"name", text(remark.getRemarkName())},
        {"function", text(GlobalValue::dropLLVMManglingEscape(remark.getFunction().getName()))},
        {"location", place(remark.getLocation())},
        {"message", text(remark.getMsg())},
        {"args", std::move(arguments)}};
    if (auto *ofCode = dyn_cast<DiagnosticInfoIROptimization>(&remark); ofCode && pass == "inline")
      if (auto *block = dyn_cast_or_null<BasicBlock>(ofCode->getCodeRegion()))
        object["hot"] = isHot(block);
    file << json::Value(std::move(object)) << ',';
    file.flush(); // clang ends without destroying us.
  }

  bool handleDiagnostics(const DiagnosticInfo &info) override {
    if (auto *remark = dyn_cast<DiagnosticInfoOptimizationBase>(&info))
      write(*remark);
    return clang->handleDiagnostics(info);
  }
};

} // namespace

// clang calls no pass plugin in a ThinLTO back end. It does call this, which is found here first.
bool llvm::lto::initImportList(const Module &module, const ModuleSummaryIndex &index,
                               FunctionImporter::ImportMapTy &imports) {
  if (!access(REMARKS_PATH, F_OK))
    module.getContext().setDiagnosticHandler(std::make_unique<RemarkWriter>(module.getContext()));
  Dl_info ours;
  dladdr(reinterpret_cast<void *>(&initImportList), &ours);
  return reinterpret_cast<decltype(&initImportList)>(dlsym(RTLD_NEXT, ours.dli_sname))(module, index, imports);
}
