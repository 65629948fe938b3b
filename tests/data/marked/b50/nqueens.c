#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define STUDENT_ID "G01147759"

// put each column number into a random empty row
void randperm(int b[], int n)
{
    for (int row = 0; row < n; row++)
        b[row] = -1;
    for (int col = 0; col < n; col++) {
        int row;
        do {
            row = random() % n;
        } while (b[row] != -1);
        b[row] = col;
    }
}

int checkboard(int b[], int n)
{
    for (int top = 0; top < n; top++)
        for (int bottom = top + 1; bottom < n; bottom++)
            if (abs(b[top] - b[bottom]) == bottom - top)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int printed = 0;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++)
            printed += printf("%s ", b[row] == col ? "QQ" : "--");
        printed += printf("\n");
    }
    return printed;
}

int oneSearch(int n, int show)
{
    int *b = malloc(n * sizeof(int));
    int boards = 0;
    if (b == NULL) exit(EXIT_FAILURE);
    do {
        randperm(b, n);
        boards++;
    } while (!checkboard(b, n));
    if (show) {
        printf("First solution for n = %d (found after %d boards):\n", n, boards);
        displayboard(b, n);
    }
    free(b);
    return boards;
}

int main(void)
{
    srandom(atoi(&STUDENT_ID[5]));
    for (int n = 4; n <= 12; n++) {
        int first = oneSearch(n, 1);
        int min = first, max = first, sum = first;
        double fact = 1;
        for (int more = 0; more < 9; more++) {
            int boards = oneSearch(n, 0);
            if (boards < min) min = boards;
            if (boards > max) max = boards;
            sum += boards;
        }
        for (int k = 2; k <= n; k++) fact *= k;
        printf("%10s %10s %10s %12s %12s\n", "minimum", "maximum", "mean", "n^n", "n!");
        printf("%10d %10d %10.1f %12.5g %12.5g\n\n", min, max, sum / 10.0, pow(n, n), fact);
    }
    return 0;
}
