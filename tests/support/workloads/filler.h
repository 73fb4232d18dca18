/* About 60,000 instructions that optimize to almost none, so that a small program is split.
   A part is a range of names, and these run from a to z: `a_user` and `z_user` land apart.
   Each object of a program needs a UNIT of its own. */
#ifndef UNIT
#define UNIT only
#endif
#define PASTE(left, right) left##_##right
#define JOIN(left, right) PASTE(left, right)
#define OWN(name) JOIN(name, UNIT)

#define FIVE(step) step step step step step
#define FILLER(name)                                                                               \
  unsigned OWN(name)(unsigned x) {                                                                 \
    unsigned y = __COUNTER__;                                                                      \
    FIVE(FIVE(FIVE(y = y * 3 + 1;)))                                                               \
    return x + y;                                                                                  \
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
