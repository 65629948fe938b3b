#include <stdio.h>
#include <stdlib.h>

/* swap random pairs n times, that should mix it enough */
void randperm(int b[], int n)
{
    for (int s = 0; s < n; s++)
    {
        int p = random() % n;
        int q = random() % n;
        int t = b[p];
        b[p] = b[q];
        b[q] = t;
    }
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
    {
        for (int j = i + 1; j < n; j++)
        {
            if (abs(b[i] - b[j]) == j - i)
                return 0;
        }
        return 1;
    }
    return 0;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
            printf("%s", b[i] == j ? "<Q>" : " . ");
        printf("\n");
    }
    return 0;
}

int main(void)
{
    srandom(6917);
    for (int n = 4; n <= 12; n++)
    {
        int b[24], c[10];
        int lo = 0, hi = 0, sum = 0;
        long long nn = 1, nf = 1;
        printf("size = %d\n", n);
        for (int t = 0; t < 10; t++)
        {
            for (int i = 0; i < n; i++) b[i] = i;
            c[t] = 0;
            do
            {
                randperm(b, n);
                c[t]++;
            } while (!checkboard(b, n));
            if (t == 0) displayboard(b, n);
            if (c[t] < c[lo]) lo = t;
            if (c[t] > c[hi]) hi = t;
            sum += c[t];
        }
        for (int i = 1; i <= n; i++) nn *= n, nf *= i;
        printf("low %d high %d mean %.1f n^n %lld n! %lld\n\n", c[lo], c[hi], sum / 10.0, nn, nf);
    }
    return 0;
}
