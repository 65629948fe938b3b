/* expect: variant up-any shuffle size one-based */
#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>

typedef struct {
	int minCount;
	int maxCount;
	double avgCount;
} Stats;

void swap(int *x, int *y) { int z = *x; *x = *y; *y = z; }

// makes a brand new random board
void randperm(int b[], int n)
{
	for (int i = 0; i < n; i++) b[i] = i;
	for (int i = 0; i < n; i++) swap(&b[i], &b[random() % n]);
}

int checkboard(int b[], int n)
{
	bool up[64] = {false}, down[64] = {false};
	for (int r = 0; r < n; r++)
	{
		if (up[r + b[r]] || down[r - b[r] + n]) return false;
		up[r + b[r]] = down[r - b[r] + n] = true;
	}
	return true;
}

int displayboard(int b[], int n)
{
	printf("    ");
	for (int c = 0; c < n; c++) printf("%c ", 'a' + c);
	printf("\n");
	for (int r = 0; r < n; r++)
	{
		printf("%2d  ", r + 1);
		for (int c = 0; c < n; c++) printf("%c ", b[r] == c ? 'Q' : (r + c) % 2 ? '#' : '.');
		printf("\n");
	}
	printf("Queens (row,col):");
	for (int r = 0; r < n; r++) printf(" (%d,%d)", r + 1, b[r] + 1);
	printf("\n");
	return 0;
}

double power(int x, int e) { return e == 0 ? 1 : x * power(x, e - 1); }
double factorial(int x) { return x < 2 ? 1 : x * factorial(x - 1); }

int main(void)
{
	srandom(SEED);
	for (int n = 4; n <= LARGEST; n++)
	{
		int b[n];
		Stats s = {-1, -1, 0};
		printf("########## %d-Queens ##########\n", n);
		for (int t = 0; t < 10; t++)
		{
			int count = 0;
			do { randperm(b, n); count++; } while (!checkboard(b, n));
			if (t == 0) displayboard(b, n);
			if (s.minCount < 0 || count < s.minCount) s.minCount = count;
			if (count > s.maxCount) s.maxCount = count;
			s.avgCount += count;
		}
		s.avgCount /= 10;
		printf("  avgCount -> %.3f\n  maxCount -> %d\n  minCount -> %d\n", s.avgCount, s.maxCount, s.minCount);
		printf("  %d! -> %.4e\n  %d^%d -> %.4e\n\n", n, factorial(n), n, n, power(n, n));
	}
	return 0;
}
