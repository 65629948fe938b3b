#include "queens.h"

void randperm(int b[], int n) {
  for (int top = n - 1; top > 0; top--) {
    long r = random() % (top + 1);
    int q = b[top];
    b[top] = b[r];
    b[r] = q;
  }
}

int checkboard(int b[], int n) {
  for (int i = 0; i < n; i++)
    for (int j = i + 1; j < n; j++)
      if (j - i == b[j] - b[i] || j - i == b[i] - b[j]) return 0;
  return 1;
}

int displayboard(int b[], int n) {
  char *row = malloc(2 * n + 1);
  if (!row) return -1;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      row[2 * j] = b[i] == j ? 'Q' : '.';
      row[2 * j + 1] = ' ';
    }
    row[2 * n] = '\0';
    puts(row);
  }
  return 0;
}

double ipow(int base, int e) { return e ? base * ipow(base, e - 1) : 1; }
double ifact(int n) { return n ? n * ifact(n - 1) : 1; }
