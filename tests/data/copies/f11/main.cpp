/* Bao Tran-Whitlock
   G00002146 */
#include <cmath>
#include <cstdlib>
#include <iomanip>
#include <iostream>
using namespace std;

const int REPEATS = 10;
const int BIGGEST_BOARD = 10;

double fact(int k);
int displayboard(int b[], int n);
void randperm(int b[], int n);
int checkboard(int b[], int n);

// keeps the statistics
class Recorder
{
  private:
    int mn, mx;
    long total;
    int howMany;

  public:
    Recorder() : mn(0), mx(0), total(0), howMany(0) {}
    double average() const { return static_cast<double>(total) / howMany; }
    int count() const { return howMany; }
    int maximum() const { return mx; }
    int minimum() const { return mn; }
    void push(int x)
    {
        if (howMany == 0 || x < mn)
            mn = x;
        if (howMany == 0 || x > mx)
            mx = x;
        total += x;
        howMany++;
    }
};

int main()
{
    int arr[BIGGEST_BOARD];
    srandom(2146);
    cout << fixed << setprecision(2);
    for (int sz = 4; sz <= BIGGEST_BOARD; sz++)
    {
        Recorder rec;
        while (rec.count() < REPEATS)
        {
            for (int k = 0; k < sz; k++)
                arr[k] = k;
            int perms = 0;
            while (!checkboard(arr, sz))
            {
                randperm(arr, sz);
                perms++;
            }
            rec.push(perms);
            if (rec.count() == 1)
            {
                cout << "First board found with size " << sz << endl;
                displayboard(arr, sz);
            }
        }
        cout << "least tries = " << rec.minimum() << endl;
        cout << "most tries = " << rec.maximum() << endl;
        cout << "average tries = " << rec.average() << endl;
        cout << "size^size = " << pow(sz, sz) << endl;
        cout << "size! = " << fact(sz) << endl << endl;
    }
    return 0;
}

double fact(int k)
{
    return k < 2 ? 1.0 : k * fact(k - 1);
}

int displayboard(int b[], int n)
{
    for (int r = 0; r < n; r++)
    {
        for (int c = 0; c < n; c++)
        {
            cout << setw(3) << (b[r] == c ? '&' : '-');
        }
        cout << endl;
    }
    return 0;
}

void randperm(int b[], int n)
{
    for (int from = 0; from < n; from++)
    {
        int to = from + random() % (n - from);
        swap(b[from], b[to]);
    }
}

int checkboard(int b[], int n)
{
    bool legal = true;
    for (int r = 0; r < n; r++)
    {
        for (int s = r + 1; s < n; s++)
        {
            if (abs(b[r] - b[s]) == s - r)
            {
                legal = false;
                break;
            }
        }
    }
    return legal ? 1 : 0;
}
