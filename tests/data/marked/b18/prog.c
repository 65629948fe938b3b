#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int pos[20];
    double table[21][5];
    int n = 4;

    srandom(756);
    while (n <= 12) {
        int round = 0;
        table[n][0] = 1e18;
        table[n][1] = 0;
        table[n][2] = 0;
        table[n][3] = 1;
        table[n][4] = 1;
        for (int a = 0; a < n; a++) {
            pos[a] = a;
            table[n][3] *= n;
            table[n][4] *= a + 1;
        }
        while (round <= 10) {
            int made = 0;
again:
            made++;
            for (int a = 0; a < n - 1; a++) {
                int z = a + random() % (n - a);
                int s = pos[a];
                pos[a] = pos[z];
                pos[z] = s;
            }
            for (int a = 0; a < n; a++)
                for (int z = a + 1; z < n; z++)
                    if (pos[a] - pos[z] == a - z || pos[a] - pos[z] == z - a)
                        goto again;
            if (round == 0) {
                printf("A solution of size %d:\n", n);
                for (int a = 0; a < n; a++) {
                    for (int z = 0; z < n; z++)
                        printf("%d", pos[a] == z);
                    printf("\n");
                }
            }
            if (made < table[n][0]) table[n][0] = made;
            if (made > table[n][1]) table[n][1] = made;
            table[n][2] += made;
            round++;
        }
        table[n][2] /= round;
        n++;
    }
    printf("size        min        max       mean size**size      size!\n");
    for (n = 4; n <= 12; n++) {
        printf("%4d %10.0f %10.0f %10.2f", n, table[n][0], table[n][1], table[n][2]);
        printf(" %10.2e %10.2e\n", table[n][3], table[n][4]);
    }
    return 0;
}
