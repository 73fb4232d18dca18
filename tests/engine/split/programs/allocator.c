/* A part that takes these for the C library's would assume that they leave `allocations` alone. */
#include "common.h"
#include <stddef.h>

static _Alignas(16) char heap[1 << 20];
static size_t used;
static long allocations, releases;
static void *volatile kept;

APART void *malloc(size_t size) {
  void *block = heap + used;
  used += (size + 15) & ~(size_t)15;
  allocations++;
  return block;
}
APART void free(void *block) { releases += block != NULL; }

#define USER(name)                                                                                 \
  APART long name(void) {                                                                          \
    long before = allocations * 10 + releases;                                                     \
    kept = malloc(24);                                                                             \
    kept = malloc(8);                                                                              \
    free(kept);                                                                                    \
    return allocations * 10 + releases - before;                                                   \
  }
USER(a_user)
USER(z_user)

int main(void) {
  say("first", a_user());
  say("second", z_user());
}
