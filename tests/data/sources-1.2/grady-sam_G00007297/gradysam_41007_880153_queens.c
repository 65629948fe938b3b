#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);

int main()
{
    int b[20];
    int n, i;

    srandom(7297)
    for (n = 4; n <= 20; n++) {
        for (i = 0; i < n; i++)
            b[i] = i;
        /* to do: the ten trials */
    }
    return 0;
}
