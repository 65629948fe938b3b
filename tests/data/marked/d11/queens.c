// Nguyen Van Khoa  G01305539
#include <stdio.h>
#include <stdlib.h>

#define GNUM 1305539

void randperm(int *b, int n) {
  for (int *p = b + n - 1; p > b; p--) {
    int *q = b + random() % (p - b + 1);
    int v = *p; *p = *q; *q = v;
  }
}

int checkboard(int *b, int n) {
  unsigned d1 = 0, d2 = 0;
  for (int i = 0; i < n; i++) {
    unsigned m1 = 1u << (i + b[i]), m2 = 1u << (n + i - b[i]);
    if ((d1 & m1) || (d2 & m2)) return 0;
    d1 |= m1; d2 |= m2;
  }
  return 1;
}

int displayboard(int *b, int n) {
  for (int k = 0; k < n * n; k++)
    printf("%c%c", b[k / n] == k % n ? 'Q' : '.', k % n == n - 1 ? '\n' : ' ');
  return 0;
}

int main(void) {
  srandom(GNUM % 10000);
  for (int n = 4; n <= 12; n++) {
    int *b = calloc(n, sizeof *b);
    if (b == NULL) return 1;
    unsigned long mn = -1, mx = 0, s = 0, pw = 1, fc = 1;
    for (int i = 0; i < n; i++) { b[i] = i; pw *= n; fc *= i + 1; }
    for (int t = 10; t > 0; t--) {
      unsigned long c = 1;
      for (randperm(b, n); !checkboard(b, n); randperm(b, n)) c++;
      if (t == 10) displayboard(b, n);
      if (c < mn) mn = c;
      if (c > mx) mx = c;
      s += c;
    }
    printf("n=%d: min=%lu max=%lu mean=%.1f n^n=%lu n!=%lu\n\n", n, mn, mx, s / 10.0, pw, fc);
    free(b);
  }
  return 0;
}
