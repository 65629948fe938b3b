#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
    // start at the end and swap with something before it
    for (int i = n; i > 0; i--)
    {
        int j = random() % (i + 1);
        int temp = b[i];
        b[i] = b[j];
        b[j] = temp;
    }
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
    {
        for (int j = i + 1; j < n; j++)
        {
            if (b[i] == b[j]) return 0;
            if (abs(b[i] - b[j]) == j - i) return 0;
        }
    }
    return 1;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
        {
            printf("%c  ", b[i] == j ? 'Q' : '.');
        }
        printf("\n");
    }
    return 0;
}

int main()
{
    srandom(2958);
    for (int n = 4; n <= 12; n++)
    {
        int b[21] = {0};
        int max = 0, sum = 0;
        double fact = 1;
        for (int i = 0; i < n; i++)
        {
            b[i] = i;
            fact *= i + 1;
        }
        printf("Number of queens: %d\n", n);
        for (int t = 0; t < 10; t++)
        {
            int count = 0;
            do
            {
                randperm(b, n);
                count++;
            } while (!checkboard(b, n));
            if (t == 0) displayboard(b, n);
            if (count > max) max = count;
            sum += count;
        }
        printf("Max tries: %d\nAverage tries: %.1f\n", max, sum / 10.0);
        printf("n^n: %.0f\nn!: %.0f\n\n", pow(n, n), fact);
    }
    return 0;
}
