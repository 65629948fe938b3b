#include <stdio.h>
#include <stdlib.h>

void swap(int *x, int *y)
{
	int z = *x;
	*x = *y;
	*y = z;
}

void randperm(int b[], int n)
{
	int i;
	for (i = 0; i < n; i++)
		b[i] = i;
	for (i = 0; i < n; i++)
		swap(&b[i], &b[random() % n]);
}

int checkboard(int b[], int n)
{
	int i, d;
	for (i = 0; i < n; i++)
		for (d = 1; i + d < n; d++)
			if (b[i + d] == b[i] + d || b[i + d] == b[i] - d)
				return 0;
	return 1;
}

int displayboard(int b[], int n)
{
	int i, j;
	for (i = 0; i < n; i++) {
		for (j = 0; j < n; j++)
			printf(b[i] == j ? "[Q]" : "[ ]");
		printf("\n");
	}
	return 0;
}

unsigned int power(int n)
{
	unsigned int r = 1;
	int i;
	for (i = 0; i < n; i++)
		r = r * n;
	return r;
}

unsigned int fact(int n)
{
	return n < 2 ? 1 : n * fact(n - 1);
}

int main(void)
{
	int b[20], n, k, c, lo, hi, sum;
	srandom(219);
	for (n = 4; n < 13; n++) {
		printf("\n--- %d queens ---\n", n);
		lo = -1;
		hi = sum = 0;
		for (k = 1; k <= 10; k++) {
			for (c = 1;; c++) {
				randperm(b, n);
				if (checkboard(b, n))
					break;
			}
			if (k == 1)
				displayboard(b, n);
			if (lo == -1 || c < lo)
				lo = c;
			if (c > hi)
				hi = c;
			sum += c;
		}
		printf("n=%d min=%d max=%d avg=%.1f n^n=%u n!=%u\n", n, lo, hi, sum / 10.0, power(n), fact(n));
	}
	return 0;
}
