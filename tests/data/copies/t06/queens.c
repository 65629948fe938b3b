/* Farid Rahimzada, G00002675
 * n queens with random permutations */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define N_MAX 10
#define REPS 10

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
int solve(int b[], int n);
unsigned long long factorial(int n);

int main(void)
{
    int b[N_MAX];
    int n, r;

    srandom(2675);
    for (n = 4; n <= N_MAX; n++) {
        /* first one is special because we print it */
        int c = solve(b, n);
        int min = c, max = c, total = c;

        printf("n = %d\n", n);
        displayboard(b, n);

        for (r = 1; r < REPS; r++) {
            c = solve(b, n);
            total += c;
            if (c < min)
                min = c;
            else if (c > max)
                max = c;
        }
        printf("min=%d max=%d mean=%.1f ", min, max, (float) total / REPS);
        printf("n^n=%.0f n!=%llu\n\n", pow(n, n), factorial(n));
    }
    return 0;
}

/* returns how many boards it took */
int solve(int b[], int n)
{
    int i, count = 0;

    for (i = 0; i < n; i++)
        b[i] = i;
    do {
        randperm(b, n);
        count++;
    } while (!checkboard(b, n));
    return count;
}

void randperm(int b[], int n)
{
    int i, j, t;

    for (i = n - 1; i > 0; i--) {
        j = random() % (i + 1);
        t = b[i];
        b[i] = b[j];
        b[j] = t;
    }
}

int checkboard(int b[], int n)
{
    int i, j;

    for (i = 0; i < n - 1; i++)
        for (j = i + 1; j < n; j++)
            if (j - i == abs(b[j] - b[i]))
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int i, j;

    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++)
            printf("%s", j == b[i] ? "Q " : ". ");
        puts("");
    }
    return 0;
}

unsigned long long factorial(int n)
{
    unsigned long long f = 1;

    while (n > 1)
        f *= n--;
    return f;
}
