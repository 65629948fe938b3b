#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n) {
  while (n > 1) {
    int k = random() % n--, kept = b[n];
    b[n] = b[k];
    b[k] = kept;
  }
}

int checkboard(int b[], int n) {
  int up[40] = {0}, down[40] = {0};
  for (int row = 0; row < n; row++)
    if (up[row + b[row]]++ || down[n + row - b[row]]++) return 0;
  return 1;
}

void displayboard(int b[], int n) {
  printf("[ ");
  for (int row = 0; row < n; row++) printf("%d ", b[row]);
  printf("]\n");
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) printf(b[row] == column ? "* " : "- ");
    printf("\n");
  }
}

int main() {
  double factorial = 6;
  srandom(5772);
  for (int n = 4; n <= 16; n++) {
    int b[n];
    double min = INFINITY, max = 0, sum = 0;
    for (int row = 0; row < n; row++) b[row] = row;
    for (int run = 0; run < 10; run++) {
      int count = 0, found = 0;
      while (!found) {
        randperm(b, n);
        count++;
        found = checkboard(b, n);
      }
      if (run == 0) displayboard(b, n);
      min = fmin(min, count), max = fmax(max, count), sum += count;
    }
    printf("Size\t  min\t\tmax\t mean\tsize**size\t size!\n");
    printf("%f  %f  %f  %f  %f  %f  \n", (double)n, min, max, sum / 10, pow(n, n), factorial *= n);
  }
}
