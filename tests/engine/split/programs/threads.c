/* Thread-local storage, in a program or in a shared library. threads_main.c calls it. */
#include "common.h"

static __thread long private_count = 5;
static __thread long zeroed[4];
__thread long public_count = 100;
extern __thread long owned_by_main;
static __thread long fast __attribute__((tls_model("initial-exec"))) = 7;
__attribute__((visibility("hidden"))) __thread long hidden_count = 9;
__attribute__((visibility("protected"))) APART long p_protected(long by) { return by; }
long plain = 2;
static long calls;

APART long m_exported(long by) { return by * plain; }
APART static void a_add(long by) { private_count += by, zeroed[by & 3] += by, fast += by; }
APART void h_add(long by) { public_count += m_exported(by), hidden_count += p_protected(by); }
APART static void z_add(long by) { private_count *= 2, owned_by_main += m_exported(by), fast++; }
APART static long *b_address(void) { return &private_count; }
APART static long *y_address(void) { return &private_count; }
APART void *c_function(void) { return m_exported; }

long work(long by) {
  __atomic_add_fetch(&calls, 1, __ATOMIC_RELAXED);
  a_add(by), h_add(by), z_add(by);
  return b_address() == y_address() ? *b_address() + zeroed[by & 3] + fast + hidden_count : 0;
}

long count_calls(void) { return calls; }
