#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int attempts[10];

void randperm(int b[], int n)
{
  int i;
  for(i = n-1; i > 0; i--)
  {
    int rnd = random() % (i+1);
    int cpy = b[rnd];
    b[rnd] = b[i];
    b[i] = cpy;
  }
}

int checkboard(int b[], int n)
{
  int i, j;
  for(i = 0; i < n; i++)
    for(j = 1; j < n-i; j++)
      if(b[i]+j == b[i+j] || b[i]-j == b[i+j])
        return 0;
  return 1;
}

int displayboard(int b[], int n)
{
  int i, j;
  for(i = 0; i < n; i++)
  {
    for(j = 0; j < n; j++)
      printf("%c\t", b[i] == j ? 'Q' : '-');
    printf("\n");
  }
  return 0;
}

int main()
{
  int b[20], n, i, t;
  srandom(4725);
  for(n = 4; n <= 12; n++)
  {
    int min, max;
    double sum = 0, f = 1;
    printf("n: %d\n", n);
    for(i = 0; i < n; i++)
      b[i] = i;
    for(t = 0; t <= 10; t++)
    {
      int c = 0;
      do
      {
        randperm(b, n);
        c++;
      } while(!checkboard(b, n));
      attempts[t] = c;
      if(t == 0)
        displayboard(b, n);
    }
    min = max = attempts[0];
    for(t = 0; t < 10; t++)
    {
      if(attempts[t] < min) min = attempts[t];
      if(attempts[t] > max) max = attempts[t];
      sum += attempts[t];
    }
    for(i = 1; i <= n; i++)
      f *= i;
    printf("min: %d\nmax: %d\nmean: %g\nn^n: %g\nn!: %g\n", min, max, sum/10, pow(n, n), f);
  }
  return 0;
}
