#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
    int i, d, s;
    for (i = n - 1; i >= 1; i = i - 1)
    {
        d = random() % (i + 1);
        s = b[d];
        b[d] = b[i];
        b[i] = s;
    }
}

int main()
{
    int b[20];
    int n, i, j, k, flag, count, min, max, total;
    double power, factorial;

    srandom(743);
    for (n = 4; n <= 12; n = n + 1)
    {
        min = 100;
        max = 0;
        total = 0;
        for (i = 0; i < n; i = i + 1)
            b[i] = i;
        for (k = 1; k <= 10; k = k + 1)
        {
            count = 0;
            flag = 1;
            while (flag == 1)
            {
                randperm(b, n);
                count = count + 1;
                flag = 0;
                for (i = 0; i < n; i = i + 1)
                    for (j = 0; j < i; j = j + 1)
                        if (b[i] - b[j] == i - j || b[j] - b[i] == i - j)
                            flag = 1;
            }
            if (k == 1)
            {
                printf("Solution for N = %d\n", n);
                for (i = 0; i < n; i = i + 1)
                {
                    for (j = 0; j < n; j = j + 1)
                        if (b[i] == j) printf("X "); else printf("_ ");
                    printf("\n");
                }
            }
            if (count < min) min = count;
            if (count > max) max = count;
            total = total + count;
        }
        power = 1;
        factorial = 1;
        for (i = 1; i <= n; i = i + 1)
        {
            power = power * n;
            factorial = factorial + i;
        }
        printf("N\tMIN\tMAX\tMEAN\tN^N\tN!\n");
        printf("%d\t%d\t%d\t%.1f\t%.0f\t%.0f\n\n", n, min, max, total / 10.0, power, factorial);
    }
    return 0;
}
