/**
 * @file nqueens.c
 * @author Yasmin El-Khatib (G00005260)
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { LOW = 4, HIGH = 10, SOLVES = 10 };

/** Draws the columns one at a time out of a shrinking pool. */
void randperm(int b[], int n)
{
    int pool[HIGH];
    int remaining = n;

    for (int i = 0; i < n; i++) {
        pool[i] = i;
    }
    for (int i = 0; i < n; i++) {
        int pick = random() % remaining;
        b[i] = pool[pick];
        for (int k = pick; k < remaining - 1; k++) {
            pool[k] = pool[k + 1];
        }
        remaining--;
    }
}

/** @return true if the queen in this row is safe from the rows above */
bool is_safe(int b[], int row)
{
    int left = b[row], right = b[row];

    for (int r = row - 1; r >= 0; r--) {
        left--;
        right++;
        if (b[r] == left || b[r] == right) {
            return false;
        }
    }
    return true;
}

/** @return 1 for a solution, otherwise 0 */
int checkboard(int b[], int n)
{
    int row = 1;

    while (row < n && is_safe(b, row)) {
        row++;
    }
    return row == n;
}

/** Prints one row per line. */
int displayboard(int b[], int n)
{
    char line[2 * HIGH + 1];

    for (int i = 0; i < n; i++) {
        for (int k = 0; k < n; k++) {
            line[2 * k] = '-';
            line[2 * k + 1] = ' ';
        }
        line[2 * b[i]] = 'Q';
        line[2 * n] = '\0';
        puts(line);
    }
    return 0;
}

/** Prints the summary for one size. */
void summarize(const int counts[], int n)
{
    int min = counts[0], max = counts[0];
    double sum = 0, exponent = 1, factorial = 1;

    for (int i = 0; i < SOLVES; i++) {
        sum += counts[i];
        if (counts[i] > max) {
            max = counts[i];
        }
        if (counts[i] < min) {
            min = counts[i];
        }
    }
    for (int i = 0; i < n; i++) {
        exponent *= n;
        factorial *= n - i;
    }
    printf("min: %d | max: %d | mean: %.1f | n^n: %.0f | n!: %.0f\n\n",
           min, max, sum / SOLVES, exponent, factorial);
}

int main(void)
{
    srandom(5260);

    for (int n = LOW; n <= HIGH; n++) {
        int b[HIGH];
        int counts[SOLVES] = {0};
        bool shown = false;

        for (int s = 0; s < SOLVES; s++) {
            do {
                randperm(b, n);
                counts[s]++;
            } while (!checkboard(b, n));

            if (!shown) {
                printf("N = %d\n", n);
                displayboard(b, n);
                shown = true;
            }
        }
        summarize(counts, n);
    }
    return 0;
}
