// Anders Lindqvist - G01308124
#include <cstdio>
#include <cstdlib>
#include <cmath>
#include <utility>

class Tally {
    long low = -1, high = 0, sum = 0;
    int seen = 0;
public:
    void add(long v) {
        if (low < 0 || v < low) low = v;
        if (v > high) high = v;
        sum += v;
        ++seen;
    }
    long min() const { return low; }
    long max() const { return high; }
    double mean() const { return static_cast<double>(sum) / seen; }
};

void randperm(int b[], int n) {
    for (int i = 1; i < n; ++i) std::swap(b[i], b[random() % (i + 1)]);
}

int checkboard(int b[], int n) {
    for (int gap = 1; gap < n; ++gap)
        for (int i = 0; i + gap < n; ++i)
            if (std::abs(b[i + gap] - b[i]) == gap) return false;
    return true;
}

int displayboard(int b[], int n) {
    auto rule = [n] { for (int i = 0; i < n; ++i) std::printf("+---"); std::puts("+"); };
    rule();
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) std::printf("| %c ", c == b[r] ? 'Q' : ' ');
        std::puts("|");
        rule();
    }
    return 0;
}

int main() {
    constexpr int seed = 8124;
    srandom(seed);
    for (int n = 4; n <= 12; ++n) {
        Tally tally;
        int b[12] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
        std::printf("=== %d-Queens ===\n", n);
        for (int t = 0; t < 10; ++t) {
            long made = 0;
            bool done = false;
            while (!done) { randperm(b, n); ++made; done = checkboard(b, n); }
            if (!t) displayboard(b, n);
            tally.add(made);
        }
        std::printf("minimum boards : %ld\nmaximum boards : %ld\nmean boards    : %.2f\n", tally.min(), tally.max(), tally.mean());
        std::printf("n^n            : %.0f\nn!             : %.0f\n\n", std::pow(n, n), std::tgamma(n + 1));
    }
}
