// Name: Odalys Betancourt
// G#: G00001063

#include <stdio.h>
#include <stdlib.h>
#include <math.h>

struct summary
{
    int min;
    int max;
    int total;
};

// Prints the queen's row with padding on both sides
int displayboard(int b[], int n)
{
    const char *blank = "--------------------";
    for (int i = 0; i < n; i++)
    {
        printf("%.*s", b[i], blank);
        printf("Q");
        printf("%.*s\n", n - b[i] - 1, blank);
    }
    return 1;
}

// Makes a random board
void randperm(int b[], int n)
{
    int value, where;
    for (value = 0; value < n; value++)
        b[value] = -1;
    for (value = 0; value < n; value++)
    {
        where = random() % n;
        while (b[where] != -1)
            where = (where + 1) % n;
        b[where] = value;
    }
}

// Checks a board
int checkboard(int b[], int n)
{
    char blocked[20][20] = {{0}};
    int i, step;
    for (i = 0; i < n; i++)
    {
        if (blocked[i][b[i]])
            return 0;
        for (step = 1; i + step < n; step++)
        {
            blocked[i + step][b[i]] = 1;
            if (b[i] + step < n)
                blocked[i + step][b[i] + step] = 1;
            if (b[i] - step >= 0)
                blocked[i + step][b[i] - step] = 1;
        }
    }
    return 1;
}

// Counts boards until one works
int untilSolved(int b[], int n)
{
    int boards = 1;
    randperm(b, n);
    while (checkboard(b, n) == 0)
    {
        randperm(b, n);
        boards = boards + 1;
    }
    return boards;
}

int main()
{
    int board[20];
    double factorial = 1;
    srandom(1063);

    for (int size = 1; size <= 10; size++)
    {
        factorial = factorial * size;
        if (size < 4)
            continue;

        struct summary s;
        s.min = s.max = s.total = untilSolved(board, size);
        displayboard(board, size);

        for (int again = 0; again < 9; again++)
        {
            int next = untilSolved(board, size);
            s.total = s.total + next;
            s.min = (int)fmin(s.min, next);
            s.max = (int)fmax(s.max, next);
        }

        printf("Size = %d\n", size);
        printf("Min = %d, Max = %d, Mean = %.1f\n", s.min, s.max, s.total / 10.0);
        printf("n^n = %.3e, n! = %.3e\n\n", pow(size, size), factorial);
    }
    return 0;
}
