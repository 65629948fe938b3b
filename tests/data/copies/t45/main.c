// Trevor Nakagawa G00001175
#include <stdio.h>
#include <stdlib.h>
#include <math.h>
#include <string.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);

int main(void) {
  int n, i, j;
  int b[10];
  srandom(1175);
  printf("Welcome to N Queens!\n");

  for (n = 4; n <= 10; n++) {
    int min = 100000, max = 0, avg = 0, tries = 0;
    unsigned long fac = 1;
    for (i = 0; i < 10; i++) {
      for (j = 0; j < n; j++) {
        b[j] = j;
      }
      tries = 0;
      int ok = 0;
      while (ok != 1) {
        randperm(b, n);
        ok = checkboard(b, n);
        tries++;
        // printf("try %d\n", tries);
      }
      if (i == 0) {
        printf("\nBoard size: %d\n", n);
        displayboard(b, n);
        avg = tries;
      }
      avg = (avg + tries) / 2;
      if (tries >= max) {
        max = tries;
      }
      if (tries <= min) {
        min = tries;
      }
    }
    for (j = 1; j < n + 1; j++) {
      fac = fac * j;
    }
    double p = pow((double)n, (double)n);
    printf("Min = %d, Max = %d, Mean = %d, n^n = %.0lf, n! = %lu\n", min, max, avg, p, fac);
  }
  printf("Done.\n");
  return 0;
}

int checkboard(int b[], int n) {
  int i, j;
  for (i = 0; i < n; i++) {
    for (j = 1; j < n - i; j++) {
      if (abs(b[i] - b[i + j]) == j) {
        return 0;
      }
    }
  }
  return 1;
}

int displayboard(int b[], int n) {
  int i, j;
  for (i = 0; i < n; i++) {
    char row[50] = "";
    for (j = 0; j < n; j++) {
      if (b[i] == j) {
        strcat(row, "Q ");
      } else {
        strcat(row, "0 ");
      }
    }
    printf("%s\n", row);
  }
  return 0;
}

void randperm(int b[], int n) {
  int i;
  for (i = n - 1; i > 0; i--) {
    long r = random() % (i + 1);
    int x = b[i];
    int y = b[r];
    b[i] = y;
    b[r] = x;
  }
}
