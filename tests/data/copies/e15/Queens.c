/* Name: Theo Wexley
   ID:   G00006912 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

/* Random permutation of the array */
void randperm(int arr[], int size)
{
  for (int k = 0; k < size; k++)
  {
    int index = random() % (size - k) + k;
    int tmp = arr[k];
    arr[k] = arr[index];
    arr[index] = tmp;
  }
}

/* Is this a solution? */
int checkboard(int arr[], int size)
{
  for (int q1 = 0; q1 < size; q1++)
  {
    for (int q2 = q1 + 1; q2 < size; q2++)
    {
      if (arr[q1] == arr[q2])
        return 0;
      if (arr[q1] + (q2 - q1) == arr[q2])
        return 0;
      if (arr[q1] - (q2 - q1) == arr[q2])
        return 0;
    }
  }
  return 1;
}

/* Print it out */
int displayboard(int arr[], int size)
{
  for (int y = 0; y < size; y++)
  {
    for (int x = 0; x < size - 1; x++)
    {
      if (arr[y] == x)
        printf("Q ");
      else
        printf(". ");
    }
    printf(".\n");
  }
  return 0;
}

int main()
{
  int arr[20];
  srandom(6912);

  for (int size = 4; size <= 12; size++)
  {
    int counts[10];
    printf("Here is a solution for size %d:\n", size);
    for (int k = 0; k < size; k++)
      arr[k] = k;

    for (int k = 0; k < 10; k++)
    {
      int attempts = 1;
      randperm(arr, size);
      while (checkboard(arr, size) == 0)
      {
        randperm(arr, size);
        attempts++;
      }
      counts[k] = attempts;
      if (k == 0)
        displayboard(arr, size);
    }

    /* statistics */
    int low = counts[0], high = counts[0], total = counts[0];
    for (int k = 1; k < 10; k++)
    {
      if (counts[k] < low)
        low = counts[k];
      if (counts[k] > low)
        high = counts[k];
      total += counts[k];
    }
    long product = 1;
    for (int k = 1; k <= size; k++)
      product *= k;

    printf("The minimum number of boards was %d.\n", low);
    printf("The maximum number of boards was %d.\n", high);
    printf("The mean number of boards was %.1f.\n", (float)total / 10);
    printf("%d to the power %d is %.0f.\n", size, size, pow(size, size));
    printf("%d factorial is %ld.\n\n", size, product);
  }
  return 0;
}
