/* Model-written: old-style definitions, and functions that work on globals. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int b[24], n;
long count;

swap(i, j)
int i, j;
{
    int held = b[i];
    b[i] = b[j], b[j] = held;
}

randperm(b, n)
int b[], n;
{
    int i;
    for (i = n - 1; i > 0; i--) swap(i, (int)(random() % (i + 1)));
    count++;
}

checkboard(b, n)
int b[], n;
{
    int i, j;
    for (i = 0; i < n; i++)
        for (j = 0; j < i; j++)
            if (abs(b[i] - b[j]) == i - j) return 0;
    return 1;
}

main()
{
    int i, trial;
    long min, max, total;
    srandom(1234);
    for (n = 4; n <= 20; n++) {
        min = 1L << 40, max = total = 0;
        for (i = 0; i < n; i++) b[i] = i;
        for (trial = 0; trial < 10; trial++) {
            count = 0;
            do randperm(b, n); while (!checkboard(b, n));
            for (i = 0; trial == 0 && i < n * n; i++) printf("%c%c", b[i / n] == i % n ? 'Q' : '.', i % n < n - 1 ? ' ' : '\n');
            min = count < min ? count : min, max = count > max ? count : max, total += count;
        }
        printf("size %d min %ld max %ld mean %.1f n^n %e n! %e\n\n", n, min, max, total / 10.0, pow(n, n), tgamma(n + 1));
    }
    return 0;
}
