#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
    int copy[20];
    for (int i = 0; i < n; i++)
    {
        copy[i] = b[i];
    }
    for (int size = n; size > 0; size--)
    {
        int take = random() % size;
        b[n - size] = copy[take];
        copy[take] = copy[size - 1];
    }
}

int checkboard(int b[], int n)
{
    for (int a = 0; a < n; a++)
    {
        for (int c = 0; c < n; c++)
        {
            if (a != c && (a - b[a] == c - b[c] || a + b[a] == c + b[c]))
            {
                return 0;
            }
        }
    }
    return 1;
}

int displayboard(int b[], int n)
{
    for (int a = 0; a < n; a++)
    {
        for (int c = 0; c < n; c++)
        {
            printf("%c ", c == b[a] ? 'q' : '.');
        }
        printf("\n");
    }
    return 0;
}

int main()
{
    int b[20];
    double factorial = 1;
    srandom(2530);
    for (int n = 4; n <= 12; n++)
    {
        int min = 0, max = 0, sum = 0;
        printf("Board Size -> %d\n", n);
        for (int i = 0; i < n; i++)
        {
            b[i] = i;
            factorial *= i + 1;
        }
        for (int i = 0; i < 10; i++)
        {
            int count = 0;
            do
            {
                randperm(b, n);
                count++;
            } while (!checkboard(b, n));
            if (i == 0)
            {
                displayboard(b, n);
                min = count;
            }
            if (count < min) min = count;
            if (count > max) max = count;
            sum += count;
        }
        float power = n ^ n;
        printf("Min -> %d\nMax -> %d\nMean -> %.1f\nn^n -> %g\nn! -> %g\n\n", min, max, sum / 10.0f, power, factorial);
    }
    return 0;
}
