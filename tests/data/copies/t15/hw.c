/* Seo-yeon Baek / G00003174 */
#include <stdio.h>
#include <stdlib.h>

#define SIZE 10

int checkboard(int b[], int n)
{
	int i, j;

	for (i = 0; i < n; ++i) {
		for (j = i + 1; j < n; ++j) {
			if (b[i] == b[j])
				return 0;
			if (abs(b[i] - b[j]) == j - i)
				return 0;
		}
	}
	return 1;
}

int displayboard(int b[], int n)
{
	int i, j;

	for (i = 0; i < n; ++i) {
		for (j = 0; j < b[i]; ++j)
			printf("- ");
		printf("Q ");
		for (j = b[i] + 1; j < n; ++j)
			printf("- ");
		printf("\n");
	}
	return 0;
}

void randperm(int b[], int n)
{
	int i, d, tmp;

	for (i = n - 1; i > 0; --i) {
		d = random() % (i + 1);
		tmp = b[d];
		b[d] = b[i];
		b[i] = tmp;
	}
}

int main(int argc, char *argv[])
{
	int b[SIZE];
	int n, i, j;
	long cnt, min, max, sum;
	long long p, f = 6;

	srandom(3174);
	for (n = 4; n <= SIZE; ++n) {
		sum = max = 0;
		min = -1;
		for (i = 0; i < 10; ++i) {
			for (j = 0; j < n; ++j)
				b[j] = j;
			cnt = 0;
			while (1) {
				randperm(b, n);
				++cnt;
				if (checkboard(b, n))
					break;
			}
			sum += cnt;
			if (max < cnt)
				max = cnt;
			if (min == -1 || min > cnt)
				min = cnt;
			if (i == 0)
				displayboard(b, n);
		}
		f *= n;
		for (p = 1, j = 0; j < n; ++j)
			p *= n;
		printf("[n=%d] min:%ld max:%ld mean:%.1lf n^n:%lld n!:%lld\n\n", n, min, max, sum / 10.0, p, f);
	}
	return 0;
}
