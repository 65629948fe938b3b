#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <math.h>

void randperm(int b[], int n)
{
   int i, j, hold;
   for (i = 0; i < n - 1; i++)
   {
      j = i + random() % (n - i);
      hold = b[i];
      b[i] = b[j];
      b[j] = hold;
   }
}

int checkboard(int b[], int n)
{
   int i, j, ok = 1;
   for (i = 0; i < n && ok; i++)
      for (j = 0; j < n; j++)
         if (i != j && abs(i - j) == abs(b[i] - b[j]))
            ok = 0;
   return ok;
}

int displayboard(int b[], int n)
{
   int i, j;
   printf("[");
   for (i = 0; i < n; i++)
      printf(i ? ", %d" : "%d", b[i]);
   printf("]\n");
   for (i = 0; i < n; i++)
   {
      for (j = 0; j < n; j++)
         printf("%s", b[i] == j ? " * " : " - ");
      printf("\n");
   }
   return 0;
}

int main(void)
{
   int gnum = 6120;
   int b[20], n, i, run, c, small, big;
   double fact = 6, total;

   srandom(time(NULL));
   for (n = 4; n <= 12; n++)
   {
      fact *= n;
      small = -1;
      big = 0;
      total = 0;
      for (i = 0; i < n; i++)
         b[i] = i;
      for (run = 0; run < 10; run++)
      {
         c = 0;
         do { randperm(b, n); c++; } while (checkboard(b, n) != 1);
         if (small == -1)
         {
            displayboard(b, n);
            small = c;
         }
         if (c < small) small = c;
         if (c > big) big = c;
         total += c;
      }
      printf("N = %d | Min: %d | Max: %d | Mean: %g | N^N: %g | N!: %g\n\n",
             n, small, big, total / 10, pow(n, n), fact);
   }
   return 0;
}
