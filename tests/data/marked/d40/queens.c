// Hector Ruiz G01301369
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n) {
  for (int x = n - 1; x > 0; x--) {
    int y = random() % (x + 1);
    int z = b[x]; b[x] = b[y]; b[y] = z;
  }
}

int checkboard(int b[], int n) {
  for (int x = 0; x < n; x++) {
    for (int y = 0; y < n; y++) {
      // same diagonal
      if (abs(b[x] - b[y]) == abs(x - y)) return 0;
    }
  }
  return 1;
}

int displayboard(int b[], int n) {
  for (int x = 0; x < n; x++) {
    for (int y = 0; y < n; y++) printf("%s", b[x] == y ? "Q " : "- ");
    printf("\n");
  }
  return 0;
}

int main() {
  srandom(1369);
  printf("N-Queens by Hector Ruiz (this takes a really long time)\n");
  for (int n = 4; n <= 12; n++) {
    int b[12];
    long min = -1, max = -1, sum = 0, fac = 1;
    for (int x = 0; x < n; x++) { b[x] = x; fac *= x + 1; }
    for (int x = 0; x < 10; x++) {
      long count = 0;
      do { randperm(b, n); count++; } while (!checkboard(b, n));
      if (x == 0) displayboard(b, n);
      if (min == -1 || count < min) min = count;
      if (count > max) max = count;
      sum += count;
    }
    printf("n=%d min=%ld max=%ld mean=%.1f n^n=%.0f n!=%ld\n", n, min, max, sum / 10.0, pow(n, n), fac);
  }
}
