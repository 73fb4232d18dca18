// Changing a function's parameters, and rebuilding calls.
#include "bridge.h"

#include <nanobind/stl/variant.h>

namespace bridge {

// An old position, which keeps its attributes, or something new.
template <class New> using Slots = std::vector<std::variant<unsigned, New *>>;

template <class New> static AttributeList rearranged(LLVMContext &context, AttributeList old, unsigned count, const Slots<New> &slots) {
  SmallVector<AttributeSet> sets;
  for (auto &slot : slots) {
    auto *index = std::get_if<unsigned>(&slot);
    require(index ? *index < count : std::get<New *>(slot) != nullptr, "there is no such parameter");
    sets.push_back(index ? old.getParamAttrs(*index) : AttributeSet());
  }
  // allocsize refers to parameters by position.
  return AttributeList::get(context, old.getFnAttrs().removeAttribute(context, Attribute::AllocSize), old.getRetAttrs(), sets);
}

static Function *withParameters(Function &old, Slots<Type> slots) {
  AttributeList attributes = rearranged(old.getContext(), old.getAttributes(), old.arg_size(), slots);
  SmallVector<Type *> types;
  for (auto &slot : slots) types.push_back(slot.index() ? std::get<1>(slot) : old.getArg(std::get<0>(slot))->getType());
  require(!old.isIntrinsic() && all_of(types, FunctionType::isValidArgumentType), "it cannot have these parameters");
  for (Argument &argument : old.args())
    require(argument.use_empty() || is_contained(slots, Slots<Type>::value_type(argument.getArgNo())), "a dropped parameter is still used");
  Function *made = Function::Create(FunctionType::get(old.getReturnType(), types, old.isVarArg()), old.getLinkage(), old.getAddressSpace());
  old.getParent()->getFunctionList().insert(old.getIterator(), made);
  made->copyAttributesFrom(&old), made->setAttributes(attributes), made->setComdat(old.getComdat());
  made->copyMetadata(&old, 0), made->takeName(&old);
  PassRun::forget(old), changed(nullptr);
  made->splice(made->begin(), &old);
  for (auto [slot, argument] : zip(slots, made->args()))
    if (auto *index = std::get_if<unsigned>(&slot)) old.getArg(*index)->replaceAllUsesWith(&argument), argument.takeName(old.getArg(*index));
  old.replaceAllUsesWith(made), old.eraseFromParent();
  return made;
}

static CallBase *withArguments(CallBase &old, Slots<Value> slots) {
  AttributeList attributes = rearranged(old.getContext(), old.getAttributes(), old.arg_size(), slots);
  auto *callee = dyn_cast<Function>(old.getCalledOperand());
  require(callee && callee->getReturnType() == old.getType() && !isa<CallBrInst>(old), "this is not a direct call or invoke");
  SmallVector<Value *> arguments;
  for (auto &slot : slots) arguments.push_back(slot.index() ? std::get<1>(slot) : old.getArgOperand(std::get<0>(slot)));
  require(callee->isVarArg() ? arguments.size() >= callee->arg_size() : arguments.size() == callee->arg_size(), "wrong number of arguments");
  for (auto [parameter, argument] : zip(callee->args(), arguments)) require(parameter.getType() == argument->getType(), "an argument has the wrong type");
  SmallVector<OperandBundleDef> bundles;
  old.getOperandBundlesAsDefs(bundles);
  CallBase *made;
  if (auto *invoke = dyn_cast<InvokeInst>(&old))
    made = InvokeInst::Create(callee, invoke->getNormalDest(), invoke->getUnwindDest(), arguments, bundles, "", before(old));
  else {
    made = CallInst::Create(callee, arguments, bundles, "", before(old));
    cast<CallInst>(made)->setTailCallKind(cast<CallInst>(old).getTailCallKind());
  }
  made->setCallingConv(callee->getCallingConv()), made->setAttributes(attributes);
  made->copyMetadata(old), made->copyIRFlags(&old), made->takeName(&old);
  changed(&old, old.isTerminator() ? Change::Cfg : Change::Code), old.replaceAllUsesWith(made), old.eraseFromParent();
  return made;
}

void bindSignatures(nb::module_ &) {
  extend<Function>()
      .def_prop_rw("convention", [](Function &f) { return f.getCallingConv(); }, [](Function &f, unsigned number) {
        require(number <= CallingConv::MaxID, "there is no such calling convention");
        f.setCallingConv(number), changed(nullptr);
      }, "The calling convention's number, as in `cc 71`.")
      .def("with_parameters", withParameters, "parameters"_a,
           "Replace the function. Each parameter is an old one's index or a new one's type. Its calls then need `with_arguments`.");
  extend<CallBase>().def("with_arguments", withArguments, "arguments"_a,
                         "Replace the call by one of its callee's type and convention. Each argument is an old one's index or a new value.");
}

} // namespace bridge
