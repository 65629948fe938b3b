/* Adaeze Nwachukwu   G00007419   Program 1 */

#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
    int i, j, temp;

    for (i = 0; i < n - 1; i++)
    {
        j = i + (random() % (n - i));
        temp = b[i];
        b[i] = b[j];
        b[j] = temp;
    }
}

int checkboard(int b[], int n)
{
    int i, j;
    int valid = 1;

    for (i = 0; i < n && valid; i++)
    {
        for (j = i + 1; j < n && valid; j++)
        {
            if (abs(b[i] - b[j]) == (j - i))
                valid = 0;
        }
    }
    return valid;
}

int displayboard(int b[], int n)
{
    int i, j;

    for (i = 0; i < n; i++)
    {
        for (j = 0; j < n; j++)
        {
            if (j == b[i])
                printf("Q ");
            else
                printf("* ");
        }
        printf("\n");
    }
    return 0;
}

int main(void)
{
    int b[20];
    int n, i, solutions, count, min, max;
    double sum, fact;

    srandom(7419);

    for (n = 4; n <= 10; n++)
    {
        fact = 1;
        for (i = 0; i < n; i++)
        {
            b[i] = i;
            fact = fact * (i + 1);
        }

        solutions = 0;
        count = 0;
        sum = 0;
        while (solutions < 10)
        {
            randperm(b, n);
            count++;
            if (checkboard(b, n))
            {
                if (solutions == 0)
                {
                    printf("\nn = %d\n", n);
                    displayboard(b, n);
                    min = count;
                    max = count;
                }
                else if (count < min)
                    min = count;
                else if (count > max)
                    max = count;
                sum += count;
                count = 0;
                solutions++;
            }
        }
        printf("min = %d\nmax = %d\nmean = %.1f\n", min, max, sum / solutions);
        printf("n^n = %e\nn! = %e\n", pow(n, n), fact);
    }
    return 0;
}
