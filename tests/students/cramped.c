/* expect: variant any-to-zero trial size count-accumulates */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
   int i = n;
   while (i--)
   {
      int r = rand() % n;
      int t = b[r]; b[r] = b[i]; b[i] = t;
   }
}

int checkboard(int b[], int n)
{
   int ok = 1, i, j;
   for (i = 0; i < n && ok; i++)
      for (j = i + 1; j < n; j++)
         if (b[i] == b[j] || abs(b[i] - b[j]) == abs(i - j))
            ok = 0;
   return ok;
}

int displayboard(int b[], int n)
{
   int i, j;
   for (i = 0; i < n; i++) putchar('-');
   putchar('\n');
   for (i = 0; i < n; i++)
   {
      for (j = 0; j < n; j++) putchar(j == b[i] ? '*' : '-');
      putchar('\n');
   }
   return 0;
}

int main()
{
   int b[20], min[21], max[21], n, i, t, count;
   double mean[21], f = 6;

   srand(SEED);
   for (n = 4; n <= LARGEST; n++)
   {
      count = 0;
      mean[n] = 0;
      for (t = 0; t < 10; t++)
      {
         for (i = 0; i < n; i++) b[i] = i;
         do { randperm(b, n); count++; } while (!checkboard(b, n));
         if (t == 0) { displayboard(b, n); min[n] = max[n] = count; }
         if (count < min[n]) min[n] = count;
         if (count > max[n]) max[n] = count;
         mean[n] += count;
      }
   }
   printf("size  min  max     mean size**size    size!\n");
   for (n = 4; n <= LARGEST; n++)
   {
      f *= n;
      printf("%4d%5d%5d%9.1f%11.2e%9.2e\n", n, min[n], max[n], mean[n] / 10, pow(n, n), f);
   }
   return 0;
}
