#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int main(void)
{
    int board[25], taken[25];
    int n = 4;

    srand(2681);
    while (n <= 12)
    {
        int trial = 0, low = 0, high = 0, sum = 0;
        int count = 0;
        while (trial < 10)
        {
            int i, j, bad = 0;
            for (i = 0; i < n; i++)
                taken[i] = 0;
            i = 0;
            while (i < n)
            {
                j = rand() % n;
                if (taken[j] == 0)
                {
                    taken[j] = 1;
                    board[i] = j;
                    i++;
                }
            }
            count++;
            for (i = 0; i < n && !bad; i++)
                for (j = 0; j < i; j++)
                    if (abs(board[i] - board[j]) == i - j)
                        bad = 1;
            if (bad)
                continue;

            if (trial == 0)
            {
                low = count;
                for (i = 0; i < n; i++)
                {
                    for (j = 0; j < n; j++)
                        printf("%c ", board[i] == j ? 'X' : 'O');
                    printf("\n");
                }
            }
            if (count < low) low = count;
            if (count > high) high = count;
            sum += count;
            count = 0;
            trial++;
        }
        printf("N: %d  Low: %d  High: %d  Average: %.2f  N^N: %.0f\n\n", n, low, high, sum / 10.0, pow(n, n));
        /* TODO factorial */
        n++;
    }
    return 0;
}
