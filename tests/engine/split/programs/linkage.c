/* Aliases, weak symbols, ifuncs, constructors and named sections. Linked with overrides.c. */
#include "common.h"

static volatile long one = 1;

long m_target(long value) { return value + one; }
long a_alias(long) __attribute__((alias("m_target")));
static long n_private_target(long value) { return value * 2 * one; }
long z_public_alias(long) __attribute__((alias("n_private_target")));
static long b_private_alias(long) __attribute__((alias("n_private_target")));
long variable = 5;
extern long variable_alias __attribute__((alias("variable")));
static long private_variable = 6;
extern long public_name __attribute__((alias("private_variable")));

APART long c_aliases(void) { return a_alias(10) + z_public_alias(20) + b_private_alias(30); }
APART void *d_address(void) { return a_alias; }
APART void *x_address(void) { return m_target; }
APART void y_store(void) { variable_alias = 50; }
APART long e_load(void) { return variable + private_variable; }
void store_from_outside(void);

/* overrides.c replaces those that are named so. */
__attribute__((weak)) long k_replaced(void) { return 1; }
__attribute__((weak)) long l_kept(void) { return 2; }
__attribute__((weak)) long replaced_variable = 3;
__attribute__((weak)) const long replaced_constant = 4;
static long o_default(void) { return 5; }
long p_replaced_alias(void) __attribute__((weak, alias("o_default")));
__attribute__((weak)) long missing(void);
static long missing_too(void) __attribute__((weakref("nowhere")));
__attribute__((visibility("hidden"))) long hidden_variable = 7;
__attribute__((common)) long tentative;

#define SUM_WEAK(name)                                                                             \
  APART long name(void) {                                                                          \
    return k_replaced() + l_kept() + replaced_variable + replaced_constant + p_replaced_alias() +  \
           o_default() + (missing ? missing() : 0) + (missing_too ? missing_too() : 0) +           \
           hidden_variable + tentative++;                                                          \
  }
SUM_WEAK(a_weak)
SUM_WEAK(w_weak)

static long f_chosen(long value) { return value + 70; }
static void *r_resolve(void) { return f_chosen; }
long i_indirect(long) __attribute__((ifunc("r_resolve")));
static long u_private_indirect(long) __attribute__((ifunc("r_resolve")));
APART long b_call_indirect(void) { return i_indirect(1) + u_private_indirect(2); }
APART long z_call_indirect(void) { return i_indirect(3) + u_private_indirect(4); }

/* Within a priority, the order is the source's, which is not that of the names. */
static long started = 1;
#define HOOK(name, when, digit)                                                                    \
  __attribute__((when)) static void name(void) { say(#name, started = started * 10 + digit); }
HOOK(z_start, constructor, 4)
HOOK(a_start, constructor, 5)
HOOK(t_start_300, constructor(300), 2)
HOOK(m_start, constructor, 6)
HOOK(c_start_300, constructor(300), 3)
HOOK(x_start_200, constructor(200), 1)
HOOK(m_stop, destructor, 3)
HOOK(z_stop, destructor, 2)
HOOK(b_stop_200, destructor(200), 5)
HOOK(a_stop, destructor, 1)
HOOK(y_stop_300, destructor(300), 4)

/* The optimizer can run the first of these itself, but not the third ahead of the second. */
static long computed;
__attribute__((constructor)) static void v_compute(void) { computed = 3; }
__attribute__((constructor)) static void j_compute(void) { computed = computed * 10 + one; }
__attribute__((constructor)) static void d_compute(void) { computed = computed * 10 + 2; }

struct Entry {
  long (*get)(void);
};
#define ENTRY(name, digit)                                                                         \
  static long name(void) { return digit; }                                                         \
  __attribute__((used, section("entries"))) static const struct Entry name##_entry = {name};
ENTRY(y_listed, 1)
ENTRY(b_listed, 2)
ENTRY(q_listed, 3)
ENTRY(g_listed, 4)
extern const struct Entry __start_entries[], __stop_entries[];

/* Each of these has its one user in another part. */
#define TALLY(name, digit)                                                                         \
  __attribute__((used, section("tallies"))) static long name##_tally = digit;                      \
  APART void name(void) { name##_tally++; }
TALLY(x_raise, 1)
TALLY(a_raise, 3)
TALLY(n_raise, 5)
extern long __start_tallies[], __stop_tallies[];

__attribute__((used)) static const char kept_text[] = "never read";
__attribute__((used)) static void kept_function(void) {}
__attribute__((section("placed"))) APART long c_placed(void) { return one; }
__attribute__((section("placed"))) APART long v_placed(void) { return one + 1; }
extern const char __start_placed[], __stop_placed[];

static int is_placed(long (*function)(void)) {
  return __start_placed <= (const char *)function && (const char *)function < __stop_placed;
}

int main(void) {
  say("computed", computed);
  started = 0;
  say("aliases", c_aliases());
  say("same function", d_address() == x_address());
  y_store(), store_from_outside();
  say("variables", e_load());
  say("weak", a_weak());
  say("weak", w_weak());
  say("indirect", b_call_indirect() + z_call_indirect());
  long digits = 0;
  for (const struct Entry *entry = __start_entries; entry != __stop_entries; entry++)
    digits = digits * 10 + entry->get();
  say("entries", digits);
  x_raise(), a_raise(), n_raise();
  digits = 0;
  for (volatile long *tally = __start_tallies; tally != __stop_tallies; tally++)
    digits = digits * 10 + *tally;
  say("tallies", digits);
  say("placed", is_placed(c_placed) + is_placed(v_placed));
}
