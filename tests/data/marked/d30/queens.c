/* Emily Novak, G01305284 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

struct game { int n; int *rows; int attempts[10]; };

void randperm(int b[], int n) {
    for (int i = 1; i < n; i++) {
        int j = random() % (i + 1);
        int v = b[j]; b[j] = b[i]; b[i] = v;
    }
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            if (b[j] + (i - j) == b[i] || b[j] - (i - j) == b[i]) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%s", j == b[i] ? "(Q)" : "( )");
        puts("");
    }
    return 0;
}

struct game *create(int n) {
    struct game *g = calloc(1, sizeof *g);
    g->n = n;
    g->rows = malloc(n * sizeof(int));
    for (int i = 0; i < n; i++) g->rows[i] = i;
    return g;
}

void play(struct game *g) {
    for (int t = 0; t < 10; t++) {
        while (!checkboard(g->rows, g->n)) {
            randperm(g->rows, g->n);
            g->attempts[t]++;
        }
        if (t == 0) displayboard(g->rows, g->n);
    }
}

void results(struct game *g) {
    int min = g->attempts[0], max = min, sum = 0;
    long f = 1;
    for (int t = 0; t < 10; t++) {
        int a = g->attempts[t];
        sum += a;
        if (a < min) min = a;
        if (a > max) max = a;
    }
    for (int i = 1; i <= g->n; i++) f *= i;
    printf("n: %d  min: %d  max: %d  mean: %.1f  n^n: %.0f  n!: %ld\n\n", g->n, min, max, sum / 10.0, pow(g->n, g->n), f);
}

int main(void) {
    srandom(5284);
    for (int n = 4; n <= 12; n++) {
        struct game *g = create(n);
        play(g);
        results(g);
        free(g);
    }
    return 0;
}
