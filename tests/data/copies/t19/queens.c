// Nolan Pietrzak
// G00001786
// Lab section 204

#include <stdio.h>
#include <stdlib.h>
#include <math.h>

long factorial(int n) {
    long ans = 1;
    for (int i = 1; i <= n; i++)
        ans *= i;
    return ans;
}

void randperm(int b[], int n) {
    srandom(1786 + random() % 100000);
    for (int i = n - 1; i > 0; i--) {
        int j = random() % (i + 1);
        int temp = b[i];
        b[i] = b[j];
        b[j] = temp;
    }
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n - 1; i++)
        for (int j = i + 1; j < n; j++)
            if (abs(i - j) == abs(b[i] - b[j]))
                return 0;
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%c", (b[i] == j) ? 'Q' : '+');
        printf("\n");
    }
    printf("\n");
    return 1;
}

int main() {
    srandom(1786);
    for (int size = 4; size <= 10; size++) {
        int *board = (int *) malloc(size * sizeof(int));
        int min = 0, max = 0, sum = 0;

        for (int i = 0; i < size; i++)
            board[i] = i;

        for (int i = 0; i < 10; i++) {
            int attempts = 0;
            // give up eventually so it doesn't hang
            while (attempts < 200000) {
                attempts++;
                randperm(board, size);
                if (checkboard(board, size))
                    break;
            }
            if (i == 0)
                displayboard(board, size);
            if (attempts < min)
                min = attempts;
            if (attempts > max)
                max = attempts;
            sum += attempts;
        }
        printf("Size: %d\n\tMin: %d\n\tMax: %d\n\tMean: %.2f\n", size, min, max, (float) sum / 10);
        printf("\tn^n: %.0f\n\tn!: %ld\n\n", pow(size, size), factorial(size));
        free(board);
    }
    return 0;
}
