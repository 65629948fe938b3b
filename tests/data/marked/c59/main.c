#include <stdio.h>
#include <stdlib.h>
#include <math.h>
#include "functions.h"

int main() {
    int maxBoards = 0;
    srandom(9512);
    for (int n = 4; n <= 12; n++) {
        int minBoards = 2147483647;
        double sumBoards = 0, nFact = 1;
        printf("Size %d:\n", n);
        for (int i = 0; i < 10; i++) {
            int result = findSolution(n);
            if (result < minBoards) minBoards = result;
            if (result > maxBoards) maxBoards = result;
            sumBoards += result;
        }
        for (int i = 1; i <= n; i++) nFact *= i;
        printf("   min = %d\n   max = %d\n   mean = %.2f\n", minBoards, maxBoards, sumBoards / 10);
        printf("   %d^%d = %.0f\n   %d! = %.0f\n", n, n, pow(n, n), n, nFact);
    }
    return 0;
}
