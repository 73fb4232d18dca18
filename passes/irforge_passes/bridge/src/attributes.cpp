// Attributes and metadata.
#include "bridge.h"

#include <nanobind/stl/variant.h>

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/TrackingMDRef.h>

namespace bridge {

// None for the function or call itself, -1 for its result, or a parameter's index.
using At = std::optional<int>;
static unsigned slot(At at) { return at ? *at + AttributeList::FirstArgIndex : AttributeList::FunctionIndex; }

static Attribute find(AttributeList list, StringRef name, At at) {
  auto kind = Attribute::getAttrKindFromName(name);
  return kind ? list.getAttributeAtIndex(slot(at), kind) : list.getAttributeAtIndex(slot(at), name);
}
static Attribute find(Function &f, StringRef name, At at) { return find(f.getAttributes(), name, at); }
static Attribute find(CallBase &call, StringRef name, At at) {
  Attribute own = find(call.getAttributes(), name, at);
  return own.isValid() || !call.getCalledFunction() ? own : find(*call.getCalledFunction(), name, at);
}

template <class Owner> static void bindOwner() {
  auto at = "at"_a.none() = nb::none();
  extend<Owner>()
      .def("has_attribute", [](Owner &o, StringRef name, At at) { return find(o, name, at).isValid(); }, "name"_a, at,
           "`at` is a parameter's index, or -1 for the result. A call also has its callee's attributes.")
      .def("attribute", [](Owner &o, StringRef name, At at) -> std::optional<nb::str> {
        Attribute found = find(o, name, at);
        if (!found.isValid()) return std::nullopt;
        if (found.isStringAttribute()) return readable(found.getValueAsString());
        return readable(found.isIntAttribute() ? std::to_string(found.getValueAsInt()) : "");
      }, "name"_a, at, "Its value, which is empty for a plain flag.")
      .def("set_attribute", [](Owner &o, StringRef name, StringRef value, At at) {
        auto kind = Attribute::getAttrKindFromName(name);
        uint64_t number = 0;
        require(!kind || Attribute::isEnumAttrKind(kind) || (Attribute::isIntAttrKind(kind) && !value.getAsInteger(10, number)),
                "this attribute needs a number, or a value that cannot be given here");
        o.addAttributeAtIndex(slot(at), kind ? Attribute::get(o.getContext(), kind, number) : Attribute::get(o.getContext(), name, value));
        changed(&o);
      }, "name"_a, "value"_a = "", at)
      .def("set_type_attribute", [](Owner &o, StringRef name, Type &type, int parameter) {
        auto kind = Attribute::getAttrKindFromName(name);
        require(Attribute::isTypeAttrKind(kind), "this attribute takes no type");
        o.addAttributeAtIndex(slot(parameter), Attribute::get(o.getContext(), kind, &type)), changed(&o);
      }, "name"_a, "type"_a, "at"_a, "Such as a parameter's `byval`.")
      .def("remove_attribute", [](Owner &o, StringRef name, At at) {
        auto kind = Attribute::getAttrKindFromName(name);
        kind ? o.removeAttributeAtIndex(slot(at), kind) : o.removeAttributeAtIndex(slot(at), name);
        changed(&o);
      }, "name"_a, at);
}

struct Node { TrackingMDNodeRef node; };
using Item = std::optional<std::variant<std::string, Value *, Node>>;

static std::optional<Node> share(MDNode *node) { return node ? std::optional(Node{TrackingMDNodeRef(node)}) : std::nullopt; }
static Item share(Metadata *operand) {
  if (auto *text = dyn_cast_or_null<MDString>(operand)) return text->getString().str();
  if (auto *value = dyn_cast_or_null<ValueAsMetadata>(operand)) return value->getValue();
  if (auto *node = dyn_cast_or_null<MDNode>(operand)) return *share(node);
  return std::nullopt;
}

static Node make(Unit &unit, nb::typed<nb::sequence, Item> items, bool loopId) {
  SmallVector<Metadata *> operands(loopId);
  for (nb::handle item : items) {
    if (item.is_none()) operands.push_back(nullptr);
    else if (nb::isinstance<Node>(item)) operands.push_back(nb::cast<Node &>(item).node);
    else if (nb::isinstance<nb::str>(item)) operands.push_back(MDString::get(*unit.context, nb::cast<std::string>(item)));
    else operands.push_back(ConstantAsMetadata::get(cast<Constant>(nb::cast<As<Constant> &>(item).get())));
  }
  MDNode *node = loopId ? MDNode::getDistinct(*unit.context, operands) : MDNode::get(*unit.context, operands);
  if (loopId) node->replaceOperandWith(0, node);
  return *share(node);
}

void bindAttributes(nb::module_ &m) {
  bindOwner<Function>(), bindOwner<CallBase>();

  nb::class_<Node>(m, "Metadata")
      .def_prop_ro("items", [](Node &n) {
        std::vector<Item> items;
        for (Metadata *operand : n.node->operands()) items.push_back(share(operand));
        return items;
      })
      .def("__eq__", [](Node &n, nb::handle other) { return nb::isinstance<Node>(other) && n.node == nb::cast<Node &>(other).node; })
      .def("__hash__", [](Node &n) { return n.node->getNumOperands(); });
  extendModule()
      .def("metadata", make, "items"_a, "loop_id"_a = false, "A loop ID is distinct, and has itself as its first item.")
      .def("named_metadata", [](Unit &u, StringRef name) {
        std::vector<Node> nodes;
        if (NamedMDNode *list = u.get().getNamedMetadata(name))
          for (MDNode *node : list->operands()) nodes.push_back(*share(node));
        return nodes;
      }, "name"_a)
      .def("set_named_metadata", [](Unit &u, StringRef name, std::vector<Node> nodes) {
        if (NamedMDNode *old = u.get().getNamedMetadata(name)) u.get().eraseNamedMetadata(old);
        for (Node &n : nodes) u.get().getOrInsertNamedMetadata(name)->addOperand(n.node);
        changed(nullptr);
      }, "name"_a, "nodes"_a);
  extend<Instruction>()
      .def("metadata", [](Instruction &i, StringRef kind) { return share(i.getMetadata(kind)); }, "kind"_a)
      .def("set_metadata", [](Instruction &i, StringRef kind, std::optional<Node> n) {
        require(kind != "dbg" || !n || isa<DILocation>(n->node.get()), "this is not a debug location");
        i.setMetadata(kind, n ? n->node.get() : nullptr), changed(&i);
      }, "kind"_a, "node"_a.none())
      .def("take_common_metadata", [](Instruction &i, std::vector<Instruction *> parts) {
        require(!parts.empty() && !is_contained(parts, nullptr), "there are no parts");
        propagateMetadata(&i, SmallVector<Value *>(parts.begin(), parts.end())), changed(&i);
      }, "parts"_a, "Take the alias and access metadata that holds for all the accesses that this one replaces.");
}

} // namespace bridge
