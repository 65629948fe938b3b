#include <stdio.h>
#include <stdlib.h>

long boardsMade;   /* goes up every shuffle */

void randperm(int b[], int n)
{
    int i, r, t;
    boardsMade++;
    for (i = n - 1; i > 0; i--) {
        r = random() % (i + 1);
        t = b[r];
        b[r] = b[i];
        b[i] = t;
    }
}

int checkboard(int b[], int n)
{
    int i, j;
    for (i = 0; i < n; i++)
        for (j = i + 1; j < n; j++)
            if (b[i] + i == b[j] + j || b[i] - i == b[j] - j)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int i;
    for (i = 0; i < n * n; i++) {
        printf(b[i / n] == i % n ? " Q" : " #");
        if (i % n == n - 1)
            printf("\n");
    }
    return 0;
}

int main(void)
{
    int b[20], n, i, run;
    srandom(3318);
    for (n = 4; n <= 12; n++) {
        long min = 0, max = 0, sum = 0;
        double pw = 1, ft = 1;
        boardsMade = 0;
        printf("*** SIZE %d ***\n", n);
        for (run = 1; run <= 10; run++) {
            for (i = 0; i < n; i++)
                b[i] = i;
            while (!checkboard(b, n))
                randperm(b, n);
            if (run == 1) {
                displayboard(b, n);
                min = boardsMade;
            }
            printf("run %2d: %ld boards\n", run, boardsMade);
            if (boardsMade < min) min = boardsMade;
            if (boardsMade > max) max = boardsMade;
            sum += boardsMade;
        }
        for (i = 1; i <= n; i++) {
            pw *= n;
            ft *= i;
        }
        printf("MIN %ld MAX %ld MEAN %.1f N^N %.0f N! %.0f\n\n", min, max, sum / 10.0, pw, ft);
    }
    return 0;
}
