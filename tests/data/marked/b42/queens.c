#include <stdio.h>
#include <stdlib.h>
#include <math.h>

struct row {
    int n, min, max;
    float mean;
} rows[17];

void randperm(int b[], int n) {
    for (int i = n - 1; i > 1; i--) {
        int j = random() % (i + 1);
        int tmp = b[i];
        b[i] = b[j];
        b[j] = tmp;
    }
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++)
        for (int j = 1; j <= i; j++)
            if (b[i - j] == b[i] - j || b[i - j] == b[i] + j)
                return 0;
    return 1;
}

int displayboard(int b[], int n) {
    printf("\nsize %d -> {", n);
    for (int i = 0; i < n; i++) printf("%d%s", b[i], i + 1 < n ? "," : "}\n");
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf(b[i] == j ? "[Q]" : "[.]");
        printf("\n");
    }
    return 0;
}

int main() {
    int used = 0;
    srandom(8726);
    for (int n = 4; n <= 12; n++) {
        struct row *r = &rows[used++];
        int b[20];
        r->n = n;
        r->min = 1000000000;
        for (int i = 0; i < n; i++) b[i] = i;
        for (int t = 0; t < 10; t++) {
            int c = 0;
            do {
                randperm(b, n);
                c++;
            } while (!checkboard(b, n));
            if (t == 0) displayboard(b, n);
            if (c < r->min) r->min = c;
            if (c > r->min) r->max = c;
            r->mean += c;
        }
        r->mean /= 10;
    }
    printf("\n| size | min | max | mean | n^n | n! |\n|---|---|---|---|---|---|\n");
    for (int i = 0; i < used; i++) {
        struct row r = rows[i];
        printf("| %d | %d | %d | %.1f | %.3g | %.3g |\n", r.n, r.min, r.max, r.mean, pow(r.n, r.n), tgamma(r.n + 1));
    }
    return 0;
}
