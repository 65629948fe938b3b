#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int mins[21], maxs[21];
float means[21];

void randperm(int b[], int n)
{
   int i, j, t;
   for (i = 1; i < n; i++)
   {
      j = random() % (i + 1);
      t = b[i];
      b[i] = b[j];
      b[j] = t;
   }
}

int checkboard(int b[], int n)
{
   int i, j;
   for (i = 0; i < n - 1; i++)
   {
      for (j = i + 1; j < n; j++)
      {
         if (b[j] - b[i] == j - i)      /* down diagonal */
            return 0;
         if (b[i] - b[j] == i - j)      /* up diagonal */
            return 0;
      }
   }
   return 1;
}

void displayboard(int b[], int n)
{
   int i, j;
   printf("%d-Queens\n", n);
   for (i = 0; i < n; i++)
   {
      for (j = 0; j < n; j++)
         printf("%c ", (b[i] == j) ? '*' : '-');
      printf("\n");
   }
   printf("\n");
}

int main()
{
   int b[20], n, i, k, count;
   double f = 6;
   srandom(2876);
   for (n = 4; n <= 12; n++)
   {
      for (i = 0; i < n; i++)
         b[i] = i;
      for (k = 0; k < 10; k++)
      {
         count = 0;
         do { randperm(b, n); count++; } while (!checkboard(b, n));
         if (k == 0) { displayboard(b, n); mins[n] = count; }
         if (count < mins[n]) mins[n] = count;
         if (count > maxs[n]) maxs[n] = count;
         means[n] += count;
      }
      means[n] /= 10;
   }
   printf("size\tmin\tmax\tmean\tsize**size\tsize!\n");
   for (n = 4; n <= 12; n++)
   {
      f *= n;
      printf("%d\t%d\t%d\t%.1f\t%e\t%e\n", n, mins[n], maxs[n], means[n], pow(n, n), f);
   }
   return 0;
}
