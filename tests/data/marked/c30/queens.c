#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>

struct node {
    int n, *solution;
    long min, max;
    double mean;
    struct node *next;
};

void randperm(int b[], int n)
{
    char used[32];
    memset(used, 0, sizeof used);
    for (int i = 0; i < n; i++) {
        int c;
        do c = random() % n; while (used[c]);
        used[c] = 1;
        b[i] = c;
    }
}

int checkboard(int b[], int n)
{
    for (int *p = b; p < b + n; p++)
        for (int *q = p + 1; q < b + n; q++)
            if (abs(*p - *q) == q - p) return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int i = -1; i <= n; i++) {
        int edge = i < 0 || i == n;
        putchar(edge ? '+' : '|');
        for (int j = 0; j < n; j++) printf("%s", edge ? "--" : b[i] == j ? "Q " : ". ");
        puts(edge ? "+" : "|");
    }
    return 0;
}

struct node *measure(int n)
{
    struct node *r = calloc(1, sizeof *r);
    int b[32];
    if (!r || !(r->solution = malloc(n * sizeof(int)))) exit(1);
    r->n = n;
    for (int t = 1; t <= 10; t++) {
        long c = 0;
        do { randperm(b, n); c++; } while (!checkboard(b, n));
        if (t == 1) { memcpy(r->solution, b, n * sizeof(int)); r->min = c; }
        if (c < r->min) r->min = c;
        if (c > r->max) r->max = c;
        r->mean += (c - r->mean) / t;     /* running mean */
    }
    return r;
}

int main(void)
{
    struct node *head = NULL, **tail = &head, *p;
    srandom(1120);
    for (int n = 4; n <= 12; n++) {
        *tail = measure(n);
        tail = &(*tail)->next;
    }
    puts("RESULTS\n   N          N!             N^N       Mean      Min      Max");
    for (p = head; p; p = p->next)
        printf("%4d %11.0f %15.0f %10.2f %8ld %8ld\n", p->n, round(tgamma(p->n + 1)), pow(p->n, p->n), p->mean, p->min, p->max);
    puts("\nSOLUTIONS");
    while ((p = head)) {
        printf("N = %d\n", p->n);
        displayboard(p->solution, p->n);
        head = p->next;
        free(p->solution);
        free(p);
    }
    return 0;
}
