// For the jobs of the check. It needs no C library, and is never run.
typedef struct { float x, y, z, w; } Vector;

static int rank(const char *text) {
  switch (*text) {
    case 'a': return 3;
    case 'b': return 1 + rank(text + 1);
    case 'e': case 'f': return 8;
    default: return 0;
  }
}

void scale(Vector *out, const Vector *in, const char *names, int count, int limit) {
  for (int i = 0; i < count; i++) {
    if (limit < 0) __builtin_trap();
    float by = rank(names + i) / (float)limit;
    out[i] = (Vector){in[i].x * by, in[i].y * by, in[i].z * by, in[i].w * by};
  }
}

long dot(const short *a, const short *b, unsigned count) {
  long sum = 0;
  while (count--) sum += a[count] * b[count];
  return sum;
}
