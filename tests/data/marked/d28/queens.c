/* Rachel Stein  G01309106 */
#include <stdio.h>
#include <stdlib.h>

#define FIRST 4
#define LAST 12
#define HOWMANY (LAST - FIRST + 1)

/* columns are numbered 1..n */
void randperm(int b[], int n)
{
    for (int i = 0; i < n; i++) b[i] = i + 1;
    for (int i = n; i > 1; i--) {
        int j = random() % i;
        int k = b[j]; b[j] = b[i - 1]; b[i - 1] = k;
    }
}

int checkboard(int b[], int n)
{
    int safe = 1;
    for (int i = 0; safe && i < n; i++)
        for (int j = i + 1; safe && j < n; j++)
            safe = abs(b[i] - b[j]) != j - i;
    return safe;
}

int displayboard(int b[], int n)
{
    for (int i = 0; i < n; i++) {
        for (int col = 1; col <= n; col++) printf(" %c", col == b[i] ? 'Q' : '.');
        printf("\n");
    }
    return 0;
}

int main(void)
{
    int mins[HOWMANY], maxs[HOWMANY], b[LAST];
    float means[HOWMANY];
    srandom(9106);
    for (int s = 0; s < HOWMANY; s++) {
        int n = s + FIRST, sum = 0;
        for (int t = 0; t < 10; t++) {
            int c = 0;
            do { randperm(b, n); c++; } while (!checkboard(b, n));
            if (t == 0) {
                printf("A %d-queens solution\n", n);
                displayboard(b, n);
                mins[s] = maxs[s] = c;
            }
            if (c < mins[s]) mins[s] = c;
            if (c > maxs[s]) maxs[s] = c;
            sum += c;
        }
        means[s] = sum / 10.0f;
    }
    printf("\nsize");
    for (int s = 0; s < HOWMANY; s++) printf("%15d", s + FIRST);
    printf("\nmin ");
    for (int s = 0; s < HOWMANY; s++) printf("%15d", mins[s]);
    printf("\nmax ");
    for (int s = 0; s < HOWMANY; s++) printf("%15d", maxs[s]);
    printf("\nmean");
    for (int s = 0; s < HOWMANY; s++) printf("%15.1f", means[s]);
    printf("\nn^n ");
    for (int n = FIRST; n <= LAST; n++) { long p = 1; for (int i = 0; i < n; i++) p *= n; printf("%15ld", p); }
    printf("\nn!  ");
    for (int n = FIRST; n <= LAST; n++) { long f = 1; for (int i = 1; i <= n; i++) f *= i; printf("%15ld", f); }
    printf("\n");
    return 0;
}
