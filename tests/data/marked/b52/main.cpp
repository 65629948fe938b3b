#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <random>

std::mt19937 engine(5872);

void randperm(int b[], int n) { std::shuffle(b, b + n, engine); }

int checkboard(int b[], int n) {
    for (int i = 0; i < n; ++i)
        for (int j = 0; j < i; ++j)
            if (std::abs(b[i] - b[j]) == i - j) return false;
    return true;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) std::cout << (b[i] == j ? "Q " : "_ ");
        std::cout << '\n';
    }
    return 0;
}

class Experiment {
    int n;
    int *board;
    long fewest = LONG_MAX, most = 0, total = 0;

public:
    explicit Experiment(int size) : n(size), board(new int[size]) {
        for (int i = 0; i < n; ++i) board[i] = i;
    }
    void run() {
        for (int t = 0; t < 10; ++t) {
            long c = 0;
            do {
                randperm(board, n);
                ++c;
            } while (!checkboard(board, n));
            if (t == 0) displayboard(board, n);
            fewest = std::min(fewest, c);
            most = std::max(most, c);
            total += c;
        }
    }
    void report() const {
        long f = 1;
        for (int i = 2; i <= n; ++i) f *= i;
        std::cout << "min: " << fewest << "\nmax: " << most << "\nmean: " << total / 10.0
                  << "\nn^n: " << std::pow(n, n) << "\nn!: " << f << "\n\n";
    }
};

int main() {
    for (int n = 4; n <= 12; ++n) {
        std::cout << "n = " << n << std::endl;
        Experiment e(n);
        e.run();
        e.report();
    }
    return 0;
}
