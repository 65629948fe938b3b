#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
    for (int i = 1; i < n; i++) {
        int d = random() % n;
        int temp = b[d];
        b[d] = b[n - 1];
        b[n - 1] = temp;
    }
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (i != j && abs(i - j) == abs(b[i] - b[j]))
                return 0;
    return 1;
}

void displayboard(int b[], int n)
{
    printf("Here is a safe placement when the side is %d\n[ ", n);
    for (int i = 0; i < n; i++)
        printf("%d ", b[i]);
    printf("]\n");
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf(j == b[i] ? " * " : " - ");
        printf("\n");
    }
}

int main()
{
    int b[20], min = 99999999, max = 0;
    unsigned factorial = 6;

    srandom(8314);
    for (int n = 4; n <= 14; n++) {
        int count = 0, sum = 0;
        for (int i = 0; i < n; i++)
            b[i] = i;
        for (int run = 1; run <= 10; run++) {
            int before = count;
            while (1) {
                randperm(b, n);
                count++;
                if (checkboard(b, n))
                    break;
            }
            if (run == 1)
                displayboard(b, n);
            printf("run %d ended at board %d\n", run, count);
            printf("run %d: %d shuffles, %d checks\n", run, count - before, count - before);
            if (count < min)
                min = count;
            if (count > max)
                max = count;
            sum += count;
        }
        factorial *= n;
        printf("\nsize\t\tmin\t\tmax\t\tmean\t\tsize**size\t\tsize!\n");
        printf("%d\t\t%d\t\t%d\t\t%d\t\t%f\t\t\t%d\n\n", n, min, max, sum / 10, pow(n, n), factorial);
    }
    return 0;
}
