// Types, their sizes, and the constants made from them.
#include "bridge.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/Support/SourceMgr.h>

namespace bridge {

static const DataLayout &layoutFor(Type &type) {
  require(type.isSized() && !type.isScalableTy(), "this type has no fixed size");
  return Unit::owning(type.getContext()).get().getDataLayout();
}

void bindTypes(nb::module_ &m) {
  nb::class_<Type>(m, "Type", nb::never_destruct())
      .def("__str__", [](Type &t) {
        std::string text;
        raw_string_ostream stream(text);
        t.print(stream, false, /*NoDetails=*/true);
        return readable(text);
      })
      .def("__hash__", [](Type &t) { return t.getTypeID() + 31 * t.getScalarSizeInBits(); })
      .def_prop_ro("is_void", &Type::isVoidTy)
      .def_prop_ro("is_token", &Type::isTokenTy)
      .def_prop_ro("is_float", &Type::isFloatingPointTy, "Any scalar floating-point type.")
      .def_prop_ro("is_integer", [](Type &t) { return t.isIntegerTy(); })
      .def_prop_ro("is_pointer", &Type::isPointerTy)
      .def_prop_ro("is_function", &Type::isFunctionTy)
      .def_prop_ro("is_vector", &Type::isVectorTy)
      .def_prop_ro("is_aggregate", &Type::isAggregateType)
      .def_prop_ro("has_fixed_size", [](Type &t) { return t.isSized() && !t.isScalableTy(); })
      .def_prop_ro("address_space", [](Type &t) {
        return t.isPointerTy() ? std::optional(t.getPointerAddressSpace()) : std::nullopt;
      }, "None unless this is a scalar pointer.")
      .def_prop_ro("parts", [](Type &t) { return t.subtypes().vec(); },
                   "A struct's fields, an array's or vector's element, or a function's result and parameters.")
      .def_prop_ro("bits", [](Type &t) { return layoutFor(t).getTypeSizeInBits(&t).getFixedValue(); })
      .def_prop_ro("store_size", [](Type &t) { return layoutFor(t).getTypeStoreSize(&t).getFixedValue(); })
      .def_prop_ro("alloc_size", [](Type &t) { return layoutFor(t).getTypeAllocSize(&t).getFixedValue(); })
      .def_prop_ro("alignment", [](Type &t) { return layoutFor(t).getABITypeAlign(&t).value(); })
      .def_prop_ro("index_type", [](Type &t) {
        require(t.isPtrOrPtrVectorTy(), "only a pointer has an index type");
        return layoutFor(t).getIndexType(&t);
      })
      .def("vector", [](Type &t, unsigned count) -> Type * {
        require(count && VectorType::isValidElementType(&t), "there is no such vector type");
        return FixedVectorType::get(&t, count);
      }, "count"_a)
      .def("integer", [](Type &t, nb::int_ value) {
        require(t.isIntegerTy(), "this is not an integer type");
        nb::str digits(value & ((nb::int_(1) << nb::int_(t.getIntegerBitWidth())) - nb::int_(1)));
        return ConstantInt::get(t.getContext(), APInt(t.getIntegerBitWidth(), digits.c_str(), 10));
      }, "value"_a, "The value wraps to this type's width.")
      .def("floating", [](Type &t, double value) {
        require(t.isFloatingPointTy(), "this is not a floating-point type");
        return cast<ConstantFP>(ConstantFP::get(&t, value));
      }, "value"_a, "The value is rounded to this type, ties to even.")
      .def_prop_ro("zero", [](Type &t) { return require(t.isSized(), "this type has no zero"), Constant::getNullValue(&t); })
      .def_prop_ro("poison", [](Type &t) -> Constant * { return PoisonValue::get(&t); });

  extendModule()
      .def("type", [](Unit &u, const std::string &text) {
        SMDiagnostic error;
        if (Type *type = parseType(text, error, u.get())) return type;
        throw std::invalid_argument(error.getMessage().str());
      }, "text"_a, "A type as IR spells it, such as `ptr addrspace(1)` or `i32 (ptr, ...)`.");

  auto digits = [](ConstantInt &c, bool isSigned) {
    SmallString<40> text;
    c.getValue().toString(text, 10, isSigned);
    return nb::steal<nb::int_>(PyLong_FromString(text.c_str(), nullptr, 10));
  };
  extend<ConstantInt>()
      .def_prop_ro("signed", [=](ConstantInt &c) { return digits(c, true); })
      .def_prop_ro("unsigned", [=](ConstantInt &c) { return digits(c, false); });
  extend<ConstantFP>().def_prop_ro("value", [](ConstantFP &c) {
    APFloat number = c.getValueAPF();
    bool rounded;
    number.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven, &rounded);
    return number.convertToDouble();
  }, "Exact, unless the type is wider than a double.");
  extend<Constant>().def_prop_ro("is_zero", [](Constant &c) { return c.isNullValue(); });
  extend<Value>().def_prop_ro("constant_string", [](Value &v) {
    StringRef text;
    return v.getType()->isPointerTy() && getConstantStringInfo(v.stripPointerCasts(), text) ? std::optional(text) : std::nullopt;
  }, "The C string that this points to, if that is a constant.");
  extend<ConstantExpr>().def_prop_ro("opcode", [](ConstantExpr &c) { return Opcode{c.getOpcode()}; });
  extend<UndefValue>().def_prop_ro("is_poison", [](UndefValue &c) { return isa<PoisonValue>(c); });
}

} // namespace bridge
