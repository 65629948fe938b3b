#include <stdio.h>
#include <stdlib.h>
#include <math.h>

// puts each queen in a random column
void randperm(int b[], int n)
{
    for (int i = 0; i < n; i++)
    {
        b[i] = random() % n;
    }
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
    {
        for (int j = i + 1; j < n; j++)
        {
            if (b[i] == b[j])
                return 0; // same column
            if (abs(b[i] - b[j]) == j - i)
                return 0; // same diagonal
        }
    }
    return 1;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
            printf("%c ", ".Q"[b[i] == j]);
        printf("\n");
    }
    return 0;
}

int main()
{
    int b[20];
    srandom(8250);
    for (int n = 4; n <= 12; n++)
    {
        long long min = -1, max = -1, sum = 0, fac = 1;
        printf("Size %d:\n", n);
        for (int r = 0; r < 10; r++)
        {
            long long boards = 0;
            do
            {
                randperm(b, n);
                boards++;
            } while (!checkboard(b, n));
            if (r == 0) displayboard(b, n);
            if (min < 0 || boards < min) min = boards;
            if (boards > max) max = boards;
            sum += boards;
        }
        for (int i = 1; i <= n; i++) fac *= i;
        printf("min = %lld, max = %lld, mean = %.1f, n^n = %.0f, n! = %lld\n\n",
               min, max, (double)sum / 10, pow(n, n), fac);
    }
    return 0;
}
