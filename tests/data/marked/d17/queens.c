// Marcus Bell, G01301593
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n) {
	for (int m = n; m > 1; m--) {
		int pos = random() % m;
		int last = b[m - 1];
		b[m - 1] = b[pos];
		b[pos] = last;
	}
}

int checkboard(int b[], int n) {
	for (int a = 0; a < n; a++)
		for (int z = n - 1; z > a; z--)
			if (abs(b[z] - b[a]) == z - a) return 0;
	return 1;
}

int displayboard(int b[], int n) {
	char grid[n][n];
	for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) grid[r][c] = '.';
	for (int r = 0; r < n; r++) grid[r][b[r]] = 'Q';
	for (int r = 0; r < n; r++) printf("%.*s\n", n, grid[r]);
	return 0;
}

int *newBoard(int n) {
	int *p = malloc(n);
	for (int i = 0; i < n; i++) p[i] = i;
	return p;
}

int main(void) {
	setvbuf(stdout, NULL, _IOLBF, 0);
	srandom(1593);
	long factorial = 6;
	for (int n = 4; n <= 12; n++) {
		int lo = 0, hi = 0, sum = 0;
		factorial *= n;
		printf("Solving n = %d\n", n);
		for (int t = 0; t < 10; t++) {
			int *b = newBoard(n);
			int c = 0;
			do { randperm(b, n); c++; } while (!checkboard(b, n));
			if (t == 0) { displayboard(b, n); lo = hi = c; }
			lo = fmin(lo, c);
			hi = fmax(hi, c);
			sum += c;
			free(b);
		}
		printf("min: %d  max: %d  mean: %.1f  n^n: %.0f  n!: %ld\n", lo, hi, sum / 10.0, pow(n, n), factorial);
	}
	return 0;
}
