/* expect: variant pair-swaps-twice size size */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

/* mix the board up by swapping two random spots, 2n times */
void randperm(int b[], int n)
{
  int times, p, q, keep;
  for (times = 0; times < 2 * n; times++)
    {
      p = random () % n;
      q = random () % n;
      keep = b[p];
      b[p] = b[q];
      b[q] = keep;
    }
}

int checkboard(int b[], int n)
{
  int p, q;
  for (p = 0; p < n; p++)
    for (q = p + 1; q < n; q++)
      if (q - p == abs (b[q] - b[p]))
        return 0;
  return 1;
}

int displayboard(int b[], int n)
{
  int p, q;
  printf ("\n   ");
  for (q = 0; q < n; q++)
    printf ("%2d", q);
  printf ("\n");
  for (p = 0; p < n; p++)
    {
      printf ("%2d:", p);
      for (q = 0; q < n; q++)
        printf (" %c", b[p] == q ? '@' : '.');
      printf ("   <- column %d\n", b[p]);
    }
  return 0;
}

int main(void)
{
  int b[20], n, t, i;
  double low[21], high[21], all[21], c, f = 6;

  srandom (SEED);
  for (n = 4; n <= LARGEST; n++)
    {
      for (i = 0; i < n; i++)
        b[i] = i;
      low[n] = 1e18, high[n] = all[n] = 0;
      for (t = 1; t <= 10; t++)
        {
          c = 0;
          do
            randperm (b, n), c++;
          while (!checkboard (b, n));
          if (t == 1)
            displayboard (b, n);
          low[n] = fmin (low[n], c);
          high[n] = fmax (high[n], c);
          all[n] += c;
        }
    }
  printf ("\n\t  Number of boards generated\n");
  printf ("Queens\tLowest\tHighest\tAverage\tsize^size\tsize factorial\n");
  printf ("======\t======\t=======\t=======\t=========\t==============\n");
  for (n = 4; n <= LARGEST; n++)
    printf ("%d.\t%.0f\t%.0f\t%.2f\t%e\t%e\n", n, low[n], high[n], all[n] / 10, pow (n, n), f *= n);
  return 0;
}
