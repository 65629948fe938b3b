// Kendra Wojciechowski
// G00005472

#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define TOP_SIZE 10
#define SOLVES 10

// x!
unsigned long long bang(int x) {
  unsigned long long acc = 1;
  while (x > 1)
    acc *= x--;
  return acc;
}

// W is a queen
int displayboard(int b[], int n) {
  int down, across;
  for (down = 0; down < n; down++) {
    for (across = 0; across < n; across++)
      printf("%s", across == b[down] ? "[W]" : "[ ]");
    puts("");
  }
  return 0;
}

// diagonal test
int checkboard(int b[], int n) {
  int one, two;
  for (one = 0; one < n - 1; one++)
    for (two = one + 1; two < n; two++)
      if (two - one == abs(b[two] - b[one]))
        return 0;
  return 1;
}

// shuffle from class
void randperm(int b[], int n) {
  int end, rnd, keep;
  for (end = n - 1; end > 0; end--) {
    rnd = random() % (end + 1);
    keep = b[end];
    b[end] = b[rnd];
    b[rnd] = keep;
  }
}

// shuffles until it works
int findAnswer(int q[], int len) {
  int k, shuffles = 0;
  for (k = 0; k < len; k++)
    q[k] = k;
  do {
    randperm(q, len);
    shuffles++;
  } while (!checkboard(q, len));
  return shuffles;
}

int main(void) {
  int q[TOP_SIZE];
  int len, pass;
  srandom(5472);
  for (len = 4; len <= TOP_SIZE; len++) {
    int got = findAnswer(q, len);
    int best = got, worst = got, sum = got;
    printf("~~~ %d queens ~~~\n", len);
    displayboard(q, len);
    // the other nine
    for (pass = 1; pass < SOLVES; pass++) {
      got = findAnswer(q, len);
      sum += got;
      if (got < best)
        best = got;
      else if (got > worst)
        worst = got;
    }
    printf("Fewest boards: %d\nMost boards: %d\nAverage: %.2f\n", best, worst, (float) sum / SOLVES);
    printf("n to the n: %.0f\nn factorial: %llu\n\n", pow(len, len), bang(len));
  }
  return 0;
}
