/* Destiny Howard G01308315 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int shown = 0;

void randperm(int b[], int n)
{
    int index;
    for (index = 0; index < n; index++) { b[index] = index; }
    for (index = n - 1; index > 1; index--)
    {
        int randomSpot = random() % (index + 1);
        int holder = b[index];
        b[index] = b[randomSpot];
        b[randomSpot] = holder;
    }
}

int checkboard(int b[], int n)
{
    int one, two;
    for (one = 0; one < n; one++)
    {
        for (two = one + 1; two < n; two++)
        {
            if (abs(b[one] - b[two]) == abs(one - two)) { return 0; }
        }
    }
    return 1;
}

int displayboard(int b[], int n)
{
    int down, across;
    for (down = 0; down < n; down++)
    {
        for (across = 0; across < n; across++) { printf(b[down] == across ? "Q " : "0 "); }
        printf("\n");
    }
    return 1;
}

int main()
{
    int chess[12], size, loop, unused;
    srandom(8315);
    for (size = 4; size <= 12; size++)
    {
        int min = 10000000, max = 0, added = 0, factorial = 1;
        for (loop = 0; loop < 10; loop++)
        {
            int counter = 0;
            do { randperm(chess, size); counter++; } while (checkboard(chess, size) == 0);
            if (shown == 0) { shown = displayboard(chess, size); }
            if (counter < min) { min = counter; }
            if (counter > max) { max = counter; }
            added = added + counter;
        }
        for (loop = 1; loop <= size; loop++) { factorial = factorial * loop; }
        printf("Size: %d  Min: %d  Max: %d  Mean: %.2f  n^n: %.0f  n!: %d\n", size, min, max, added / 10.0, pow(size, size), factorial);
    }
    return 0;
}
