#include <limits.h>
#include <stdio.h>

static int will_overflow(int x) {
  int next = x + 1;
  return next < x;
}

int main(void) {
  printf("overflows: %d\n", will_overflow(INT_MAX));
}
