/* Runs a generated program, which is linked with it or is the shared library that it is given. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

void say(long what, long value) { printf("%ld %ld\n", what, value); }

/* Numbers addresses in the order in which they first appear. */
long identify(const volatile void *address) {
  static const volatile void *seen[4096];
  long number = 0;
  while (seen[number] && seen[number] != address) number++;
  seen[number] = address;
  return address ? number : -1;
}

long detours;
#define DETOUR(result, name, parameters, work)                                                     \
  result detour_##name parameters { detours++; work; }
DETOUR(void *, memcpy, (char *to, const char *from, size_t size), while (size--) to[size] = from[size]; return to)
DETOUR(void *, memset, (char *to, int byte, size_t size), while (size--) to[size] = byte; return to)
DETOUR(int, puts, (const char *text), return 0)
DETOUR(double, floor, (double value), return 7)
DETOUR(__int128, __divti3, (__int128 left, __int128 right), return 9)

/* These replace the program's weak definitions of the same names. */
#define STRONG(number)                                                                             \
  long strong_function_##number(long value) { return value + 1000; }                               \
  long strong_variable_##number = 2000;
STRONG(0) STRONG(1) STRONG(2) STRONG(3) STRONG(4) STRONG(5) STRONG(6) STRONG(7) STRONG(8) STRONG(9)

__attribute__((weak)) void *run(void *);

int main(int count, char **arguments) {
  void *(*entry)(void *) = run;
  if (count > 1) {
    void *library = dlopen(arguments[1], RTLD_LAZY);
    if (!library) return fputs(dlerror(), stderr), 1;
    entry = dlsym(library, "run");
  }
  pthread_t thread;
  entry(0);
  pthread_create(&thread, 0, entry, 0);
  pthread_join(thread, 0);
  entry(0);
}
