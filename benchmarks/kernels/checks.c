// Loops for clang's trapping sanitizers. The input is small positive numbers, so none traps.
#include <stddef.h>
#include <stdint.h>

#define KERNEL(name) void name(const int64_t *restrict in, int64_t *restrict out, size_t n)
#define EACH for (size_t i = 0; i < n; i++)

KERNEL(invariant_check_first) {
  EACH out[i] = (in[0] * in[1]) ^ in[i];
}

KERNEL(invariant_check_after_variant) {
  EACH out[i] = (in[i] + 1) ^ (in[0] * in[1]);
}

KERNEL(invariant_check_after_store) {
  EACH {
    out[i] = in[i];
    out[n + i] = in[0] * in[1];
  }
}

KERNEL(variant_checks_only) {
  EACH out[i] = in[i] * in[n + i] + 1;
}
