/* expect: variant down-to-zero trial size integer-mean */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);

int main() {
  int board[30];
  int size, attempt, i;
  srandom(SEED);
  printf("Welcome to my N Queens program!!\n");
  printf("I will try every size from 4 up to %d, 10 times each.\n\n", LARGEST);
  for (size = 4; size <= LARGEST; size++) {
    int smallest = 2147483647, biggest = 0, total = 0;
    double fact = 1;
    printf("Now working on a board with %d queens...\n", size);
    for (attempt = 1; attempt <= 10; attempt++) {
      int tries = 0, found = 0;
      for (i = 0; i < size; i++) board[i] = i;
      while (found == 0) {
        randperm(board, size);
        tries = tries + 1;
        found = checkboard(board, size);
      }
      if (attempt == 1) {
        printf("Found one! Here it is:\n");
        displayboard(board, size);
      }
      printf("Attempt #%d needed %d boards.\n", attempt, tries);
      if (tries < smallest) smallest = tries;
      if (tries > biggest) biggest = tries;
      total += tries;
    }
    for (i = 1; i <= size; i++) fact = fact * i;
    double average = total / 10;
    printf("The minimum number of boards I had to generate was %d.\n", smallest);
    printf("The maximum number of boards I had to generate was %d.\n", biggest);
    printf("On average it took %f boards to find a solution.\n", average);
    printf("For comparison, %d to the power of %d is %.0f and %d factorial is %.0f.\n\n", size, size, pow(size, size), size, fact);
  }
  printf("All done, thanks for running my program :)\n");
  return 0;
}

void randperm(int b[], int n) {
  int i;
  for (i = n - 1; i >= 0; i--) {
    int pick = random() % (i + 1);
    int temp = b[pick];
    b[pick] = b[i];
    b[i] = temp;
  }
}

int checkboard(int b[], int n) {
  int i, j;
  for (i = 0; i < n; i++) {
    for (j = 0; j < i; j++) {
      if (b[i] + i == b[j] + j || b[i] - i == b[j] - j) return 0;
    }
  }
  return 1;
}

int displayboard(int b[], int n) {
  int i, j;
  for (i = 0; i < n; i++) {
    for (j = 0; j < n; j++) {
      if (b[i] == j) printf("[Q]");
      else printf("[ ]");
    }
    printf("\n");
  }
  return 1;
}
