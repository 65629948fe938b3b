#include <stdio.h>
#include <stdlib.h>

#define MY_ID 1159902

void randperm(int b[], int n)
{
    int taken[20] = {0};
    int placed = 0;
    while (placed < n) {
        int row = random() % n;
        if (taken[row])
            continue;       // already have it, roll again
        taken[row] = 1;
        b[placed++] = row;
    }
}

int checkboard(int b[], int n)
{
    for (int c = 0; c < n; c++)
        for (int d = 1; c + d < n; d++)
            if (abs(b[c + d] - b[c]) == d)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int row = 0; row < n; row++) {
        for (int c = 0; c < n; c++)
            fputs(b[c] == row ? "Q " : "- ", stdout);
        fputs("\n", stdout);
    }
    return 1;
}

int cmp(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int main(void)
{
    srandom(MY_ID % 10000);
    for (int n = 4; n <= 12; n++) {
        int b[20], took[10], sum = 0;
        float power = 1, fact = 1;
        printf("*** n = %d ***\n", n);
        for (int t = 0; t < 10; t++) {
            took[t] = 0;
            do {
                randperm(b, n);
                took[t] += 1;
            } while (!checkboard(b, n));
            if (t < 1)
                displayboard(b, n);
            sum += took[t];
        }
        qsort(took, 10, sizeof took[0], cmp);
        for (int i = 1; i <= n; i++) {
            power *= n;
            fact *= i;
        }
        printf("smallest count .... %d\n", took[0]);
        printf("largest count ..... %d\n", took[9]);
        printf("mean count ........ %.1f\n", sum / 10.f);
        printf("n^n ............... %.3e\n", power);
        printf("n! ................ %.3e\n\n", fact);
    }
    return 0;
}
