#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
	long key[20];
	for (int i = 0; i < n; i++) {
		long k = random();
		int j = i;
		while (j > 0 && key[j - 1] > k) {
			key[j] = key[j - 1];
			b[j] = b[j - 1];
			j--;
		}
		key[j] = k;
		b[j] = i;
	}
}

int checkboard(int b[], int n)
{
	int i = 0, j = 1;
	while (i < n - 1) {
		if (abs(b[i] - b[j]) == j - i)
			return 0;
		if (++j == n)
			j = ++i + 1;
	}
	return 1;
}

int displayboard(int b[], int n)
{
	printf("n=%d:", n);
	for (int i = 0; i < n; i++)
		printf(" %d", b[i]);
	puts("");
	for (int i = 0; i < n * n; i++)
		printf("%c%s", b[i / n] == i % n ? '*' : '-', (i + 1) % n ? "" : "\n");
	return puts("");
}

int main(void)
{
	const char *name[] = {"size", "min", "max", "mean", "n^n", "n!"};
	double v[6][9];
	int b[20];

	srandom(8613);
	for (int n = 4; n <= 12; n++) {
		int c = n - 4;
		v[0][c] = n;
		v[1][c] = 1e300;
		v[2][c] = v[3][c] = 0;
		v[4][c] = v[5][c] = 1;
		for (int t = 0; t < 10; t++) {
			int k = 0;
			while (randperm(b, n), !checkboard(b, n))
				k++;
			if (!t) displayboard(b, n);
			if (k < v[1][c]) v[1][c] = k;
			if (k > v[2][c]) v[2][c] = k;
			v[3][c] += k;
		}
		v[3][c] /= 10;
		for (int i = 1; i <= n; i++)
			v[4][c] *= n, v[5][c] *= i;
	}
	for (int r = 0; r < 6; r++) {
		printf("%-5s", name[r]);
		for (int c = 0; c < 9; c++)
			printf(r == 3 ? "%10.1f" : r > 3 ? "%10.2e" : "%10.0f", v[r][c]);
		puts("");
	}
	return 0;
}
