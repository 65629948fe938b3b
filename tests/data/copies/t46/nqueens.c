/* ------------------------------------
   Amara Diallo-Prentice
   G00007896
   Project 1: the n-Queens problem
   ------------------------------------ */
#include <stdio.h>
#include <stdlib.h>
#include <limits.h>
#include <math.h>

#define SEED 7896
#define LOWER 4
#define UPPER 10
#define REPEAT 10

/* ---- helpers ---- */

void swap(int *a, int *b)
{
    int temp = *a;
    *a = *b;
    *b = temp;
}

long factorial(int n)
{
    if (n <= 1)
        return 1;
    else
        return n * factorial(n - 1);
}

void printLine(int width)
{
    for (int i = 0; i < width; i++)
        printf("=");
    printf("\n");
}

/* ---- required functions ---- */

void randperm(int b[], int n)
{
    for (int i = n - 1; i > 0; i--)
    {
        int j = random() % (i + 1);
        swap(&b[i], &b[j]);
    }
}

int checkboard(int b[], int n)
{
    for (int row = 0; row < n - 1; row++)
    {
        for (int next = row + 1; next < n; next++)
        {
            int distance = next - row;
            if (b[next] == b[row] + distance || b[next] == b[row] - distance)
                return 0;
        }
    }
    return 1;
}

int displayboard(int b[], int n)
{
    int queens = 0;
    for (int row = 0; row < n; row++)
    {
        for (int col = 0; col < n; col++)
        {
            if (col == b[row])
            {
                printf("Q ");
                queens++;
            }
            else
                printf(". ");
        }
        printf("\n");
    }
    return queens;
}

int main()
{
    srandom(SEED);

    for (int n = LOWER; n <= UPPER; n++)
    {
        int board[UPPER];
        int minCount = INT_MAX;
        int maxCount = 0;
        int totalCount = 0;

        printLine(30);
        printf("Board size: %d\n", n);
        printLine(30);

        for (int i = 0; i < n; i++)
            board[i] = i;

        for (int attempt = 0; attempt < REPEAT; attempt++)
        {
            int count = 0;
            do
            {
                count++;
                randperm(board, n);
            } while (checkboard(board, n) == 0);

            if (attempt == 0)
                displayboard(board, n);

            totalCount += count;
            if (count < minCount)
                minCount = count;
            if (count > maxCount)
                maxCount = count;
        }

        float mean = (float)totalCount / REPEAT;
        printf("Minimum: %d\nMaximum: %d\nMean:    %.2f\n", minCount, maxCount, mean);
        printf("n^n:     %.0f\nn!:      %ld\n", pow(n, n), factorial(n));
    }
    return 0;
}
