// Junie Castellan
// G00004690
// Project 1

#include <stdio.h>
#include <stdlib.h>

void trade(int list[], int p, int q)
{
  int keep = list[p];
  list[p] = list[q];
  list[q] = keep;
}

void randperm(int list[], int len)
{
  for (int k = 0; k < len; k++)
    trade(list, k, k + random() % (len - k));
}

int checkboard(int list[], int len)
{
  for (int k = 0; k < len; k++)
    for (int m = k + 1; m < len; m++)
      if (abs(list[k] - list[m]) == m - k)
        return 0;
  return 1;
}

void border(int len)
{
  while (len-- > 0)
    printf("+---");
  printf("+\n");
}

void displayboard(int list[], int len)
{
  int row, cell;

  border(len);
  for (row = 0; row < len; row++)
  {
    for (cell = 0; cell < list[row]; cell++)
      printf("|   ");
    printf("| Q ");
    for (cell++; cell < len; cell++)
      printf("|   ");
    printf("|\n");
    border(len);
  }
}

int main()
{
  int results[11][10] = {{0}}; // [size][trial]
  int list[10];
  int len, trial, k;

  srandom(4690);

  // part 1: collect the data
  for (len = 4; len <= 10; len++)
  {
    for (trial = 0; trial < 10; trial++)
    {
      for (k = 0; k < len; k++)
        list[k] = k;
      while (checkboard(list, len) != 1)
      {
        randperm(list, len);
        results[len][trial]++;
      }
    }
    displayboard(list, len);
    printf("\n");
  }

  // part 2: the table
  printf("size     min     max      mean          n^n       n!\n");
  for (len = 4; len <= 10; len++)
  {
    int *r = results[len];
    int min = r[0], max = r[0];
    float mean = r[0];
    long long nn = len, nf = 1;

    for (trial = 1; trial < 10; trial++)
    {
      min = (r[trial] < min) ? r[trial] : min;
      max = (r[trial] > max) ? r[trial] : max;
      mean += r[trial];
    }
    for (k = 2; k <= len; k++)
    {
      nn *= len;
      nf *= k;
    }
    printf("%4d%8d%8d%10.1f%13lld%9lld\n", len, min, max, mean / 10, nn, nf);
  }
  return 0;
}
