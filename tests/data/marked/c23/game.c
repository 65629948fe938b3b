#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>

typedef struct Board {
    int size;
    int col[20];
} Board;

void randperm(Board *bd)
{
    for (int i = bd->size - 1; i > 0; i--) {
        int j = random() % (i + 1);
        int c = bd->col[i];
        bd->col[i] = bd->col[j];
        bd->col[j] = c;
    }
}

bool checkboard(const Board *bd)
{
    for (int i = 0; i < bd->size; i++)
        for (int j = i + 1; j < bd->size; j++)
            if (abs(bd->col[i] - bd->col[j]) == j - i)
                return false;
    return true;
}

void displayboard(const Board *bd)
{
    for (int i = 0; i < bd->size; i++) {
        for (int j = 0; j < bd->size; j++)
            printf("%s", bd->col[i] == j ? "Q " : ". ");
        printf("\n");
    }
}

int main(void)
{
    Board bd;
    long sum = 0;

    srandom(7786);
    for (bd.size = 4; bd.size <= 12; bd.size++) {
        long min = 0, max = 0;
        unsigned long power = 1, factorial = 1;
        for (int i = 0; i < bd.size; i++) {
            bd.col[i] = i;
            power *= bd.size;
            factorial *= i + 1;
        }
        printf("## %d x %d\n", bd.size, bd.size);
        for (int t = 0; t < 10; t++) {
            long iterations = 0;
            bool done = false;
            while (!done) {
                randperm(&bd);
                done = checkboard(&bd);
                iterations++;
            }
            if (t == 0) {
                displayboard(&bd);
                min = iterations;
            }
            if (iterations < min) min = iterations;
            if (iterations > max) max = iterations;
            sum += iterations;
        }
        printf("- min iterations: %ld\n- max iterations: %ld\n- mean iterations: %.1f\n", min, max, sum / 10.0);
        printf("- n^n: %lu\n- n!: %lu\n\n", power, factorial);
    }
    return 0;
}
