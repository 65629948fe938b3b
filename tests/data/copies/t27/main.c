/* Zhihao Qiu G00001350 */
#include <stdio.h>
#include <stdlib.h>

int main()
{
    void randperm(int b[], int n);
    int checkboard(int b[], int n);
    int displayboard(int b[], int n);
    int a[21], n, m, i;
    long c[11];
    srandom(1350);
    for (n = 4; n <= 10; n++)
    {
        double s = 0, x = 1, y = 1;
        int p = 1, q = 1;
        for (m = 1; m <= 10; m++)
        {
            for (i = 0; i < n; i++) a[i] = i;
            for (c[m] = 1; ; c[m]++)
            {
                randperm(a, n);
                if (checkboard(a, n) == 1) break;
            }
            if (m == 1) displayboard(a, n);
            if (c[m] < c[p]) p = m;
            if (c[m] > c[q]) q = m;
            s = s + c[m];
        }
        for (i = 1; i <= n; i++)
        {
            x = x * n;
            y = y * i;
        }
        printf("n=%d,min=%ld,max=%ld,mean=%.2f,n^n=%.0f,n!=%.0f\n", n, c[p], c[q], s / 10, x, y);
    }
    return 0;
}

void randperm(int b[], int n)
{
    int i, k, t;
    for (i = n; i > 1; i--)
    {
        k = random() % i;
        t = b[k]; b[k] = b[i - 1]; b[i - 1] = t;
    }
}

int checkboard(int b[], int n)
{
    int i, k;
    for (i = 1; i < n; i++)
        for (k = 0; k < i; k++)
            if (i + b[i] == k + b[k] || i - b[i] == k - b[k]) return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int i, k;
    for (i = 0; i < n; i++)
    {
        for (k = 0; k < n; k++)
            if (k == b[i]) printf("@ ");
            else printf("+ ");
        printf("\n");
    }
    return 1;
}
