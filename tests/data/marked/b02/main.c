#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);

int main() {
  int board[20];
  int size, t, i;
  srandom(7715);

  for (size = 4; size <= 12; size++) {
    int min = 2000000000, max = 0, total = 0;
    for (t = 1; t <= 10; t++) {
      int count = 0;
      int found = 0;
      for (i = 0; i < size; i++) board[i] = i;
      while (found == 0) {
        randperm(board, size);
        count = count + 1;
        found = checkboard(board, size);
      }
      if (t == 1) displayboard(board, size);
      if (count < min) min = count;
      if (count > max) max = count;
      total = total + count;
    }
    float mean = total / 10;
    int p = 1, f = 1;
    for (i = 1; i <= size; i++) {
      p = p * size;
      f = f * i;
    }
    printf("size=%d min=%d max=%d mean=%.2f n^n=%d n!=%d\n\n", size, min, max, mean, p, f);
  }
  return 0;
}

void randperm(int b[], int n) {
  int i, d, temp;
  for (i = n - 1; i >= 0; i--) {
    d = random() % (i + 1);
    temp = b[i];
    b[i] = b[d];
    b[d] = temp;
  }
}

int checkboard(int b[], int n) {
  int i, j;
  for (i = 0; i < n; i++) {
    for (j = i + 1; j < n; j++) {
      if (b[i] + i == b[j] + j) return 0;
      if (b[i] - i == b[j] - j) return 0;
    }
  }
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
