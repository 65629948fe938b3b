#include <stdio.h>
#include <stdlib.h>

void setup(int b[], int n)
{
    for (int i = 0; i < n; i++) b[i] = i + 1;
}

void randperm(int b[], int n)
{
    for (int i = 0; i < n - 1; i++)
    {
        int offset = random() % (n - i);
        int stash = b[i + offset];
        b[i + offset] = b[i];
        b[i] = stash;
    }
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++)
        {
            int across = abs(b[i] - b[j]);
            int down = i - j;
            if (across == down || across == 0) return 0;
        }
    return 1;
}

int displayboard(int b[], int n)
{
    for (int line = 0; line < n; line++)
    {
        for (int square = 0; square < n; square++)
            printf(" %c", b[line] == square ? 'Q' : '.');
        printf("\n");
    }
    return 0;
}

unsigned long long factorial(unsigned n)
{
    unsigned long long r = 1;
    while (n) r *= n--;
    return r;
}

int main(void)
{
    int b[20];
    srandom(8901);
    for (int n = 4; n <= 12; n++)
    {
        unsigned min = -1, max = 0, total = 0;
        printf("Chessboard %d\n", n);
        for (int essai = 0; essai < 10; essai++)
        {
            unsigned c = 0;
            setup(b, n);
            do { randperm(b, n); c++; } while (!checkboard(b, n));
            if (essai == 0) displayboard(b, n);
            if (c < min) min = c;
            if (c > max) max = c;
            total += c;
        }
        printf("min : %u ; max : %u ; mean : %.1f ; n! : %llu\n\n", min, max, total / 10.0, factorial(n));
    }
    return 0;
}
