#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);

int main() {
  int board[20];
  int size, t, i;
  srandom(7741);
  for (size = 4; size <= 12; size++) {
    int min = 2000000000, max = 0, total = 0;
    float mean;
    double fact = 1;
    for (i = 0; i < size; i++) board[i] = i;
    for (t = 0; t < 10; t++) {
      int tries = 0;
      int solved = 0;
      while (!solved) {
        randperm(board, size);
        tries++;
        solved = checkboard(board, size);
      }
      if (t == 0) displayboard(board, size);
      total += tries;
      if (tries < min) min = tries;
      if (tries > max) max = tries;
    }
    mean = total / 10;
    for (i = 2; i <= size; i++) fact *= i;
    printf("Board size: %d\n", size);
    printf("Minimum: %d\n", min);
    printf("Maximum: %d\n", max);
    printf("Mean: %.2f\n", mean);
    printf("size^size: %.0f\n", pow(size, size));
    printf("size!: %.0f\n\n", fact);
  }
  return 0;
}

void randperm(int b[], int n) {
  int i;
  for (i = n - 1; i >= 1; i--) {
    int d = random() % (i + 1);
    int temp = b[i];
    b[i] = b[d];
    b[d] = temp;
  }
}

int checkboard(int b[], int n) {
  int i, j;
  for (i = 0; i < n; i++)
    for (j = i + 1; j < n; j++)
      if (abs(b[i] - b[j]) == abs(i - j)) return 0;
  return 1;
}

int displayboard(int b[], int n) {
  int i, j;
  for (i = 0; i < n; i++) {
    for (j = 0; j < n; j++) {
      if (b[i] == j) printf("1 ");
      else printf("0 ");
    }
    printf("\n");
  }
  return 1;
}
