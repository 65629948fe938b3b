// Farah Ellison, G00001329
#include <stdio.h>
#include <stdlib.h>

#define TOP 12

int displayboard(int q[], int dim) {
  for (int y = 1; y <= dim; y++) {
    int x = 1;
    printf("    ");
    while (x <= dim) {
      printf("%c ", x != q[y] ? '.' : 'K');
      x++;
    }
    printf("\n");
  }
  return 1;
}

// q[0] is free so it holds the value during a swap
void randperm(int q[], int dim) {
  int k = 1;
  int other;
  while (k < dim) {
    q[0] = q[k];
    other = random() % (dim - k + 1) + k;
    q[k] = q[other];
    q[other] = q[0];
    k += 1;
  }
}

int checkboard(int q[], int dim) {
  int a = 1;
  while (a < dim) {
    int z = a + 1;
    while (dim >= z) {
      if (abs(q[z] - q[a]) == z - a) return 0;
      z += 1;
    }
    a += 1;
  }
  return 1;
}

int main(void) {
  int q[TOP + 1];
  srandom(1329);
  for (int dim = 4; dim <= TOP; dim++) {
    long double nfact = 1;
    long double npow = 1;
    long sum = 0, most = 0, least = 0;
    for (int k = 1; k <= dim; k++) {
      nfact = nfact * k;
      npow = npow * dim;
    }
    printf("n = %d\n", dim);
    int run = 1;
    while (run <= 10) {
      long count;
      for (int k = 1; k <= dim; k++) q[k] = k;
      for (count = 0; checkboard(q, dim) == 0; count++) randperm(q, dim);
      sum = sum + count;
      if (most < count || run == 1) most = count;
      if (least > count || run == 1) least = count;
      if (run == 1) displayboard(q, dim);
      printf("Run #%d: %ld\n", run, count);
      run += 1;
    }
    printf("least %ld, most %ld, average %.1f, power %.0Lf, factorial %.0Lf\n\n", least, most, sum / 10.0, npow, nfact);
  }
  return 0;
}
