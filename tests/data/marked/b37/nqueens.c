#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
    int i, j, aux;
    for (i = 1; i < n; i++)
    {   j = i + random() % (n - i + 1);
        aux = b[i];
        b[i] = b[j];
        b[j] = aux;
    }
}

int checkboard(int b[], int n)
{
    int i, j;
    for (i = 2; i <= n; i++)
        for (j = 1; j < i; j++)
            if (abs(b[i] - b[j]) == i - j)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int i, j;
    for (i = 1; i <= n; i++)
    {   for (j = 1; j <= n; j++)
            printf(b[i] == j ? "Q " : "o ");
        printf("   column %d\n", b[i]);
    }
    return 0;
}

int main(void)
{
    int *v, n, i, nr, mini, maxi, s;
    double prod;

    srandom(1849);
    v = malloc(12 * sizeof(int));
    for (n = 4; n <= 12; n++)
    {   prod = 1;
        for (i = 1; i <= n; i++)
        {   v[i] = i;
            prod *= i;
        }
        mini = maxi = s = 0;
        printf("Dimension n = %d\n", n);
        for (i = 1; i <= 10; i++)
        {   nr = 0;
            do
            {   randperm(v, n);
                nr++;
            } while (!checkboard(v, n));
            if (i == 1)
            {   displayboard(v, n);
                mini = nr;
            }
            if (nr < mini) mini = nr;
            if (nr > maxi) maxi = nr;
            s += nr;
        }
        printf("minimum = %d; maximum = %d; average = %.2f; n^n = %.0f; n! = %.0f\n\n",
               mini, maxi, s / 10.0, pow(n, n), prod);
    }
    free(v);
    return 0;
}
