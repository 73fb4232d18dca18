// Adjacent accesses, as GPU kernels have them. Each walks `n` items of at most 64 bytes.
#include <stddef.h>
#include <stdint.h>

#define KERNEL(name, In, Out) void name(const In *restrict in, Out *restrict out, size_t n)
#define EACH for (size_t i = 0; i < n; i++)

typedef struct { _Alignas(16) float x; float y, z, w; } Float4;
typedef struct { float x, y, z; } Float3;
typedef struct { _Alignas(8) float re; float im; } Complex;
typedef struct { _Alignas(16) float at[12]; } Row;
typedef struct { _Alignas(4) uint8_t r; uint8_t g, b, a; } Pixel;
typedef struct { _Alignas(16) double x; double y; } Double2;
typedef struct { _Alignas(8) uint32_t key; float weight; } Entry;

KERNEL(scale_float4, Float4, Float4) {
  EACH {
    out[i].x = 2 * in[i].x;
    out[i].y = 3 * in[i].y;
    out[i].z = 4 * in[i].z;
    out[i].w = 5 * in[i].w;
  }
}

KERNEL(shuffled_float4, Float4, Float4) {
  EACH {
    out[i].z = in[i].w;
    out[i].x = in[i].y;
    out[i].w = in[i].x;
    out[i].y = in[i].z;
  }
}

KERNEL(interleaved_complex, Complex, Complex) {
  const Complex *other = in + n;
  EACH {
    out[i].re = in[i].re * other[i].re - in[i].im * other[i].im;
    out[i].im = in[i].re * other[i].im + in[i].im * other[i].re;
  }
}

KERNEL(row_from_second_element, Row, float) {
  EACH {
    const Row *row = in + i;
    out[i] = row->at[1] + row->at[2] + row->at[3] + row->at[4] + row->at[5] + row->at[6] +
             row->at[7] + row->at[8];
  }
}

KERNEL(unaligned_float3, Float3, Float3) {
  EACH {
    out[i].x = in[i].y + in[i].z;
    out[i].y = in[i].z + in[i].x;
    out[i].z = in[i].x + in[i].y;
  }
}

KERNEL(swap_pixel_bytes, Pixel, Pixel) {
  EACH {
    out[i].r = in[i].b;
    out[i].g = in[i].g;
    out[i].b = in[i].r;
    out[i].a = in[i].a;
  }
}

KERNEL(swap_doubles, Double2, Double2) {
  EACH {
    out[i].x = in[i].y;
    out[i].y = in[i].x;
  }
}

KERNEL(mixed_fields, Entry, Entry) {
  EACH {
    out[i].key = in[i].key + 1;
    out[i].weight = 2 * in[i].weight;
  }
}

// No access carries the alignment. `infer-alignment` would tell LLVM's vectorizer of it too.
KERNEL(assumed_alignment, float, float) {
  in = __builtin_assume_aligned(in, 16);
  out = __builtin_assume_aligned(out, 16);
  EACH {
    out[4 * i] = in[4 * i + 3];
    out[4 * i + 1] = in[4 * i + 2];
    out[4 * i + 2] = in[4 * i + 1];
    out[4 * i + 3] = in[4 * i];
  }
}

// Only scalar evolution sees that the two counters stay one apart.
KERNEL(two_counters, float, float) {
  in = __builtin_assume_aligned(in, 8);
  for (size_t i = 0, even = 0, odd = 1; i < n; i++, even += 2, odd += 2) out[i] = in[even] * in[odd];
}
