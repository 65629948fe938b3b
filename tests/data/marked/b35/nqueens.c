#include <stdio.h>
#include <stdlib.h>
#include "stats.h"

void randperm(int *b, int n)
{
    for (; n > 1; b++, n--) {
        int j = random() % n;
        int front = b[0];
        b[0] = b[j];
        b[j] = front;
    }
}

int checkboard(int *b, int n)
{
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (b[i] == b[j] || abs(b[i] - b[j]) == j - i)
                return 0;
    return 1;
}

void displayboard(int *b, int n)
{
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%s%s", j ? " | " : "", b[i] == j ? "Q" : ".");
        printf("\n");
    }
}

int main(void)
{
    srandom(9468);
    for (int n = 4; n <= 12; n++) {
        Tally t = {0, 0, 0, 0};
        int b[20];
        long boards = 0;
        for (int i = 0; i < n; i++)
            b[i] = i;
        while (t.samples < 10) {
            randperm(b, n);
            boards++;
            if (checkboard(b, n)) {
                if (t.samples == 0)
                    displayboard(b, n);
                tally_add(&t, boards);
                boards = 0;
            }
        }
        tally_print(&t, n);
    }
    return 0;
}
