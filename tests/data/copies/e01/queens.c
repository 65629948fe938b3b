// Devin Harlow G00004821
#include <stdio.h>
#include <stdlib.h>

#define RUNS 10

// prints the board, X is a queen
int displayboard(int q[], int len)
{
    int r = 0;
    while (r < len)
    {
        int c = 0;
        while (c < len)
        {
            if (q[r] != c)
                printf("- ");
            else
                printf("X ");
            c++;
        }
        printf("\n");
        r++;
    }
    return 1;
}

// 1 if no queens share a diagonal
int checkboard(int q[], int len)
{
    int r = 0;
    while (r < len)
    {
        int s = r + 1;
        while (s < len)
        {
            if (q[s] - s == q[r] - r)
                return 0;
            if (q[s] + s == q[r] + r)
                return 0;
            s++;
        }
        r++;
    }
    return 1;
}

// shuffle
void randperm(int q[], int len)
{
    int pos = len - 1;
    while (pos >= 0)
    {
        int pick = random() % (pos + 1);
        int keep = q[pos];
        q[pos] = q[pick];
        q[pick] = keep;
        pos -= 1;
    }
}

int main()
{
    int dim;
    int run;
    int k;
    int queens[20];

    srandom(4821);
    dim = 4;
    while (dim <= 12)
    {
        int sum = 0;
        int high = 0;
        int low = 2000000000;
        int fact = 1;
        int power = 1;
        float avg;

        for (run = 1; run <= RUNS; run++)
        {
            int done = 0, attempts = 0;
            for (k = 0; k < dim; k++)
                queens[k] = k;
            while (!done)
            {
                attempts++;
                randperm(queens, dim);
                done = checkboard(queens, dim);
            }
            sum += attempts;
            if (high < attempts)
                high = attempts;
            if (low > attempts)
                low = attempts;
            if (run == 1)
                displayboard(queens, dim);
        }
        k = 1;
        while (k <= dim)
        {
            fact *= k;
            power *= dim;
            k++;
        }
        avg = sum / RUNS;
        printf("Board %d: lowest %d, highest %d, average %.2f, power %d, factorial %d\n\n", dim, low, high, avg, power, fact);
        dim++;
    }
    return 0;
}
