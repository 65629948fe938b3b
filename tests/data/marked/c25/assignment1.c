#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int checkboard(int b[], int n)
{
    int x, y;
    for (x = 0; x < n; x++)
    {
        for (y = x + 1; y < n; y++)
        {
            if (b[x] - b[y] == x - y) { return 0; }
            if (b[x] - b[y] == y - x) { return 0; }
        }
    }
    return 1;
}

int displayboard(int b[], int n)
{
    int x, y;
    for (x = 0; x < n; x++)
    {
        for (y = 0; y < n; y++)
        {
            if (b[x] == y) { printf("Q "); }
            else { printf("* "); }
        }
        printf("\n");
    }
    return 0;
}

int main()
{
    int b[20];
    int n, x, loop;
    srandom(852);
    for (n = 4; n <= 12; n++)
    {
        int min = 0;
        int max = 0;
        int total = 0;
        int factorial = 1;
        for (x = 0; x < n; x++) { b[x] = x; }
        printf("n is %d\n", n);
        for (loop = 0; loop < 10; loop++)
        {
            int counter = 0;
            do
            {
                //mix up the board
                for (x = n - 1; x > 0; x--)
                {
                    int num = random() % (x + 1);
                    int temp = b[x];
                    b[x] = b[num];
                    b[num] = temp;
                }
                counter++;
            } while (checkboard(b, n) == 0);
            if (loop == 0) { displayboard(b, n); }
            if (counter < min) { min = counter; }
            if (counter > max) { max = counter; }
            total = total + counter;
        }
        for (x = 1; x <= n; x++) { factorial = factorial * x; }
        printf("min is %d\nmax is %d\nmean is %f\n", min, max, total / 10.0);
        printf("n^n is %f\nn! is %d\n\n", pow(n, n), factorial);
    }
    return 0;
}
