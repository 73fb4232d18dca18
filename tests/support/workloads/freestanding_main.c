/* A Linux program without a C library, so that it links for any architecture.
   It calls `scale`, which the test supplies, and prints the result. */
double scale(double value, int factor, float offset);

static void system_call(long number, long a, long b, long c) {
#if defined(__aarch64__)
  register long r0 __asm__("x0") = a, r1 __asm__("x1") = b, r2 __asm__("x2") = c;
  register long r3 __asm__("x8") = number;
  __asm__ volatile("svc 0" : "+r"(r0) : "r"(r1), "r"(r2), "r"(r3) : "memory");
#elif defined(__riscv)
  register long r0 __asm__("a0") = a, r1 __asm__("a1") = b, r2 __asm__("a2") = c;
  register long r3 __asm__("a7") = number;
  __asm__ volatile("ecall" : "+r"(r0) : "r"(r1), "r"(r2), "r"(r3) : "memory");
#else
#error no system calls for this architecture
#endif
}

enum { WRITE = 64, EXIT = 93 };

void _start(void) {
  double sum = 0;
  for (int i = 1; i <= 100; i++)
    sum += scale(i * 0.5, i, 0.25f);
  char text[24], *digit = text + sizeof text;
  *--digit = '\n';
  for (long rest = sum; rest; rest /= 10)
    *--digit = '0' + rest % 10;
  system_call(WRITE, 1, (long)digit, text + sizeof text - digit);
  system_call(EXIT, 0, 0, 0);
}
