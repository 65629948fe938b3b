/* Mateus Albuquerque
 * G00006902
 * queens.c */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define SWAP(a, b) { int t_ = a; a = b; b = t_; }
#define MIN(x, y) ((x) < (y) ? (x) : (y))
#define MAX(x, y) ((x) > (y) ? (x) : (y))
#define BIGGEST 10
#define NTRIES 10

void randperm(int b[], int n) {
  int i;
  for (i = 0; i < n; i++) b[i] = i + 1;   /* columns are 1..n */
  for (i = 0; i < n; i++) {
    int other = random() % n;
    SWAP(b[i], b[other]);
  }
}

/* count the attacking pairs, a solution has none */
int conflicts(int b[], int n) {
  int i, j, bad = 0;
  for (i = 0; i < n; i++)
    for (j = i + 1; j < n; j++)
      if (abs(b[i] - b[j]) == j - i) bad++;
  return bad;
}

int checkboard(int b[], int n) {
  return conflicts(b, n) == 0;
}

int displayboard(int b[], int n) {
  int r, c;
  for (r = 0; r < n; r++) {
    printf("%2d ", n - r);
    for (c = 1; c <= n; c++) printf("%c ", b[r] == c ? 'Q' : '.');
    printf("\n");
  }
  printf("   ");
  for (c = 0; c < n; c++) printf("%c ", 'a' + c);
  printf("\n");
  return 0;
}

int factorial(int n) {
  int i, f = 1;
  for (i = 2; i < n; i++) f *= i;
  return f;
}

int main() {
  int b[BIGGEST], n, k;
  srandom(6902);
  for (n = 4; n <= BIGGEST; n++) {
    int best = RAND_MAX, worst = 0;
    float total = 0;
    for (k = 0; k < NTRIES; k++) {
      int c = 0;
      do { randperm(b, n); c++; } while (!checkboard(b, n));
      best = MIN(best, c);
      worst = MAX(worst, c);
      total += c;
      if (k == 0) displayboard(b, n);
    }
    printf("n=%d: best %d, worst %d, average %.1f\n", n, best, worst, total / NTRIES);
    printf("n^n=%.0f n!=%d\n\n", pow(n, n), factorial(n));
  }
  return 0;
}
