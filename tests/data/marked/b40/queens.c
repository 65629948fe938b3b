#include <stdio.h>
#include <stdlib.h>

int seed = 5163;

void randperm(int b[], int n) {
    for (int i = n - 1; i >= 1; i -= 1) {
        int num = random() % (i + 1);
        int first = b[i];
        int second = b[num];
        b[i] = second;
        b[num] = first;
    }
}

int checkboard(int b[], int n) {
    int answer = 1;
    for (int i = 0; i < n; i += 1) {
        for (int j = i + 1; j < n; j += 1) {
            int diff = b[i] - b[j];
            if (diff < 0) diff = -diff;
            if (diff == j - i) answer = 0;
        }
        if (answer == 0) break;
    }
    return answer;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i += 1) {
        for (int j = 0; j < n; j += 1) {
            if (j == b[i]) printf("Q");
            if (j != b[i]) printf("=");
        }
        printf("\n");
    }
}

int main() {
    int chess[20];
    int factorial = 6;
    for (int n = 4; n <= 12; n += 1) {
        int min = 88888888, max = 0, added = 0;
        for (int i = 0; i < n; i += 1) chess[i] = i;
        printf("Here is the board for n = %d\n", n);
        for (int time = 0; time < 10; time += 1) {
            int guesses = 0;
            do {
                randperm(chess, n);
                guesses += 1;
            } while (checkboard(chess, n) == 0);
            if (time == 0) displayboard(chess, n);
            if (guesses < min) min = guesses;
            if (guesses > max) max = guesses;
            added += guesses;
        }
        factorial *= n;
        printf("min guesses: %d\n", min);
        printf("max guesses: %d\n", max);
        printf("mean guesses: %.1f\n", added / 10.0);
        printf("n^n: %d\n", n ^ n);
        printf("n!: %d\n\n", factorial);
    }
    return 0;
}
