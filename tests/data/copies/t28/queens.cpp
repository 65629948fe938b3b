// Colette Marchessault
// G00005597
// I took C++ first so I used cout, hope that is ok
#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <cmath>
using namespace std;

const int MAX_SIZE = 10;
const int NUM_TRIALS = 10;

class Tally {
public:
    Tally() : low(0), high(0), sum(0), entries(0) {}
    void add(int value) {
        if (entries == 0 || value < low) low = value;
        if (entries == 0 || value > high) high = value;
        sum += value;
        entries++;
    }
    int getLow() const { return low; }
    int getHigh() const { return high; }
    int size() const { return entries; }
    double getMean() const { return static_cast<double>(sum) / entries; }
private:
    int low, high;
    long sum;
    int entries;
};

void randperm(int b[], int n) {
    for (int i = 0; i < n; i++) {
        int j = i + random() % (n - i);
        swap(b[i], b[j]);
    }
}

int checkboard(int b[], int n) {
    bool ok = true;
    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++) {
            if (abs(b[i] - b[j]) == j - i) {
                ok = false;
                break;
            }
        }
    }
    return ok ? 1 : 0;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cout << setw(2) << (b[i] == j ? 'Q' : '.');
        }
        cout << endl;
    }
    return 0;
}

double factorial(int n) {
    return n < 2 ? 1.0 : n * factorial(n - 1);
}

int main() {
    int board[MAX_SIZE];
    srandom(5597);
    cout << fixed << setprecision(1);

    for (int n = 4; n <= MAX_SIZE; n++) {
        Tally tally;
        while (tally.size() < NUM_TRIALS) {
            for (int i = 0; i < n; i++) board[i] = i;
            int generated = 0;
            while (!checkboard(board, n)) {
                randperm(board, n);
                generated++;
            }
            tally.add(generated);
            if (tally.size() == 1) {
                cout << "Solution for n = " << n << endl;
                displayboard(board, n);
            }
        }
        cout << "Min:  " << tally.getLow() << endl;
        cout << "Max:  " << tally.getHigh() << endl;
        cout << "Mean: " << tally.getMean() << endl;
        cout << "n^n:  " << pow(n, n) << endl;
        cout << "n!:   " << factorial(n) << endl << endl;
    }
    return 0;
}
