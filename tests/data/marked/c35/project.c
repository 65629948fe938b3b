#include <stdio.h>
#include <stdlib.h>
#include <limits.h>
#include <math.h>

void fill(int b[], int n) {
  while (n-- > 0)
    b[n] = n;
}

void randperm(int b[], int n) {
  for (int i = 0; i + 1 < n; i++) {
    int j = n - 1 - random() % (n - i);
    int t = b[i];
    b[i] = b[j];
    b[j] = t;
  }
}

int checkboard(int b[], int n) {
  for (int i = 0; i < n; i++)
    for (int j = i + 1; j < n; j++) {
      int d = b[i] - b[j];
      if (d < 0) d = -d;
      if (d == j - i) return 0;
    }
  return 1;
}

int displayboard(int b[], int n) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++)
      putchar(b[i] == j ? '@' : '.');
    putchar('\n');
  }
  return 0;
}

int main(void) {
  int b[20];
  srandom(9266);
  for (int n = 4; n <= 12; n++) {
    int min = INT_MAX, max = 0;
    long sum = 0;
    printf("> n = %d\n", n);
    for (int t = 0; t < 10; t++) {
      int count = 0;
      fill(b, n);
      for (; !checkboard(b, n); count++)
        randperm(b, n);
      if (t == 0)
        displayboard(b, n);
      if (count > max)
        max = count;
      else if (count < min)
        min = count;
      sum += count;
    }
    double f = 1;
    for (int i = n; i > 1; i--) f *= i;
    printf("> min %d\n> max %d\n> mean %.1f\n> n^n %g\n> n! %g\n\n", min, max, sum / 10.0, pow(n, n), f);
  }
  return 0;
}
