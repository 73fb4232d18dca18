// Needs no headers, and shows most of what clang's driver decides for a target.
int total;
const char *volatile greeting = "hello";
extern int consume(int, float);
extern void release(int *);

__attribute__((constructor)) static void start(void) { total = consume(1, 2); }

float dot(const float *a, const float *b, int n) {
  float sum = 0;
  for (int i = 0; i < n; i++) sum += a[i] * b[i] + 1, total += (int)a[i];
  return sum;
}

double halve(double x, long long by) { return x / 2 + by / 3; }

int choose(int kind, int x) {
  int held __attribute__((cleanup(release))) = x * 7;
  switch (kind) {
  case 0: return consume(held, 1);
  case 1: total++;
  case 2: return consume(x + 3, 2) * x;
  case 3: return held ^ total;
  case 4: total = x;
  case 5: return consume(x, x) + kind;
  }
  return x > 9 ? x * total : kind;
}
