/* Bram Ekwueme
 * G00007290 */
#include <stdio.h>
#include <stdlib.h>

#define RUNS 10

int queens[12];
int attempts[RUNS];
int debug = 0;

void flip(int *p, int *q)
{
  int was = *p;
  *p = *q;
  *q = was;
}

int displayboard(int a[], int len)
{
  int r, c;
  for (r = 0; r < len; r += 1)
  {
    for (c = 0; c < len; c += 1)
      printf("%c ", c == a[r] ? 'Q' : '.');
    printf("\n");
  }
  return 0;
}

/* counts the attacking pairs */
int checkboard(int a[], int len)
{
  int r = 0, p;
  int conflicts = 0;
  while (r < len)
  {
    for (p = 0; p < r; p += 1)
      if (abs(a[r] - a[p]) == r - p)
        conflicts += 1;
    r += 1;
  }
  if (conflicts != 0)
    return 0;
  return 1;
}

void randperm(int a[], int len)
{
  int pick;
  for (; len > 1;)
  {
    pick = random() % len;
    len -= 1;
    flip(&a[len], &a[pick]);
  }
}

int main()
{
  int len, k;
  float avg;
  unsigned long perms, ways;

  srandom(7290);
  for (len = 4; len <= 12; len += 1)
  {
    for (k = 0; k < len; k += 1)
      queens[k] = k;

    k = 0;
    while (k < RUNS)
    {
      attempts[k] = 0;
      do
      {
        attempts[k] += 1;
        randperm(queens, len);
      } while (1 != checkboard(queens, len));
      if (debug)
        printf("run %d -> %d\n", k, attempts[k]);
      if (k == 0)
        displayboard(queens, len);
      k += 1;
    }

    /* put them in order */
    for (k = 0; k < RUNS - 1; k += 1)
      if (attempts[k + 1] < attempts[k])
        flip(&attempts[k], &attempts[k + 1]);

    perms = 1;
    ways = 1;
    k = len;
    while (k > 0)
    {
      perms = perms * k;
      ways = ways * len;
      k -= 1;
    }
    avg = 0;
    for (k = 0; k < RUNS; k += 1)
      avg = avg + attempts[k];
    avg = avg / RUNS;

    printf("n=%d least=%d most=%d avg=%.1f\n", len, attempts[0], attempts[RUNS - 1], avg);
    printf("power=%lu factorial=%lu\n\n", ways, perms);
  }
  return 0;
}
