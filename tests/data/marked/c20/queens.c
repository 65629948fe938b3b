#include <stdio.h>
#include <stdlib.h>

int randBetween(int lo, int hi) { return lo + random() % (hi - lo + 1); }

void randperm(int b[], int n)
{
    for (int i = 0; i < n - 1; i++) {
        int j = randBetween(i, n - 1);
        int x = b[i]; b[i] = b[j]; b[j] = x;
    }
}

/* a permutation never repeats a column so only the diagonals matter */
int checkboard(int b[], int n)
{
    for (int i = 1; i < n; i++) {
        if (b[i] == b[i - 1] + 1 || b[i] == b[i - 1] - 1)
            return 0;
    }
    return 1;
}

int displayboard(int b[], int n)
{
    printf("Queens at:");
    for (int i = 0; i < n; i++) printf(" (%d,%d)", i, b[i]);
    printf("\n");
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%c ", b[i] == j ? 'Q' : '+');
        printf("\n");
    }
    return 0;
}

double nToTheN(int n)
{
    double ans = n;
    for (int i = 0; i < n; i++) ans *= n;
    return ans;
}

double nFactorial(int n)
{
    double ans = n;
    while (--n > 1) ans *= n;
    return ans;
}

int main(void)
{
    srandom(1465);
    for (int n = 4; n <= 12; n++) {
        int b[20], smallest = 0, largest = 0, total = 0;
        printf("\nSize: %d\n", n);
        for (int i = 0; i < n; i++) b[i] = i;
        for (int s = 0; s < 10; s++) {
            int guesses = 0;
            do { guesses++; randperm(b, n); } while (!checkboard(b, n));
            if (s == 0) { displayboard(b, n); smallest = largest = guesses; }
            else if (guesses < smallest) smallest = guesses;
            else if (guesses > largest) largest = guesses;
            total += guesses;
        }
        printf("Smallest: %d\nLargest: %d\nAverage: %.1f\n", smallest, largest, total * 0.1);
        printf("n^n: %.0f\nn!: %.0f\n", nToTheN(n), nFactorial(n));
    }
    return 0;
}
