// With -gsimple-template-names, types that are only declared have the names of defined ones.
#include "common.h"

template <class T> struct Box { T held; };
namespace {
template <class T> struct Bag { T held; };
} // namespace

Box<int> defined_box = {1};
__attribute__((used)) static Bag<int> defined_bag = {2}; // In the anchor.

APART void *a_first(void *given) {
  Box<char> *box = static_cast<Box<char> *>(given);
  return box;
}

APART void *z_last(void *given) {
  Box<short> *box = static_cast<Box<short> *>(given);
  Bag<short> *bag = static_cast<Bag<short> *>(given);
  return given ? static_cast<void *>(box) : bag;
}

int main() { return a_first(nullptr) != z_last(nullptr); }
