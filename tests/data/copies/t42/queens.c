// Project 1: Random N-Queens
// Esteban Villalobos, G00003645

#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define TRIALS 10
#define MAX_QUEENS 10

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
void fill(int b[], int n);
double fact(int n);

int main(void)
{
    int board[MAX_QUEENS];
    srandom(3645);

    for (int n = 4; n <= MAX_QUEENS; n++)
    {
        long min = 0, max = 0, sum = 0;

        for (int t = 0; t < TRIALS; t++)
        {
            long count = 0;
            int found = 0;
            fill(board, n);

            while (!found)
            {
                randperm(board, n);
                count++;
                if (checkboard(board, n))
                    found = 1;
            }

            if (t == 0)
            {
                min = count;
                max = count;
                printf("%d-Queens solution:\n", n);
                displayboard(board, n);
            }
            else
            {
                if (count < min)
                    min = count;
                if (count > max)
                    max = count;
            }
            sum += count;
        }

        printf("min: %ld, max: %ld, mean: %.2f\n", min, max, (double)sum / TRIALS);
        printf("n^n: %g, n!: %g\n\n", pow(n, n), fact(n));
    }
    return 0;
}

// put 0..n-1 in the array
void fill(int b[], int n)
{
    for (int i = 0; i < n; i++)
        b[i] = i;
}

// swap each spot with a random later spot
void randperm(int b[], int n)
{
    for (int i = 0; i < n; i++)
    {
        int r = i + random() % (n - i);
        int tmp = b[i];
        b[i] = b[r];
        b[r] = tmp;
    }
}

// 1 = solved, 0 = not solved
int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (b[i] - i == b[j] - j || b[i] + i == b[j] + j)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
            printf("%c ", (j == b[i]) ? 'Q' : '-');
        printf("\n");
    }
    return 1;
}

double fact(int n)
{
    double f = 1;
    for (int i = 2; i <= n; i++)
        f *= i;
    return f;
}
