/* Stops among classes that cross parts. */
#include "common.h"

/* With -g, a part is a range of lines. This much code between two functions parts them. */
#define SPACER(name) FILLERS(name##1) FILLERS(name##2) FILLERS(name##3) FILLERS(name##4)

volatile long sink;
namespace plane {
struct Shape {
  struct Corner {
    int across, down;
  } corner = {3, 4};
  static int made;
  enum class Kind { round, square } kind = Kind::square;
  Shape() { count(1); }
  template <class By> void count(By by) { made += by; }
  virtual long area() const = 0;
};
int Shape::made;

template <class Side> struct Square : Shape {
  Side side;
  explicit Square(Side side) : side(side) {}
  APART long area() const override {
    long product = side * side;
    __builtin_debugtrap();
    return sink = product;
  }
};
} // namespace plane

SPACER(first)

namespace {
struct Tally {
  long total;
  union {
    char letter;
    int number;
  };
};
} // namespace

template <class Act> APART long twice(Act act) { return act() + act(); }

SPACER(second)

APART long measure(const plane::Shape &shape, Tally *tally) {
  struct Local {
    plane::Shape::Corner corner;
  } local = {shape.corner};
  tally->total += twice([&] { return shape.area() + local.corner.down; });
  return sink = tally->total;
}

SPACER(third)

int main() {
  plane::Square<short> square(5);
  Tally tally = {7, {'x'}};
  measure(square, &tally);
  return sink = 0;
}
