#include <iostream>
#include <iomanip>
#include <vector>
#include <cstdlib>
#include <cmath>

class Tally {
    std::vector<int> v;
public:
    void add(int x) { v.push_back(x); }
    int lowest() const {
        int m = v[0];
        for (int x : v) if (x < m) m = x;
        return m;
    }
    int highest() const {
        int m = v[0];
        for (int x : v) if (x > m) m = x;
        return m;
    }
    double mean(int n) const {
        double s = 0;
        for (int i = 0; i < v.size(); i++) s += v[i];
        return s / n;
    }
};

void randperm(int b[], int n) {
    for (int i = 1; i < n; i++) std::swap(b[i], b[random() % (i + 1)]);
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (std::abs(b[j] - b[i]) == j - i) return false;
    return true;
}

int displayboard(int b[], int n) {
    std::cout << "Solution (n = " << n << ")" << std::endl;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) std::cout << (b[i] == j ? " Q" : " _");
        std::cout << std::endl;
    }
    return 0;
}

long long fact(int n) { return n == 1 ? 1 : n * fact(n - 1); }

int main() {
    Tally results[13];
    srandom(6607);
    for (int n = 4; n <= 12; n++) {
        int *b = new int[n];
        for (int i = 0; i < n; i++) b[i] = i;
        for (int t = 0; t < 10; t++) {
            int tries = 0;
            do { randperm(b, n); tries++; } while (!checkboard(b, n));
            if (t == 0) displayboard(b, n);
            results[n].add(tries);
        }
        delete b;
    }
    using std::setw;
    std::cout << "\n" << setw(4) << "n" << setw(9) << "min" << setw(9) << "max" << setw(12) << "mean"
              << setw(16) << "n^n" << setw(12) << "n!" << "\n" << std::fixed << std::setprecision(2);
    for (int n = 4; n <= 12; n++)
        std::cout << setw(4) << n << setw(9) << results[n].lowest() << setw(9) << results[n].highest()
                  << setw(12) << results[n].mean(n) << setw(16) << std::llround(std::pow(n, n)) << setw(12) << fact(n) << "\n";
    return 0;
}
