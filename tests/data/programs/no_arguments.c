/* Model-written: everything is global, rows count from 1, and randperm seeds and counts. */
#include <stdio.h>
#include <stdlib.h>

int q[21], n, i, j, temp, boards;

int randperm()
{
    static int seeded = 0;
    if (!seeded) {
        srandom(1234);
        seeded = 1;
    }
    for (i = n; i > 1; i--) {
        j = 1 + random() % i;
        temp = q[i];
        q[i] = q[j];
        q[j] = temp;
    }
    boards++;
    return 0;
}

int checkboard()
{
    for (i = 1; i <= n; i++)
        for (j = i + 1; j <= n; j++)
            if (q[i] - q[j] == i - j || q[i] - q[j] == j - i)
                return 0;
    return 1;
}

int main()
{
    int t, min, max, sum;
    for (n = 4; n <= 13; n++) {
        for (i = 1; i <= n; i++)
            q[i] = i;
        min = 2000000000, max = sum = 0;
        for (t = 0; t < 10; t++) {
            boards = 0;
            randperm();
            while (checkboard() == 0)
                randperm();
            for (i = 1; t == 0 && i <= n; i++) {
                for (j = 1; j <= n; j++)
                    printf(q[i] == j ? "* " : "- ");
                printf("\n");
            }
            if (boards < min) min = boards;
            if (boards > max) max = boards;
            sum += boards;
        }
        printf("size %d min %d max %d mean %.1f\n\n", n, min, max, sum / 10.0);
    }
    return 0;
}
