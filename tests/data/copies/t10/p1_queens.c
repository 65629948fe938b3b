/* Project 1
 * Lucia Ferrandino (G00001429)
 *
 * The boards are printed first and the table of statistics at the end.
 */
#include <stdio.h>
#include <stdlib.h>

#define FIRST 4
#define LAST 10
#define TIMES 10

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
void initboard(int b[], int n);
double topower(int n);
double fact(int n);

int main(void)
{
   int b[LAST];
   int mins[LAST + 1], maxs[LAST + 1];
   double means[LAST + 1];
   int n, k, boards;

   srandom(1429);

   for (n = FIRST; n <= LAST; n++) {
      mins[n] = 2147483647;
      maxs[n] = 0;
      means[n] = 0.0;
      for (k = 0; k < TIMES; k++) {
         initboard(b, n);
         for (boards = 0; !checkboard(b, n); boards++)
            randperm(b, n);
         if (k == 0)
            displayboard(b, n);
         if (boards < mins[n])
            mins[n] = boards;
         if (boards > maxs[n])
            maxs[n] = boards;
         means[n] += boards;
      }
      means[n] /= TIMES;
   }

   printf("%4s %10s %10s %12s %12s %12s\n", "size", "min", "max", "mean", "size**size", "size!");
   for (n = FIRST; n <= LAST; n++)
      printf("%4d %10d %10d %12.1f %12.2e %12.2e\n", n, mins[n], maxs[n], means[n], topower(n), fact(n));
   return 0;
}

/* queens start on the main diagonal */
void initboard(int b[], int n)
{
   int i;
   for (i = 0; i < n; i++)
      b[i] = i;
}

void randperm(int b[], int n)
{
   int i, pos, save;
   for (i = 0; i < n; i++) {
      pos = random() % (n - i) + i;
      save = b[pos];
      b[pos] = b[i];
      b[i] = save;
   }
}

/* d is the distance between the two rows */
int checkboard(int b[], int n)
{
   int i, d;
   for (i = 0; i < n; i++)
      for (d = 1; i + d < n; d++)
         if (b[i + d] == b[i] + d || b[i + d] == b[i] - d)
            return 0;
   return 1;
}

int displayboard(int b[], int n)
{
   int i, j;
   printf("%d queens: [", n);
   for (i = 0; i < n; i++)
      printf(" %d", b[i]);
   printf(" ]\n");
   for (i = 0; i < n; i++) {
      for (j = 0; j < n; j++)
         printf("%2c", b[i] == j ? 'Q' : '-');
      printf("\n");
   }
   printf("\n");
   return 0;
}

double topower(int n)
{
   double p = 1;
   int i;
   for (i = 1; i <= n; i++)
      p *= n;
   return p;
}

double fact(int n)
{
   double p = 1;
   int i;
   for (i = 1; i <= n; i++)
      p *= i;
   return p;
}
