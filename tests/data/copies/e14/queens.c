/* Isla Marchetti, G00004057 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#define SLOTS 21

float avg[SLOTS];
int most[SLOTS];
int least[SLOTS];

void displayboard(int q[], int sz);
int checkboard(int q[], int sz);
void randperm(int q[], int sz);

int main() {
    double fact = 6;
    int q[20];
    int sz = 4;

    srandom(4057);
    while (sz <= 12) {
        for (int p = 0; p < sz; p += 1) q[p] = p;
        for (int rep = 0; rep < 10; rep += 1) {
            int tries = 0;
            do {
                tries += 1;
                randperm(q, sz);
            } while (checkboard(q, sz) == 0);
            avg[sz] = avg[sz] + tries;
            if (rep == 0) {
                least[sz] = tries;
                displayboard(q, sz);
            }
            if (most[sz] < tries) most[sz] = tries;
            if (least[sz] > tries) least[sz] = tries;
        }
        avg[sz] = avg[sz] / 10;
        sz += 1;
    }

    printf("N\tLeast\tMost\tAverage\tN^N\t\tN!\n");
    sz = 4;
    while (sz <= 12) {
        fact = fact * sz;
        printf("%d\t%d\t%d\t%.2f\t%e\t%e\n", sz, least[sz], most[sz], avg[sz], pow(sz, sz), fact);
        sz += 1;
    }
    return 0;
}

void displayboard(int q[], int sz) {
    printf("Solution with %d queens\n", sz);
    int y = 0;
    while (y < sz) {
        for (int x = 0; x < sz; x += 1) printf("%c ", (x != q[y]) ? '.' : 'Q');
        printf("\n");
        y += 1;
    }
    printf("\n");
}

/* test both diagonals for every pair */
int checkboard(int q[], int sz) {
    for (int p = 0; p < sz - 1; p += 1) {
        int s = p + 1;
        while (s < sz) {
            if (p - s == q[p] - q[s]) return 0;
            if (s - p == q[s] - q[p]) return 0;
            s += 1;
        }
    }
    return 1;
}

void randperm(int q[], int sz) {
    int p = 1;
    while (p < sz) {
        int s = random() % (p + 1);
        int spare = q[p];
        q[p] = q[s];
        q[s] = spare;
        p += 1;
    }
}
