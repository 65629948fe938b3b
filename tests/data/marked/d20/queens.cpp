// Chloe Dubois G01305718
#include <stdio.h>
#include <stdlib.h>
#include <algorithm>
#include <array>
#include <numeric>
using namespace std;

void shuffleQueens(array<int, 12> &q, int n) {
    iota(q.begin(), q.begin() + n, 0);
    for (int i = n - 1; i > 0; i--) swap(q[i], q[random() % (i + 1)]);
}

bool isSolved(const array<int, 12> &q, int n) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
            if (abs(q[i] - q[j]) == i - j) return false;
    return true;
}

void printQueens(const array<int, 12> &q, int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf(q[i] == j ? "Q " : ". ");
        printf("\n");
    }
}

int main() {
    srandom(5718);
    array<int, 12> q;
    for (int n = 4; n <= 12; n++) {
        array<int, 10> results{};
        bool first = true;
        printf("Board size: %d\n", n);
        for (int &r : results) {
            do { shuffleQueens(q, n); r++; } while (!isSolved(q, n));
            if (first) printQueens(q, n);
            first = false;
        }
        sort(results.begin(), results.end());
        double mean = (results[4] + results[5]) / 2.0;
        long p = 1, f = 1;
        for (int i = 1; i <= n; i++) { p *= n; f *= i; }
        printf("Min: %d\nMax: %d\nMean: %.1f\nn^n: %ld\nn!: %ld\n\n", results.front(), results.back(), mean, p, f);
    }
    return 0;
}
