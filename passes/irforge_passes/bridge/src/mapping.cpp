// Rewriting the types of a whole module.
#include "bridge.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Operator.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

namespace bridge {
namespace {

using SpacePairs = std::vector<std::pair<uint16_t, uint16_t>>;

// LLVM has no setter. Retyping in place keeps a global's name, place, comdat and uses.
struct ValueTypeOf : GlobalValue {
  static Type *&in(GlobalValue &g) { return g.*&ValueTypeOf::ValueType; }
};

struct SpaceMapper final : ValueMapTypeRemapper, ValueMaterializer {
  DenseMap<unsigned, unsigned> spaces;
  DenseMap<Type *, Type *> types;
  bool found = false;
  ValueToValueMapTy values;
  static RemapFlags flags() { return RF_IgnoreMissingLocals | RF_ReuseAndMutateDistinctMDs; }
  ValueMapper mapper{values, flags(), this, this};

  Type *remapType(Type *type) override {
    if (Type *known = types.lookup(type)) return known;
    Type *mapped = rebuild(type);
    found |= mapped != type;
    types[mapped] = mapped;
    return types[type] = mapped;
  }

  Type *rebuild(Type *type) {
    LLVMContext &context = type->getContext();
    if (type->isPointerTy()) {
      auto space = spaces.find(type->getPointerAddressSpace());
      return space == spaces.end() ? type : PointerType::get(context, space->second);
    }
    SmallVector<Type *> parts;
    for (Type *part : type->subtypes()) parts.push_back(remapType(part));
    if (type->subtypes().equals(parts)) return type;
    if (auto *array = dyn_cast<ArrayType>(type)) return ArrayType::get(parts[0], array->getNumElements());
    if (auto *vector = dyn_cast<VectorType>(type)) return VectorType::get(parts[0], vector->getElementCount());
    if (auto *function = dyn_cast<FunctionType>(type))
      return FunctionType::get(parts[0], ArrayRef(parts).drop_front(), function->isVarArg());
    if (auto *target = dyn_cast<TargetExtType>(type))
      return TargetExtType::get(context, target->getName(), parts, target->int_params());
    auto *structure = cast<StructType>(type);
    if (structure->isLiteral()) return StructType::get(context, parts, structure->isPacked());
    std::string name = structure->getName().str();
    structure->setName("");
    return StructType::create(context, parts, name, structure->isPacked());
  }

  // ValueMapper would keep a cast that has become an identity, and a GEP's old source type.
  Value *materialize(Value *value) override {
    auto *expression = dyn_cast<ConstantExpr>(value);
    if (!expression || !isa<GEPOperator, AddrSpaceCastOperator>(expression)) return nullptr;
    SmallVector<Constant *> operands;
    for (Value *operand : expression->operands()) operands.push_back(MapValue(cast<Constant>(operand), values, flags(), this, this));
    if (auto *gep = dyn_cast<GEPOperator>(expression))
      return gepLike(*gep, remapType(gep->getSourceElementType()), operands);
    return ConstantExpr::getPointerBitCastOrAddrSpaceCast(operands[0], remapType(expression->getType()));
  }

  void remapAttributes(Function &f) {
    AttributeList list = f.getAttributes();
    for (unsigned index : list.indexes())
      for (Attribute each : list.getAttributes(index))
        if (each.isTypeAttribute())
          list = list.replaceAttributeTypeAtIndex(f.getContext(), index, each.getKindAsEnum(), remapType(each.getValueAsType()));
    f.setAttributes(list);
  }

  void remap(Module &module) {
    for (GlobalValue &g : module.global_values())
      g.mutateType(remapType(g.getType())), ValueTypeOf::in(g) = remapType(g.getValueType());
    for (GlobalValue &g : module.global_values()) {
      if (auto *f = dyn_cast<Function>(&g)) {
        mapper.remapFunction(*f), remapAttributes(*f);
        continue;
      }
      for (Use &operand : g.operands()) operand = mapper.mapValue(*operand);
      if (auto *object = dyn_cast<GlobalObject>(&g)) mapper.remapGlobalObjectMetadata(*object);
    }
    for (NamedMDNode &list : module.named_metadata())
      for (unsigned n = 0; n < list.getNumOperands(); ++n) list.setOperand(n, mapper.mapMDNode(*list.getOperand(n)));
  }
};

void eraseIdentityCasts(Function &f) {
  for (Instruction &i : make_early_inc_range(instructions(f))) {
    if (!isa<AddrSpaceCastInst>(i) || i.getType() != i.getOperand(0)->getType()) continue;
    // Unreachable code may hold a cycle of casts.
    i.replaceAllUsesWith(i.getOperand(0) == &i ? PoisonValue::get(i.getType()) : i.getOperand(0));
    i.eraseFromParent();
  }
}

bool mapAddressSpaces(Unit &unit, SpacePairs pairs) {
  Module &module = unit.get();
  {
    SpaceMapper mapper;
    mapper.spaces.insert(pairs.begin(), pairs.end());
    for (auto [from, to] : pairs) require(!mapper.spaces.count(to), "a space cannot be both mapped and mapped to");
    mapper.remap(module);
    if (!mapper.found) return false;
  }
  for (Function &f : make_early_inc_range(module)) {
    if (!f.isDeclaration()) eraseIdentityCasts(f), changed(&f);
    else if (auto renamed = f.isIntrinsic() ? Intrinsic::remangleIntrinsicFunction(&f) : std::nullopt)
      PassRun::forget(f), f.replaceAllUsesWith(*renamed), f.eraseFromParent();
  }
  return changed(nullptr), true;
}

} // namespace

void bindMapping(nb::module_ &) {
  extendModule().def("map_address_spaces", mapAddressSpaces, "pairs"_a,
                     "Replace each pair's first space by its second everywhere, and say whether any was found.");
  extend<CallBase>()
      .def_prop_ro("convention_number", [](CallBase &call) { return call.getCallingConv(); })
      .def("redirect", [](CallBase &call, Value &target, std::vector<Value *> arguments) {
        require(isa<CallInst>(call) && target.getType()->isPointerTy() && !is_contained(arguments, nullptr), "this call cannot be made");
        SmallVector<Type *> types;
        for (Value *argument : arguments) types.push_back(argument->getType());
        CallBase *made = CallInst::Create(FunctionType::get(call.getType(), types, false), &target, arguments, "", before(call));
        made->setDebugLoc(call.getDebugLoc()), made->takeName(&call);
        call.replaceAllUsesWith(made), call.eraseFromParent();
        return changed(made), made;
      }, "target"_a, "arguments"_a, "Replace it by a plain C call with the same result type.")
      .def("strip_bundles", [](CallBase &call, StringRef tag) {
        SmallVector<OperandBundleDef> bundles;
        call.getOperandBundlesAsDefs(bundles);
        erase_if(bundles, [&](OperandBundleDef &bundle) { return bundle.getTag() == tag; });
        CallBase *made = CallBase::Create(&call, bundles, before(call));
        made->copyMetadata(call), made->takeName(&call);
        call.replaceAllUsesWith(made), call.eraseFromParent();
        return changed(made), made;
      }, "tag"_a, "Replace it by a copy without the bundles of that tag.");
}

} // namespace bridge
