/* Tyrese Galloway
 * G00008015 */
#include <stdio.h>
#include <math.h>
#include <stdlib.h>

int displayboard(int b[], int n) {
  int i, j;
  for (i = 0; i < n; i++) {
    for (j = 0; j < n; j++) {
      if (b[i] != j) {
        printf("_ ");
      } else {
        printf("* ");
      }
    }
    printf("\n");
  }
  return 0;
}

/* no two on a diagonal */
int checkboard(int b[], int n) {
  int p = 0, q, dx, dy;
  while (p < n) {
    q = p + 1;
    while (q < n) {
      dx = abs(b[q] - b[p]);
      dy = q - p;
      if (dx == dy) {
        return 0;
      }
      q++;
    }
    p++;
  }
  return 1;
}

/* shuffle */
void randperm(int b[], int n) {
  int k, hold, p = n - 1;
  while (p >= 0) {
    hold = b[p];
    k = random() % (p + 1);
    b[p] = b[k];
    b[k] = hold;
    p--;
  }
}

int main() {
  double avg, fac;
  int q[20], n = 4, t, k, ctr = 0, lo, hi, sum;

  srandom(8015);
  while (n <= 10) {
    fac = 1;
    for (k = 1; k <= n; k++) {
      fac *= k;
    }
    ctr = 0;
    sum = 0;
    hi = 0;
    lo = 100000000;

    t = 1;
    while (t <= 10) {
      for (k = 0; k < n; k++) {
        q[k] = k;
      }
      for (; checkboard(q, n) != 1; ctr++) {
        randperm(q, n);
      }
      sum += ctr;
      if (hi < ctr) {
        hi = ctr;
      }
      if (lo > ctr) {
        lo = ctr;
      }
      if (t == 1) {
        printf("%dx%d:\n", n, n);
        displayboard(q, n);
      }
      t++;
    }
    avg = sum / 10.0;
    printf("lowest = %d\n", lo);
    printf("highest = %d\n", hi);
    printf("average = %.1f\n", avg);
    printf("%d to the %d is %.0f\n", n, n, pow(n, n));
    printf("%d factorial is %.0f\n", n, fac);
    printf("\n");
    n++;
  }
  return 0;
}
