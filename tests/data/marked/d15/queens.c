// Logan Murphy G01303307
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
    for (int i = 0; i < n; i++)
        b[i] = i;
    for (int i = n - 1; i > 0; i--)
    {
        int r = random() % (i + 1), t = b[r];
        b[r] = b[i];
        b[i] = t;
    }
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
        for (int k = 1; i + k < n; k++)
            if (b[i + k] - b[i] == k || b[i] - b[i + k] == k)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int y = 0; y < n; y++)
    {
        for (int x = 0; x < n; x++)
            printf("%s", x == b[y] ? "Q " : "# ");
        printf("\n");
    }
    return 0;
}

int runTrial(int b[], int n)
{
    int num = 0;
    srandom(3307);
    while (1)
    {
        randperm(b, n);
        num++;
        if (checkboard(b, n))
            break;
    }
    return num;
}

int main()
{
    int b[12];
    for (int n = 4; n <= 12; n++)
    {
        int min = 0, max = 0, sum = 0;
        long fac = 1;
        for (int i = 0; i < 10; i++)
        {
            int num = runTrial(b, n);
            if (i == 0)
                displayboard(b, n);
            if (num < min)
                min = num;
            if (num > max)
                max = num;
            sum += num;
        }
        for (int i = n; i; i--)
            fac *= i;
        printf("size min max mean n^n n!\n%d %d %d %.1f %.0f %ld\n\n", n, min, max, sum / 10.0, pow(n, n), fac);
    }
}
