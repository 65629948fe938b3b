// Garrett Sundquist (G00002932)
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int board[10];
int tries[10];

int displayboard(int b[], int n);
int checkboard(int b[], int n);
void randperm(int b[], int n);
int countTries(int size);

int main() {
  double factorial = 6;
  int unused = 0;
  srandom(2932);

  for (int size = 4; size <= 10; size++) {
    factorial = factorial * size;
    int t = 0;
    while (t < 10) {
      tries[t] = countTries(size);
      if (!t) {
        printf("Answer for %d by %d:\n", size, size);
        displayboard(board, size);
      }
      t++;
      unused++;
    }

    double avg = 0;
    int high = tries[0];
    int low = tries[0];
    for (t = 1; t < 10; t++) {
      avg = avg + tries[t];
      if (high < tries[t]) { high = tries[t]; }
      if (low > tries[t]) { low = tries[t]; }
    }
    avg = avg / 10;
    printf("Low: %d\nHigh: %d\nAvg: %.2f\nPow: %.0f\nFact: %.0f\n\n", low, high, avg, pow(size, size), factorial);
  }
  return 0;
}

// resets the board and shuffles until there are no collisions
int countTries(int size) {
  int c;
  for (int x = 0; x < size; x++) { board[x] = x; }
  for (c = 0; checkboard(board, size) != 0; c++) {
    randperm(board, size);
  }
  return c;
}

int displayboard(int b[], int n) {
  for (int y = 0; y < n; y++) {
    for (int x = 0; x < n; x++) {
      char symbol = '-';
      if (b[y] == x) { symbol = '#'; }
      printf(" %c", symbol);
    }
    printf("\n");
  }
  return 0;
}

// nonzero = collision
int checkboard(int b[], int n) {
  int y = 0;
  while (y < n) {
    for (int x = y + 1; x < n; x++) {
      int gap = b[y] - b[x];
      if (0 > gap) { gap = -gap; }
      if (x - y == gap) { return y + 1; }
    }
    y++;
  }
  return 0;
}

void randperm(int b[], int n) {
  int x = 0, y, temp;
  while (x < n - 1) {
    temp = b[x];
    y = x + random() % (n - 1 - x + 1);
    b[x] = b[y];
    b[y] = temp;
    x++;
  }
}
