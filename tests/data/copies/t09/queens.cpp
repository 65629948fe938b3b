// Anselm Groothuis, G00006056
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

void randperm(int b[], int n)
{
    for (int i = n; i > 1; --i)
        std::swap(b[i - 1], b[random() % i]);
}

int checkboard(int b[], int n)
{
    for (int i = 1; i < n; ++i)
        for (int j = 0; j < i; ++j)
            if (std::abs(b[i] - b[j]) == i - j)
                return false;
    return true;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; ++i) {
        std::string line(n, '.');
        line[b[i]] = 'Q';
        std::cout << line << '\n';
    }
    return 0;
}

int main()
{
    srandom(6056);
    for (int n = 4; n <= 10; ++n) {
        std::vector<int> board(n);
        std::iota(board.begin(), board.end(), 0);
        std::vector<long> counts;
        while (counts.size() < 10) {
            long c = 0;
            do {
                randperm(board.data(), n);
                ++c;
            } while (!checkboard(board.data(), n));
            if (counts.empty())
                displayboard(board.data(), n);
            counts.push_back(c);
        }
        std::sort(counts.begin(), counts.end());
        std::cout << "n=" << n << " min=" << counts.front() << " max=" << counts.back()
                  << " mean=" << std::accumulate(counts.begin(), counts.end(), 0.0) / counts.size()
                  << " n^n=" << std::pow(n, n) << " n!=" << std::tgamma(n + 1) << "\n\n";
    }
}
