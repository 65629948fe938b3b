/*
 * Marisol Quintero
 * G00004821
 * Project 1 - N Queens
 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define MAXN 10

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
double factorial(int n);

int main()
{
    int board[MAXN];
    int n, i, trial;
    int count, min, max, sum;

    srandom(4821);

    for (n = 4; n <= MAXN; n++)
    {
        min = 0;
        max = 0;
        sum = 0;
        for (trial = 0; trial < 10; trial++)
        {
            for (i = 0; i < n; i++)
                board[i] = i;
            count = 0;
            do
            {
                randperm(board, n);
                count++;
            } while (checkboard(board, n) == 0);

            if (trial == 0)
            {
                printf("Solution for %d queens:\n", n);
                displayboard(board, n);
            }
            if (trial == 0 || count < min)
                min = count;
            if (count > max)
                max = count;
            sum += count;
        }
        printf("Min: %d\n", min);
        printf("Max: %d\n", max);
        printf("Mean: %.1f\n", sum / 10.0);
        printf("n^n: %.0f\n", pow(n, n));
        printf("n!: %.0f\n\n", factorial(n));
    }
    return 0;
}

// shuffles the board
void randperm(int b[], int n)
{
    int i, r, temp;
    for (i = n - 1; i > 0; i--)
    {
        r = random() % (i + 1);
        temp = b[i];
        b[i] = b[r];
        b[r] = temp;
    }
}

// returns 1 if the board is a solution
int checkboard(int b[], int n)
{
    int i, j;
    for (i = 0; i < n; i++)
    {
        for (j = i + 1; j < n; j++)
        {
            if (abs(b[i] - b[j]) == abs(i - j))
                return 0;
        }
    }
    return 1;
}

// prints the board
int displayboard(int b[], int n)
{
    int row, col;
    for (row = 0; row < n; row++)
    {
        for (col = 0; col < n; col++)
        {
            if (b[row] == col)
                printf("Q ");
            else
                printf("- ");
        }
        printf("\n");
    }
    return 0;
}

double factorial(int n)
{
    if (n <= 1)
        return 1;
    return n * factorial(n - 1);
}
