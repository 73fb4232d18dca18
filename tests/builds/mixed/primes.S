#include "config.h"
  .section .rodata
  .balign 4
  .globl primes
primes:
  .long 2, 3, 5, 7
  .size primes, 4 * PRIMES
  .section .note.GNU-stack, "", %progbits
