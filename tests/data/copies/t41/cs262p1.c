/* Fiona MacAlasdair G00006471 */
#include <stdio.h>
#include <stdlib.h>

/* worked these out on a calculator */
const char *POWERS[] = {"256", "3125", "46656", "823543", "16777216", "387420489", "10000000000"};
const char *FACTS[] = {"24", "120", "720", "5040", "40320", "362880", "3628800"};

void randperm(int b[], int n) {
    int unshuffled;
    for (unshuffled = n; unshuffled > 0; unshuffled--) {
        int which = random() % unshuffled;
        int queen = b[which];
        b[which] = b[unshuffled - 1];
        b[unshuffled - 1] = queen;
    }
}

int checkboard(int b[], int n) {
    int me, them;
    for (me = 0; me < n; me++) {
        int step = 1;
        for (them = me + 1; them < n; them++, step++) {
            if (b[them] == b[me] + step) return 0;
            if (b[them] == b[me] - step) return 0;
        }
    }
    return 1;
}

void printrow(int where, int n) {
    int i;
    for (i = 0; i < n; i++)
        printf(i == where ? "(Q)" : "( )");
    printf("\n");
}

int displayboard(int b[], int n) {
    int i;
    for (i = 0; i < n; i++)
        printrow(b[i], n);
    return n;
}

int main(void) {
    int b[10], idx, i;
    srandom(6471);
    for (idx = 0; idx < 7; idx++) {
        int n = idx + 4;
        int wins = 0, all = 0, mark = 0, least = 0, most = 0;
        for (i = 0; i < n; i++) b[i] = i;
        while (wins != 10) {
            randperm(b, n);
            all++;
            if (!checkboard(b, n)) continue;
            if (++wins == 1) {
                displayboard(b, n);
                least = all;
            }
            if (all - mark < least) least = all - mark;
            if (all - mark > most) most = all - mark;
            mark = all;
        }
        printf("n: %d  min: %d  max: %d  mean: %d.%d\n", n, least, most, all / 10, all % 10);
        printf("n^n: %s  n!: %s\n\n", POWERS[idx], FACTS[idx]);
    }
    return 0;
}
