// Logan Przybylski
// G00008794
#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#include <math.h>

void randperm(int b[], int n) {
  int bag[20];
  int left = n;
  for (int x = 0; x < n; x++) {
    bag[x] = x;
  }
  for (int x = 0; x < n; x++) {
    int r = random() % left;
    b[x] = bag[r];
    for (int y = r; y < left - 1; y++) {
      bag[y] = bag[y + 1];
    }
    left--;
  }
}

bool rowOk(int b[], int cur) {
  int d1 = b[cur], d2 = b[cur];
  for (int y = cur - 1; y >= 0; y--) {
    d1--;
    d2++;
    if (b[y] == d1 || b[y] == d2) {
      return false;
    }
  }
  return true;
}

int checkboard(int b[], int n) {
  int cur = 1;
  while (cur < n && rowOk(b, cur)) {
    cur++;
  }
  return cur == n;
}

int displayboard(int b[], int n) {
  int x, y;
  printf("\nboard for %d\n", n);
  for (x = 0; x < n; x++) {
    for (y = 0; y < n; y++) {
      if (b[x] == y) printf(" Q ");
      else printf(" ~ ");
    }
    printf("\n");
  }
  return 0;
}

int main() {
  int b[20];
  int n = 4, wins = 0, c = 0, mn = 0, mx = 0, tot = 0;
  long fac = 24;
  srandom(8794);
  // one big loop, n goes up after 10 wins
  while (n <= 10) {
    randperm(b, n);
    c++;
    if (checkboard(b, n)) {
      wins++;
      tot += c;
      if (wins == 1) displayboard(b, n);
      if (wins == 1 || c < mn) mn = c;
      if (c > mx) mx = c;
      c = 0;
    }
    if (wins == 10) {
      printf("min %d\nmax %d\nmean %f\n", mn, mx, tot / 10.0);
      printf("n^n %.0f\nn! %ld\n", pow(n, n), fac);
      n++;
      fac *= n;
      wins = mx = tot = 0;
    }
  }
  return 0;
}
