/* Rohan Deshmukh
 * G00006384
 * N-Queens, random search */

#include <stdio.h>
#include <stdlib.h>

struct result {
	int size;
	int min;
	int max;
	float mean;
};

void randperm(int b[], int n)
{
	int *end = b + n - 1;

	while (end > b) {
		int *p = b + random() % (end - b + 1);
		int keep = *p;
		*p = *end;
		*end = keep;
		end--;
	}
}

int checkboard(int b[], int n)
{
	int i, j, dx, dy;

	for (i = 0; i < n; i++) {
		for (j = 0; j < n; j++) {
			if (i == j)
				continue;
			dx = i - j;
			dy = b[i] - b[j];
			if (dx * dx == dy * dy)
				return 0;
		}
	}
	return 1;
}

int displayboard(int b[], int n)
{
	int i, j;

	if (n <= 0)
		return -1;
	for (i = 0; i < n; i++) {
		for (j = 0; j < n; j++)
			putchar(*(b + i) == j ? 'Q' : '_');
		putchar('\n');
	}
	return 0;
}

/* runs all ten experiments for one size */
struct result experiment(int n)
{
	struct result res;
	int *b = calloc(n, sizeof(int));
	int i, count;

	res.size = n;
	res.min = 0;
	res.max = 0;
	res.mean = 0;
	for (i = 0; i < n; i++)
		b[i] = i;

	for (i = 0; i < 10; i++) {
		count = 1;
		randperm(b, n);
		while (!checkboard(b, n)) {
			randperm(b, n);
			count++;
		}
		if (i == 0) {
			displayboard(b, n);
			res.min = count;
		}
		if (count < res.min)
			res.min = count;
		if (count > res.max)
			res.max = count;
		res.mean += count / 10;
	}
	free(b);
	return res;
}

double mypow(double x, int e)
{
	if (e == 0)
		return 1;
	return x * mypow(x, e - 1);
}

double myfact(int x)
{
	if (x == 1)
		return 1;
	return x * myfact(x - 1);
}

int main(void)
{
	struct result r;
	int n;

	srandom(6384);
	for (n = 4; n <= 10; n++) {
		r = experiment(n);
		printf("size %d: min %d max %d mean %.1f\n", r.size, r.min, r.max, r.mean);
		printf("n^n %.0f n! %.0f\n\n", mypow(n, n), myfact(n));
	}
	return 0;
}
