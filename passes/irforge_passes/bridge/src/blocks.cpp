// Blocks, and editing the control-flow graph.
#include "bridge.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/IR/CFG.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

namespace bridge {

static Instruction *terminator(BasicBlock &block) {
  require(block.getTerminator(), "the block has no terminator");
  return block.getTerminator();
}

// The block is only unlinked: a phi that still names it must not point at freed memory.
static void erase(BasicBlock &block) {
  require(block.use_empty() && !block.isEntryBlock(), "the block can still be reached");
  for (Instruction &i : block)
    for (User *user : i.users())
      require(cast<Instruction>(user)->getParent() == &block || isa<PHINode>(user), "a value of the block is still used");
  changed(&block, Change::Cfg);
  if (block.getTerminator())
    for (BasicBlock *next : successors(&block)) next->removePredecessor(&block, /*KeepOneInputPHIs=*/true);
  for (; !block.empty(); block.back().eraseFromParent())
    if (Instruction &last = block.back(); !last.use_empty()) last.replaceAllUsesWith(PoisonValue::get(last.getType()));
  retire(&block), block.removeFromParent();
}

static BasicBlock *splitEdge(BasicBlock &from, BasicBlock &to) {
  require(is_contained(successors(terminator(from)), &to), "there is no such edge");
  require(!to.isEHPad() && !isa<IndirectBrInst>(terminator(from)), "this edge cannot be split");
  changed(&from, Change::Cfg);
  auto *middle = BasicBlock::Create(to.getContext(), "", to.getParent(), &to);
  if (to.hasName()) middle->setName(to.getName() + ".edge");
  BranchInst::Create(&to, middle)->setDebugLoc(terminator(from)->getDebugLoc());
  terminator(from)->replaceSuccessorWith(&to, middle);
  for (PHINode &phi : to.phis()) {
    phi.setIncomingBlock(phi.getBasicBlockIndex(&from), middle);
    phi.removeIncomingValueIf([&](unsigned n) { return phi.getIncomingBlock(n) == &from; }, false);
  }
  return middle;
}

void bindBlocks(nb::module_ &) {
  extend<BasicBlock>()
      .def_prop_ro("function", [](BasicBlock &b) { return b.getParent(); })
      .def_prop_ro("instructions", [](BasicBlock &b) { return listOf<Instruction>(b); })
      .def_prop_ro("phis", [](BasicBlock &b) { return listOf<PHINode>(b.phis()); })
      .def_prop_ro("terminator", terminator)
      .def_prop_ro("insertion_point", [](BasicBlock &b) {
        return require(b.getFirstInsertionPt() != b.end(), "nothing can be inserted here"), &*b.getFirstInsertionPt();
      }, "The first instruction after the phis and any landing pad.")
      .def_prop_ro("successors", [](BasicBlock &b) { return listOf<BasicBlock>(successors(terminator(b))); })
      .def_prop_ro("predecessors", [](BasicBlock &b) { return listOf<BasicBlock>(predecessors(&b)); }, "One for each edge.")
      .def("remove_predecessor", [](BasicBlock &b, BasicBlock &from) {
        for (PHINode &phi : b.phis()) require(phi.getBasicBlockIndex(&from) >= 0, "a phi has no entry for that block");
        b.removePredecessor(&from, /*KeepOneInputPHIs=*/true), changed(&b);
      }, "block"_a, "Drop one edge's entry from each phi. The other block's terminator is left alone.")
      .def("split_before", [](BasicBlock &b, Instruction &first, StringRef name) {
        require(terminator(b) && first.getParent() == &b && !isa<PHINode>(first) && !first.isEHPad(), "the block cannot be split there");
        return changed(&b, Change::Cfg), b.splitBasicBlock(&first, name);
      }, "instruction"_a, "name"_a = "", "Move that instruction and the rest into a new block, which is returned.")
      .def("split_edge", splitEdge, "successor"_a, "Put one new block on all edges to that successor.")
      .def("merge_into_predecessor", [](BasicBlock &b) {
        Function *function = (terminator(b), b.getParent());
        bool merged = MergeBlockIntoPredecessor(&b);
        if (merged) changed(function, Change::Cfg);
        return merged;
      }, "If each is the other's only neighbour. This block is then erased.")
      .def("erase", erase);
  extend<Function>()
      .def("add_block", [](Function &f, StringRef name, std::optional<BasicBlock *> before) {
        require(!before || (*before)->getParent() == &f, "that block is in another function");
        return changed(&f, Change::Cfg), BasicBlock::Create(f.getContext(), name, &f, before.value_or(nullptr));
      }, "name"_a = "", "before"_a.none() = nb::none())
      .def("reverse_postorder", [](Function &f) {
        require(!f.empty(), "a declaration has no blocks");
        return listOf<BasicBlock>(ReversePostOrderTraversal<Function *>(&f));
      }, "The reachable blocks, each after all that dominate it.");
}

} // namespace bridge
