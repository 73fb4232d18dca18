// Runs each generated function on seeded inputs and prints, for each run, all that it did.
// Generated code calls the functions below. It declares each with attributes that hold here.

#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <random>

using u64 = uint64_t;

struct Program {
  u64 seed;
  u64 (*run)(char *p, char *q, char *own, char *nullable, char *array, u64 length, u64 n, u64 a,
             u64 b);
};

extern "C" {
extern const Program programs[];
extern const u64 program_count, heap_address;
alignas(64) char shared[512];
u64 counter;
}

namespace {

constexpr int INPUTS = 16, ARRAY_BYTES = 256;
alignas(64) char own[512];  // The noalias argument: no callee touches it unasked.
char *guard;                // An unmapped page, at which the array ends.
std::mt19937_64 dice;

sigjmp_buf finish;
const char *ending;
u64 result, trace, fuel;
u64 fixed, releases, fused;

u64 mix(u64 hash, u64 word) {
  hash = (hash ^ word) * 0x9e3779b97f4a7c15 + 1;
  return hash ^ hash >> 29;
}

u64 word_at(const char *place) {
  u64 word;
  memcpy(&word, place, sizeof word);
  return word;
}

u64 digest(u64 hash, const char *bytes, int size) {
  for (int at = 0; at < size; at += 8) hash = mix(hash, word_at(bytes + at));
  return hash;
}

// Mostly small words, so that checks on loaded values go both ways.
void fill(char *bytes, int size) {
  for (int at = 0; at < size; at += 8) {
    u64 word = dice() % 4 ? dice() : dice() % 8;
    memcpy(bytes + at, &word, sizeof word);
  }
}

[[noreturn]] void end(const char *how) {
  ending = how;
  siglongjmp(finish, 1);
}

void on_signal(int number) {
  end(number == SIGILL || number == SIGTRAP ? "trap" : number == SIGVTALRM ? "timeout" : "fault");
}

// A heap whose objects all move to the next space at every safepoint.
namespace heap {
constexpr u64 OBJECTS = 4, DATA_BYTES = 120, STRIDE = 256, SPACE = OBJECTS * STRIDE, SPACES = 251;
bool moves;
u64 space;

char *object(u64 number) { return (char *)(heap_address + space * SPACE + number * STRIDE); }
u64 number_of(u64 address) { return (address - heap_address) % SPACE / STRIDE; }

// An object's last word refers to another object.
void link(u64 from, u64 to) { *(char **)(object(from) + DATA_BYTES) = object(to); }
u64 link_of(const char *object) { return number_of(word_at(object + DATA_BYTES)); }

void reset() {
  space = 0;
  for (u64 number = 0; number < OBJECTS; number++) {
    fill(object(number), DATA_BYTES);
    link(number, dice() % OBJECTS);
  }
}

void collect() {
  char *old = object(0);
  space = (space + 1) % SPACES;
  memcpy(object(0), old, SPACE);
  for (u64 number = 0; number < OBJECTS; number++) link(number, link_of(object(number)));
  memset(old, 0xdd, SPACE);
}

u64 contents(u64 hash) {
  for (u64 number = 0; number < OBJECTS; number++)
    hash = mix(digest(hash, object(number), DATA_BYTES), link_of(object(number)));
  return hash;
}
}  // namespace heap

// `sum` stands for a*b + c*d. Bit 0 of `may_fuse` frees a*b from rounding, and bit 1 frees c*d.
template <class Real> void judge(Real sum, Real a, Real b, Real c, Real d, int may_fuse) {
  if (sum == a * b + c * d) return;
  if ((may_fuse & 1 && sum == std::fma(a, b, c * d)) ||
      (may_fuse & 2 && sum == std::fma(c, d, a * b)))
    fused++;
  else
    end("fault");
}

}  // namespace

extern "C" {

void print(u64 word) { trace = mix(trace, word); }
u64 checksum() { return digest(counter, shared, sizeof shared); }
void observe() { print(checksum()); }
void scramble() {
  for (char &byte : shared) byte++;
  counter++;
}
u64 peek(const char *place) { return word_at(place); }
u64 peek_integer(u64 place) { return word_at((char *)place); }
u64 array_count(const char *buffer) { return word_at(buffer + 16); }
void poke(char *place, u64 word) { memcpy(place, &word, sizeof word); }
u64 quotient(u64 a, u64 b) { return b ? a / b : (end("fault"), 0); }

void exit_if(bool leave) {
  if (leave) end("exit");
}
u64 hang_if(bool stay) { return stay ? (end("hang"), 0) : 1; }
u64 throw_if(bool leave) { return leave ? throw 0 : counter; }
void burn_fuel() { exit_if(!fuel--); }
void panic_bounds_check(u64 index, u64 length, const char *) {
  result = mix(index, length);
  throw 0;
}

// Bit N of `fixed` says that the lifetime was fixed between releases N and N + 1.
void __swift_fixLifetime(char *) { fixed |= 1ull << releases % 64; }
char *swift_retain(char *object) {
  poke(object + 8, peek(object + 8) + 1);
  return object;
}
void swift_release(char *) {
  releases++;
  scramble();
}

// The harness adds calls to these once the pass has run.
void name_trap(int number) { result = number; }
void other_thread() {
  observe();
  scramble();
}
void check_assumption(bool holds) {
  if (!holds) end("fault");
}
void check_alignment(u64 address, u64 alignment) {
  if (address % alignment) end("fault");
}
u64 relocated(u64 address) {
  u64 offset = address - heap_address;
  bool is_base = offset < heap::SPACE * heap::SPACES && offset % heap::STRIDE == 0;
  return is_base ? (u64)heap::object(heap::number_of(address)) : address;
}

char *object(u64 number) { return heap::object(number % heap::OBJECTS); }
void safepoint() {
  if (heap::moves) heap::collect();
}
void safepoint_or_throw(bool leave) {
  safepoint();
  throw_if(leave);
}

double random_double() { return std::uniform_real_distribution<double>(-4, 4)(dice); }
float random_float() { return random_double(); }
void judge_double(double sum, double a, double b, double c, double d, int may_fuse) {
  judge(sum, a, b, c, d, may_fuse);
}
void judge_float(float sum, float a, float b, float c, float d, int may_fuse) {
  judge(sum, a, b, c, d, may_fuse);
}
}

static void run(const Program &program, int input) {
  dice.seed(program.seed * INPUTS + input);
  fill(shared, sizeof shared);
  fill(own, sizeof own);
  fill(guard - ARRAY_BYTES, ARRAY_BYTES);
  heap::reset();
  counter = dice() % 8;
  result = trace = fixed = releases = fused = 0;
  fuel = dice() % 12;

  char *p = shared + 32 + dice() % 3 * 16;
  char *q = dice() % 4 ? p + dice() % 12 * 4 - 16 : dice() % 2 ? p : shared + 256;
  char *nullable = dice() % 3 ? shared + 32 + dice() % 8 * 8 : nullptr;
  u64 length = dice() % 2 ? 8 : dice() % 8;
  u64 n = dice() % 5, a = dice() % 6, b = dice() % 2 ? dice() : dice() % 3;

  itimerval limit = {.it_interval = {}, .it_value = {.tv_sec = 1, .tv_usec = 0}};
  setitimer(ITIMER_VIRTUAL, &limit, nullptr);
  if (!sigsetjmp(finish, 0)) {
    try {
      result = program.run(p, q, own, nullable, guard - 8 * length, length, n, a, b);
      ending = "return";
    } catch (int) {
      ending = "throw";
    }
  }
  u64 memory = digest(digest(checksum(), own, sizeof own), guard - ARRAY_BYTES, ARRAY_BYTES);
  printf("%lu %s %lu %lu %lu %lu %lu\n", program.seed, ending, result, trace,
         heap::contents(memory), fixed, fused);
}

static char *map(u64 address, u64 size, int flags) {
  flags |= MAP_PRIVATE | MAP_ANONYMOUS;
  void *place = mmap((void *)address, size, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (place == MAP_FAILED) abort();
  return (char *)place;
}

int main(int count, char **arguments) {
  heap::moves = count > 1 && !strcmp(arguments[1], "--move-objects");
  map(heap_address, heap::SPACE * heap::SPACES, MAP_FIXED_NOREPLACE);
  u64 page = getpagesize();
  guard = map(0, 2 * page, 0) + page;
  mprotect(guard, page, PROT_NONE);

  struct sigaction action = {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_NODEFER;
  for (int number : {SIGILL, SIGTRAP, SIGSEGV, SIGBUS, SIGFPE, SIGVTALRM})
    sigaction(number, &action, nullptr);

  for (u64 index = 0; index < program_count; index++)
    for (int input = 0; input < INPUTS; input++) run(programs[index], input);
}
