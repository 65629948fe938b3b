#include <stdio.h>
#include <stdlib.h>
#include "functions.h"

int alreadyShown = 0;

void randperm(int b[], int n) {
    for (int i = n - 1; i > 0; i--) {
        int randomIndex = random() % (i + 1);
        int oldValue = b[i];
        b[i] = b[randomIndex];
        b[randomIndex] = oldValue;
    }
}

int checkboard(int b[], int n) {
    for (int rowA = 0; rowA < n; rowA++)
        for (int rowB = rowA + 1; rowB < n; rowB++)
            if (abs(b[rowA] - b[rowB]) == rowB - rowA)
                return 0;
    return 1;
}

int displayboard(int b[], int n) {
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++)
            printf("%c ", b[row] == col ? 'Q' : '_');
        printf("\n");
    }
    return 1;
}

int findSolution(int n) {
    int myBoard[20];
    int numBoards = 0;
    for (int i = 0; i < n; i++)
        myBoard[i] = i;
    do {
        randperm(myBoard, n);
        numBoards++;
    } while (!checkboard(myBoard, n));
    if (!alreadyShown)
        alreadyShown = displayboard(myBoard, n);
    return numBoards;
}
