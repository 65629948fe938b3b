/* Board functions. Nadia Ferris G00005609 */
#include <stdio.h>
#include <stdlib.h>
#include "board.h"

static int clash(int *row, int a, int z) {
  if (row[z] == row[a])
    return 1;
  if (z - a == abs(row[a] - row[z]))
    return 1;
  return 0;
}

int checkboard(int *row, int size) {
  int a, z;
  for (a = 0; a < size; a++) {
    z = a + 1;
    while (z < size) {
      if (clash(row, a, z))
        return 0;
      z++;
    }
  }
  return 1;
}

static void printRow(int queen, int size) {
  int c;
  for (c = 0; c < size; c++)
    printf("%c ", queen != c ? '_' : 'X');
  printf("\n");
}

int displayboard(int *row, int size) {
  int r;
  for (r = 0; r < size; r++)
    printRow(row[r], size);
  return 0;
}

/* Knuth shuffle */
void randperm(int *row, int size) {
  int k = size, pick, held;
  while (k >= 1) {
    pick = random() % (1 + k);
    held = row[k];
    row[k] = row[pick];
    row[pick] = held;
    k--;
  }
}
