#include <stdio.h>
#include <stdlib.h>
#include "helpers.h"

void randperm(int b[], int n) {
    for (int end = n - 1; end > 0; end--) {
        int r = random() % (end + 1);
        int temp = b[end];
        b[end] = b[r];
        b[r] = temp;
    }
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (b[i] == b[j] || abs(b[i] - b[j]) == abs(i - j))
                return 0;
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%c ", b[i] == j ? 'Q' : 'O');
        printf("\n");
    }
    return 0;
}

double nToTheN(int n) {
    double result = 1;
    for (int i = 0; i < n; i++) result *= n;
    return result;
}

double nFactorial(int n) {
    double result = 1;
    for (int i = n; i >= 0; i--) result *= i;
    return result;
}
