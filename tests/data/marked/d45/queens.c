/* Mina Park G01309254 */
#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
  int front;
  for (front = 0; front < n - 1; front++)
    {
      int offset = random () % (n - front);
      int moved = b[front + offset];
      while (offset > 0)
        {
          b[front + offset] = b[front + offset - 1];
          offset--;
        }
      b[front] = moved;
    }
}

int checkboard(int b[], int n)
{
  int p, q;
  for (p = 0; p < n; p++)
    for (q = p + 1; q < n; q++)
      if (p + b[p] == q + b[q] || p + b[q] == q + b[p])
        return 0;
  return 1;
}

int displayboard(int b[], int n)
{
  int p, q;
  for (p = 0; p < n; p++)
    {
      for (q = 0; q < n; q++)
        printf ("%s", q == b[p] ? " Q" : " _");
      printf ("\n");
    }
  return 0;
}

static const long FACT[] = { 24, 120, 720, 5040, 40320, 362880, 3628800, 39916800, 479001600 };

int main(void)
{
  int b[12], n, p;
  srandom (9254);
  for (n = 4; n <= 12; n++)
    {
      int running = 0, before, min = 0, max = 0, t;
      long long pw = 1;
      for (p = 0; p < n; p++)
        {
          b[p] = p;
          pw *= n;
        }
      printf ("%d Queens\n", n);
      for (t = 0; t < 10; t++)
        {
          before = running;
          do
            {
              randperm (b, n);
              running++;
            }
          while (!checkboard (b, n));
          if (t == 0)
            displayboard (b, n);
          if (t == 0 || running - before < min)
            min = running - before;
          if (running - before > max)
            max = running - before;
        }
      printf ("Min....%d\nMax....%d\nMean...%.1f\nn^n....%lld\nn!.....%ld\n\n", min, max, running / 10.0, pw, FACT[n - 4]);
    }
  return 0;
}
