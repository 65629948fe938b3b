/* Olivia Grant G01306458 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
    int a, r, t;
    for (a = n - 1; a > 0; a--)
    {
        r = random() % (a + 1);
        t = b[a]; b[a] = b[r]; b[r] = t;
    }
}

int checkboard(int b[], int n)
{
    int a, c;
    for (a = 0; a < n; a++)
        for (c = a + 1; c < n; c++)
            if (abs(b[a] - b[c]) == c - a)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int a, c;
    for (a = 0; a < n; a++)
    {
        for (c = 0; c < n; c++)
            putchar(b[a] == c ? 'Q' : '_');
        putchar('\n');
    }
    return 0;
}

void doSize(int n)
{
    int b[12], a, round, guesses;
    int low = 5000000, high = 0;
    long total;
    long fact = 1;
    for (a = 0; a < n; a++) { b[a] = a; fact *= a + 1; }
    for (round = 0; round < 10; round++)
    {
        guesses = 0;
        do { randperm(b, n); guesses++; } while (!checkboard(b, n));
        if (round == 0) displayboard(b, n);
        if (guesses < low) low = guesses;
        if (guesses > high) high = guesses;
        total += guesses;
    }
    printf("size %d: lowest %d, highest %d, average %.1f, n^n %.0f, n! %ld\n\n", n, low, high, total / 10.0, pow(n, n), fact);
}

int main(void)
{
    int n;
    srandom(6458);
    for (n = 4; n <= 12; n++) doSize(n);
    return 0;
}
