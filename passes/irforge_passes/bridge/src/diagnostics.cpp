// Hands LLVM's remarks, warnings and errors to Python.
#include "bridge.h"

#include <llvm/ADT/DepthFirstIterator.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Analysis/ProfileSummaryInfo.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/DiagnosticPrinter.h>
#include <llvm/Support/SaveAndRestore.h>

namespace bridge {

using Place = std::optional<std::tuple<nb::str, unsigned, unsigned>>;
using Arguments = std::vector<std::tuple<nb::str, nb::str, Place>>;
using Wants = nb::typed<nb::callable, bool(nb::str, nb::str)>;
using OnRemark = nb::typed<nb::callable, void(nb::str, nb::str, nb::str, nb::str, Place, nb::str, Arguments)>;
using OnDiagnostic = nb::typed<nb::callable, void(nb::str, nb::str)>;

static Place place(const DiagnosticLocation &at) {
  if (!at.isValid()) return std::nullopt;
  return std::tuple(readable(at.getRelativePath()), at.getLine(), at.getColumn());
}

static const DiagnosticInfoOptimizationBase *beingReported;

static const BasicBlock *remarkedBlock() {
  auto *ofCode = dyn_cast_or_null<DiagnosticInfoIROptimization>(beingReported);
  return ofCode ? static_cast<const BasicBlock *>(ofCode->getCodeRegion()) : nullptr;
}

// Those of the block's instructions and loop, and of the calls that these were inlined at.
static void addLocations(const BasicBlock &block, SetVector<const DILocation *> &found) {
  auto add = [&](const DILocation *at) {
    while (at && found.insert(at)) at = at->getInlinedAt();
  };
  for (const Instruction &each : block) {
    add(each.getDebugLoc().get());
    if (MDNode *loop = each.isTerminator() ? each.getMetadata(LLVMContext::MD_loop) : nullptr)
      for (const MDOperand &part : loop->operands()) add(dyn_cast_or_null<DILocation>(part.get()));
  }
}

// A remark keeps only a file, line and column, so the locations that have these are looked up.
static std::vector<std::vector<Place>> inliningChains() {
  if (!beingReported) return {};
  DiagnosticLocation wanted = beingReported->getLocation();
  if (!wanted.isValid()) return {};
  auto isWanted = [&](const DILocation *at) {
    return at->getLine() == wanted.getLine() && at->getColumn() == wanted.getColumn() &&
           at->getFilename() == wanted.getRelativePath();
  };
  SetVector<const DILocation *> near, all;
  for (const BasicBlock &block : beingReported->getFunction())
    if (&block == remarkedBlock()) addLocations(block, near); // It may have been erased.
  auto copies = to_vector(make_filter_range(near, isWanted));
  if (copies.empty()) {
    for (const BasicBlock &block : beingReported->getFunction()) addLocations(block, all);
    copies = to_vector(make_filter_range(all, isWanted));
    auto isFar = [&](const DILocation *at) { return !near.contains(at->getInlinedAt()); };
    if (!all_of(copies, isFar)) erase_if(copies, isFar);
  }
  std::vector<std::vector<Place>> chains;
  for (const DILocation *at : copies) {
    chains.emplace_back();
    while ((at = at->getInlinedAt())) chains.back().push_back(place(DebugLoc(at)));
  }
  return chains;
}

struct Listener : DiagnosticHandler {
  enum Kind { Passed, Missed, Analysis, Failure };
  static constexpr const char *kinds[] = {"passed", "missed", "analysis", "failure"};
  OnDiagnostic onDiagnostic;
  std::optional<Wants> wants;
  OnRemark onRemark;
  mutable StringMap<bool> answers[4];

  bool wanted(Kind kind, StringRef pass) const {
    if (!wants) return false;
    auto [entry, fresh] = answers[kind].try_emplace(pass);
    if (fresh) entry->second = nb::cast<bool>((*wants)(kinds[kind], readable(pass)));
    return entry->second;
  }
  bool isAnyRemarkEnabled() const override { return wants.has_value(); }
  bool isPassedOptRemarkEnabled(StringRef pass) const override { return wanted(Passed, pass); }
  bool isMissedOptRemarkEnabled(StringRef pass) const override { return wanted(Missed, pass); }
  bool isAnalysisRemarkEnabled(StringRef pass) const override { return wanted(Analysis, pass); }

  void report(const DiagnosticInfoOptimizationBase &remark) {
    Kind kind = remark.getKind() == DK_OptimizationFailure ? Failure
                : remark.isPassed() ? Passed : remark.isMissed() ? Missed : Analysis;
    if (!wanted(kind, remark.getPassName())) return;
    Arguments arguments;
    for (auto &argument : remark.getArgs())
      arguments.emplace_back(readable(argument.Key), readable(argument.Val), place(argument.Loc));
    SaveAndRestore reporting(beingReported, &remark);
    onRemark(kinds[kind], readable(remark.getPassName()), readable(remark.getRemarkName()),
             readable(GlobalValue::dropLLVMManglingEscape(remark.getFunction().getName())),
             place(remark.getLocation()), readable(remark.getMsg()), std::move(arguments));
  }

  bool handleDiagnostics(const DiagnosticInfo &info) override {
    if (auto *remark = dyn_cast<DiagnosticInfoOptimizationBase>(&info)) report(*remark);
    if (info.getSeverity() == DS_Remark) return true;
    std::string message;
    raw_string_ostream stream(message);
    DiagnosticPrinterRawOStream printer(stream);
    info.print(printer);
    onDiagnostic(LLVMContext::getDiagnosticMessagePrefix(info.getSeverity()), readable(message));
    return true;
  }
};

void bindDiagnostics(nb::module_ &m) {
  extendModule()
      .def("listen", [](Unit &u, OnDiagnostic onDiagnostic, std::optional<Wants> wants, OnRemark onRemark) {
        auto listener = std::make_unique<Listener>();
        listener->onDiagnostic = onDiagnostic, listener->wants = wants, listener->onRemark = onRemark;
        u.context->setDiagnosticHandler(std::move(listener));
      }, "on_diagnostic"_a, "wants_remark"_a.none(), "on_remark"_a,
      "`wants_remark(kind, pass)` is asked once for each pair; None turns remarks off.")
      .def("wants_remarks", [](Unit &u, StringRef pass) { return u.context->getDiagHandlerPtr()->isAnyRemarkEnabled(pass); });
  m.def("remarked_block", []() -> std::optional<const BasicBlock *> {
    return remarkedBlock() ? std::optional(remarkedBlock()) : std::nullopt;
  }, "During `on_remark`, the block that the remark is about. Some passes have erased it by then.");
  m.def("remarked_inlinings", inliningChains,
        "During `on_remark`, for each copy of the code that it may be about: the calls that it was inlined at, innermost first.");
  m.def("is_in_cycle", [](BasicBlock &block) {
    return any_of(depth_first(&block), [&](BasicBlock *each) { return is_contained(successors(each), &block); });
  }, "block"_a, "Needs no analysis, so it may be asked in the middle of a pass.");
  m.def("is_hot_by_profile", [](Function &function) {
    return ProfileSummaryInfo(*function.getParent()).isFunctionEntryHot(&function);
  }, "function"_a);
  m.def("remark", [](Value &at, bool passed, const char *pass, StringRef name, StringRef message) {
    auto emit = [&](auto *where) {
      if (passed) at.getContext().diagnose(OptimizationRemark(pass, name, where) << message);
      else at.getContext().diagnose(OptimizationRemarkMissed(pass, name, where) << message);
    };
    require(isa<Instruction, Function>(at), "a remark is about an instruction or a function");
    isa<Function>(at) ? emit(cast<Function>(&at)) : emit(cast<Instruction>(&at));
  }, "at"_a, "passed"_a, "pass_name"_a, "name"_a, "message"_a);
}

} // namespace bridge
