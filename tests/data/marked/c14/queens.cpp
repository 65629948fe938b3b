#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

void randperm(int b[], int n)
{
    for (int i = n; i > 1; --i)
        swap(b[i - 1], b[random() % i]);
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; ++i)
        for (int j = 0; j < i; ++j)
            if (abs(b[i] - b[j]) == i - j)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; ++i) {
        string row(n, '.');
        row[b[i]] = 'Q';
        cout << "    " << row << '\n';
    }
    return 0;
}

int main()
{
    srandom(9374);
    for (int n = 4; n <= 12; ++n) {
        vector<int> board(n);
        vector<long> counts;
        iota(board.begin(), board.end(), 0);
        cout << "Board size " << n << endl;
        while (counts.size() < 10) {
            long made = 0;
            do {
                randperm(board.data(), n);
                ++made;
            } while (!checkboard(board.data(), n));
            if (counts.empty())
                displayboard(board.data(), n);
            counts.push_back(made);
        }
        double fact = 1;
        for (int k = 2; k <= n; ++k)
            fact *= k;
        cout << left << setw(8) << "min" << *min_element(counts.begin(), counts.end()) << '\n'
             << setw(8) << "max" << *max_element(counts.begin(), counts.end()) << '\n'
             << setw(8) << "mean" << accumulate(counts.begin(), counts.end(), 0.0) / counts.size() << '\n'
             << setw(8) << "n^n" << pow(n, n) << '\n'
             << setw(8) << "n!" << fact << "\n\n";
    }
}
