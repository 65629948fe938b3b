// Emeka Stroud (G00003064)
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

typedef unsigned long long bignum;

// current time in milliseconds
static double millis(void) {
  struct timeval clk;
  gettimeofday(&clk, NULL);
  return clk.tv_sec * 1000.0 + clk.tv_usec / 1000.0;
}

// shuffle the queens
void randperm(int *board, const int size) {
  for (int a = size - 1; a >= 1; a -= 1) {
    const int pick = (int)(random() % (a + 1));
    const int tmp = board[pick];
    board[pick] = board[a];
    board[a] = tmp;
  }
}

// uses bit masks for the attacked squares
int checkboard(const int *board, const int size) {
  unsigned diagA = 0, diagB = 0, straight = 0;
  for (int a = 0; a < size; a += 1) {
    const unsigned bit = 1u << board[a];
    if (bit & (diagA | diagB | straight)) return 0;
    straight |= bit;
    diagA = (diagA | bit) << 1;
    diagB = (diagB | bit) >> 1;
  }
  return 1;
}

// queens come out red
int displayboard(const int *board, const int size) {
  for (int y = 0; y < size; y += 1) {
    for (int x = 0; x < size; x += 1) printf("%s", board[y] == x ? "\033[1;31mQ\033[0m " : ". ");
    printf("\n");
  }
  return 0;
}

int main(void) {
  struct {
    bignum low, high, total, power, perms;
    double elapsed;
  } stats[13] = {0};
  int *board = NULL;
  srandom(3064);

  for (int size = 4; size <= 12; size += 1) {
    const double start = millis();
    board = realloc(board, sizeof(int[size]));
    if (!board) return 1;

    stats[size].power = stats[size].perms = 1;
    for (int a = 0; a < size; a += 1) {
      board[a] = a;
      stats[size].power *= size;
      stats[size].perms *= a + 1;
    }

    for (int run = 0; run < 10; run += 1) {
      bignum tries = 0;
      do { randperm(board, size); tries += 1; } while (!checkboard(board, size));
      if (run == 0) {
        printf("[n=%d]\n", size);
        displayboard(board, size);
        stats[size].low = tries;
      }
      if (tries < stats[size].low) stats[size].low = tries;
      if (tries > stats[size].high) stats[size].high = tries;
      stats[size].total += tries;
    }
    stats[size].elapsed = millis() - start;
  }
  free(board);

  // final table
  printf("\n  n │ time(ms) │     min │     max │      mean │           n^n │        n!\n");
  for (int size = 4; size <= 12; size += 1)
    printf("%3d │ %8.2f │ %7llu │ %7llu │ %9.1f │ %13llu │ %9llu\n",
           size, stats[size].elapsed, stats[size].low, stats[size].high,
           stats[size].total / 10.0, stats[size].power, stats[size].perms);
  return 0;
}
