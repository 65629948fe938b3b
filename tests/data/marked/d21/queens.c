/* Jamal Whitaker G01300642 */
#include <stdio.h>
#include <stdlib.h>
#define SEED 0642
#define SWAP(a, b) { int t_ = a; a = b; b = t_; }

void randperm(int b[], int n)
{
  int i, j;
  for (i = 0; i < n; ++i) {
    j = random() % (n - i) + i;
    SWAP(b[i], b[j]);
  }
}

int checkboard(int b[], int n)
{
  int i, j;
  for (i = n - 1; i > 0; --i)
    for (j = i - 1; j >= 0; --j)
      if (b[i] - b[j] == i - j || b[j] - b[i] == i - j)
        return 0;
  return 1;
}

int displayboard(int b[], int n)
{
  int i, j;
  for (i = 0; i < n; ++i) {
    for (j = 0; j < n; ++j)
      printf("%c ", (j == b[i]) ? 'X' : 'O');
    printf("\n");
  }
  return 0;
}

int main(int argc, char *argv[])
{
  int b[12], n, i, t, c, min, max, tot;
  double p, f;
  srandom(SEED);
  for (n = 4; n <= 12; ++n) {
    min = 1000000000; max = tot = 0; p = f = 1.0;
    for (i = 0; i < n; ++i) { b[i] = i; p *= n; f *= i + 1; }
    printf("\nsize %d\n", n);
    for (t = 0; t < 10; ++t) {
      c = 0;
      do { randperm(b, n); ++c; } while (!checkboard(b, n));
      if (t < 1) displayboard(b, n);
      if (min > c) min = c;
      if (max < c) max = c;
      tot += c;
    }
    printf("min\tmax\tmean\tn^n\tn!\n%d\t%d\t%.1f\t%.0f\t%.0f\n", min, max, tot / 10., p, f);
  }
  return 0;
}
