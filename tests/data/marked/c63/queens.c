#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int board[20];
int count;
int min;
int max;
int sum;

void randperm(int b[], int n)
{
    static int seeded = 0;
    int i;

    if (seeded == 0) {          /* only seed the very first time */
        srandom(2199);
        seeded = 1;
    }
    for (i = 0; i < n; i++) {
        int j = random() % (i + 1);
        int temp = b[i];
        b[i] = b[j];
        b[j] = temp;
    }
}

int checkboard(int b[], int n)
{
    int i, j;
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            if (j != i && fabs((double)(b[j] - b[i]) / (j - i)) == 1.0) {
                return 0;
            }
        }
    }
    return 1;
}

int displayboard(int b[], int n)
{
    int i, j;
    printf("This is the first solution I found for n = %d\n", n);
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++) {
            printf("%s", j == b[i] ? "[Q] " : "[-] ");
        }
        printf("\n");
    }
    return 0;
}

void oneTrial(int n)
{
    int i;
    for (i = 0; i < n; i++) {
        board[i] = i;
    }
    count = 0;
    while (checkboard(board, n) == 0) {
        randperm(board, n);
        count = count + 1;
    }
    if (count < min) min = count;
    if (count > max) max = count;
    sum = sum + count;
}

int main(void)
{
    int n, i;
    printf("Welcome to my n-Queens program!\n\n");
    for (n = 4; n <= 12; n++) {
        double factorial = 1;
        min = 2000000000;
        max = 0;
        sum = 0;
        oneTrial(n);
        displayboard(board, n);
        for (i = 0; i < 9; i++) {
            oneTrial(n);
        }
        for (i = n; i > 0; i--) {
            factorial = factorial * i;
        }
        printf("The min was %d, the max was %d and the mean was %.1f\n", min, max, sum / 10.0);
        printf("n^n is %.1f and n! is %.1f\n\n", pow(n, n), factorial);
    }
    printf("Goodbye!\n");
    return 0;
}
