// The extension's entry point, and the table that gives each live value one Python object.
#include "bridge.h"

namespace bridge {

static DenseMap<const Value *, PyObject *> &live = *new DenseMap<const Value *, PyObject *>;

void Handle::deleted() {
  auto entry = live.find(getValPtr());
  PyObject *self = entry->second;
  live.erase(entry);
  setValPtr(nullptr);
  Py_DECREF(self);
}

static nb::handle classOf(const Value *value) {
  nb::handle found;
#define X(Class, Base)                                                                         \
  if (static nb::handle type = nb::type<As<Class>>(); isa<Class>(value)) found = type;
  BRIDGE_VALUE_CLASSES(X)
#undef X
  return found ? found : nb::type<As<Value>>();
}

nb::object toPython(const Value *value) {
  if (!value) return nb::none();
  static Py_hash_t serial = 0;
  if (live.empty()) serial = 0;
  PyObject *&self = live[value];
  if (!self) {
    self = nb::inst_alloc(classOf(value)).release().ptr();
    new (nb::inst_ptr<As<Value>>(self)) As<Value>(const_cast<Value *>(value), ++serial);
    nb::inst_mark_ready(self);
  }
  return nb::borrow(self);
}

// Hashing by order of first sight, not by address, makes sets iterate alike on every worker.
static Py_hash_t hash(PyObject *self) { return nb::inst_ptr<As<Value>>(self)->serial; }

} // namespace bridge

NB_MODULE(llvm, m) {
  using namespace bridge;
  nb::set_leak_warnings(false);
  m.attr("VERSION") = LLVM_VERSION_STRING;
  nb::exception<LlvmError>(m, "LlvmError");
  nb::exception<ErasedError>(m, "ErasedError", PyExc_ReferenceError);

  static PyType_Slot slots[] = {{Py_tp_hash, (void *)bridge::hash}, {0, nullptr}};
  nb::class_<As<Value>>(m, "Value", nb::type_slots(slots));
#define X(Class, Base) nb::class_<As<Class>, As<Base>>(m, #Class);
  BRIDGE_VALUE_CLASSES(X)
#undef X
  nb::class_<Unit>(m, "Module");

  bindValues(m);
  bindAttributes(m);
  bindModules(m);
  bindDiagnostics(m);
  bindTargets(m);
  bindPipelines(m);
}
