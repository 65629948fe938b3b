#include <stdio.h>
#include <stdlib.h>

#define TRIALS 5 // change back to 10 before submitting

void randperm(int b[], int n) {
    for (int i = n - 1; i > 0; i--) {
        int k = random() % (i + 1);
        int s = b[k]; b[k] = b[i]; b[i] = s;
    }
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++)
        for (int k = i + 1; k < n; k++)
            if (abs(b[k] - b[i]) == k - i)
                return 0;
    return 1;
}

char screen[20][20];

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++)
        screen[i][b[i]] = 1;
    for (int i = 0; i < n; i++) {
        for (int k = 0; k < n; k++)
            printf("%c ", screen[i][k] ? 'Q' : '.');
        printf("\n");
    }
    return 0;
}

int main() {
    int b[20];
    srandom(118);
    for (int n = 4; n <= 12; n++) {
        int min = 0, max = 0, sum = 0;
        long nn = 1, nf = 1;
        printf("=> n = %d\n", n);
        for (int i = 0; i < n; i++) {
            b[i] = i;
            nn *= n;
            nf *= i + 1;
        }
        for (int t = 0; t < TRIALS; t++) {
            int c = 0;
            do {
                randperm(b, n);
                c++;
            } while (!checkboard(b, n));
            if (t == 0) {
                displayboard(b, n);
                min = c;
            }
            if (c < min) min = c;
            if (c > max) max = c;
            sum += c;
        }
        printf("min %d, max %d, mean %.1f, n^n %d, n! %ld\n\n", min, max, (float)sum / TRIALS, nn, nf);
    }
    return 0;
}
