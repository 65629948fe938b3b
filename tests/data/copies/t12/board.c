/* Ingrid Solheimsen - G00004067 - board functions */
#include <stdio.h>
#include <stdlib.h>
#include "board.h"

int *new_board(int n)
{
    int *b = malloc(n * sizeof *b);
    if (b == NULL) {
        fprintf(stderr, "out of memory\n");
        exit(1);
    }
    for (int i = 0; i < n; i++)
        b[i] = i;
    return b;
}

void randperm(int b[], int n)
{
    for (int i = 1; i < n; i++) {
        int j = random() % (i + 1);
        if (j != i) {
            int t = b[i];
            b[i] = b[j];
            b[j] = t;
        }
    }
}

static int attacks(int r1, int c1, int r2, int c2)
{
    return c1 == c2 || abs(r1 - r2) == abs(c1 - c2);
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (attacks(i, b[i], j, b[j]))
                return 0;
    return 1;
}

static void rule(int n)
{
    while (n--)
        fputs("+---", stdout);
    puts("+");
}

int displayboard(int b[], int n)
{
    rule(n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("| %c ", b[i] == j ? 'Q' : ' ');
        puts("|");
        rule(n);
    }
    return 0;
}
