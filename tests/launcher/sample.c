// Needs no header, so that it compiles for any target, and gives each flag something to change.
typedef __SIZE_TYPE__ size_t;
void *memcpy(void *, const void *, size_t);
size_t strlen(const char *);
double sqrt(double);
void consume(void *, long);

int zeroed[64];
int tentative;
static const char *const names[] = {"one", "two", "three"};
_Thread_local int depth;
extern _Thread_local int outside;
extern int elsewhere;

struct pair { double x, y; };

__attribute__((constructor)) static void start(void) { depth = elsewhere + outside; }

static int square(int x) { return x * x; }

int sum_squares(const int *a, int n) {
  int total = 0;
  for (int i = 0; i < n; i++) total += square(a[i]);
  return total;
}

float dot(const float *a, const float *b, int n) {
  float total = 0;
  for (int i = 0; i < n; i++) total += a[i] * b[i];
  return total;
}

void add(struct pair *restrict to, const struct pair *restrict from) {
  to->x += from->x;
  to->y += from->y;
}

double length(struct pair p) { return sqrt(p.x * p.x + p.y * p.y) / 3; }

size_t copy(const char *text, int which) {
  char buffer[9000];
  memcpy(buffer, text, 16);
  consume(buffer, which + 5);
  consume(start, 7);
  return strlen(names[which]) + strlen("four");
}

int choose(int x) {
  switch (x) {
  case 0: return sum_squares(zeroed, 64);
  case 1: return depth++;
  case 2: return tentative;
  case 3: return copy("a", 1);
  case 4: return elsewhere;
  case 5: return square(outside);
  }
  __asm__ volatile("nop");
  return -1;
}

#ifdef __x86_64__
__attribute__((target("avx2"))) void twice(int *a, int n) {
  while (n--) a[n] *= 2;
}
#endif
