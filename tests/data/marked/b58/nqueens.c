#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n) {
   int i, r, t;
   for (i = 0; i <= n - 2; i++) {
      r = random() % (n - i);
      t = b[n - 1 - i];
      b[n - 1 - i] = b[r];
      b[r] = t;
   }
}

int checkboard(int b[], int n) {
   int i, j;
   for (i = 0; i <= n - 2; i++)
      for (j = i + 1; j <= n - 1; j++)
         if (abs(b[i] - b[j]) == j - i) return 0;
   return 1;
}

int displayboard(int b[], int n) {
   int r, c;
   for (r = 1; r <= n; r++) {
      for (c = 1; c <= n; c++)
         printf("%c ", b[r - 1] == c ? 'Q' : '.');
      printf("\n");
   }
   return 0;
}

void sort(long a[], int len) {
   int pass, i;
   for (pass = 0; pass < len; pass++)
      for (i = 0; i < len - 2; i++)
         if (a[i] > a[i + 1]) {
            long t = a[i];
            a[i] = a[i + 1];
            a[i + 1] = t;
         }
}

void doSize(int n) {
   int b[20], i;
   long runs[10], sum = 0;
   double p = 1, f = 1;

   srandom(6471);
   for (i = 0; i < n; i++) { b[i] = i; p *= n; f *= i + 1; }
   printf("%d-queens\n", n);
   for (i = 0; i < 10; i++) {
      runs[i] = 0;
      do { randperm(b, n); runs[i]++; } while (!checkboard(b, n));
      if (i == 0) displayboard(b, n);
      sum += runs[i];
   }
   sort(runs, 10);
   printf("min=%ld, max=%ld, mean=%.1f, n^n=%.3e, n!=%.3e\n\n", runs[0], runs[9], sum / 10.0, p, f);
}

int main(void) {
   int n;
   for (n = 4; n <= 12; n++)
      doSize(n);
   return 0;
}
