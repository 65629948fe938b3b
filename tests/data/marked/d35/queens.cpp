// Wei Chen G01306027
#include <cstdio>
#include <cstdlib>
#include <climits>
#include <algorithm>

namespace cfg { const int kSeed = 6027, kTrials = 10, kMax = 12; }

template <typename T> T product(int from, int to, bool constant) {
    T r = 1;
    for (int i = from; i <= to; i++) r *= constant ? to : i;
    return r;
}

void randperm(int b[], int n) {
    for (int i = 0; i < n; i++) b[i] = i;
    for (int rest = n; rest > 1; rest--) std::iter_swap(b + rest - 1, b + random() % rest);
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (std::max(b[i], b[j]) - std::min(b[i], b[j]) == j - i) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%s", b[i] == j ? "Q " : "_ ");
        printf("\n");
    }
    return 0;
}

struct Row {
    int lo, hi; long sum;
    Row() : lo(INT_MAX), hi(0), sum(0) {}
};

void run(int n, Row &row) {
    int b[cfg::kMax];
    srandom(cfg::kSeed);
    for (int t = 0; t < cfg::kTrials; t++) {
        int c = 0;
        do { randperm(b, n); c++; } while (!checkboard(b, n));
        if (t == 0) { printf("n = %d\n", n); displayboard(b, n); }
        row.lo = std::min(row.lo, c);
        row.hi = std::max(row.hi, c);
        row.sum += c;
    }
}

int main() {
    Row rows[cfg::kMax + 1];
    for (int n = 4; n <= cfg::kMax; n++) run(n, rows[n]);
    printf("%-4s%-9s%-9s%-12s%-16s%s\n", "n", "min", "max", "mean", "n^n", "n!");
    for (int n = 4; n <= cfg::kMax; n++)
        printf("%-4d%-9d%-9d%-12.2f%-16ld%ld\n", n, rows[n].lo, rows[n].hi, double(rows[n].sum) / n,
               product<long>(1, n, true), product<long>(1, n, false));
}
