// Wyatt Lindqvist G00005813
// I walk out from every queen like it would move on a real board
#include <stdio.h>
#include <stdlib.h>

int grid[20][20];

void fillGrid(int b[], int n) {
	for (int r = 0; r < n; r++)
		for (int c = 0; c < n; c++)
			grid[r][c] = 0;
	for (int r = 0; r < n; r++)
		grid[r][b[r]] = 1;
}

int hits(int r, int c, int dr, int dc, int n) {
	r += dr;
	c += dc;
	while (r >= 0 && c >= 0 && r < n && c < n) {
		if (grid[r][c]) return 1;
		r += dr;
		c += dc;
	}
	return 0;
}

int checkboard(int b[], int n) {
	fillGrid(b, n);
	for (int r = 0; r < n; r++) {
		if (hits(r, b[r], 1, 1, n)) return 0;
		if (hits(r, b[r], 1, -1, n)) return 0;
		if (hits(r, b[r], -1, 1, n)) return 0;
		if (hits(r, b[r], -1, -1, n)) return 0;
	}
	return 1;
}

void randperm(int b[], int n) {
	int taken[20] = {0};
	int placed = 0;
	while (placed < n) {
		int spot = random() % n;
		if (taken[spot] == 0) {
			taken[spot] = 1;
			b[placed] = spot;
			placed++;
		}
	}
}

int displayboard(int b[], int n) {
	fillGrid(b, n);
	for (int r = 0; r < n; r++) {
		for (int c = 0; c < n; c++)
			printf("%d ", grid[r][c]);
		printf("\n");
	}
	return 0;
}

int main() {
	int b[20];
	srandom(5813);
	for (int n = 4; n <= 10; n++) {
		int lo = -1, hi = -1;
		double avg = 0;
		for (int go = 0; go < 10; go++) {
			int num = 0;
			while (1) {
				num++;
				randperm(b, n);
				if (checkboard(b, n)) break;
			}
			if (lo == -1) {
				displayboard(b, n);
				lo = num;
			}
			if (num < lo) lo = num;
			if (num > hi) hi = num;
			avg += num / 10.0;
		}
		double a = n, f = 1;
		for (int i = 2; i <= n; i++) { a *= n; f *= i; }
		printf("N=%d MIN=%d MAX=%d MEAN=%g N^N=%g N!=%g\n\n", n, lo, hi, avg, a, f);
	}
}
