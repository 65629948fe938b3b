// Wren Calloway
// G00006148
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define SEED 6148

// cut and swap like a deck of cards
void randperm(int b[], int n)
{
    int x = random() % n;
    int y = random() % n;
    int t = b[x];
    b[x] = b[y];
    b[y] = t;
}

int checkboard(int b[], int n)
{
    int hits = 0;
    for (int i = 0; i < n && hits == 0; i++)
        for (int j = i + 1; j < n; j++)
            hits += abs(b[i] - b[j]) == j - i;
    if (hits > 0)
        return 0;
    else
        return 1;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
            printf("%c  ", b[i] == j ? 'Q' : '~');
        printf("\n\n");
    }
    return 0;
}

int main()
{
    int b[20];
    double fact = 1 * 2 * 3;
    printf("Using seed %d\n", SEED);
    for (int n = 4; n <= 12; n++)
    {
        int min = 0, max = 0, sum = 0;
        printf("N-Queens with N = %d\n\n", n);
        for (int go = 0; go < 10; go++)
        {
            int moves = 0;
            for (int i = 0; i < n; i++)
                b[i] = i;
            do
            {
                randperm(b, n);
                moves++;
            } while (!checkboard(b, n));
            if (go == 0)
                displayboard(b, n);
            if (go == 0 || moves < min) min = moves;
            if (go == 0 || moves > max) max = moves;
            sum += moves;
        }
        fact *= n;
        printf("MIN: %d\nMAX: %d\nAVG: %.1f\nN^N: %.0f\nN!: %.0f\n\n", min, max, sum / 10.0, pow(n, n), fact);
    }
}
