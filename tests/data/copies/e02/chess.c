/* Priya Raman, G00007359 */
#include <stdlib.h>
#include <stdio.h>
#include "chess.h"

/* Draws the board with chess coordinates. */
int displayboard(const int pos[], int size) {
  for (int rank = 0; rank < size; ++rank) {
    printf("%2d|", size - rank);
    for (int file = 0; file < size; ++file) {
      printf(" %c", pos[rank] == file ? QUEEN : BLANK);
    }
    printf("\n");
  }
  printf("  +");
  for (int file = 0; file < size; ++file) {
    printf(" %c", 'A' + file);
  }
  printf("\n");
  return 0;
}

/* Fills pos with a random ordering. */
void randperm(int pos[], int size) {
  for (int next = 0; next < size; ++next) {
    int slot = (int)(random() % (next + 1));
    if (slot != next) {
      pos[next] = pos[slot];
    }
    pos[slot] = next;
  }
}

/* Returns 0 when any two queens attack. */
int checkboard(const int pos[], int size) {
  for (int one = 0; one < size; ++one) {
    for (int two = one + 1; two < size; ++two) {
      int run = two - one, rise = pos[two] - pos[one];
      if (rise == 0 || run * run == rise * rise) {
        return 0;
      }
    }
  }
  return 1;
}
