// Victor Ansah G00001847
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define ARRAY_LEN 21
#define QUEEN 'X'
#define EMPTY '.'

int displayboard(int rows[], int dim) {
	printf("Permutation: ");
	for (int a = 0; a < dim; a++) printf("%d ", rows[a]);
	printf("\n");
	for (int a = 0; a < dim; a++) {
		for (int k = 0; k < dim; k++) printf("%c ", rows[a] == k ? QUEEN : EMPTY);
		printf("\n");
	}
	return 0;
}

// same column or same diagonal means it fails
int checkboard(int rows[], int dim) {
	for (int a = 0; a < dim; a++) {
		for (int k = a + 1; k < dim; k++) {
			if (rows[a] == rows[k] || rows[a] - rows[k] == a - k || rows[a] - rows[k] == k - a) {
				return 0;
			}
		}
	}
	return 1;
}

void randperm(int rows[], int dim) {
	for (int a = dim; a > 0; a--) {
		int k = random() % (a + 1);
		int swap = rows[a];
		rows[a] = rows[k];
		rows[k] = swap;
	}
}

int main() {
	int rows[ARRAY_LEN];
	srandom(1847);

	for (int dim = 4; dim <= 12; dim++) {
		int best = 1e9, worst = 0;
		float mean = 0;
		double factorial = 0;
		printf("Board is %d squares wide\n", dim);

		for (int test = 0; test < 10; test++) {
			int boards = 0;
			// start over each time
			for (int a = 0; a < ARRAY_LEN; a++) rows[a] = a;
			do { randperm(rows, dim); boards++; } while (!checkboard(rows, dim));
			if (test == 0) displayboard(rows, dim);
			if (boards < best) best = boards;
			if (boards > worst) worst = boards;
			mean += boards;
		}

		for (int a = 1; a <= dim; a++) factorial *= a;
		printf("Best: %d\nWorst: %d\nMean: %.1f\nPower: %.0f\nFactorial: %.0f\n\n", best, worst, mean / 10, pow(dim, dim), factorial);
	}
	return 0;
}
