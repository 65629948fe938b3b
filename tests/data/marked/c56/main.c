#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int main(void) {
  int arr[20];
  srandom(7356);
  for (int n = 4; n <= 12; n++) {
    int least = 99999999;
    int most = 0;
    int total = 0;
    int printed = 0;
    printf("\n%d QUEENS\n", n);
    for (int x = 0; x < 10; x++) {
      int tries = 0;
      int attack = 1;
      while (attack) {
        // start over
        for (int i = 0; i < n; i++)
          arr[i] = i;
        // shuffle
        for (int i = 0; i < n; i++) {
          int r = random() % n;
          int t = arr[i];
          arr[i] = arr[r];
          arr[r] = t;
        }
        tries++;
        // check
        attack = 0;
        for (int i = 0; i < n && !attack; i++)
          for (int j = i + 1; j < n; j++)
            if (abs(arr[i] - arr[j]) == j - i)
              attack = 1;
      }
      // print
      if (!printed) {
        for (int i = 0; i < n; i++) {
          for (int j = 0; j < n; j++)
            printf("%s", arr[i] == j ? "Q " : "0 ");
          printf("\n");
        }
        printed = 1;
      }
      if (tries < least)
        least = tries;
      if (tries > most)
        most = tries;
      total += tries;
    }
    double fac = 1;
    for (int i = 1; i <= n; i++)
      fac *= i;
    printf("least tries: %d\nmost tries: %d\ntotal tries: %d\n", least, most, total);
    printf("n^n: %.0f\nn!: %.0f\n", pow(n, n), fac);
  }
  return 0;
}
