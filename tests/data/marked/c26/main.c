#include "queens.h"

int main(void) {
  srandom(8204);
  for (int n = 4; n <= 12; n++) {
    int b[20];
    int min = 0, max = 0, sum = 0;
    for (int i = 0; i < n; i++) b[i] = i;
    for (int t = 0; t < 10; t++) {
      int c = 0;
      do {
        randperm(b, n);
        c++;
      } while (!checkboard(b, n));
      if (!min || c < min) min = c;
      if (c > max) max = c;
      sum += c;
    }
    printf("First solution for n=%d\n", n);
    displayboard(b, n);
    printf("%8s%8s%12s%14s%14s\n", "min", "max", "mean", "n^n", "n!");
    printf("%8d%8d%12.2f%14.4E%14.4E\n\n", min, max, sum / 10., ipow(n, n), ifact(n));
  }
  return 0;
}
