#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static void swap(int *x, int *y)
{
	int keep = *x;
	*x = *y;
	*y = keep;
}

/* every queen trades places with a random queen */
void randperm(int b[], int n)
{
	for (int i = 0; i < n; i++)
		b[i] = i;
	for (int i = 0; i < n; i++)
		swap(&b[i], &b[random() % n]);
}

int checkboard(int b[], int n)
{
	for (int gap = 1; gap < n; gap++)
		for (int i = 0; i + gap < n; i++)
			if (b[i + gap] == b[i] + gap || b[i + gap] == b[i] - gap)
				return 0;
	return 1;
}

int displayboard(int b[], int n)
{
	for (int i = 0; i < n; i++) {
		printf("|");
		for (int j = 0; j < n; j++)
			printf("%c|", j == b[i] ? 'Q' : '_');
		printf("\n");
	}
	return n;
}

double factorial(int n)
{
	return n < 2 ? 1 : n * factorial(n - 1);
}

double power(int base, int e)
{
	return e == 0 ? 1 : base * power(base, e - 1);
}

int main(void)
{
	srandom(968);
	for (int n = 4; n <= 12; n++) {
		int b[n];
		int fewest = INT_MAX, most = INT_MIN;
		double all = 0;

		printf("===== Board size %d =====\n", n);
		for (int k = 0; k < 10; k++) {
			int boards = 1;
			for (randperm(b, n); !checkboard(b, n); randperm(b, n))
				boards++;
			if (!k)
				displayboard(b, n);
			fewest = boards < fewest ? boards : fewest;
			most = boards > most ? boards : most;
			all += boards;
		}
		printf("Minimum boards: %d\n", fewest);
		printf("Maximum boards: %d\n", most);
		printf("Average boards: %.1f\n", all / 10);
		printf("%d^%d = %.0f\n", n, n, power(n, n));
		printf("%d! = %.0f\n\n", n, factorial(n));
	}
	return 0;
}
