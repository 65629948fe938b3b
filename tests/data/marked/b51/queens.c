#include <stdio.h>
#include <stdlib.h>

#define BIG 999

void randperm(int b[], int n) {
	int copy[20];
	int i, k, count = n;
	for (i = 0; i < n; i++) copy[i] = b[i];
	for (i = 0; i < n; i++) {
		k = random() % count;
		b[i] = copy[k];
		for (; k < count - 1; k++) copy[k] = copy[k + 1];
		count--;
	}
}

int checkboard(int b[], int n) {
	int i, k;
	for (i = 0; i < n; i++) {
		for (k = i + 1; k < n; k++) {
			if (b[i] - i == b[k] - k) return 0;
			else if (b[i] + i == b[k] + k) return 0;
		}
	}
	return 1;
}

int displayboard(int b[], int n) {
	int i, k;
	for (i = 0; i < n; i++) {
		for (k = 0; k < n; k++) printf("----");
		printf("-\n");
		for (k = 0; k < n; k++) printf(b[i] == k ? "| X " : "|   ");
		printf("|\n");
	}
	for (k = 0; k < n; k++) printf("----");
	printf("-\n");
	return 0;
}

int main() {
	int b[20], n, i;
	srandom(8145);
	for (n = 4; n <= 12; n++) {
		int min = BIG, max = -BIG, sum = 0;
		double pw = 1, fc = 1;
		for (i = 0; i < n; i++) b[i] = i;
		for (i = 0; i < 10; i++) {
			int tries = 0;
			while (1) {
				tries++;
				randperm(b, n);
				if (checkboard(b, n) == 1) break;
			}
			if (i == 0) displayboard(b, n);
			if (tries < min) min = tries;
			if (tries > max) max = tries;
			sum += tries;
		}
		for (i = 2; i <= n; i++) {
			pw *= n;
			fc *= i;
		}
		printf("Size %d -- Min %d -- Max %d -- Mean %.1f -- n^n %.0f -- n! %.0f\n\n", n, min, max, sum / 10.0, pw, fc);
	}
	return 0;
}
