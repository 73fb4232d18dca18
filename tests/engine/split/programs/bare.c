/* What the programs need of a C library, on AArch64 and RISC-V Linux. */
enum { WRITE = 64, EXIT = 93 };

#ifdef __aarch64__
#define REGISTER(number) "x" #number
#define CALL_NUMBER "x8"
#define SYSTEM_CALL "svc 0"
#define SET_THREAD_POINTER "msr tpidr_el0, %0"
#else
#define REGISTER(number) "a" #number
#define CALL_NUMBER "a7"
#define SYSTEM_CALL "ecall"
#define SET_THREAD_POINTER "mv tp, %0"
#endif

static void ask_kernel(long number, long first, long second, long third) {
  register long a __asm__(REGISTER(0)) = first, b __asm__(REGISTER(1)) = second;
  register long c __asm__(REGISTER(2)) = third, n __asm__(CALL_NUMBER) = number;
  __asm__ volatile(SYSTEM_CALL : "+r"(a) : "r"(b), "r"(c), "r"(n) : "memory");
}

void say(const char *label, long value) {
  char text[24], *start = text + sizeof text;
  *--start = '\n';
  do
    *--start = '0' + value % 10;
  while (value /= 10);
  *--start = ' ';
  for (; *label; label++)
    ask_kernel(WRITE, 1, (long)label, 1);
  ask_kernel(WRITE, 1, (long)start, text + sizeof text - start);
}

typedef void (*Hook)(void);
extern Hook __init_array_start[], __init_array_end[], __fini_array_start[], __fini_array_end[];
extern struct Indirect {
  long *slot, kind, (*resolve)(void);
} __rela_iplt_start[], __rela_iplt_end[];
int main(void);

void _start(void) {
  static _Alignas(64) char thread_storage[256];
  __asm__ volatile(SET_THREAD_POINTER : : "r"(thread_storage) : "memory");
  for (struct Indirect *each = __rela_iplt_start; each != __rela_iplt_end; each++)
    *each->slot = each->resolve();
  for (Hook *hook = __init_array_start; hook != __init_array_end; hook++)
    (*hook)();
  int status = main();
  for (Hook *hook = __fini_array_end; hook != __fini_array_start;)
    (*--hook)();
  ask_kernel(EXIT, status, 0, 0);
}
