// Hamid Sarraf
// G00005178
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CAP 20

// one of these for each board size
struct result {
  struct result *link;
  int dim;
  int sum;
  int low;
  int high;
  int answer[CAP];
};

int checkboard(int a[], int dim);
int displayboard(int a[], int dim);
void randperm(int a[], int dim);

int main(void) {
  struct result *list = NULL;
  struct result **end = &list;
  struct result *cur;
  int cols[CAP];
  int dim = 4;

  srandom(5178);
  while (dim <= 12) {
    cur = calloc(1, sizeof *cur);
    if (!cur)
      abort();
    for (int k = 0; k < dim; k++)
      cols[k] = k;
    cur->dim = dim;

    for (int run = 0; run < 10; run++) {
      int tries = 0;
      do {
        tries += 1;
        randperm(cols, dim);
      } while (checkboard(cols, dim) == 0);
      cur->sum = cur->sum + tries;
      if (run != 0) {
        if (cur->low > tries)
          cur->low = tries;
        else if (cur->high < tries)
          cur->high = tries;
      } else {
        cur->high = tries;
        cur->low = tries;
        memcpy(cur->answer, cols, sizeof(int) * dim);
      }
    }
    *end = cur;
    end = &cur->link;
    dim += 1;
  }

  puts("   N   fewest     most   average      power  factorial");
  cur = list;
  while (cur != NULL) {
    double fact = 1;
    int k = 2;
    while (k <= cur->dim) {
      fact = fact * k;
      k += 1;
    }
    printf("%4d %8d %8d %9.1f %10.3g %10.3g\n", cur->dim, cur->low, cur->high,
           cur->sum / 10.0, pow(cur->dim, cur->dim), fact);
    cur = cur->link;
  }

  for (; list != NULL;) {
    cur = list;
    list = cur->link;
    printf("\nN = %d looks like:\n", cur->dim);
    displayboard(cur->answer, cur->dim);
    free(cur);
  }
  return 0;
}

int displayboard(int a[], int dim) {
  int k;
  for (k = 0; k < 2 + dim; k++)
    putchar('=');
  putchar('\n');
  k = 0;
  while (k < dim) {
    printf("|%*s*%*s|\n", a[k], "", dim - a[k] - 1, "");
    k += 1;
  }
  for (k = 0; k < 2 + dim; k++)
    putchar('=');
  putchar('\n');
  return 0;
}

void randperm(int a[], int dim) {
  int *last = a + dim - 1;
  while (a < last) {
    int *pick, hold;
    pick = a + random() % (last - a + 1);
    hold = *last;
    *last = *pick;
    *pick = hold;
    last -= 1;
  }
}

int checkboard(int a[], int dim) {
  int *x = a, *y;
  while (x < a + dim) {
    for (y = x + 1; y < a + dim; y++) {
      if (y - x == abs(*x - *y))
        return 0;
    }
    x += 1;
  }
  return 1;
}
