/* Ravi Chandrasekar - G00006193 - Project 1 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void tally(int boards);
int displayboard(int b[], int n);
int checkboard(int b[], int n);
void randperm(int b[], int n);

int total;
int largest;
int smallest;

int main()
{
    int pos[20];

    srandom(6193);
    for (int dim = 4; dim <= 10; dim++) {
        total = 0;
        largest = 0;
        smallest = 9999999;

        long product = dim;
        int m = dim - 1;
        while (m > 1) {
            product *= m;
            m--;
        }

        for (int rep = 0; rep < 10; rep++) {
            int boards = 0;
            for (int ok = 0; !ok; ok = checkboard(pos, dim)) {
                boards++;
                randperm(pos, dim);
            }
            if (rep == 0) {
                printf("Board (%d by %d)\n", dim, dim);
                displayboard(pos, dim);
            }
            tally(boards);
        }
        printf("Smallest %d\nLargest %d\nAverage %.1f\nPower %.0f\nFactorial %ld\n\n",
               smallest, largest, total / 10.0, pow(dim, dim), product);
    }
    return 0;
}

void tally(int boards)
{
    if (smallest > boards)
        smallest = boards;
    if (largest < boards)
        largest = boards;
    total = total + boards;
}

int displayboard(int b[], int n)
{
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (c == b[r])
                printf(" K");
            else
                printf(" -");
        }
        printf("\n");
    }
    return 0;
}

/* follow both diagonals from each queen */
int checkboard(int b[], int n)
{
    for (int r = 0; r < n; r++) {
        int below = r + 1;
        int c = b[r] - 1;
        while (c > 0 && below < n) {
            if (c == b[below])
                return 0;
            below++;
            c--;
        }

        below = r + 1;
        c = b[r] + 1;
        while (c < n && below < n) {
            if (c == b[below])
                return 0;
            below++;
            c++;
        }
    }
    return 1;
}

/* no value may appear twice */
void randperm(int b[], int n)
{
    int r = 0;
    while (r < n) {
        int candidate;
        int seen;
        do {
            candidate = random() % n;
            seen = 0;
            for (int e = 0; e < r; e++)
                if (candidate == b[e])
                    seen = 1;
        } while (seen);
        b[r] = candidate;
        r++;
    }
}
