// Madison Thibodeaux G00008873
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

// this function mixes up the queens
void randperm(int b[], int n)
{
    int i = 0;
    while (i < n)
    {
        int num = random() % n;  // random spot
        int old = b[num];        // save it
        b[num] = b[i];           // swap
        b[i] = old;
        i++;
    }
}

// this function sees if the queens are safe
int checkboard(int b[], int n)
{
    int errors = 0;
    int i = 0;
    while (i < n)
    {
        int j = i + 1;
        while (j < n)
        {
            if (b[i] - b[j] == i - j)
            {
                errors++;
            }
            else if (b[i] - b[j] == j - i)
            {
                errors++;
            }
            j++;
        }
        i++;
    }
    if (errors > 0)
    {
        return 0;
    }
    else
    {
        return 1;
    }
}

// this function prints
int displayboard(int b[], int n)
{
    int i = 0;
    while (i < n)
    {
        int j = 0;
        while (j < n)
        {
            if (b[i] == j)
            {
                printf("Q");
            }
            else
            {
                printf("#");
            }
            j++;
        }
        printf("\n");
        i++;
    }
    return 0;
}

int main()
{
    int n = 4;
    int total = 0;
    srandom(8873);
    while (n <= 10)
    {
        int b[20];
        int lowest = 10000000;
        int highest = 0;
        int times = 0;
        double factorial = 1;
        int i = 0;
        while (i < n)
        {
            b[i] = i;
            i++;
            factorial = factorial * i;
        }
        while (times < 10)
        {
            int guesses = 1;
            randperm(b, n);
            while (checkboard(b, n) == 0)
            {
                randperm(b, n);
                guesses++;
            }
            if (guesses < lowest)
            {
                lowest = guesses;
            }
            if (guesses > highest)
            {
                highest = guesses;
            }
            total = total + guesses;
            times++;
        }
        displayboard(b, n);
        printf("For %d queens the min was %d, the max was %d and the mean was %.1f\n", n, lowest, highest, total / 10.0);
        printf("n^n is %.0f and n! is %.0f\n\n", pow(n, n), factorial);
        n++;
    }
    return 0;
}
