/* Tamsin Oduya
 * G00007125
 * CS 262 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

/* #define DEBUG */

long least, most, added;
int q[10];

int displayboard(int b[], int n) {
    int r = 0, c;
    while (r < n) {
        for (c = 0; c < n; c++) {
            printf("|%c", (b[r] != c) ? ' ' : 'Q');
        }
        printf("|\n");
        r++;
    }
    return 1;
}

/* are rows r and s on one diagonal */
int clash(int b[], int r, int s) {
    return b[r] + r == b[s] + s || b[r] - r == b[s] - s;
}

int checkboard(int b[], int n) {
    int r, s;
    for (r = 0; r < n; r++) {
        for (s = r + 1; s < n; s++) {
            if (clash(b, r, s)) return 0;
        }
    }
    return 1;
}

void randperm(int b[], int n) {
    int k = 0, with, was;
    while (k < n) {
        with = random() % (n - k) + k;
        was = b[k];
        b[k] = b[with];
        b[with] = was;
        k++;
    }
}

int main(void) {
    int size, round, k, done;
    long boards;
    double nfac;

    srandom(7125);
    for (size = 4; size <= 10; size++) {
        added = 0;
        most = 0;
        least = 0;
        for (round = 0; round < 10; round++) {
            for (k = 0; k < size; k++) q[k] = k;
            done = 0;
            for (boards = 0; done == 0; boards++) {
                randperm(q, size);
                if (checkboard(q, size)) done = 1;
            }
#ifdef DEBUG
            fprintf(stderr, "size %d round %d: %ld\n", size, round, boards);
#endif
            added += boards;
            if (round != 0) {
                if (most < boards) most = boards;
                if (least > boards) least = boards;
            } else {
                printf("Board of size %d\n", size);
                displayboard(q, size);
                most = boards;
                least = boards;
            }
        }
        nfac = 1;
        for (k = 2; k <= size; k++) nfac *= k;
        printf("Least boards  %ld\nMost boards   %ld\nAverage       %.1f\n", least, most, (double)added / 10);
        printf("Size^size     %g\nSize!         %g\n\n", pow(size, size), nfac);
    }
    return 0;
}
