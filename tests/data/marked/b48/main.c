#include <stdio.h>
#include <stdlib.h>
#include <math.h>

long total = 0;
long minimum;
long maximum;

void record(long tries) {
  total += tries;
  if (tries < minimum) { minimum = tries; }
  if (tries > maximum) { maximum = tries; }
}

void reset() {
  minimum = 9999999999;
  maximum = 0;
}

void randperm(int b[], int n) {
  for (int x = n - 1; x > 0; x--) {
    int y = random() % (x + 1);
    int z = b[y];
    b[y] = b[x];
    b[x] = z;
  }
}

int checkboard(int b[], int n) {
  for (int x = 0; x < n; x++) {
    for (int y = x + 1; y < n; y++) {
      if (abs(b[x] - b[y]) == y - x) { return 0; }
    }
  }
  return 1;
}

int displayboard(int b[], int n) {
  static char picture[20][20];
  for (int x = 0; x < n; x++) {
    picture[x][b[x]] = 1;
  }
  for (int x = 0; x < n; x++) {
    for (int y = 0; y < n; y++) {
      printf(picture[x][y] ? "Q " : "- ");
    }
    printf("\n");
  }
  return 0;
}

int main() {
  int b[20];
  srandom(1496);
  for (int n = 4; n <= 12; n++) {
    double f = 1;
    reset();
    for (int x = 0; x < n; x++) { b[x] = x; f *= x + 1; }
    printf("~~ %d Queens ~~\n", n);
    for (int x = 0; x < 10; x++) {
      long tries = 0;
      do { randperm(b, n); tries++; } while (!checkboard(b, n));
      if (x == 0) { displayboard(b, n); }
      record(tries);
    }
    printf("Minimum: %ld\nMaximum: %ld\nMean: %.2f\n", minimum, maximum, total / 10.0);
    printf("n^n: %.0f\nn!: %.0f\n\n", pow(n, n), f);
  }
  return 0;
}
