// Ilya Voskresensky, G00003853
// diagonals kept as bit sets
#include <inttypes.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static const int kLimit = 10;

// no modulo bias
static long below(long bound) {
  const long cut = (1L << 31) - (1L << 31) % bound;
  long x;
  while ((x = random()) >= cut) {}
  return x % bound;
}

void randperm(int b[], int n) {
  for (int i = 0; i < n; ++i) {  // inside-out shuffle
    const long j = below(i + 1);
    if (j < i) b[i] = b[j];
    b[j] = i;
  }
}

int checkboard(int b[], int n) {
  uint64_t l = 0, r = 0;
  for (const int *p = b; p != b + n; ++p) {
    const uint64_t q = UINT64_C(1) << *p;
    if ((l | r) & q) return 0;
    l = (l | q) << 1;
    r = (r | q) >> 1;
  }
  return 1;
}

int displayboard(int b[], int n) {
  static const char dots[] = ". . . . . . . . . . . . . . . . . . . . ";
  int written = 0;
  for (int i = 0; i < n; ++i)
    written += printf("%.*sQ %.*s\n", 2 * b[i], dots, 2 * (n - 1 - b[i]), dots);
  return written;
}

int main(void) {
  srandom(3853);
  for (int n = 4; n <= kLimit; ++n) {
    int b[n];
    uint64_t lo = UINT64_MAX, hi = 0, acc = 0, fac = 1;
    long double pw = 1;
    for (int left = 10; left--;) {
      uint64_t k = 0;
      do randperm(b, n); while (++k, !checkboard(b, n));
      if (!acc) displayboard(b, n);
      acc += k;
      if (k < lo) lo = k;
      if (k > hi) hi = k;
    }
    for (int i = n; i; --i) fac *= i, pw *= n;
    printf("n %d min %" PRIu64 " max %" PRIu64 " mean %.1f n^n %Lg n! %" PRIu64 "\n\n",
           n, lo, hi, acc / 10., pw, fac);
  }
}
