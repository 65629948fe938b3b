/*
 * Project 1
 * Anthony Sirisena
 * G00009526
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define ROUNDS 10
#define LAST_N 10
#define LARGER(p, q) ((p) > (q) ? (p) : (q))
#define SMALLER(p, q) ((p) < (q) ? (p) : (q))
#define FLIP(p, q) { int hold = p; p = q; q = hold; }

int nFact(int n);
int displayboard(int b[], int n);
int checkboard(int b[], int n);
int numAttacks(int b[], int n);
void randperm(int b[], int n);

int main()
{
    int queens[LAST_N], size, round;

    srandom(9526);
    for (size = 4; size <= LAST_N; size++)
    {
        int min = RAND_MAX, max = 0;
        float sum = 0;

        for (round = 0; round < ROUNDS; round++)
        {
            int boards = 0;
            do
            {
                randperm(queens, size);
                boards++;
            }
            while (!checkboard(queens, size));

            min = SMALLER(min, boards);
            max = LARGER(max, boards);
            sum += boards;
            if (round == 0)
                displayboard(queens, size);
        }
        printf("Size %d\n  Min  %d\n  Max  %d\n  Mean %.2f\n", size, min, max, sum / ROUNDS);
        printf("  Power %.0f\n  Factorial %d\n\n", pow(size, size), nFact(size));
    }
    return 0;
}

// Factorial of n
int nFact(int n)
{
    int x, answer = 1;
    for (x = 2; x < n; x++)
        answer *= x;
    return answer;
}

// Prints with chess coordinates
int displayboard(int b[], int n)
{
    int y, x;
    for (y = 0; y < n; y++)
    {
        printf("%2d| ", n - y);
        for (x = 1; x <= n; x++)
            printf("%c ", b[y] == x ? 'X' : '_');
        printf("\n");
    }
    printf("    ");
    for (x = 0; x < n; x++)
        printf("%c ", 'A' + x);
    printf("\n");
    return 0;
}

// True if nobody is attacked
int checkboard(int b[], int n)
{
    return numAttacks(b, n) == 0;
}

int numAttacks(int b[], int n)
{
    int x, y, hits = 0;
    for (x = 0; x < n; x++)
        for (y = x + 1; y < n; y++)
            if (abs(b[x] - b[y]) == y - x)
                hits++;
    return hits;
}

// Fills and shuffles
void randperm(int b[], int n)
{
    int x;
    for (x = 0; x < n; x++)
        b[x] = x + 1;
    for (x = 0; x < n; x++)
    {
        int y = random() % n;
        FLIP(b[x], b[y]);
    }
}
