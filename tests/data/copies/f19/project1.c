/*
    Paloma Etxeberria
    G00005681
*/
#include <stdio.h>
#include <stdlib.h>

int verbose = 0;

/* results of the current size */
float average;
int biggest, littlest;

double factorial(int v)
{
    if (v != 1)
    {
        return factorial(v - 1) * v;
    }
    return 1;
}

double exponent(double base, int times)
{
    if (times != 0)
    {
        return exponent(base, times - 1) * base;
    }
    return 1;
}

void switchValues(int *one, int *two)
{
    int spare = *one;
    *one = *two;
    *two = spare;
}

int displayboard(int b[], int n)
{
    if (n < 1)
    {
        return -1;
    }
    for (int row = 0; row < n; row++)
    {
        int col = 0;
        while (col < n)
        {
            putchar(*(b + row) != col ? 'o' : 'X');
            col++;
        }
        putchar('\n');
    }
    return 0;
}

int checkboard(int b[], int n)
{
    for (int a = 0; a < n; a++)
    {
        for (int z = 0; z < n; z++)
        {
            if (a != z)
            {
                int rise = b[a] - b[z];
                int run = a - z;
                if (rise * rise == run * run)
                {
                    return 0;
                }
            }
        }
    }
    return 1;
}

void randperm(int b[], int n)
{
    for (int *tail = b + n - 1; b < tail; tail--)
    {
        switchValues(b + random() % (tail - b + 1), tail);
    }
}

int main(void)
{
    int solved = 0;
    srandom(5681);
    for (int queens = 4; queens <= 10; queens++)
    {
        average = 0;
        biggest = 0;
        littlest = 0;
        int *board = calloc(queens, sizeof(int));
        for (int k = 0; k < queens; k++)
        {
            board[k] = k;
        }

        int pass = 0;
        while (pass < 10)
        {
            int boards;
            randperm(board, queens);
            for (boards = 1; checkboard(board, queens) == 0; boards++)
            {
                randperm(board, queens);
            }
            solved++;
            if (verbose)
            {
                printf("pass %d took %d (%d so far)\n", pass, boards, solved);
            }
            average += boards / 10;
            if (pass == 0)
            {
                littlest = boards;
                displayboard(board, queens);
            }
            if (biggest < boards)
            {
                biggest = boards;
            }
            if (littlest > boards)
            {
                littlest = boards;
            }
            pass++;
        }
        printf("Queens = %d\nLeast = %d\nGreatest = %d\nAverage = %.2f\n", queens, littlest, biggest, average);
        printf("Power = %.0f\nFactorial = %.0f\n\n", exponent(queens, queens), factorial(queens));
        free(board);
    }
    return 0;
}
