#include "queens.h"

void randperm(int b[], int n)
{
    for (int i = 0; i < n; i++) {
        int j = random() % (n - i) + i;
        int c = b[j];
        b[j] = b[i];
        b[i] = c;
    }
}

/* remember which diagonals have been seen, 0 means an empty slot */
int checkboard(int b[], int n)
{
    int sums[20] = {0};
    for (int i = 0; i < n; i++) {
        for (int k = 0; k < n; k++)
            if (sums[k] == i + b[i])
                return 0;
        sums[i] = i + b[i];
        for (int k = 0; k < i; k++)
            if (k - b[k] == i - b[i])
                return 0;
    }
    return 1;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("|%c", b[i] == j ? '*' : ' ');
        printf("|\n");
    }
    return 0;
}
