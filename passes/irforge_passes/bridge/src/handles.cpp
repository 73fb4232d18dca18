// The extension's entry point, and the tables that give each live value one Python object.
#include "steering.h"

#include <llvm/ADT/StringMap.h>

namespace bridge {

static auto &live = *new DenseMap<const Value *, PyObject *>;
static auto &units = *new DenseMap<LLVMContext *, Unit *>;
static Py_hash_t serial = 0;

Unit::Unit() { units[context] = this, serial = 0; }
Unit::~Unit() { units.erase(context), context->setDiagnosticHandler(std::make_unique<DiagnosticHandler>()); }
Unit &Unit::owning(LLVMContext &context) {
  if (Unit *unit = units.lookup(&context)) return *unit;
  throw ErasedError("the module has gone");
}

void Handle::deleted() {
  auto entry = live.find(getValPtr());
  PyObject *self = entry->second;
  live.erase(entry);
  setValPtr(nullptr);
  Py_DECREF(self);
}

void retire(Value *value) {
  if (PyObject *self = live.lookup(value)) nb::inst_ptr<As<Value>>(self)->deleted();
}

// A watched value makes LLVM's own passes slower.
void releaseUnusedHandles() {
  for (auto [value, self] : std::vector<std::pair<const Value *, PyObject *>>(live.begin(), live.end()))
    if (Py_REFCNT(self) == 1) retire(const_cast<Value *>(value));
}

static nb::handle classOf(const Value *value) {
  static nb::handle byValueId[256];
  nb::handle &found = byValueId[value->getValueID()];
  if (!found) {
    found = nb::type<As<Value>>();
#define X(name, Class, Base) if (isa<Class>(value)) found = nb::type<As<Class>>();
    BRIDGE_VALUE_CLASSES(X)
#undef X
  }
  return found;
}

static PyObject *allocate(const Value *value, const Value *target) {
  PyObject *self = nb::inst_alloc(classOf(value)).release().ptr();
  new (nb::inst_ptr<As<Value>>(self)) As<Value>(const_cast<Value *>(target), ++serial);
  nb::inst_mark_ready(self);
  return self;
}

nb::object toPython(const Value *value) {
  if (!value) return nb::none();
  if (auto *block = dyn_cast<BasicBlock>(value); block && !block->getParent()) return nb::steal(allocate(value, nullptr));
  PyObject *&self = live[value];
  if (!self) self = allocate(value, value);
  return nb::borrow(self);
}

// Hashing by order of first sight, not by address, makes sets iterate alike on every worker.
static Py_hash_t hash(PyObject *self) { return nb::inst_ptr<As<Value>>(self)->serial; }

static nb::handle opcodeNames[Instruction::OtherOpsEnd];
static StringMap<unsigned> opcodeNumbers;
nb::handle nameOf(Opcode opcode) { return opcodeNames[opcode.number]; }
unsigned opcodeNamed(StringRef name) { return opcodeNumbers.lookup(name); }

} // namespace bridge

NB_MODULE(llvm, m) {
  using namespace bridge;
  nb::set_leak_warnings(false);
  m.attr("VERSION") = LLVM_VERSION_STRING;
  nb::exception<LlvmError>(m, "LlvmError");
  nb::exception<ErasedError>(m, "ErasedError", PyExc_ReferenceError);

  nb::list opcodes;
  for (unsigned number = 1; number < Instruction::OtherOpsEnd; ++number) {
    const char *name = Instruction::getOpcodeName(number);
    opcodeNames[number] = PyUnicode_InternFromString(name);
    if (name[0] != '<') opcodeNumbers[name] = number, opcodes.append(opcodeNames[number]);
  }
  m.def("opcodes", [opcodes = opcodes.release()] { return nb::cast<std::vector<std::string>>(opcodes); });

  static PyType_Slot slots[] = {{Py_tp_hash, (void *)bridge::hash}, {0, nullptr}};
  nb::class_<As<Value>>(m, "Value", nb::type_slots(slots))
      .def_prop_ro("is_erased", [](As<Value> &handle) { return !static_cast<Value *>(handle); });
#define X(name, Class, Base) nb::class_<As<Class>, As<Base>>(m, name);
  BRIDGE_VALUE_CLASSES(X)
#undef X
  nb::class_<Unit>(m, "Module");

  for (auto bind : {bindTypes, bindValues, bindInstructions, bindBlocks, bindAttributes, bindBuilder, bindAnalyses,
                    bindSignatures, bindMapping, bindModules, bindDiagnostics, bindWatching, bindTargets,
                    bindPipelines, bindSymbols, bindExcerpts, bindSteering, bindObjects, bindJulia})
    bind(m);
}
