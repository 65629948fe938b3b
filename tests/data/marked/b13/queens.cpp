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
    for (int i = 0; i + 1 < n; i++)
        swap(b[i], b[i + random() % (n - i)]);
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (abs(b[j] - b[i]) == j - i)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++) {
        string row(n, '.');
        row[b[i]] = 'Q';
        cout << "    " << row << endl;
    }
    return 0;
}

int main()
{
    srandom(7524);
    vector<vector<long>> data;
    for (int n = 4; n <= 12; n++) {
        vector<int> b(n);
        iota(b.begin(), b.end(), 0);
        vector<long> runs;
        while (runs.size() < 10) {
            long c = 0;
            do {
                randperm(b.data(), n);
                ++c;
            } while (!checkboard(b.data(), n));
            if (runs.empty()) {
                cout << n << "-Queens:" << endl;
                displayboard(b.data(), n);
            }
            runs.push_back(c);
        }
        data.push_back(runs);
    }
    cout << endl << left << setw(6) << "N" << setw(10) << "Mean" << setw(9) << "Min"
         << setw(9) << "Max" << setw(14) << "N!" << "N^N" << endl;
    int n = 4;
    double fact = 6;
    for (const auto &r : data) {
        fact *= n;
        cout << setw(6) << n << setw(10) << accumulate(r.begin(), r.end(), 0.0) / r.size()
             << setw(9) << *min_element(r.begin(), r.end())
             << setw(9) << *max_element(r.begin(), r.end())
             << setw(14) << fact << pow(n, n) << endl;
        n++;
    }
}
