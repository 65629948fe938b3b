#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
  int k, r, w;
  for (k = 1; k <= n; k++)
    b[k] = k;
  for (k = n; k >= 2; k--)
    {
      r = 1 + random () % k;
      w = b[k];
      b[k] = b[r];
      b[r] = w;
    }
}

int checkboard(int b[], int n)
{
  int p, q;
  for (p = 1; p < n; p++)
    for (q = p + 1; q <= n; q++)
      if (abs (b[p] - b[q]) == q - p)
        return 0;
  return 1;
}

int displayboard(int b[], int n)
{
  int p, q;
  printf ("b = (");
  for (p = 1; p <= n; p++)
    printf (" %d", b[p]);
  printf (" )\n");
  for (p = 1; p <= n; p++)
    {
      for (q = 1; q <= n; q++)
        printf ("%3d", b[p] == q);
      printf ("\n");
    }
  return 0;
}

int main(void)
{
  int b[21], x[11], n, t, imin, imax;
  double s, pw, fa;

  srandom (413);
  for (n = 4; n <= 12; n++)
    {
      printf ("\nn = %d\n", n);
      for (t = 1; t <= 10; t++)
        {
          x[t] = 0;
          do
            {
              randperm (b, n);
              x[t]++;
            }
          while (checkboard (b, n) == 0);
          if (t == 1)
            displayboard (b, n);
        }
      imin = imax = 1;
      s = 0;
      for (t = 1; t <= 10; t++)
        {
          if (x[t] < x[imin]) imin = t;
          if (x[t] > x[imax]) imax = t;
          s += x[t];
        }
      for (pw = fa = 1, t = 1; t <= n; t++)
        pw *= n, fa *= t;
      printf ("min = %d\nmax = %d\nmean = %f\nn^n = %E\nn! = %E\n", x[imin], x[imax], s / 10, pw, fa);
    }
  return 0;
}
