#include "queens.h"

int main(void)
{
    char rows[9][100];
    int b[20];

    srandom(4728);
    for (int n = 4; n <= 12; n++) {
        unsigned min = ~0u, max = 0, sum = 0;
        double p = 1, f = 1;
        for (int i = 0; i < n; i++) { b[i] = i; p *= n; f *= i + 1; }
        for (int t = 0; t < 10; t++) {
            unsigned c = 0;
            do { randperm(b, n); c++; } while (!checkboard(b, n));
            if (t == 0) {
                printf("Size %d solution:\n", n);
                displayboard(b, n);
            }
            if (c < min) min = c;
            if (c > max) max = c;
            sum += c;
        }
        snprintf(rows[n - 4], 100, "%-5d%-9u%-9u%-11.1f%-11.2e%.2e", n, min, max, sum / 10., p, f);
    }
    puts("\nSize Min      Max      Average    n**n       n!");
    for (int i = 0; i < 9; i++)
        puts(rows[i]);
    return 0;
}
