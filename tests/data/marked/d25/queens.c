// Noah Fischer G01302614
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n) {
  for (int i = 0; i < n; i++) b[i] = i;
  for (int i = 0; i + 1 < n; i++) {
    int j = i + (int)(random() % (long)(n - i));
    if (j == i) continue;
    b[i] += b[j];
    b[j] = b[i] - b[j];
    b[i] -= b[j];
  }
}

int checkboard(int b[], int n) {
  for (int i = 0; i < n; i++)
    for (int j = i + 1; j < n; j++)
      if (fabs((double)(b[j] - b[i]) / (j - i)) == 1.0) return 0;
  return 1;
}

int displayboard(int b[], int n) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) printf("%s ", b[i] == j ? "♛" : "·");
    printf("\n");
  }
  return 0;
}

int main(void) {
  const unsigned int lastFour = 2614;
  srandom(lastFour);
  for (int n = 4; n <= 12; n++) {
    int b[n];
    int min = 0, max = 0;
    double mean = 0, fact = 1;
    printf("n = %d\n", n);
    for (int k = 1; k <= 10; k++) {
      int used = 0;
      do { randperm(b, n); } while (++used, !checkboard(b, n));
      if (k == 1) { displayboard(b, n); min = used; }
      if (used < min) min = used;
      if (used > max) max = used;
      mean += (used - mean) / k;  // running average
    }
    for (int k = 2; k <= n; k++) fact *= k;
    printf("boards tried (min / max / mean): %d / %d / %.1f\n", min, max, mean);
    printf("n^n = %.0f, n! = %.0f\n\n", pow(n, n), fact);
  }
  return 0;
}
