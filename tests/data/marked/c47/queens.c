#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define FOR(v, a, z) for (int v = (a); v < (z); ++v)

void randperm(int b[], int n) {
  FOR(i, 1, n) { int j = random() % (i + 1), t = b[i]; b[i] = b[j]; b[j] = t; }
}

int checkboard(int b[], int n) {
  FOR(i, 0, n) FOR(j, 0, i)
    if (b[i] == b[j] || abs(b[i] - b[j]) == i - j) return 0;
  return 1;
}

int displayboard(int b[], int n) {
  FOR(i, 0, n) {
    printf("%2d |", i);
    FOR(j, 0, n) printf("  %c", b[i] == j ? 'Q' : '.');
    puts("");
  }
  printf("   +");
  FOR(j, 0, n) printf("---");
  printf("\n    ");
  FOR(j, 0, n) printf("%3d", j);
  puts("");
  return 0;
}

/* make sure the checker works before trusting it */
static int selftest(void) {
  int yes[] = {1, 3, 0, 2}, no[] = {0, 1, 2, 3};
  return checkboard(yes, 4) && !checkboard(no, 4);
}

int main(void) {
  long grand = 0;
  if (!selftest()) { fputs("checkboard is broken\n", stderr); return 1; }
  srandom(8762);
  FOR(n, 4, 13) {
    int b[20];
    long lo = 0, hi = 0, sum = 0;
    double f = 1;
    FOR(i, 0, n) { b[i] = i; f *= i + 1; }
    FOR(t, 0, 10) {
      long c = 0;
      do randperm(b, n); while (++c, !checkboard(b, n));
      if (!t) {
        printf("n = %d: first solution took %ld boards\n", n, c);
        displayboard(b, n);
        lo = c;
      }
      if (c < lo) lo = c;
      if (c > hi) hi = c;
      sum += c;
    }
    grand += sum;
    printf("over 10 runs: min %ld, max %ld, mean %.1f; n^n = %.0f, n! = %.0f\n\n", lo, hi, sum / 10.0, pow(n, n), f);
  }
  printf("Done. %ld boards generated altogether.\n", grand);
  return 0;
}
