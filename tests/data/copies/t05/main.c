//Kaylee Brandvold
//G00009142
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
  int i;
  for(i = 0; i < n; i++)
  {
    b[i] = i;
  }
  for(i = n-1; i >= 1; i--)
  {
    int j = random() % (i+1);
    int temp = b[j];
    b[j] = b[i];
    b[i] = temp;
  }
}

int checkboard(int b[], int n)
{
  int i, j;
  for(i = 0; i < n; i++)
  {
    for(j = 0; j < n; j++)
    {
      if(i != j && abs(i-j) == abs(b[i]-b[j]))
      {
        return 0;
      }
    }
  }
  return 1;
}

int displayboard(int b[], int n)
{
  int i, j;
  printf("\n%d-Queens\n", n);
  for(i = 0; i < n; i++)
  {
    for(j = 0; j < n; j++)
    {
      if(b[j] == i)
        printf(" Q");
      else
        printf(" *");
    }
    printf("\n");
  }
  return 0;
}

int main()
{
  int n, i;
  int min = 1000000;
  int max = 0;
  srandom(9142);
  for(n = 4; n <= 10; n++)
  {
    int b[n];
    int found = 0;
    int counter = 0;
    float mean = 0;
    while(found < 10)
    {
      randperm(b, n);
      counter++;
      if(checkboard(b, n) == 1)
      {
        found++;
        if(found == 1)
          displayboard(b, n);
        if(counter > max)
          max = counter;
        if(counter < min)
          min = counter;
        mean += counter;
        counter = 0;
      }
    }
    mean = mean / 10;
    long factorial = 1;
    for(i = 1; i <= n; i++)
      factorial = factorial * i;
    printf("The minimum is %d\nThe maximum is %d\nThe mean is %f\n", min, max, mean);
    printf("n^n is %.0lf\nn! is %ld\n", pow(n, n), factorial);
  }
  return 0;
}
