#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int size;
    unsigned long best, worst;
    double avg;
    unsigned long long nn, nf;
} Result;

void randperm(int b[], int n) {
    int hat[32];
    int left = n;
    for (int i = 0; i < n; i++) hat[i] = i;
    for (int i = 0; i < n; i++) {
        int pick = random() % left;
        b[i] = hat[pick];
        left--;
        memmove(hat + pick, hat + pick + 1, (left - pick) * sizeof(int));
    }
}

int checkboard(int b[], int n) {
    char up[64] = {0}, down[64] = {0};
    for (int i = 0; i < n; i++) {
        if (up[i + b[i]]++) return 0;
        if (down[i - b[i] + n]++) return 0;
    }
    return 1;
}

static void line(int n) {
    while (n--) printf("+---");
    puts("+");
}

int displayboard(int b[], int n) {
    line(n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("| %c ", b[i] == j ? 'Q' : ' ');
        puts("|");
        line(n);
    }
    return 0;
}

Result experiment(int n) {
    Result r = {n, (unsigned long)-1, 0, 0.0, 1, 1};
    int b[32];
    for (int t = 0; t < 10; t++) {
        unsigned long misses = 0;   // boards before the solution
        while (1) {
            randperm(b, n);
            if (checkboard(b, n)) break;
            misses++;
        }
        if (t == 0) {
            printf("%d x %d\n", n, n);
            displayboard(b, n);
        }
        if (misses < r.best) r.best = misses;
        if (misses > r.worst) r.worst = misses;
        r.avg += misses / 10.0;
    }
    for (int i = n; i; i--) { r.nn *= n; r.nf *= i; }
    return r;
}

int main(void) {
    Result all[9];
    srandom(4471);
    for (int n = 4; n <= 12; n++) all[n - 4] = experiment(n);
    puts("\nsize,min,max,mean,size^size,size!");
    for (Result *r = all; r < all + 9; r++)
        printf("%d,%lu,%lu,%.2f,%llu,%llu\n", r->size, r->best, r->worst, r->avg, r->nn, r->nf);
    return 0;
}
