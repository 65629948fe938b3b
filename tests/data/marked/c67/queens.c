#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
    for (int i = n; i > 0; i--) {
        int j = random() % (i + 1);
        int t = b[i];
        b[i] = b[j];
        b[j] = t;
    }
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (b[i] == b[j] || b[i] - b[j] == i - j || b[i] - b[j] == j - i)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    printf("b = ");
    for (int i = 0; i < n; i++)
        printf("%d ", b[i]);
    printf("\n");
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%c ", b[i] == j ? 'Q' : '-');
        printf("\n");
    }
    return 0;
}

int main()
{
    int b[21];
    srandom(8664);
    for (int n = 4; n <= 12; n++) {
        int min = 1e9, max = 0;
        float avg = 0;
        double f = 0;
        printf("size %d\n", n);
        for (int t = 0; t < 10; t++) {
            int c = 0;
            for (int i = 0; i < 21; i++)
                b[i] = i;
            do {
                randperm(b, n);
                c++;
            } while (!checkboard(b, n));
            if (t == 0)
                displayboard(b, n);
            if (c < min) min = c;
            if (c > max) max = c;
            avg += c;
        }
        for (int i = 1; i <= n; i++)
            f *= i;
        printf("min=%d  max=%d  avg=%.1f  n^n=%.0f  n!=%.0f\n\n", min, max, avg / 10, pow(n, n), f);
    }
    return 0;
}
