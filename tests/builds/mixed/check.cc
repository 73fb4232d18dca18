// The standard headers come from the precompiled header.
#include "config.h"

extern "C" int weigh(const int *weights, int count);

struct Weight : std::exception {
  explicit Weight(int value) : value(value) {}
  int value;
};

int main() {
  std::array<int, PRIMES> weights{1, 2, 3, 4};
  try {
    throw Weight(weigh(weights.data(), weights.size()));
  } catch (const Weight &weight) {
    std::printf("%d\n", weight.value);
  }
}
