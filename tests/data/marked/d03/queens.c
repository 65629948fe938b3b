/* Name: Mei-Ling Zhou
   G#:   G01307731 */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int size; int fewest; int most; float average; } Result;

void swap(int *x, int *y) { int z = *x; *x = *y; *y = z; }

void randperm(int b[], int n) {
    for (int i = 0; i < n - 1; i++)
        swap(&b[i], &b[i + random() % (n - i)]);
}

int checkboard(int b[], int n) {
    int up[30] = {0}, down[30] = {0};
    for (int i = 0; i < n; i++) {
        if (up[i + b[i]]++ || down[i - b[i] + n]++) return 0;
    }
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) putchar(j == b[i] ? '*' : '.');
        putchar('\n');
    }
    putchar('\n');
    return n;
}

Result experiment(int n) {
    Result r = { n, 0, 0, 0 };
    int total = 0;
    for (int t = 0; t < 10; t++) {
        int *b = malloc(n * sizeof(int));
        int count = 0;
        for (int i = 0; i < n; i++) b[i] = i;
        do { randperm(b, n); count++; } while (!checkboard(b, n));
        if (t == 0) displayboard(b, n);
        if (t == 0 || count < r.fewest) r.fewest = count;
        if (count > r.most) r.most = count;
        total += count;
    }
    r.average = total / 10;
    return r;
}

double factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
double power(int a, int e) { return e == 0 ? 1 : a * power(a, e - 1); }

int main(void) {
    Result all[9];
    srandom(7731);
    for (int k = 0; k < 9; k++) all[k] = experiment(k + 4);
    puts("n\tmin\tmax\tmean\tn^n\tn!");
    for (int k = 0; k < 9; k++)
        printf("%d\t%d\t%d\t%.1f\t%.0f\t%.0f\n", all[k].size, all[k].fewest, all[k].most,
               all[k].average, power(k + 4, k + 4), factorial(k + 4));
    return 0;
}
