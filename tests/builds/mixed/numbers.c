#include "config.h"
#include <assert.h>

extern const int primes[PRIMES];

int weigh(const int *weights, int count) {
  assert(count <= PRIMES);
  int sum = 0;
  for (int i = 0; i < count; i++)
    sum += FACTOR * primes[i] * weights[i];
  return sum;
}
