#include <stdio.h>
#include <stdlib.h>

int n;      /* current size */
int *b;     /* current board */

void randperm(void)
{
    int i;
    for (i = n - 1; i > 0; i--) {
        int r = random() % (i + 1);
        int t = b[r];
        b[r] = b[i];
        b[i] = t;
    }
}

int checkboard(void)
{
    int i, j;
    for (i = 0; i < n; i++)
        for (j = 0; j < i; j++)
            if (b[j] + j == b[i] + i || b[j] - j == b[i] - i)
                return 0;
    return 1;
}

void displayboard(void)
{
    int i, j;
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++)
            printf("%s", b[i] == j ? "(Q)" : "( )");
        printf("\n");
    }
}

int main(void)
{
    int i, go, tries, least, most, sum;
    double nn, nf;

    srandom(3476);
    for (n = 4; n <= 12; n++) {
        b = (int *) malloc(n * sizeof(int));
        nn = nf = 1;
        for (i = 0; i < n; i++) {
            b[i] = i;
            nn *= n;
            nf *= n - i;
        }
        least = 2147483647;
        most = sum = 0;
        printf("\n%d Queens\n", n);
        for (go = 0; go < 10; go++) {
            tries = 0;
            do {
                randperm();
                tries++;
            } while (!checkboard());
            if (go == 0) displayboard();
            if (tries < least) least = tries;
            if (tries > most) most = tries;
            sum += tries;
        }
        printf("Least: %d Most: %d Average: %.1f Power: %.0f Factorial: %.0f\n",
               least, most, sum / 10.0, nn, nf);
    }
    free(b);
    return 0;
}
