/* Jasmine Okafor G01301876 */
#include <stdio.h>
#include <stdlib.h>
#include <limits.h>

/* rows and columns go from 1 to n like on a real chess board */
void randperm(int b[], int n)
{
   int k, r, save;
   for (k = 1; k <= n; k++) b[k] = k;
   for (k = n; k >= 2; k--) {
      r = 1 + random() % k;
      save = b[r]; b[r] = b[k]; b[k] = save;
   }
}

int checkboard(int b[], int n)
{
   int x, y;
   for (x = 1; x <= n; x++)
      for (y = x + 1; y <= n; y++)
         if (abs(b[x] - b[y]) == y - x) return 0;
   return 1;
}

int displayboard(int b[], int n)
{
   int x, y;
   for (x = 1; x <= n; x++) {
      printf("%2d  ", x);
      for (y = 1; y <= n; y++) printf("%s ", b[x] == y ? "Q" : ".");
      printf("\n");
   }
   return 0;
}

int main(void)
{
   int n, i;
   srandom(1876);
   for (n = 4; n <= 12; n++) {
      int *b = malloc(sizeof(int) * n);
      int least = INT_MAX, most = 0, sum = 0;
      double nn = 1, nf = 1;
      printf("Board size %d\n", n);
      for (i = 1; i <= 10; i++) {
         int c = 0;
         do { c++; randperm(b, n); } while (!checkboard(b, n));
         if (i == 1) displayboard(b, n);
         least = c < least ? c : least;
         most = c > most ? c : most;
         sum += c;
      }
      for (i = 1; i <= n; i++) { nn *= n; nf *= i; }
      printf("min %d  max %d  mean %.1f  n^n %.0f  n! %.0f\n\n", least, most, sum / 10.0, nn, nf);
      free(b);
   }
   return 0;
}
