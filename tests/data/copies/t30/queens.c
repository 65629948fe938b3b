/*
 * CS262 Project 1
 * Student: Nasrin Tabatabai
 * G00002013
 */

#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define GNUM 2013
#define MAXSIZE 10

/* Function: randperm
 * Puts the n entries of b in random order */
void randperm(int b[], int n)
{
    int last, choice, temp;

    last = n - 1;
    while (last > 0)
    {
        choice = random() % (last + 1);
        temp = b[choice];
        b[choice] = b[last];
        b[last] = temp;
        last--;
    }
}

/* Function: checkboard
 * Counts the queens on every diagonal. More than one is not a solution. */
int checkboard(int b[], int n)
{
    int diag1[2 * MAXSIZE] = {0};
    int diag2[2 * MAXSIZE] = {0};
    int i;

    for (i = 0; i < n; i++)
    {
        diag1[i + b[i]]++;
        diag2[n + i - b[i]]++;
    }
    for (i = 0; i < 2 * n; i++)
    {
        if (diag1[i] > 1 || diag2[i] > 1)
            return 0;
    }
    return 1;
}

/* Function: displayboard
 * Draws the board with a frame */
int displayboard(int b[], int n)
{
    int i, j;

    for (i = 0; i < 2 * n + 3; i++)
        printf("-");
    printf("\n");
    for (i = 0; i < n; i++)
    {
        printf("| ");
        for (j = 0; j < n; j++)
        {
            if (b[i] == j)
                printf("Q ");
            else
                printf(". ");
        }
        printf("|\n");
    }
    for (i = 0; i < 2 * n + 3; i++)
        printf("-");
    printf("\n");
    return 0;
}

int main()
{
    int b[MAXSIZE];
    int n, i, test;
    long count, min, max, total;
    double nfact;

    srandom(GNUM);
    printf("N-Queens by random permutation\n\n");

    for (n = 4; n <= MAXSIZE; n++)
    {
        total = 0;
        max = 0;
        min = 999999999;

        for (i = 0; i < n; i++)
            b[i] = i;

        for (test = 1; test <= 10; test++)
        {
            count = 0;
            do
            {
                randperm(b, n);
                count++;
            }
            while (checkboard(b, n) == 0);

            total = total + count;
            if (count < min)
                min = count;
            if (count > max)
                max = count;
            if (test == 1)
                displayboard(b, n);
        }

        nfact = 1;
        for (i = 2; i <= n; i++)
            nfact = nfact * i;

        printf("n    = %d\n", n);
        printf("min  = %ld\nmax  = %ld\n", min, max);
        printf("mean = %.1f\n", total / 10.0);
        printf("n^n  = %.0f\nn!   = %.0f\n\n", pow(n, n), nfact);
    }
    return 0;
}
