// Ronan Tully (G00009815)
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

typedef struct node { int boards; struct node *next; } node;

node *push(node *head, int boards) {
    node *fresh = malloc(sizeof(node));
    if (!fresh) exit(1);
    fresh->boards = boards;
    fresh->next = head;
    return fresh;
}

void randperm(int b[], int n) {
    if (n < 2) return;
    int k = random() % n;
    int t = b[k]; b[k] = b[n - 1]; b[n - 1] = t;
    randperm(b, n - 1);
}

int checkboard(int b[], int n) {
    for (int me = 0; me < n; me++)
        for (int you = me + 1; you < n; you++)
            if (you - me == abs(b[you] - b[me])) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    printf("[");
    for (int i = 0; i < n; i++) printf(i ? ", %d" : "%d", b[i]);
    printf("]\n");
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%s", b[i] == j ? " Q " : " . ");
        printf("\n");
    }
    return 0;
}

void summarize(node *list, int n) {
    int min = list->boards, max = list->boards, len = 0, fact = 1;
    double sum = 0;
    while (list) {
        node *gone = list;
        if (list->boards < min) min = list->boards;
        if (list->boards > max) max = list->boards;
        sum += list->boards;
        len++;
        list = list->next;
        free(gone);
    }
    for (int i = 2; i <= n; i++) fact *= i;
    printf("n = %d -> min = %d, max = %d, mean = %.1f, n^n = %.0f, n! = %d\n\n", n, min, max, sum / len, pow(n, n), fact);
}

int main(void) {
    srandom(9815);
    for (int n = 4; n <= 12; n++) {
        node *list = NULL;
        int b[12];
        for (int i = 0; i < 12; i++) b[i] = i;
        for (int i = 0; i < 10; i++) {
            list = push(list, 0);
            do { randperm(b, n); list->boards++; } while (!checkboard(b, n));
            if (list->next == NULL) displayboard(b, n);
        }
        summarize(list, n);
    }
    return 0;
}
