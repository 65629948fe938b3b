#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
    /* drop queen q on a random row that is still empty */
    int q;
    for (q = 0; q < n; q++)
        b[q] = -1;
    for (q = 0; q < n; q++) {
        int row = random() % n;
        while (b[row] != -1)
            row = random() % n;
        b[row] = q;
    }
}

int checkboard(int b[], int n)
{
    int i, j, result = 1;
    for (i = 0; i < n; i++) {
        for (j = i + 1; j < n; j++) {
            if (b[i] - i == b[j] - j) result = 0;
            else if (b[i] + i == b[j] + j) result = 0;
        }
    }
    return result;
}

int displayboard(int b[], int n)
{
    char pic[20][21];
    int i, j;
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++)
            pic[i][j] = '-';
        pic[i][n] = 0;
        pic[i][b[i]] = 'Q';
    }
    for (i = 0; i < n; i++)
        printf("%s\n", pic[i]);
    return 0;
}

int getMin(int a[]) { int i, m = a[0]; for (i = 1; i < 10; i++) if (a[i] < m) m = a[i]; return m; }
int getMax(int a[]) { int i, m = a[0]; for (i = 1; i < 10; i++) if (a[i] > m) m = a[i]; return m; }
float getMean(int a[]) { int i; float s = 0; for (i = 0; i < 10; i++) s += a[i]; return s / 10; }
float getPow(int n) { int i; float p = 1; for (i = 0; i < n; i++) p *= n; return p; }
float getFact(int n) { return n <= 1 ? 1 : n * getFact(n - 1); }

int main(void)
{
    int b[20], a[10], n, t;
    srandom(4067);
    for (n = 4; n <= 12; n++) {
        printf("Board size %d\n", n);
        for (t = 0; t < 10; t++) {
            a[t] = 0;
            do {
                randperm(b, n);
                a[t]++;
            } while (!checkboard(b, n));
            if (t == 0)
                displayboard(b, n);
            printf("Solution #%d: %d tries\n", t + 1, a[t]);
        }
        printf("Max tries = %d\n", getMax(a));
        printf("Min tries = %d\n", getMin(a));
        printf("Mean tries = %f\n", getMean(a));
        printf("n factorial = %.3e\n", getFact(n));
        printf("n to the n = %.3e\n\n", getPow(n));
    }
    return 0;
}
