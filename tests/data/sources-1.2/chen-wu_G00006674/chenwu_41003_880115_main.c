#include <conio.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int tries; /* counted by randperm */

void randperm(int b[], int n) {
	int i, r, t;
	tries++;
	for (i = n - 1; i > 0; i--) {
		r = rand() % (i + 1);
		t = b[r]; b[r] = b[i]; b[i] = t;
	}
}

int checkboard(int b[], int n) {
	int i, j;
	for (i = 1; i < n; i++)
		for (j = 0; j < i; j++)
			if (b[i] + i == b[j] + j || b[i] - i == b[j] - j) return 0;
	return 1;
}

void displayboard(int b[], int n) {
	int i;
	printf("=====BOARD%d=====\n", n);
	for (i = 0; i < n * n; i++) printf(i % n == n - 1 ? "%c\n" : "%c", b[i / n] == i % n ? '*' : '-');
}

int main() {
	int b[20], low[21], high[21], n, i;
	double sum[21], factorial = 6;
	srand(6674);
	for (n = 4; n <= 13; n++) {
		for (i = 0; i < n; i++) b[i] = i;
		low[n] = 2000000000; high[n] = 0; sum[n] = 0;
		for (i = 0; i < 10; i++) {
			tries = 0;
			do randperm(b, n); while (!checkboard(b, n));
			if (i == 0) displayboard(b, n);
			if (tries < low[n]) low[n] = tries;
			if (tries > high[n]) high[n] = tries;
			sum[n] += tries;
		}
	}
	printf("\n    size         min         max        mean  size**size       size!\n");
	for (n = 4; n <= 13; n++)
		printf("%8d%12d%12d%12.1e%12.1e%12.1e\n", n, low[n], high[n], sum[n] / 10, pow(n, n), factorial *= n);
	getch();
	return 0;
}
