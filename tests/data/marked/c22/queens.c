#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
  // put each queen in a random column
  for (int i = 0; i < n; i++)
  {
    b[i] = random() % n;
  }
}

int checkboard(int b[], int n)
{
  for (int i = 0; i < n; i++)
  {
    for (int j = i + 1; j < n; j++)
    {
      if (b[i] == b[j] || abs(b[i] - b[j]) == j - i)
        return 0;
    }
  }
  return 1;
}

int displayboard(int b[], int n)
{
  for (int i = 0; i < n; i++)
  {
    for (int j = 0; j < n; j++)
      printf(j == b[i] ? "Q " : "x ");
    printf("\n");
  }
  return 0;
}

int main()
{
  int queens[20];
  double fact = 6;
  srandom(9017);
  for (int size = 4; size <= 12; size++)
  {
    long long min = -1, max = -1, sum = 0, count = 0;
    int wins = 0;
    printf("SIZE %d\n", size);
    while (wins != 10)
    {
      randperm(queens, size);
      count++;
      if (checkboard(queens, size))
      {
        if (++wins == 1)
          displayboard(queens, size);
        if (min < 0 || count < min) min = count;
        if (count > max) max = count;
        sum += count;
        count = 0;
      }
    }
    fact = fact * size;
    printf("min=%lld max=%lld mean=%.1f pow=%.0f fact=%.0f\n", min, max, sum / 10.0, pow(size, size), fact);
  }
  return 0;
}
