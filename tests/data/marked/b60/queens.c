#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
  for (int hi = n - 1; hi > 0; hi--) {
    int lo = random() % (hi + 1);
    int v = b[lo];
    b[lo] = b[hi];
    b[hi] = v;
  }
}

/* the diagonal a queen is on is row+col one way and row-col the other way */
int checkboard(int b[], int n)
{
  for (int i = 1; i < n; i++)
    for (int j = i + 1; j < n; j++) {
      if (i + b[i] == j + b[j])
        return 0;
      if (i - b[i] == j - b[j])
        return 0;
    }
  return 1;
}

int displayboard(int b[], int n)
{
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++)
      printf("%c ", b[i] == j ? 'Q' : '.');
    printf("\n");
  }
  return 0;
}

int main(void)
{
  int b[20];
  int printed = 0;

  srandom(3027);
  for (int n = 4; n <= 12; n++) {
    int min = 1000000000, max = 0, sum = 0;
    double f = 1;
    printf("Working on size %d\n", n);
    for (int i = 0; i < n; i++) {
      b[i] = i;
      f *= i + 1;
    }
    for (int t = 0; t < 10; t++) {
      int c = 0;
      do {
        randperm(b, n);
        c++;
      } while (!checkboard(b, n));
      if (!printed) {
        displayboard(b, n);
        printed = 1;
      }
      if (c < min) min = c;
      if (c > max) max = c;
      sum += c;
    }
    printf("min %d, max %d, mean %.1f, n^n %g, n! %g\n", min, max, (double)sum / n, pow(n, n), f);
  }
  return 0;
}
