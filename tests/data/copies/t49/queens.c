/* queens.c -- Ruairi Castellanos -- G00009753 */
#include <stdio.h>
#include <stdlib.h>

void
randperm (int b[], int n)
{
  int i;

  for (i = 0; i < n - 1; i++)
    {
      int j = i + random () % (n - i);
      int t = b[j];

      b[j] = b[i];
      b[i] = t;
    }
}

int
checkboard (int b[], int n)
{
  int i, j;

  for (i = 0; i < n; i++)
    for (j = i + 1; j < n; j++)
      if (abs (b[j] - b[i]) == j - i)
        return 0;
  return 1;
}

int
displayboard (int b[], int n)
{
  int i, j;

  for (i = 0; i < n; i++)
    {
      for (j = 0; j < n; j++)
        putchar (j == b[i] ? '*' : '.');
      putchar ('\n');
    }
  return ferror (stdout);
}

static void
bounds (int n, double *pw, double *fac)
{
  int i;

  *pw = *fac = 1.0;
  for (i = 1; i <= n; i++)
    {
      *pw *= n;
      *fac *= i;
    }
}

int
main (void)
{
  int b[20], n, i;

  srandom (9753);
  for (n = 4; n <= 10; n++)
    {
      unsigned min = -1, max = 0, sum = 0;
      double pw, fac;

      for (i = 0; i < n; i++)
        b[i] = i;
      for (i = 0; i < 10; i++)
        {
          unsigned k = 1;

          while (randperm (b, n), !checkboard (b, n))
            k++;
          if (i == 0)
            displayboard (b, n);
          if (k < min)
            min = k;
          if (k > max)
            max = k;
          sum += k;
        }
      bounds (n, &pw, &fac);
      printf ("%d queens: min %u, max %u, mean %g, n^n %g, n! %g\n\n",
              n, min, max, sum / 10.0, pw, fac);
    }
  exit (0);
}
