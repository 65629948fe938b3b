/*
 * queens.c
 * Adaeze Whitlock, G00003941
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_QUEENS 12
#define SOLUTIONS  10

struct tally
{
    unsigned long runs;
    unsigned long min;
    unsigned long max;
    unsigned long sum;
};

static void tally_add(struct tally *t, unsigned long value)
{
    if (t->runs++ == 0)
        t->min = t->max = value;
    else if (value < t->min)
        t->min = value;
    else if (value > t->max)
        t->max = value;
    t->sum += value;
}

static void tally_print(const struct tally *t, int size)
{
    double all = size, distinct = size;
    int m = size;

    while (--m > 0)
    {
        all *= size;
        distinct *= m;
    }
    printf("%-10s%lu\n%-10s%lu\n", "minimum", t->min, "maximum", t->max);
    printf("%-10s%.2f\n", "mean", (double) t->sum / t->runs);
    printf("%-10s%.4e\n%-10s%.4e\n\n", "n^n", all, "n!", distinct);
}

void randperm(int board[], int size)
{
    for (int swaps = 0; swaps < size; swaps++)
    {
        int first = random() % size;
        int second = random() % size;
        int temp = board[first];
        board[first] = board[second];
        board[second] = temp;
    }
}

int checkboard(int board[], int size)
{
    for (int row = 0; row < size; row++)
        for (int other = 0; other < size; other++)
        {
            if (row == other)
                continue;
            if (board[row] - row == board[other] - other ||
                board[row] + row == board[other] + other)
                return 0;
        }
    return 1;
}

int displayboard(int board[], int size)
{
    char line[MAX_QUEENS + 1] = "";

    for (int row = 0; row < size; row++)
    {
        memset(line, '.', size);
        line[board[row]] = 'Q';
        puts(line);
    }
    return 0;
}

int main(void)
{
    int board[MAX_QUEENS] = {0, 1, 2};

    srandom(3941);
    for (int size = 4; size <= MAX_QUEENS; size++)
    {
        struct tally t = {0};

        /* the old board is still a permutation, so just add one queen */
        board[size - 1] = size - 1;
        while (t.runs < SOLUTIONS)
        {
            unsigned long boards = 0;
            int ok;

            for (ok = 0; !ok; ok = checkboard(board, size))
            {
                randperm(board, size);
                boards++;
            }
            tally_add(&t, boards);
        }
        displayboard(board, size);
        tally_print(&t, size);
    }
    return EXIT_SUCCESS;
}
