// Author: Callum Reyne (G00002873)
#include <iostream>
#include <random>
#include <algorithm>
#include <cmath>
#include <climits>
using namespace std;

#define NUM_RUNS 10

mt19937 rng(2873);

int displayboard(int q[], int len);
int checkboard(int q[], int len);
void randperm(int q[], int len);

class Solver
{
  int len;
  int *q;
  long low = LONG_MAX, high = 0, sum = 0;

public:
  explicit Solver(int howMany) : len(howMany), q(new int[howMany])
  {
    for (int k = 0; k < len; ++k)
      q[k] = k;
  }

  // prints the numbers for this size
  void printStats() const
  {
    long fact = 1;
    for (int k = 2; k <= len; ++k)
      fact *= k;
    cout << "Lowest = " << low << ", Highest = " << high
         << ", Average = " << sum / 10.0 << "\nPower = " << pow(len, len)
         << ", Factorial = " << fact << "\n\n";
  }

  // does all the runs
  void solve()
  {
    for (int run = 0; run < NUM_RUNS; ++run)
    {
      long tries = 0;
      do
      {
        randperm(q, len);
        ++tries;
      } while (!checkboard(q, len));
      if (run == 0)
        displayboard(q, len);
      low = min(low, tries);
      high = max(high, tries);
      sum += tries;
    }
  }
};

int main()
{
  for (int len = 4; len <= 12; ++len)
  {
    cout << "Queens: " << len << endl;
    Solver s(len);
    s.solve();
    s.printStats();
  }
  return 0;
}

int displayboard(int q[], int len)
{
  for (int r = 0; r < len; ++r)
  {
    for (int c = 0; c < len; ++c)
      cout << (q[r] == c ? "[*]" : "[ ]");
    cout << '\n';
  }
  return 0;
}

int checkboard(int q[], int len)
{
  for (int r = 0; r < len; ++r)
    for (int p = 0; p < r; ++p)
      if (abs(q[r] - q[p]) == r - p)
        return false;
  return true;
}

void randperm(int q[], int len)
{
  shuffle(q, q + len, rng);
}
