#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define SEED 1277

void randperm(int b[], int n) {
    int last;
    for (last = n - 1; last >= 1; last--) {
        int other = random() % (last + 1);
        int saved = b[other];
        b[other] = b[last];
        b[last] = saved;
    }
}

int checkboard(int b[], int n) {
    int a, z;
    for (a = 0; a < n - 1; a++)
        for (z = a + 1; z < n; z++)
            if (b[a] == b[z] || abs(b[a] - b[z]) == z - a)
                return 0;
    return 1;
}

int displayboard(int b[], int n) {
    int cell;
    for (cell = 0; cell < n * n; cell++) {
        printf("%c ", b[cell / n] == cell % n ? 'X' : 'o');
        if (cell % n == n - 1) printf("\n");
    }
    printf("\n");
    return 0;
}

/* finds one solution and says how long it took */
int solve(int n) {
    int b[20], i, attempts = 0;
    srandom(SEED);
    for (i = 0; i < n; i++) b[i] = i;
    do {
        randperm(b, n);
        attempts++;
    } while (!checkboard(b, n));
    displayboard(b, n);
    return attempts;
}

int main(void) {
    int n, k;
    double nfact = 6;
    for (n = 4; n <= 12; n++) {
        int low = 1 << 30, high = 0, total = 0;
        printf("Size %d\n", n);
        for (k = 0; k < 10; k++) {
            int a = solve(n);
            total += a;
            if (a < low) low = a;
            if (a > high) high = a;
        }
        nfact *= n;
        printf("Size %d: min %d, max %d, mean %.1f, n**n %.2e, n! %.2e\n\n",
               n, low, high, total / 10.0, pow(n, n), nfact);
    }
    return 0;
}
