// Model-written: C++ with vectors and streams.
#include <algorithm>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

void randPerm(vector<int>& board) {
    for (size_t i = board.size() - 1; i > 0; --i) swap(board[i], board[random() % (i + 1)]);
}

bool checkBoard(const std::vector<int>& board) {
    const int n = board.size();
    vector<bool> rising(2 * n), falling(2 * n);
    for (int row = 0; row < n; ++row) {
        if (rising[row + board[row]] || falling[row - board[row] + n]) return false;
        rising[row + board[row]] = falling[row - board[row] + n] = true;
    }
    return true;
}

int main() {
    srandom(1234);
    for (int n = 4; n <= 13; ++n) {
        vector<int> board(n);
        vector<long> counts;
        iota(board.begin(), board.end(), 0);
        for (int trial = 0; trial < 10; ++trial) {
            long count = 0;
            bool solved = false;
            while (!solved) {
                randPerm(board);
                ++count;
                solved = checkBoard(board);
            }
            counts.push_back(count);
            if (trial > 0) continue;
            for (int column : board) {
                for (int i = 0; i < n; ++i) cout << (i == column ? "Q " : "_ ");
                cout << endl;
            }
        }
        cout << "size " << n << " min " << *min_element(counts.begin(), counts.end()) << " max "
             << *max_element(counts.begin(), counts.end()) << " mean " << fixed << setprecision(1)
             << accumulate(counts.begin(), counts.end(), 0.0) / 10 << "\n\n";
    }
}
