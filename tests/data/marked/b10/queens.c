#include <stdio.h>
#include <stdlib.h>

int board[20];
long mins[21], maxs[21];
float means[21];

void randperm(int b[], int n)
{
    for (int i = n - 1; i > 0; i--)
    {
        int j = random() % i;
        int t = b[i];
        b[i] = b[j];
        b[j] = t;
    }
}

int checkboard(int b[], int n)
{
    for (int r = 0; r < n; r++)
    {
        int left = b[r], right = b[r];
        for (int below = r + 1; below < n; below++)
        {
            left--;
            right++;
            if (b[below] == left || b[below] == right) return 0;
        }
    }
    return 1;
}

int displayboard(int b[], int n)
{
    printf("n = %d\n", n);
    for (int r = 0; r < n; r++)
    {
        for (int c = 0; c < b[r]; c++) printf("_ ");
        printf("Q ");
        for (int c = b[r] + 1; c < n; c++) printf("_ ");
        printf("\n");
    }
    return 0;
}

int main()
{
    srandom(9034);
    for (int n = 4; n <= 12; n++)
    {
        long total = 0;
        for (int i = 0; i < n; i++) board[i] = i;
        for (int t = 0; t < 10; t++)
        {
            long c = 0;
            do { randperm(board, n); c++; } while (!checkboard(board, n));
            if (t == 0) { displayboard(board, n); mins[n] = c; }
            if (c < mins[n]) mins[n] = c;
            if (c > maxs[n]) maxs[n] = c;
            total += c;
        }
        means[n] = total / 10.0f;
    }
    printf("\n Size |    Min |    Max |     Mean |      Size^Size |      Size!\n");
    printf("------+--------+--------+----------+----------------+-----------\n");
    for (int n = 4; n <= 12; n++)
    {
        long p = 1, f = 1;
        for (int i = 0; i < n; i++) p *= n;
        for (int i = 1; i < n; i++) f *= i;
        printf("%5d | %6ld | %6ld | %8.1f | %14ld | %10ld\n", n, mins[n], maxs[n], means[n], p, f);
    }
    return 0;
}
