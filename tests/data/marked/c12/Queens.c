#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n) {
    for (int i = 0; i < n; i++) {
        int spot = random() % (n - i) + i;
        int old = b[i];
        b[i] = b[spot];
        b[spot] = old;
    }
}

int checkboard(int b[], int n) {
    for (int row = 0; row < n; row++) {
        for (int next = row + 1; next < n; next++) {
            if (b[row] == b[next]) return 0;
            if (b[row] + (next - row) == b[next]) return 0;
            if (b[row] - (next - row) == b[next]) return 0;
        }
    }
    return 1;
}

int displayboard(int b[], int n) {
    for (int row = 0; row < n; row++) {
        // no space after the last one
        for (int col = 0; col < n - 1; col++) {
            if (b[row] == col) printf("Q ");
            else printf(". ");
        }
        printf(".\n");
    }
    return 0;
}

int main() {
    int b[20];
    srandom(7050);
    for (int n = 4; n <= 12; n++) {
        int results[10];
        printf("Here is a solution for size %d:\n", n);
        for (int i = 0; i < n; i++) b[i] = i;
        for (int i = 0; i < 10; i++) {
            int num = 1;
            randperm(b, n);
            while (checkboard(b, n) == 0) {
                randperm(b, n);
                num++;
            }
            results[i] = num;
            if (i == 0) displayboard(b, n);
        }
        int min = results[0], max = results[0], sum = results[0];
        for (int i = 1; i < 10; i++) {
            if (results[i] < min) min = results[i];
            if (results[i] > min) max = results[i];
            sum += results[i];
        }
        long fact = 1;
        for (int i = 1; i <= n; i++) fact *= i;
        printf("The minimum number of boards was %d.\n", min);
        printf("The maximum number of boards was %d.\n", max);
        printf("The mean number of boards was %.1f.\n", (float)sum / 10);
        printf("%d to the power %d is %.0f.\n", n, n, pow(n, n));
        printf("%d factorial is %ld.\n\n", n, fact);
    }
    return 0;
}
