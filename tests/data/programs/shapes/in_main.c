/* Model-written: all in main, with the table at the end. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int b[24];
    long min[25], max[25], total[25];
    srandom(1234);
    for (int n = 4; n <= 20; n++) {
        min[n] = 1L << 40, max[n] = total[n] = 0;
        for (int i = 0; i < n; i++) b[i] = i;
        for (int trial = 0; trial < 10; trial++) {
            long count = 0;
            for (int clash = 1; clash; count++) {
                for (int i = n - 1; i > 0; i--) {
                    int j = random() % (i + 1), held = b[i];
                    b[i] = b[j], b[j] = held;
                }
                clash = 0;
                for (int i = 0; i < n && !clash; i++)
                    for (int j = 0; j < i; j++) clash |= abs(b[i] - b[j]) == i - j;
            }
            if (trial == 0) {
                printf("Size %d\n", n);
                for (int i = 0; i < n * n; i++) printf("%c%c", b[i / n] == i % n ? 'Q' : '.', i % n < n - 1 ? ' ' : '\n');
            }
            if (count < min[n]) min[n] = count;
            if (count > max[n]) max[n] = count;
            total[n] += count;
        }
    }
    printf("size min max mean n^n n!\n");
    for (int n = 4; n <= 20; n++)
        printf("%d %ld %ld %.1f %e %e\n", n, min[n], max[n], total[n] / 10.0, pow(n, n), tgamma(n + 1));
}
