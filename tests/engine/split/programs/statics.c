/* Linked twice into one program, with another SEED: each copy must keep its own statics. */
#include "common.h"

static long counter = SEED;
static long written_far_away = 1;
static long never_written = SEED + 5;
static __thread long per_thread;
static const int table[] = {SEED, 2, 3, 5};

APART static long m_bump(long by) { return counter += by; }
static long ticket(void) {
  static long last = SEED;
  return ++last;
}
APART static long a_count(void) { return per_thread += 2, ticket(), m_bump(1); }
APART static long h_count(void) { return per_thread += 3, ticket(), counter *= 2; }
APART static long z_count(void) { return per_thread *= 7, m_bump(4); }
APART static void y_write(long value) { written_far_away = value; }
APART static long b_read(void) {
  long before = written_far_away;
  y_write(before + 8);
  return before * 100 + written_far_away;
}

/* These are inlined in several parts, and must give the same address in each. */
static long tiny(long value) { return value + never_written; }
static const void *function_address(void) { return (const void *)tiny; }
static const void *table_address(void) { return table; }
static const char *literal(void) { return SEED == 10 ? "first" : "second"; }
static const char *own_name(void) { return __func__; }
static const char *const names[] = {"zero", "one", "two"};

typedef const void *volatile Addresses[5];
#define COLLECT(name)                                                                              \
  APART static void name(Addresses found) {                                                        \
    found[0] = function_address(), found[1] = table_address(), found[2] = literal();               \
    found[3] = own_name(), found[4] = names[1];                                                    \
  }
COLLECT(c_collect)
COLLECT(n_collect)
COLLECT(x_collect)
static Addresses in_data = {(const void *)tiny, table};
APART static const char *r_name(int number) { return names[number]; }

/* Alike, but C promises them different addresses. */
static int d_twin(void) { return 1; }
static int w_twin(void) { return 1; }
static const int d_same[] = {7, 7}, w_same[] = {7, 7};

APART static long g_interpret(const unsigned char *code) {
  static const void *const steps[] = {&&add, &&twice, &&stop};
  long value = 0;
  goto *steps[*code++];
add:
  value += m_bump(0);
  goto *steps[*code++];
twice:
  value *= 2;
  goto *steps[*code++];
stop:
  return value;
}
static long jump_by_offset(int which) {
  static const int offsets[] = {&&near - &&near, &&far - &&near};
  goto *(&&near + offsets[which]);
near:
  return 3;
far:
  return 4;
}
static volatile int one = 1;
static const unsigned char program[] = {0, 1, 0, 2};
APART static long e_jump(void) { return g_interpret(program) + jump_by_offset(one); }
APART static long v_jump(void) { return g_interpret(program + 2) + jump_by_offset(!one); }

/* Not the C library's functions of these names. */
APART static int ffs(int value) { return value + one; }
APART static int toascii(int value) { return value * 2 * one; }
APART static long a_namesakes(void) { return ffs(8) + toascii(200); }
APART static long u_namesakes(void) { return ffs(16) + toascii(300); }

/* Every caller passes the same constant, and none uses `unused`. */
APART static long k_scale(long unused, long factor, const long *value) { return factor * *value; }
APART static long d_scale(void) { return k_scale(1, 3, &counter); }
APART static long s_scale(void) { return k_scale(2, 3, &never_written); }

APART static int t_odd(int number);
APART static int f_even(int number) { return number ? t_odd(number - 1) : 1; }
APART static int t_odd(int number) { return number ? f_even(number - 1) : 0; }

void OWN(report)(void) {
  a_count(), h_count();
  say("counter", z_count());
  say("ticket", ticket());
  say("per thread", per_thread);
  say("written", b_read());

  Addresses first, second, third;
  c_collect(first), n_collect(second), x_collect(third);
  long same = 0;
  for (int kind = 0; kind < 5; kind++)
    same = same * 10 + (first[kind] == second[kind] && second[kind] == third[kind]);
  say("same addresses", same);
  say("same in data", in_data[0] == first[0] && in_data[1] == third[1] && r_name(one) == first[4]);
  say(first[2], ((long (*)(long))second[0])(((const int *)third[1])[0]));
  Addresses twins = {(const void *)d_twin, (const void *)w_twin, d_same, w_same};
  say("twins differ", twins[0] != twins[1] && twins[2] != twins[3]);

  say("computed goto", e_jump() + v_jump());
  say("namesakes", a_namesakes() + u_namesakes());
  say("scaled", d_scale() + s_scale());
  say("even", f_even(9 + one));
}

#if SEED == 10
void report_two(void);

int main(void) {
  report_one();
  report_two();
}
#endif
