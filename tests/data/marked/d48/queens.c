// Tomasz Bielak, G01307024
#include <stdio.h>
#include <stdlib.h>
#include <locale.h>
#include <string.h>

void randperm(int b[], int n) {
    for (int i = 0; i < n; i++) b[i] = -1;
    // put each column in the k-th row that is still empty
    for (int col = 0; col < n; col++) {
        int k = random() % (n - col), row = 0;
        while (b[row] != -1 || k-- > 0) row++;
        b[row] = col;
    }
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if ((b[i] - b[j] + i - j) * (b[i] - b[j] - i + j) == 0) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        char row[] = ". . . . . . . . . . . . ";
        row[2 * b[i]] = 'Q';
        row[2 * n - 1] = 0;
        puts(row);
    }
    return 0;
}

void commas(long v) {
    if (v < 1000) { printf("%ld", v); return; }
    commas(v / 1000);
    printf(",%03ld", v % 1000);
}

void line(const char *label, long v) { printf("%s: ", label); commas(v); puts(""); }

int main(void) {
    srandom(atoi("G01307024" + 5));
    for (int n = 4; n <= 12; n++) {
        int b[12];
        long a = 0, z = 0, s = 0, p = 1, f = 1;
        printf("\nSize %d\n", n);
        for (int t = 0; t < 10; t++) {
            long c = 0;
            do { randperm(b, n); c++; } while (!checkboard(b, n));
            if (!t) displayboard(b, n);
            if (!t || c < a) a = c;
            if (c > z) z = c;
            s += c;
        }
        for (int i = 1; i <= n; i++) { p *= n; f *= i; }
        line("Min", a);
        line("Max", z);
        printf("Mean: %ld.%ld\n", s / 10, s % 10);
        line("n^n", p);
        line("n!", f);
    }
    return 0;
}
