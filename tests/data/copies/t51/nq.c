/* Dmitri Papandreou
 * G00003081 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define N 10

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);

void randperm(int b[], int n)
{
	int i, idx, tmp;
	for(i = n - 1; i > 0; i--) {
		idx = (int)(random() % (i + 1));
		tmp = b[idx];
		b[idx] = b[i];
		b[i] = tmp;
	}
}

int checkboard(int b[], int n)
{
	int i, j;
	for(i = 0; i < n; i++)
		for(j = 0; j < i; j++)
			if(abs(b[i] - b[j]) == (i - j))
				return 0;
	return 1;
}

int displayboard(int b[], int n)
{
	int i, j;
	for(i = 0; i < n; i++) {
		for(j = 1; j <= n; j++) {
			if(b[i] == j) printf("Q ");
			else printf("- ");
		}
		printf("\n");
	}
	return 0;
}

int main()
{
	int b[N], n, i, runs;
	long tries, min, max, sum, fact;

	srandom(3081);
	for(n = 4; n <= N; n++) {
		sum = 0; max = 0; min = 1L << 40;
		runs = 10;
		printf("----- n = %d -----\n", n);
		while(runs > 0) {
			for(i = 0; i < n; i++) b[i] = i;
			for(tries = 0; checkboard(b, n) == 0; tries++)
				randperm(b, n);
			if(runs == 10) displayboard(b, n);
			sum += tries;
			max = tries > max ? tries : max;
			min = tries < min ? tries : min;
			runs--;
		}
		for(fact = 1, i = 2; i <= n; i++) fact *= i;
		printf("min=%ld\nmax=%ld\nmean=%.3f\n", min, max, (double)sum / 10);
		printf("n^n=%ld\nn!=%ld\n", (long)pow(n, n), fact);
	}
	return 0;
}
