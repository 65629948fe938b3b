#include <stdio.h>
#include <stdlib.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

void randperm(int b[], int n) {
  int pool[n];
  for (int i = 0; i < n; i++) pool[i] = i;
  for (int i = 0; i < n; i++) {
    int k = random() % (n - i);
    b[i] = pool[k];
    pool[k] = pool[n - i - 1];
  }
}

int checkboard(int b[], int n) {
  for (int i = 0; i < n; i++)
    for (int j = i + 1; j < n; j++)
      if (MAX(b[i], b[j]) - MIN(b[i], b[j]) == j - i) return 0;
  return 1;
}

int displayboard(int b[], int n) {
  printf("Queens at:");
  for (int i = 0; i < n; i++) printf(" (%d,%d)", i, b[i]);
  printf("\n");
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) printf("%c ", b[i] == j ? 'Q' : '+');
    printf("\n");
  }
  return 0;
}

long search(int b[], int n) {
  long made = 0;
  for (;;) {
    randperm(b, n);
    made++;
    if (checkboard(b, n)) return made;
  }
}

int main(void) {
  int b[20];
  srandom(7302);
  for (int n = 4; n <= 12; n++) {
    long min = 0, max = 0, sum = 0;
    double e = 1, f = 1;
    for (int t = 0; t < 10; t++) {
      long made = search(b, n);
      min = MIN(min, made);
      max = MAX(max, made);
      sum += made;
    }
    printf("Results for a %dx%d board\n", n, n);
    displayboard(b, n);
    for (int i = 1; i <= n; i++) e *= n, f *= i;
    printf("min/max/mean: %ld / %ld / %.1f\n", min, max, sum * 0.1);
    printf("n^n: %e   n!: %e\n\n", e, f);
  }
  return 0;
}
