#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>

struct node {
    int n;
    int first[20];
    int min, max, total;
    struct node *next;
};

void randperm(int b[], int n) {
    for (int *p = b + n - 1; p > b; p--) {
        int *q = b + random() % (p - b + 1);
        int v = *p; *p = *q; *q = v;
    }
}

int checkboard(int b[], int n) {
    for (int *p = b; p < b + n; p++)
        for (int *q = p + 1; q < b + n; q++)
            if (abs(*p - *q) == q - p) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n + 2; i++) putchar('#');
    putchar('\n');
    for (int i = 0; i < n; i++)
        printf("#%*sQ%*s#\n", b[i], "", n - 1 - b[i], "");
    for (int i = 0; i < n + 2; i++) putchar('#');
    putchar('\n');
    return 0;
}

int main(void) {
    struct node *head = NULL, **tail = &head;
    srandom(5067);
    for (int n = 4; n <= 12; n++) {
        struct node *r = calloc(1, sizeof *r);
        int work[20];
        if (r == NULL) abort();
        r->n = n;
        for (int i = 0; i < n; i++) work[i] = i;
        for (int t = 0; t < 10; t++) {
            int c = 0;
            do { randperm(work, n); c++; } while (!checkboard(work, n));
            if (t == 0) {
                memcpy(r->first, work, n * sizeof(int));
                r->min = r->max = c;
            } else if (c < r->min) r->min = c;
            else if (c > r->max) r->max = c;
            r->total += c;
        }
        *tail = r;
        tail = &r->next;
    }
    puts("size      min      max      mean        n^n         n!");
    for (struct node *r = head; r; r = r->next) {
        double f = 1;
        for (int i = 2; i <= r->n; i++) f *= i;
        printf("%4d %8d %8d %9.1f %10.3g %10.3g\n", r->n, r->min, r->max, r->total / 10.0, pow(r->n, r->n), f);
    }
    while (head) {
        struct node *r = head;
        printf("\nfirst solution for size %d\n", r->n);
        displayboard(r->first, r->n);
        head = r->next;
        free(r);
    }
    return 0;
}
