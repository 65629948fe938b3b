#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);

int main(void)
{
    int b[20];
    srandom(7628);

    for (int n = 4; n <= 12; n++) {
        long min = 1L << 40, max = 0, total = 0;
        double big = 1, fact = 1;

        for (int i = 0; i < n; i++) {
            b[i] = i;
            big = big * n;
            fact = fact * (i + 1);
        }
        randperm(b, n);

        for (int test = 0; test < 10; test++) {
            long boards = 1;
            while (!checkboard(b, n)) {
                randperm(b, n);
                boards++;
            }
            if (test == 0) {
                printf("\nFirst solution, size %d:\n", n);
                displayboard(b, n);
            }
            total += boards;
            if (boards > max) max = boards;
            if (boards < min) min = boards;
        }
        printf("size=%d, min=%ld, max=%ld, mean=%.2f, size^size=%.2e, size!=%.2e\n",
               n, min, max, total / 10.0, big, fact);
    }
    return 0;
}

void randperm(int b[], int n)
{
    for (int i = 2; i <= n; i++) {
        int r = random() % i;
        int t = b[r];
        b[r] = b[i - 1];
        b[i - 1] = t;
    }
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
        for (int j = n - 1; j > i; j--)
            if (i + b[i] == j + b[j] || i + b[j] == j + b[i])
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%s", b[i] == j ? "<Q>" : " . ");
        printf("\n");
    }
    return 0;
}
