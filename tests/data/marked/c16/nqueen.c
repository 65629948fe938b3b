#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
    int filled = 0;
    while (filled < n)
    {
        int value = random() % n;
        int repeat = 0;
        for (int k = 0; k < filled; k++)
            if (b[k] == value)
                repeat = 1;
        if (!repeat)
            b[filled++] = value;
    }
}

int checkboard(int b[], int n)
{
    for (int p = 0; p < n; p++)
        for (int q = p + 1; q < n; q++)
            if (q - p == abs(b[q] - b[p]))
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int p = 0; p < n; p++)
    {
        for (int q = 0; q < n; q++)
            printf("%d", b[p] == q);
        printf("\n");
    }
    printf("\n");
    return 0;
}

int solve(int n)
{
    int b[20];
    int perms = 0;
    do
    {
        randperm(b, n);
        perms++;
    } while (!checkboard(b, n));
    printf("Found a solution (n=%d)\n", n);
    displayboard(b, n);
    return perms;
}

int main()
{
    int table[13][3];
    srandom(6742);
    for (int n = 4; n <= 12; n++)
    {
        table[n][0] = 1 << 30;
        table[n][1] = table[n][2] = 0;
        for (int k = 0; k < 10; k++)
        {
            int x = solve(n);
            if (x < table[n][0]) table[n][0] = x;
            if (x > table[n][1]) table[n][1] = x;
            table[n][2] += x;
        }
    }
    printf("Size     Min      Max      Mean       Size**Size  Size!\n");
    for (int n = 4; n <= 12; n++)
    {
        long f = 1;
        for (int k = 2; k <= n; k++) f *= k;
        printf("%-8d %-8d %-8d %-10.1f %-11d %ld\n", n, table[n][0], table[n][1], table[n][2] / 10.0, n * n, f);
    }
    return 0;
}
