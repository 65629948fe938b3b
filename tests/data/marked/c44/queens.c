#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n) {
	int i, r, t;
	for (i = 0; i < n; i++) {
		r = i + (random() % (n - i));
		t = b[i]; b[i] = b[r]; b[r] = t;
	}
}

int checkboard(int b[], int n) {
	int i, j;
	for (i = 0; i < n; i++) {
		for (j = i + 1; j < n; j++) {
			if (abs(b[i] - b[j]) == j - i) {
				return 0;
			}
		}
	return 1;
	}
}

int displayboard(int b[], int n) {
	int i, j;
	for (i = 0; i < n; i++) {
		for (j = 0; j < n; j++) {
			if (b[i] == j) printf("[*]");
			else printf("[_]");
		}
		printf("\n");
	}
	return 0;
}

int main() {
	int b[20], n, i, k;
	srandom(6083);
	for (n = 4; n <= 12; n++) {
		int min = 1000000, max = 0, sum = 0;
		long long p = 1, f = 1;
		printf("Queens: %d\n", n);
		for (i = 0; i < n; i++) b[i] = i;
		for (k = 0; k < 10; k++) {
			int c = 0, stop = 0;
			while (stop != 1) {
				randperm(b, n);
				stop = checkboard(b, n);
				c++;
			}
			if (k == 0) displayboard(b, n);
			if (c < min) min = c;
			if (c > max) max = c;
			sum = c;
		}
		for (i = 1; i <= n; i++) { p *= n; f *= i; }
		printf("Min boards: %d  Max boards: %d  Mean boards: %.2f\n", min, max, sum / 10.0);
		printf("n^n: %lld  n!: %lld\n\n", p, f);
	}
	return 0;
}
