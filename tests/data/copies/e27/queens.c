// Noelle Garrity, G00004563
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int checkboard(int q[], int size);
int displayboard(int q[], int size);
void randperm(int q[], int size);

int main()
{
    int size;
    int k;
    int q[20];

    srandom(4563);
    setbuf(stdout, NULL);

    for (size = 4; size <= 12; size++)
    {
        int product = 1;
        int sum = 0;
        int high = 0;
        int low = 99999999;

        printf("Size of board: %d\n", size);
        k = 1;
        while (k <= 10)
        {
            int count;
            randperm(q, size);
            for (count = 1; !checkboard(q, size); count++)
                randperm(q, size);

            if (high < count)
                high = count;
            if (low > count)
                low = count;
            sum = sum + count;
            if (k == 1)
                displayboard(q, size);
            k++;
        }
        k = 2;
        while (k <= size)
        {
            product = product * k;
            k++;
        }
        printf("Low %d, High %d, Average %.2f, Power %.0f, Factorial %d\n\n",
               low, high, sum / 10.0, pow(size, size), product);
    }
}

// Prints one row per line
int displayboard(int q[], int size)
{
    for (int row = 0; row < size; row++)
    {
        for (int col = 0; col < size; col++)
        {
            if (col != q[row])
                printf(" _ ");
            else
                printf(" * ");
        }
        printf("\n");
    }
    return 1;
}

// Makes a new random board
void randperm(int q[], int size)
{
    int other, hold;
    int k = 0;
    while (k < size)
    {
        q[k] = k;
        k++;
    }
    k = size - 1;
    while (k >= 1)
    {
        other = random() % k;
        hold = q[k];
        q[k] = q[other];
        q[other] = hold;
        k--;
    }
}

// Returns 1 for a good board
int checkboard(int q[], int size)
{
    for (int x = 0; x < size; x++)
    {
        int y = x + 1;
        while (y < size)
        {
            if (q[x] - x == q[y] - y)
                return 0;
            if (x + q[x] == y + q[y])
                return 0;
            y++;
        }
    }
    return 1;
}
