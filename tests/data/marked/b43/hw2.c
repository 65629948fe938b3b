#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
  int i, j, k;
  for (i = 0; i < n; i++) b[i] = i;
  for (i = n - 1; i > 0; i--)
  {
    j = random() % (i + 1);
    k = b[i]; b[i] = b[j]; b[j] = k;
  }
}

int checkboard(int b[], int n)
{
  int i, j;
  for (i = 0; i < n - 1; i++)
    for (j = i + 1; j < n; j++)
      if ((b[i] - b[j]) * (b[i] - b[j]) == (i - j) * (i - j))
        return 0;
  return 1;
}

int displayboard(int b[], int n)
{
  int i, j;
  for (i = 0; i < n; i++)
  {
    for (j = 0; j < n; j++)
      if (b[i] == j) printf(" Q "); else printf(" . ");
    printf("\n");
  }
  return 0;
}

int main()
{
  int b[20], n, i, done, steps, min, max;
  double sum, power, fact = 1;

  srandom(348);
  for (n = 4; n <= 12; n++)
  {
    min = 1 << 28; max = 0; sum = 0; power = 1;
    printf("------ N = %d ------\n", n);
    for (i = 0; i < 10; i++)
    {
      steps = 0;
      done = 0;
      randperm(b, n);
      while (!done)
      {
        done = checkboard(b, n);
        steps++;
        randperm(b, n);
      }
      if (i == 0) displayboard(b, n);
      if (steps < min) min = steps;
      if (steps > max) max = steps;
      sum += steps;
    }
    for (i = 1; i <= n; i++)
    {
      power *= n;
      fact *= i;
    }
    printf("Min  : %d\nMax  : %d\nMean : %.2lf\nN^N  : %le\nN!   : %le\n", min, max, sum / 10, power, fact);
  }
  return 0;
}
