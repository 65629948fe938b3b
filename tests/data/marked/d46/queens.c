// Ryan Patel G01303578
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n) {
    for (int i = n - 1; i > 0; i--) {
        int k = random() % (i + 1), h = b[k];
        b[k] = b[i];
        b[i] = h;
    }
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++)
        for (int d = 1; d < n - i; d++)
            if (abs(b[i] - b[i + d]) == d) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%c ", b[i] == j ? 'Q' : '.');
        printf("\n");
    }
    return 0;
}

long factorial(int n) {
    return n * factorial(n - 1);
}

int main(void) {
    int mins[13], maxes[13];
    double means[13];
    setbuf(stdout, 0);
    srandom(3578);
    for (int n = 4; n <= 12; n++) {
        int b[12], sum = 0;
        mins[n] = 123456789; maxes[n] = 0;
        for (int i = 0; i < n; i++) b[i] = i;
        for (int t = 0; t < 10; t++) {
            int c = 0;
            do { randperm(b, n); c++; } while (!checkboard(b, n));
            if (t == 0) { printf("Board %d:\n", n); displayboard(b, n); }
            if (c < mins[n]) mins[n] = c;
            if (c > maxes[n]) maxes[n] = c;
            sum += c;
        }
        means[n] = sum / 10.0;
    }
    printf("size  min  max  mean  n^n  n!\n");
    for (int n = 4; n <= 12; n++)
        printf("%d  %d  %d  %.1f  %.0f  %ld\n", n, mins[n], maxes[n], means[n], pow(n, n), factorial(n));
    return 0;
}
