// What all parts of the bridge share: how LLVM's strings and values cross into Python.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <llvm/Config/llvm-config.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PassManager.h>
#include <llvm/IR/ValueHandle.h>

#include "llvm18.h"

namespace llvm { class MCSubtargetInfo; class PassBuilder; }

namespace nb = nanobind;
using namespace nb::literals;

namespace bridge {

using namespace llvm;

struct LlvmError : std::runtime_error { using runtime_error::runtime_error; };
struct ErasedError : std::runtime_error { using runtime_error::runtime_error; };
// LLVM checks its preconditions only in debug builds, so the bindings do it.
inline void require(bool holds, const char *message) { if (!holds) throw std::invalid_argument(message); }

// The Python side of a value. LLVM tells it when the value dies, so it never dangles.
struct Handle : CallbackVH {
  Py_hash_t serial;
  Handle(Value *value, Py_hash_t serial) : CallbackVH(value), serial(serial) {}
  virtual ~Handle() = default;
  void deleted() override;
  Value *get() const {
    if (!getValPtr()) throw ErasedError("this value has been erased");
    return getValPtr();
  }
};

// One Python class for each of LLVM's, in the same hierarchy.
template <class T> struct As;
template <> struct As<Value> : Handle { using Handle::Handle; };
#define BRIDGE_VALUE_CLASSES(X)                                                                \
  X("Argument", Argument, Value) X("Block", BasicBlock, Value) X("InlineAsm", InlineAsm, Value) \
  X("Constant", Constant, Value) X("ConstantInt", ConstantInt, Constant)                       \
  X("ConstantExpr", ConstantExpr, Constant) X("Undef", UndefValue, Constant)                   \
  X("Global", GlobalValue, Constant) X("Function", Function, GlobalValue)                      \
  X("GlobalVariable", GlobalVariable, GlobalValue) X("Instruction", Instruction, Value)        \
  X("Alloca", AllocaInst, Instruction) X("Branch", BranchInst, Instruction)                    \
  X("Call", CallBase, Instruction) X("Cast", CastInst, Instruction)                            \
  X("Compare", CmpInst, Instruction) X("Gep", GetElementPtrInst, Instruction)                  \
  X("Load", LoadInst, Instruction) X("Phi", PHINode, Instruction)                              \
  X("Select", SelectInst, Instruction) X("Store", StoreInst, Instruction)                      \
  X("ConstantFloat", ConstantFP, Constant) X("AtomicRmw", AtomicRMWInst, Instruction)          \
  X("CompareExchange", AtomicCmpXchgInst, Instruction)                                         \
  X("ExtractValue", ExtractValueInst, Instruction)
#define X(name, Class, Base)                                                                   \
  template <> struct As<Class> : As<Base> { using Parent = As<Base>; using Parent::Parent; };
BRIDGE_VALUE_CLASSES(X)
#undef X

// The same value always gives the same object, so `is`, sets and dicts work.
nb::object toPython(const Value *value);
void retire(Value *value);
void releaseUnusedHandles();
struct Opcode { unsigned number; };
nb::handle nameOf(Opcode opcode);
unsigned opcodeNamed(StringRef name);

template <class T> nb::class_<As<T>> extend() { return nb::borrow<nb::class_<As<T>>>(nb::type<As<T>>()); }
template <class T> using List = nb::typed<nb::list, T *>;
template <class T> const Value *address(T *value) { return value; }
template <class T> const Value *address(T &value) { return &value; }
inline const Value *address(Use &use) { return use.get(); }
template <class T, class Range> List<T> listOf(Range &&range) {
  nb::list values;
  for (auto &&item : range) values.append(toPython(address(item)));
  return values;
}

// For messages, where bytes that are not UTF-8 need not survive.
inline nb::str readable(StringRef text) {
  return nb::steal<nb::str>(PyUnicode_DecodeUTF8(text.data(), text.size(), "replace"));
}
template <class T> std::string printed(const T &printable) {
  std::string text;
  raw_string_ostream(text) << printable;
  return text;
}

// A module and its context. The context is never freed, so types and metadata never dangle.
struct Unit {
  LLVMContext *context = new LLVMContext;
  std::unique_ptr<Module> module;
  Unit();
  ~Unit();
  static Unit &owning(LLVMContext &context);
  Module &get() const {
    if (!module) throw ErasedError("no module is loaded");
    return *module;
  }
  // A Python exception skips the destructors in LLVM's frames, so what they held must stay.
  void abandon() { (void)module.release(); }
};
inline nb::class_<Unit> extendModule() { return nb::borrow<nb::class_<Unit>>(nb::type<Unit>()); }

// Every edit reports itself, so a pass need not say what it changed and no analysis is stale.
enum class Change { Nothing, Code, Cfg };
void changed(Value *where, Change change = Change::Code);
struct PassRun {
  FunctionAnalysisManager &analyses;
  DenseMap<Function *, Change> stale;
  bool edited = false;
  explicit PassRun(FunctionAnalysisManager &analyses);
  ~PassRun();
  static void forget(Function &function);
};

std::vector<std::string> enabledFeatures(const MCSubtargetInfo &);
void teachJuliaPasses(PassBuilder &);

void bindTypes(nb::module_ &);
void bindInstructions(nb::module_ &);
void bindBlocks(nb::module_ &);
void bindBuilder(nb::module_ &);
void bindAnalyses(nb::module_ &);
void bindSignatures(nb::module_ &);
void bindMapping(nb::module_ &);
void bindValues(nb::module_ &);
void bindSymbols(nb::module_ &);
void bindExcerpts(nb::module_ &);
void bindAttributes(nb::module_ &);
void bindModules(nb::module_ &);
void bindDiagnostics(nb::module_ &);
void bindWatching(nb::module_ &);
void bindTargets(nb::module_ &);
void bindPipelines(nb::module_ &);
void bindJulia(nb::module_ &);

} // namespace bridge

namespace nanobind::detail {

// Names may hold any bytes, and must come back as they went.
template <> struct type_caster<llvm::StringRef> {
  NB_TYPE_CASTER(llvm::StringRef, const_name("str"))
  object encoded;
  bool from_python(handle source, uint32_t, cleanup_list *) noexcept {
    if (!PyUnicode_Check(source.ptr())) return false;
    encoded = steal(PyUnicode_AsEncodedString(source.ptr(), "utf-8", "surrogateescape"));
    if (!encoded) return PyErr_Clear(), false;
    value = {PyBytes_AS_STRING(encoded.ptr()), size_t(PyBytes_GET_SIZE(encoded.ptr()))};
    return true;
  }
  static handle from_cpp(llvm::StringRef text, rv_policy, cleanup_list *) noexcept {
    return PyUnicode_DecodeUTF8(text.data(), text.size(), "surrogateescape");
  }
};

template <> struct type_caster<bridge::Opcode> {
  NB_TYPE_CASTER(bridge::Opcode, const_name("Opcode"))
  bool from_python(handle source, uint32_t flags, cleanup_list *cleanup) noexcept {
    make_caster<llvm::StringRef> name;
    return name.from_python(source, flags, cleanup) && (value.number = bridge::opcodeNamed(name.value));
  }
  static handle from_cpp(bridge::Opcode opcode, rv_policy, cleanup_list *) noexcept { return bridge::nameOf(opcode).inc_ref(); }
};

// Types are unique and immortal, so Python only ever refers to them.
template <> struct type_caster<llvm::Type> : type_caster_base<llvm::Type> {
  template <class T> static handle from_cpp(T &&type, rv_policy, cleanup_list *cleanup) noexcept {
    return type_caster_base<llvm::Type>::from_cpp(type, rv_policy::reference, cleanup);
  }
};

// Bindings take and return LLVM's own pointers; this converts and checks them.
template <class T> struct type_caster<T, enable_if_t<std::is_base_of_v<llvm::Value, T>>> : type_caster_base_tag {
  static constexpr auto Name = const_name<bridge::As<T>>();
  using Value = T *;
  template <class U> using Cast = std::conditional_t<is_pointer_v<U>, T *, T &>;
  bridge::As<T> *source = nullptr;
  // Asked for the items of a list, whose conversion must not throw.
  template <class> bool can_cast() const { return !source || static_cast<llvm::Value *>(*source); }
  bool from_python(handle object, uint32_t flags, cleanup_list *cleanup) noexcept {
    make_caster<bridge::As<T>> inner;
    if (!inner.from_python(object, flags, cleanup)) return false;
    source = inner.operator bridge::As<T> *();
    return true;
  }
  static handle from_cpp(const T *value, rv_policy, cleanup_list *) noexcept {
    return bridge::toPython(value).release();
  }
  static handle from_cpp(const T &value, rv_policy, cleanup_list *) noexcept {
    return bridge::toPython(&value).release();
  }
  operator T *() { return source ? llvm::cast<T>(source->get()) : nullptr; }
  operator T &() { return source ? *operator T *() : throw next_overload(); }
};

} // namespace nanobind::detail
