#include <stdio.h>
#include <stdlib.h>

int pos[20];
int lo[13], hi[13];
double avg[13], pw[13], fc[13];

int main(void)
{
    int n, t, i, j, s, c;

    srandom(971);
    for (n = 4; n <= 12; n++) {
        pw[n] = fc[n] = 1;
        for (i = 0; i < n; i++) {
            pos[i] = i;
            pw[n] *= n;
            fc[n] *= i + 1;
        }
        for (t = 0; t < 10; t++) {
            c = 0;
again:
            c++;
            for (i = n - 1; i > 0; i--) {
                j = random() % (i + 1);
                s = pos[i];
                pos[i] = pos[j];
                pos[j] = s;
            }
            for (i = 0; i < n; i++)
                for (j = i + 1; j < n; j++)
                    if (abs(pos[i] - pos[j]) == j - i)
                        goto again;

            if (t == 0) {
                lo[n] = c;
                printf("%d x %d\n", n, n);
                for (i = 0; i < n; i++) {
                    for (j = 0; j < n; j++)
                        printf(pos[i] == j ? "Q " : "= ");
                    printf("\n");
                }
                printf("\n");
            }
            if (c < lo[n]) lo[n] = c;
            if (c > hi[n]) hi[n] = c;
            avg[n] += c;
        }
    }
    printf("SIZE      MIN      MAX       MEAN          N**N            N!\n");
    for (n = 4; n <= 12; n++)
        printf("%4d %8d %8d %10.1f %13e %13e\n", n, hi[n], lo[n], avg[n] / 10, pw[n], fc[n]);
    return 0;
}
