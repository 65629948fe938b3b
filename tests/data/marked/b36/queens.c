#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
    int a, c, d;
    for (a = n-1; a > 0; a--) {
        c = random() % (a+1);
        d = b[a];
        b[a] = b[c];
        b[c] = d;
    }
}

int checkboard(int b[], int n)
{
    int a, c;
    for (a = 0; a < n; a++)
        for (c = a+1; c < n; c++)
            if (abs(b[a]-b[c]) == c-a)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int a, c;
    for (a = 0; a < n; a++) {
        for (c = 0; c < n; c++)
            printf("%c ", b[a] == c ? 'Q' : '.');
        printf("\n");
    }
    return 0;
}

int main()
{
    int b[20];
    int n, a, x, y, z, w;
    double p, f;

    srandom(3706);
    printf("n\tmin\tmax\tmean\t\tn^n\t\tn!\n");
    for (n = 4; n <= 12; n++) {
        x = 50000000; y = 0; z = 0;
        p = 1; f = 1;
        for (a = 0; a < n; a++) {
            b[a] = a;
            p *= n;
            f *= a+1;
        }
        for (a = 0; a < 10; a++) {
            w = 0;
            do {
                randperm(b, n);
                w++;
            } while (!checkboard(b, n));
            //if (a == 0) displayboard(b, n);
            if (w < x) x = w;
            if (w > y) y = w;
            z += w;
        }
        printf("%d\t%d\t%d\t%e\t%e\t%e\n", n, x, y, z/10.0, p, f);
    }
    return 0;
}
