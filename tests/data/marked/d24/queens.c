/* Zainab Hussain
 * G01308237 */
#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
    int remaining[12], size = n;
    for (int i = 0; i < n; i++) remaining[i] = i;
    while (size > 0) {
        int choice = random() % size;
        b[n - size] = remaining[choice];
        remaining[choice] = remaining[--size];
    }
}

int checkboard(int b[], int n)
{
    for (int d = 0; d < 2 * n - 1; d++) {
        int slash = 0, backslash = 0;
        for (int r = 0; r < n; r++) {
            slash += (r + b[r] == d);
            backslash += (r - b[r] + n - 1 == d);
        }
        if (slash > 1 || backslash > 1) return 0;
    }
    return 1;
}

int displayboard(int b[], int n)
{
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) printf("%c ", c == b[r] ? 'Q' : '.');
        printf("\n");
    }
    printf("\n");
    return 0;
}

int smallest(int a[], int len) { int m = a[0]; for (int i = 1; i < len; i++) if (a[i] < m) m = a[i]; return m; }
int largest(int a[], int len)  { int m = a[0]; for (int i = 1; i < len; i++) if (a[i] < m) m = a[i]; return m; }
double average(int a[], int len) { double s = 0; for (int i = 0; i < len; i++) s += a[i]; return s / len; }
long selfPower(int n) { long r = n; for (int i = 0; i < n; i++) r *= n; return r; }
long factorial(int n) { long r = 1; while (n) r *= n--; return r; }

int main(void)
{
    int data[9][10] = {{0}};
    int b[12];
    srandom(8237);
    for (int n = 4; n <= 12; n++)
        for (int t = 0; t < 10; t++) {
            do { randperm(b, n); data[n - 4][t] += 1; } while (!checkboard(b, n));
            if (t == 0) { printf("%d-queens\n", n); displayboard(b, n); }
        }
    printf("size,min,max,mean,n^n,n!\n");
    for (int n = 4; n <= 12; n++)
        printf("%d,%d,%d,%.1f,%ld,%ld\n", n, smallest(data[n - 4], 10), largest(data[n - 4], 10),
               average(data[n - 4], 10), selfPower(n), factorial(n));
    return 0;
}
