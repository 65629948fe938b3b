#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n) {
    for (int back = n - 1; back > 0; back--) {
        int front = random() % (back + 1);
        int moving = b[front];
        b[front] = b[back];
        b[back] = moving;
    }
}

int checkboard(int b[], int n) {
    for (int me = 0; me < n; me++)
        for (int you = me + 1; you < n; you++)
            if (abs(b[me] - b[you]) == you - me) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    printf("Columns: {");
    for (int i = 0; i < n; i++) printf(i ? ",%d" : "%d", b[i] + 1);
    printf("}\n");
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf(b[i] == j ? "Q " : "□ ");
        printf("\n");
    }
    return 0;
}

void bubble(int a[], int len) {
    for (int i = 0; i < len; i++)
        for (int j = 0; j + 1 < len - i; j++)
            if (a[j] > a[j + 1]) {
                int t = a[j]; a[j] = a[j + 1]; a[j + 1] = t;
            }
}

void doSize(int n) {
    int b[20], tries[10];
    double exponent = 1, factorial = 1;
    srandom(6394);
    printf("~~~ Size %d ~~~\n", n);
    for (int i = 0; i < n; i++) {
        b[i] = i;
        exponent *= n;
        factorial *= i + 1;
    }
    for (int t = 0; t < 10; t++) {
        tries[t] = 0;
        do {
            randperm(b, n);
            tries[t]++;
        } while (!checkboard(b, n));
        if (t == 0) displayboard(b, n);
    }
    bubble(tries, 10);
    printf("Min: %d | Max: %d | Mean: %.1f | n^n: %.0f | n!: %.0f\n\n",
           tries[0], tries[9], (tries[4] + tries[5]) / 2.0, exponent, factorial);
}

int main(void) {
    for (int n = 4; n <= 12; n++) doSize(n);
    return 0;
}
