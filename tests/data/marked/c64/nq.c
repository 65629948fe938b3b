#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
	int used[20] = {0};
	for (int i = 0; i < n; i++) {
		int c = random() % n;
		while (used[c])		// taken, use the next free one
			c = (c + 1) % n;
		used[c] = 1;
		b[i] = c;
	}
}

int checkboard(int b[], int n)
{
	for (int i = 0; i < n; i++)
		for (int j = i + 1; j < n; j++)
			if (abs(b[j] - b[i]) == j - i)
				return 0;
	return 1;
}

int displayboard(int b[], int n)
{
	printf("\nn=%d\n", n);
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++)
			printf("%c ", b[i] == j ? 'D' : '.');
		printf("\n");
	}
	return 0;
}

int main(void)
{
	int b[20];
	long lo[13] = {0}, hi[13] = {0};
	double mean[13] = {0};

	srandom(1574);
	for (int n = 4; n <= 12; n++) {
		int runs = n <= 10 ? 10 : 3;	// the big ones take too long
		for (int r = 0; r < runs; r++) {
			long c = 0;
			do {
				randperm(b, n);
				c++;
			} while (!checkboard(b, n));
			if (r == 0)
				displayboard(b, n);
			if (r == 0 || c < lo[n])
				lo[n] = c;
			if (c > hi[n])
				hi[n] = c;
			mean[n] += (double)c / runs;
		}
	}
	printf("\nn;min;max;mean;n^n;n!\n");
	for (long n = 4, f = 24; n <= 12; n++, f *= n)
		printf("%ld;%ld;%ld;%.2f;%.0f;%ld\n", n, lo[n], hi[n], mean[n], pow(n, n), f);
	return 0;
}
