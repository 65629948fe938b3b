// Magnus Okafor-Lind, G00004609
// n queens, summary comes last
#include <stdio.h>
#include <stdlib.h>

#define SAMPLES 10
#define HI 10
#define LO 4

double factorial(int v) {
    int c = 1;
    double out = 1;
    while (c <= v) {
        out *= c;
        c++;
    }
    return out;
}

double selfPower(int v) {
    int c = 1;
    double out = 1;
    while (c <= v) {
        out *= v;
        c++;
    }
    return out;
}

int displayboard(int b[], int n) {
    printf("Positions for size %d = {", n);
    for (int r = 0; r < n; r++) printf(" %d", b[r]);
    printf(" }\n");
    for (int r = 0; r < n; r++) {
        int c = 0;
        while (c < n) {
            printf("%3c", b[r] != c ? '.' : 'X');
            c++;
        }
        printf("\n");
    }
    printf("\n");
    return 0;
}

int checkboard(int b[], int n) {
    for (int r = 0; r < n; r++) {
        int step = 1;
        while (n > r + step) {
            if (b[r] - step == b[r + step] || b[r] + step == b[r + step]) return 0;
            step++;
        }
    }
    return 1;
}

void randperm(int b[], int n) {
    int r = 0;
    while (r < n) {
        int other = r + random() % (n - r);
        int tmp = b[other];
        b[other] = b[r];
        b[r] = tmp;
        r++;
    }
}

// 0,1,2,...
void setup(int b[], int n) {
    for (int r = 0; r < n; r++) b[r] = r;
}

int main(void) {
    double avg[HI + 1];
    int worst[HI + 1];
    int best[HI + 1];
    int grid[HI];

    srandom(4609);
    for (int sz = LO; sz <= HI; sz++) {
        avg[sz] = 0.0;
        worst[sz] = 0;
        best[sz] = 2147483647;
        for (int s = 0; s < SAMPLES; s++) {
            int tries = 0;
            setup(grid, sz);
            while (checkboard(grid, sz) == 0) {
                randperm(grid, sz);
                tries++;
            }
            avg[sz] += tries;
            if (worst[sz] < tries) worst[sz] = tries;
            if (best[sz] > tries) best[sz] = tries;
            if (s == 0) displayboard(grid, sz);
        }
        avg[sz] /= SAMPLES;
    }

    printf("%-4s|%-8s|%-8s|%-10s|%-11s|%-11s\n", "N", "Best", "Worst", "Average", "N^N", "N!");
    int line = LO;
    while (line <= HI) {
        printf("%-4d|%-8d|%-8d|%-10.2f|%-11.3e|%-11.3e\n",
               line, best[line], worst[line], avg[line], selfPower(line), factorial(line));
        line++;
    }
    return 0;
}
