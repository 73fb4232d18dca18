// A range, a template and a lambda cost nothing:
// all are inlined, and the loop becomes a formula.

namespace {
struct Count {
  unsigned at;
  unsigned operator*() const { return at; }
  void operator++() { ++at; }
  bool operator!=(Count end) const { return at != end.at; }
};

template <class F> unsigned sum(Count from, Count to, F f) {
  unsigned total = 0;
  for (; from != to; ++from)
    total += f(*from);
  return total;
}
} // namespace

extern "C" unsigned squares(unsigned n) {
  return sum({0}, {n}, [](unsigned i) { return i * i; });
}
