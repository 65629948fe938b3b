#include <stdio.h>
#include <stdlib.h>

const unsigned int LAST4 = 0365;
const int TIMES = 10;

void randperm(int b[], int n)
{
    int remaining, chosen, tmp;
    for (remaining = n; remaining > 0; remaining--) {
        chosen = random() % remaining;
        tmp = b[chosen];
        b[chosen] = b[remaining - 1];
        b[remaining - 1] = tmp;
    }
}

int safe(int b[], int row)
{
    int r;
    for (r = 0; r < row; r++)
        if (abs(b[r] - b[row]) == row - r)
            return 0;
    return 1;
}

int checkboard(int b[], int n)
{
    int row = 0;
    while (row < n && safe(b, row))
        row++;
    return row == n;
}

int displayboard(int b[], int n)
{
    int r, c;
    for (r = 0; r < n; r++) {
        for (c = 0; c < n; c++)
            printf("|%c", c == b[r] ? 'Q' : ' ');
        printf("|\n");
    }
    return 0;
}

int main(void)
{
    int b[20], n, i;
    srandom(LAST4);
    for (n = 4; n <= 12; n++) {
        int best = 0, worst = 0, sum = 0, t;
        double nn = 1, nf = 1;
        printf("Results for N=%d\n", n);
        for (i = 0; i < n; i++) {
            b[i] = i;
            nn *= n;
            nf *= i + 1;
        }
        for (t = 0; t < TIMES; t++) {
            i = 0;
            do {
                i++;
                randperm(b, n);
            } while (!checkboard(b, n));
            if (t == 0) {
                best = i;
                displayboard(b, n);
            }
            if (i < best) best = i;
            if (i > worst) worst = i;
            sum += i;
        }
        printf("\tFewest tries: %d\n\tMost tries: %d\n\tAverage tries: %.1f\n", best, worst, (double)sum / TIMES);
        printf("\tPossible boards (N^N): %.0f\n\tPermutations (N!): %.0f\n", nn, nf);
    }
    return 0;
}
