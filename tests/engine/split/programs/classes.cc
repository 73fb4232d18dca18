// Linked twice into one program: the copies share what is inline, and nothing else.
#include "common.h"
#include <typeinfo>

#define OTHER(name) JOIN(name, PEER)

inline long next_ticket() {
  static long last = (say("ticket starts", 100), 100);
  return ++last;
}
inline long early = (say("inline variable starts", 1), 7);
inline thread_local long per_thread = next_ticket();

namespace c {
template <class T> struct Registry {
  static inline long entries = (say("registry starts", sizeof(T)), 0);
  APART static long add() { return entries += sizeof(T); }
};
struct Shape {
  virtual ~Shape() {}
  virtual long sides() const { return 0; }
};
} // namespace c

namespace k {
struct Named {
  virtual const char *name() const { return "named"; }
};
// Its constructors and destructors share comdats, and a thunk leads to `name`.
struct Square : c::Shape, virtual Named {
  APART Square() { ++early; }
  APART ~Square() override { say("square ends", early); }
  long sides() const override { return 4; }
  const char *name() const override { return "square"; }
};
APART inline long &shared_slot() {
  static long slot;
  return slot;
}
} // namespace k

namespace x {
struct Error {
  long code;
  virtual ~Error() {}
};
template <int Code> struct Coded : Error {
  APART Coded() { code = Code; }
};
template <class T> APART T twice(T value) { return value + value + k::shared_slot()++; }
} // namespace x

namespace {
struct Private : c::Shape {
  long sides() const override { return SEED; }
};
struct Guard {
  const char *label;
  APART Guard(const char *label) : label(label) {}
  APART ~Guard() { say(label, SEED); }
};
Guard z_first("first global ends"), a_second("second global ends");
long ordered = next_ticket();
} // namespace

extern "C" {
APART static long a_use() { return next_ticket(), c::Registry<int>::add() + x::twice(1L); }
APART static long z_use() { return next_ticket(), c::Registry<int>::add() + x::twice(2L); }
APART c::Shape *OWN(b_square)() { return new k::Square; }
APART c::Shape *OWN(d_private)() { return new Private; }
APART void *OWN(e_address)() { return (void *)next_ticket; }
APART void OWN(y_throw)(bool own) {
  Guard guard("thrower unwinds");
  if (own)
    throw Private();
  throw x::Coded<SEED>();
}
APART static void m_relay(void (*thrower)(bool), bool own) {
  Guard guard("relay unwinds");
  thrower(own);
}
APART static long c_catch(void (*thrower)(bool), bool own) {
  try {
    m_relay(thrower, own);
  } catch (const x::Error &error) {
    return error.code;
  } catch (const Private &) {
    return 1;
  }
  return 0;
}
APART static bool w_is_private(c::Shape *shape) { return dynamic_cast<Private *>(shape); }

c::Shape *OTHER(b_square)(), *OTHER(d_private)();
void *OTHER(e_address)(), OTHER(y_throw)(bool);

void OWN(report)() {
  say("ordered", ordered);
  long first = a_use();
  say("templates", first * 100 + z_use());
  say("per thread", per_thread);
  say("same function", OTHER(e_address)() == (void *)next_ticket);
  c::Shape *square = OTHER(b_square)();
  say(dynamic_cast<k::Named &>(*square).name(), square->sides());
  say("same type", typeid(*square) == typeid(k::Square));
  delete square;
  say("private", w_is_private(OWN(d_private)()));
  say("caught", c_catch(OTHER(y_throw), false));
  say("caught", c_catch(OWN(y_throw), true));
}
}

#if SEED == 10
extern "C" void report_two();

int main() {
  report_one();
  report_two();
}
#endif
