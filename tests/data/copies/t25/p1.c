// Emmeline Strathearn
// G00004715

#include <stdio.h>
#include <stdlib.h>
#include <math.h>
#include <limits.h>

#define START 4
#define END 10

// Prototypes
void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
void swap(int b[], int i, int j);
double factorial(int n);

int main(void) {
  srandom(4715);

  for (int n = START; n <= END; n++) {
    int board[n];
    int min = INT_MAX, max = 0;
    double mean = 0;

    printf("***** %d Queens *****\n", n);
    for (int i = 0; i < n; i++) board[i] = i;

    for (int i = 0; i < 10; i++) {
      int numTries = 0;
      do {
        randperm(board, n);
        numTries++;
      } while (!checkboard(board, n));

      if (numTries > max) max = numTries;
      if (numTries < min) min = numTries;
      mean += numTries;

      if (i == 0) displayboard(board, n);
    }
    mean /= 10;

    printf("Min\tMax\tMean\tn^n\t\tn!\n");
    printf("%d\t%d\t%.1f\t%e\t%e\n\n", min, max, mean, pow(n, n), factorial(n));
  }
  return 0;
}

void swap(int b[], int i, int j) {
  int temp = b[i];
  b[i] = b[j];
  b[j] = temp;
}

void randperm(int b[], int n) {
  for (int i = n - 1; i > 0; i--) swap(b, i, random() % (i + 1));
}

int checkboard(int b[], int n) {
  for (int q1 = 0; q1 < n; q1++) {
    for (int q2 = q1 + 1; q2 < n; q2++) {
      if (abs(q1 - q2) == abs(b[q1] - b[q2])) return 0;
    }
  }
  return 1;
}

int displayboard(int b[], int n) {
  for (int y = 0; y < n; y++) {
    for (int x = 0; x < n; x++) {
      if (b[x] == y) printf("|Q");
      else printf("| ");
    }
    printf("|\n");
  }
  return 0;
}

double factorial(int n) {
  double product = 1;
  for (int i = n; i > 0; i--) product *= i;
  return product;
}
