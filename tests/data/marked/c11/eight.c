#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
  int i, k, w;
  for (i = n; i >= 2; i--)
    {
      k = 1 + random() % i;
      w = b[i]; b[i] = b[k]; b[k] = w;
    }
}

int checkboard(int b[], int n)
{
  int i, k;
  for (i = 1; i < n; i++)
    for (k = i + 1; k <= n; k++)
      if (abs(b[k] - b[i]) == k - i)
        return 0;
  return 1;
}

int displayboard(int b[], int n)
{
  int i, k;
  printf("   ");
  for (k = 1; k <= n; k++)
    printf("%3d", k);
  printf("\n");
  for (i = 1; i <= n; i++)
    {
      printf("%3d", i);
      for (k = 1; k <= n; k++)
        printf("%3s", b[i] == k ? "Q" : ".");
      printf("\n");
    }
  return 1;
}

int main(void)
{
  int b[21] = {0}, n, i, t;
  long c[11], least, greatest, s;
  double nn, nf;

  srandom(1297);
  for (n = 4; n <= 12; n++)
    {
      printf("Order %d\n", n);
      nn = nf = 1.0;
      for (i = 1; i <= n; i++)
        {
          b[i] = i;
          nn *= n;
          nf *= i;
        }
      for (t = 1; t <= 10; t++)
        {
          c[t] = 0;
          do { randperm(b, n); c[t]++; } while (!checkboard(b, n));
          if (t == 1)
            displayboard(b, n);
        }
      least = greatest = s = c[1];
      for (t = 2; t <= 10; t++)
        {
          s += c[t];
          if (c[t] < least) least = c[t];
          if (c[t] > greatest) greatest = c[t];
        }
      printf("least = %ld\ngreatest = %ld\naverage = %g\nn**n = %g\nn! = %g\n\n", least, greatest, s / 10.0, nn, nf);
    }
  return 0;
}
