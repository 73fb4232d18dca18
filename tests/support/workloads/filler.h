/* Calls that weigh much but are never reached, so that a small program is split at little cost.
   A part is a range of names, and these run from a to z: `a_user` and `z_user` land apart.
   Each object of a program needs a UNIT of its own. */
#ifndef UNIT
#define UNIT only
#endif
#define PASTE(left, right) left##_##right
#define JOIN(left, right) PASTE(left, right)
#define OWN(name) JOIN(name, UNIT)

#define FIVE(each) each, each, each, each, each
unsigned filler_weigh(int, ...);
#define FILLER(name)                                                                               \
  unsigned OWN(name)(unsigned x) {                                                                 \
    return x + __COUNTER__;                                                                        \
  never:                                                                                           \
    return filler_weigh(FIVE(FIVE(FIVE(0))), FIVE(FIVE(FIVE(0))));                                 \
  }
#ifdef __cplusplus
#define FILLERS(letter)                                                                            \
  extern "C" { FILLER(letter##_1) FILLER(letter##ox) }                                              \
  namespace letter { FILLER(fill) FILLER(padding) }
#else
#define FILLERS(letter) FILLER(letter##_1) FILLER(letter##_2) FILLER(letter##ox) FILLER(letter##yz)
#endif
FILLERS(a) FILLERS(b) FILLERS(c) FILLERS(d) FILLERS(e) FILLERS(f) FILLERS(g) FILLERS(h) FILLERS(i)
FILLERS(j) FILLERS(k) FILLERS(l) FILLERS(m) FILLERS(n) FILLERS(o) FILLERS(p) FILLERS(q) FILLERS(r)
FILLERS(s) FILLERS(t) FILLERS(u) FILLERS(v) FILLERS(w) FILLERS(x) FILLERS(y) FILLERS(z)
