// Anders Holloway, G00003726
#include <assert.h>
#include <inttypes.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define RANGE 2147483648L

static int pickBelow(int top);
static const char *pretty(uint64_t num, char text[32]);
int displayboard(int q[], int size);
int checkboard(int q[], int size);
void randperm(int q[], int size);

int main(void) {
  int q[20];
  char text[32];
  int size, k, run;

  srandom(3726);
  for (size = 4; size <= 12; size++) {
    uint64_t fact = 1, power = 1;
    uint64_t total = 0, high = 0, low = UINT64_MAX;

    printf("Board size %d\n", size);
    k = 0;
    while (k < size) {
      fact = fact * ((uint64_t)k + 1);
      power = power * (uint64_t)size;
      q[k] = k;
      k++;
    }
    for (run = 0; run < 10; run++) {
      uint64_t tries = 1;
      randperm(q, size);
      while (!checkboard(q, size)) {
        tries += 1;
        randperm(q, size);
      }
      total += tries;
      if (high < tries)
        high = tries;
      if (low > tries)
        low = tries;
      if (run == 0)
        displayboard(q, size);
    }
    assert(high >= low);
    printf("Low: %s\n", pretty(low, text));
    printf("High: %s\n", pretty(high, text));
    printf("Average: %" PRIu64 ".%" PRIu64 "\n", total / 10, total % 10);
    printf("Power: %s\n", pretty(power, text));
    printf("Factorial: %s\n\n", pretty(fact, text));
  }
  return 0;
}

// 1234567 becomes 1,234,567
static const char *pretty(uint64_t num, char text[32]) {
  int used = 0;
  char *out = text + 31;
  *out = '\0';
  do {
    if (used % 3 == 0 && used != 0)
      *--out = ',';
    used += 1;
    *--out = (char)(num % 10 + '0');
    num = num / 10;
  } while (num != 0);
  return out;
}

int displayboard(int q[], int size) {
  int y = 0, x;
  while (y < size) {
    for (x = 0; x < size; x++)
      fputs(q[y] != x ? "- " : "Q ", stdout);
    putchar('\n');
    y++;
  }
  return !ferror(stdout) ? 0 : -1;
}

// checks the last queen, then the rest
int checkboard(int q[], int size) {
  int k = 0;
  if (size < 2)
    return 1;
  while (k < size - 1) {
    if (size - 1 - k == abs(q[k] - q[size - 1]) || q[size - 1] == q[k])
      return 0;
    k++;
  }
  return checkboard(q, size - 1);
}

void randperm(int q[], int size) {
  int k = size - 1, m;
  while (k > 0) {
    m = pickBelow(k + 1);
    if (m != k) {
      q[k] = q[k] ^ q[m];
      q[m] = q[m] ^ q[k];
      q[k] = q[k] ^ q[m];
    }
    k -= 1;
  }
}

// fair random number
static int pickBelow(int top) {
  long value;
  const long cutoff = RANGE - RANGE % top;
  for (value = random(); cutoff <= value; value = random()) {
  }
  return (int)(value % top);
}
