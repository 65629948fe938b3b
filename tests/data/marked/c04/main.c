#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
    int bag[n];
    int left = n;
    for (int i = 0; i < n; i++) bag[i] = i;
    for (int i = 0; i < n; i++)
    {
        int which = random() % left;
        b[i] = bag[which];
        for (int m = which; m < left - 1; m++) bag[m] = bag[m + 1];
        left--;
    }
}

int checkboard(int b[], int n)
{
    int up[40] = {0}, down[40] = {0};
    for (int i = 0; i < n; i++)
    {
        if (up[i + b[i]]++) return 0;
        if (down[i - b[i] + n]++) return 0;
    }
    return 1;
}

static void line(int n)
{
    while (n--) printf("+---");
    puts("+");
}

int displayboard(int b[], int n)
{
    line(n);
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++) printf("| %s ", j == b[i] ? "Q" : " ");
        puts("|");
        line(n);
    }
    return n;
}

int main(void)
{
    srandom(6408);
    for (int n = 4; n <= 12; n++)
    {
        int b[n];
        int misses[10];
        printf("\nN = %d\n", n);
        for (int t = 0; t < 10; t++)
        {
            misses[t] = 0;
            randperm(b, n);
            while (!checkboard(b, n))
            {
                misses[t]++;
                randperm(b, n);
            }
            if (!t) displayboard(b, n);
        }
        int best = misses[0], worst = misses[0];
        double avg = 0;
        for (int t = 0; t < 10; t++)
        {
            best = misses[t] < best ? misses[t] : best;
            worst = misses[t] > worst ? misses[t] : worst;
            avg += misses[t];
        }
        avg /= 10;
        printf("Failed boards before a solution: best %d, worst %d, average %.1f\n", best, worst, avg);
        printf("%d^%d = %.4e and %d! = %.4e\n", n, n, pow(n, n), n, tgamma(n + 1));
    }
    return 0;
}
