// Hands LLVM's warnings and errors to Python, and writes its remarks as the API's JSON.
#include "bridge.h"

#include <llvm/ADT/DepthFirstIterator.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Analysis/ProfileSummaryInfo.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/DiagnosticPrinter.h>

namespace bridge {

using Place = std::optional<std::tuple<nb::str, unsigned, unsigned>>;
using Chains = std::vector<std::vector<Place>>;
using Wants = nb::typed<nb::callable, bool(nb::str, nb::str)>;
using InlinedAt = nb::typed<nb::callable, Place(Chains)>;
using OnDiagnostic = nb::typed<nb::callable, void(nb::str, nb::str)>;

static Place place(const DiagnosticLocation &at) {
  if (!at.isValid()) return std::nullopt;
  return std::tuple(readable(at.getRelativePath()), at.getLine(), at.getColumn());
}

using Remark = DiagnosticInfoOptimizationBase;

// Some passes have erased it by now, though not the inliner.
static const BasicBlock *blockOf(const Remark &remark) {
  auto *ofCode = dyn_cast<DiagnosticInfoIROptimization>(&remark);
  return ofCode ? static_cast<const BasicBlock *>(ofCode->getCodeRegion()) : nullptr;
}

// Needs no analysis, so it may be asked in the middle of a pass.
static bool isHot(const BasicBlock *block) {
  const Function *caller = block->getParent();
  auto leadsBack = [&](const BasicBlock *each) { return is_contained(successors(each), block); };
  return caller->hasFnAttribute(Attribute::Hot) || (!pred_empty(block) && any_of(depth_first(block), leadsBack)) ||
         (caller->hasProfileData() && ProfileSummaryInfo(*caller->getParent()).isFunctionEntryHot(caller));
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
static Chains inliningChains(const Remark &remark) {
  DiagnosticLocation wanted = remark.getLocation();
  auto isWanted = [&](const DILocation *at) {
    return at->getLine() == wanted.getLine() && at->getColumn() == wanted.getColumn() &&
           at->getFilename() == wanted.getRelativePath();
  };
  SetVector<const DILocation *> near, all;
  for (const BasicBlock &block : remark.getFunction())
    if (&block == blockOf(remark)) addLocations(block, near);
  auto copies = to_vector(make_filter_range(near, isWanted));
  if (copies.empty()) {
    for (const BasicBlock &block : remark.getFunction()) addLocations(block, all);
    copies = to_vector(make_filter_range(all, isWanted));
    auto isFar = [&](const DILocation *at) { return !near.contains(at->getInlinedAt()); };
    if (!all_of(copies, isFar)) erase_if(copies, isFar);
  }
  Chains chains;
  for (const DILocation *at : copies) {
    chains.emplace_back();
    while ((at = at->getInlinedAt())) chains.back().push_back(place(DebugLoc(at)));
  }
  return chains;
}

// In pieces, so that nothing is copied as it grows. LLVM's json::OStream takes several times as long.
struct JsonText {
  static constexpr size_t PIECE_BYTES = 1 << 18;
  nb::list pieces;
  SmallString<0> last;

  JsonText &raw(StringRef json) { return last.append(json), *this; }
  JsonText &string(StringRef text) { return raw("\"").escaped(text).raw("\""); }
  JsonText &escaped(StringRef text) {
    static const auto special = [] {
      std::array<bool, 256> table;
      for (int c = 0; c < 256; c++) table[c] = c < ' ' || c == '"' || c == '\\' || c > 127;
      return table;
    }();
    bool any = false;
    for (unsigned char c : text) any |= special[c];
    if (!any) return raw(text);
    for (char c : nb::cast<std::string>(readable(text))) {
      if (c == '"' || c == '\\') last.push_back('\\'), last.push_back(c);
      else if (uint8_t(c) < ' ') raw("\\u00").raw(utohexstr(c, true, 2));
      else last.push_back(c);
    }
    return *this;
  }
  JsonText &location(StringRef file, unsigned line, unsigned column) {
    return raw("{\"file\":").string(file).raw(",\"line\":").raw(utostr(line)).raw(",\"column\":").raw(utostr(column)).raw("}");
  }
  JsonText &location(const DiagnosticLocation &at) {
    return at.isValid() ? location(at.getRelativePath(), at.getLine(), at.getColumn()) : raw("null");
  }
  void endPiece() { pieces.append(nb::bytes(last.data(), last.size())), last.clear(); }
};

struct Remarks {
  enum Kind { Passed, Missed, Analysis, Failure };
  static constexpr StringLiteral kinds[] = {"passed", "missed", "analysis", "failure"};
  Wants wants;
  std::string ownFile;
  std::optional<InlinedAt> inlinedAt;
  bool muted = false, any = false;
  StringMap<bool> answers[4];
  JsonText json;

  Remarks(Wants wants, std::string ownFile, std::optional<InlinedAt> inlinedAt)
      : wants(wants), ownFile(ownFile), inlinedAt(inlinedAt) {}

  // The vectorizer drops its name from remarks on loops that a pragma forced.
  static StringRef named(StringRef pass) { return pass.empty() ? "loop-vectorize" : pass; }

  bool wanted(Kind kind, StringRef pass) {
    auto [entry, fresh] = answers[kind].try_emplace(pass);
    if (fresh) entry->second = nb::cast<bool>(wants(readable(kinds[kind]), readable(named(pass))));
    return entry->second;
  }

  void write(const Remark &remark) {
    Kind kind = remark.getKind() == DK_OptimizationFailure ? Failure
                : remark.isPassed() ? Passed : remark.isMissed() ? Missed : Analysis;
    StringRef pass = remark.getPassName();
    if (muted || !wanted(kind, pass)) return;
    DiagnosticLocation at = remark.getLocation();
    json.raw(std::exchange(any, true) ? ",{\"kind\":\"" : "{\"kind\":\"").raw(kinds[kind]);
    json.raw("\",\"pass\":").string(named(pass)).raw(",\"name\":").string(remark.getRemarkName());
    json.raw(",\"function\":").string(GlobalValue::dropLLVMManglingEscape(remark.getFunction().getName()));
    json.raw(",\"location\":").location(at).raw(",\"message\":").string(remark.getMsg()).raw(",\"args\":[");
    for (auto &argument : remark.getArgs()) {
      json.raw(&argument == remark.getArgs().begin() ? "{\"key\":" : ",{\"key\":").string(argument.Key);
      json.raw(",\"value\":").string(argument.Val);
      if (argument.Loc.isValid()) json.raw(",\"location\":").location(argument.Loc);
      json.raw("}");
    }
    json.raw("]");
    if (pass == "inline" && blockOf(remark)) json.raw(isHot(blockOf(remark)) ? ",\"hot\":true" : ",\"hot\":false");
    if (inlinedAt && at.isValid() && at.getRelativePath() != ownFile)
      if (auto call = nb::cast<Place>((*inlinedAt)(inliningChains(remark))))
        json.raw(",\"inlined_at\":").location(std::get<0>(*call).c_str(), std::get<1>(*call), std::get<2>(*call));
    if (json.raw("}").last.size() >= JsonText::PIECE_BYTES) json.endPiece();
  }
};

struct Listener : DiagnosticHandler {
  OnDiagnostic onDiagnostic;
  Remarks *remarks;

  bool wanted(Remarks::Kind kind, StringRef pass) const { return remarks && remarks->wanted(kind, pass); }
  bool isAnyRemarkEnabled() const override { return remarks; }
  bool isPassedOptRemarkEnabled(StringRef pass) const override { return wanted(Remarks::Passed, pass); }
  bool isMissedOptRemarkEnabled(StringRef pass) const override { return wanted(Remarks::Missed, pass); }
  bool isAnalysisRemarkEnabled(StringRef pass) const override { return wanted(Remarks::Analysis, pass); }

  bool handleDiagnostics(const DiagnosticInfo &info) override {
    if (auto *remark = dyn_cast<Remark>(&info); remark && remarks) remarks->write(*remark);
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
  nb::class_<Remarks>(m, "Remarks")
      .def(nb::init<Wants, std::string, std::optional<InlinedAt>>(), "wants"_a, "own_file"_a, "inlined_at"_a.none(),
           "`wants(kind, pass)` is asked once for each pair. For a remark outside `own_file`, `inlined_at` chooses among the "
           "calls that each copy of its code was inlined at, innermost first.")
      .def_rw("muted", &Remarks::muted)
      .def("pieces", [](Remarks &r) { return r.json.endPiece(), nb::typed<nb::list, nb::bytes>(r.json.pieces); },
           "Together they are JSON objects with commas between.");
  extendModule()
      .def("listen", [](Unit &u, OnDiagnostic onDiagnostic, Remarks *remarks) {
        auto listener = std::make_unique<Listener>();
        listener->onDiagnostic = onDiagnostic, listener->remarks = remarks;
        u.context->setDiagnosticHandler(std::move(listener));
      }, "on_diagnostic"_a, "remarks"_a.none(), nb::keep_alive<1, 3>())
      .def("wants_remarks", [](Unit &u, StringRef pass) { return u.context->getDiagHandlerPtr()->isAnyRemarkEnabled(pass); });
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
