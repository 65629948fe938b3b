/* Oksana Hrytsenko
   G00005924 */
#include <stdio.h>
#include <stdlib.h>

int displayboard(int b[], int n)
{
  int r, c;

  printf("  ");
  for (c = 0; c < n; c++)
    printf(" %d", c % 10);
  printf("\n");
  for (r = 0; r < n; r++) {
    printf("%d:", r % 10);
    for (c = 0; c < n; c++)
      if (c == b[r])
        printf(" Q");
      else
        printf(" .");
    printf("\n");
  }
  return 0;
}

void randperm(int b[], int n)
{
  int k, r, t;

  for (k = 1; k < n; k++) {
    r = random() % (k + 1);
    t = b[k];
    b[k] = b[r];
    b[r] = t;
  }
}

int checkboard(int b[], int n)
{
  int r, s;

  for (r = n - 1; r > 0; r--)
    for (s = r - 1; s >= 0; s--)
      if (r - s == b[r] - b[s] || r - s == b[s] - b[r])
        return 0;
  return 1;
}

/* one solve, prints the board if show is set */
long trial(int n, int show)
{
  int b[20], k;
  long boards = 0;

  for (k = 0; k < n; k++)
    b[k] = k;
  for (;;) {
    randperm(b, n);
    boards++;
    if (checkboard(b, n))
      break;
  }
  if (show)
    displayboard(b, n);
  return boards;
}

int main(void)
{
  int n, k;
  long x, lo, hi, sum;
  double nn, nf;

  srandom(5924);
  for (n = 4; n <= 10; n++) {
    lo = hi = sum = 0;
    for (k = 0; k <= 10; k++) {
      x = trial(n, k == 0);
      if (lo == 0 || x < lo)
        lo = x;
      if (x > hi)
        hi = x;
      sum += x;
    }
    nn = nf = 1;
    for (k = 1; k <= n; k++) {
      nf *= k;
      nn *= n;
    }
    printf("min %ld, max %ld, mean %.1f\n", lo, hi, sum / 10.0);
    printf("%d^%d = %.0f, %d! = %.0f\n\n", n, n, nn, n, nf);
  }
  return 0;
}
