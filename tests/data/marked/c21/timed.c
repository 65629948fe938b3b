#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MY_ID 1074228

void randperm(int b[], int n)
{
	int *end = b + n;
	while (end - b > 1) {
		int *p = b + random() % (end - b);
		int v = *--end;
		*end = *p;
		*p = v;
	}
}

int checkboard(int b[], int n)
{
	int gap, i;
	for (gap = 1; gap < n; gap++)
		for (i = 0; i + gap < n; i++)
			if (abs(b[i] - b[i + gap]) == gap)
				return 0;
	return 1;
}

void displayboard(int b[], int n)
{
	int i, j;
	for (i = 0; i < n; i++) {
		printf("\t");
		for (j = 0; j < n; j++)
			printf("%c ", b[i] == j ? 'Q' : (i + j) % 2 ? '#' : '.');
		printf("\n");
	}
}

int main(void)
{
	int b[20], first[20];
	int n, t, i;

	srandom(MY_ID % 10000);
	for (n = 4; n <= 12; n++) {
		clock_t start = clock();
		long min = 0, max = 0, total = 0;
		double space = 1, perms = 1;

		printf("n = %d\n", n);
		for (i = 0; i < n; i++) {
			b[i] = i;
			space *= n;
			perms *= n - i;
		}
		for (t = 0; t < 10; t++) {
			long c = 0;
			do {
				randperm(b, n);
				c++;
			} while (!checkboard(b, n));
			printf("  trial %d solved after %ld permutations\n", t + 1, c);
			if (t == 0)
				for (i = 0; i < n; i++)
					first[i] = b[i];
			if (t == 0 || c < min)
				min = c;
			if (t == 0 || c > max)
				max = c;
			total += c;
		}
		printf("  first solution:\n");
		displayboard(first, n);
		printf("  min %ld, max %ld, mean %.1f (%.3f seconds)\n", min, max, total / 10.0,
		       (double)(clock() - start) / CLOCKS_PER_SEC);
		printf("  n^n = %.5g, n! = %.5g\n\n", space, perms);
	}
	return 0;
}
