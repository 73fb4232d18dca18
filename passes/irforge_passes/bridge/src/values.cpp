// Values, instructions, blocks and functions, and their attributes.
#include "bridge.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Operator.h>

namespace bridge {

void bindValues(nb::module_ &m) {
  extend<Value>()
      .def_prop_ro("name", [](Value &v) { return v.getName(); })
      .def_prop_ro("has_one_use", [](Value &v) { return v.hasOneUse(); })
      .def("__str__", [](Value &v) { return readable(StringRef(printed(v)).trim()); });
  extend<Instruction>()
      .def_prop_ro("opcode", [](Instruction &i) { return i.getOpcodeName(); })
      .def_prop_ro("operands", [](Instruction &i) { return listOf<Value>(i.operands()); })
      .def_prop_rw("contract", [](Instruction &i) { return isa<FPMathOperator>(i) && i.hasAllowContract(); },
                   [](Instruction &i, bool on) { if (isa<FPMathOperator>(i)) i.setHasAllowContract(on); });
  extend<GlobalValue>().def_prop_ro("is_declaration", [](GlobalValue &g) { return g.isDeclaration(); });
  extend<Function>().def("instructions", [](Function &f) { return listOf<Instruction>(instructions(f)); });
}

void bindAttributes(nb::module_ &m) {
  extend<Function>()
      .def("attribute", [](Function &f, StringRef name) -> std::optional<StringRef> {
        auto kind = Attribute::getAttrKindFromName(name);
        Attribute found = kind ? f.getFnAttribute(kind) : f.getFnAttribute(name);
        if (!found.isValid()) return std::nullopt;
        return kind ? "" : found.getValueAsString();
      })
      .def("set_attribute", [](Function &f, StringRef name, StringRef value) { f.addFnAttr(name, value); })
      .def("remove_attribute", [](Function &f, StringRef name) {
        auto kind = Attribute::getAttrKindFromName(name);
        kind ? f.removeFnAttr(kind) : f.removeFnAttr(name);
      });
}

} // namespace bridge
