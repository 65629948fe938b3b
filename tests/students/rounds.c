/* expect: variant down trial trial */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int results[21][10];

void randperm(int b[], int n)
{
    while (n > 1)
    {
        int k = random() % n;
        n--;
        int hold = b[n];
        b[n] = b[k];
        b[k] = hold;
    }
}

int checkboard(int b[], int n)
{
    for (int a = 0; a < n; a++)
        for (int d = 1; a + d < n; d++)
            if (b[a + d] == b[a] + d || b[a + d] == b[a] - d)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    printf("n=%-2d {", n);
    for (int i = 0; i < n; i++)
        printf(i ? ", %d" : "%d", b[i]);
    printf("}");
    return n;
}

int main(int argc, char *argv[])
{
    int b[20];
    srandom(SEED);
    for (int round = 0; round < 10; round++)
    {
        printf("--- Round %d of 10 ---\n", round + 1);
        for (int n = 4; n <= LARGEST; n++)
        {
            for (int i = 0; i < n; i++)
                b[i] = i;
            do
            {
                randperm(b, n);
                results[n][round]++;
            } while (!checkboard(b, n));
            displayboard(b, n);
            printf(" found after %d shuffles\n", results[n][round]);
        }
    }
    printf("\nN,Trials,Total,Min,Max,Mean,N^N,N!\n");
    double f = 6;
    for (int n = 4; n <= LARGEST; n++)
    {
        int min = results[n][0], max = min;
        long total = 0;
        for (int r = 0; r < 10; r++)
        {
            total += results[n][r];
            min = results[n][r] < min ? results[n][r] : min;
            max = results[n][r] > max ? results[n][r] : max;
        }
        f *= n;
        printf("%d,10,%ld,%d,%d,%.1f,%.0f,%.0f\n", n, total, min, max, total / 10.0, pow(n, n), f);
    }
    return 0;
}
