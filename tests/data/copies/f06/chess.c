// Lamont Escobedo
// G00003367
#include <stdio.h>
#include <stdlib.h>
#include "chess.h"

// allocates the array
int* makeQueens(int len) {
  int* q = malloc(len * sizeof *q);
  if (q == NULL) { fprintf(stderr, "out of memory\n"); exit(1); }
  for (int x = 0; x < len; x++) q[x] = x;
  return q;
}

// scrambles the array
void randperm(int q[], int len) {
  for (int x = 1; x < len; x++) {
    int y = random() % (x+1);
    if (y != x) { int old = q[x]; q[x] = q[y]; q[y] = old; }
  }
}

// can a capture b
static int canTake(int ax, int ay, int bx, int by) {
  return ay == by || abs(ax-bx) == abs(ay-by);
}

int checkboard(int q[], int len) {
  for (int x = 0; x < len; x++)
    for (int y = x+1; y < len; y++)
      if (canTake(x, q[x], y, q[y])) return 0;
  return 1;
}

// line between the rows
static void divider(int len) {
  while (len--) fputs("+---", stdout);
  puts("+");
}

int displayboard(int q[], int len) {
  divider(len);
  for (int x = 0; x < len; x++) {
    for (int y = 0; y < len; y++) printf("| %c ", q[x] == y ? 'Q' : ' ');
    puts("|");
    divider(len);
  }
  return 0;
}
