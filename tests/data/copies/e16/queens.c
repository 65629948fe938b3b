// Yusuf Demirel - G00001483
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

long counts[13][10];
int cols[12];

int displayboard(const int cols[], int size);
int checkboard(const int cols[], int size);
void randperm(int cols[], int size);

int ascending(const void *left, const void *right) {
	long r = *(const long *)right;
	long l = *(const long *)left;
	return (l > r) - (l < r);
}

void oneTrial(int size, int pass) {
	int k = 0;
	while (k < size) {
		cols[k] = k;
		k++;
	}
	do {
		counts[size][pass] += 1;
		randperm(cols, size);
	} while (checkboard(cols, size) == 0);
#ifdef TRACE
	printf("pass %d size %d: %ld\n", pass, size, counts[size][pass]);
#endif
	if (!pass) displayboard(cols, size);
}

void printLine(int size) {
	double fact = 1;
	double total = 0;
	int k;
	for (k = 2; k <= size; k++) fact = fact * k;
	for (k = 0; k < 10; k++) total = total + counts[size][k];
	qsort(counts[size], 10, sizeof(long), ascending);
	printf("%d\t%ld\t%ld\t%.1f\t%.0f\t%.0f\n", size, counts[size][0], counts[size][9], total / 10, pow(size, size), fact);
}

int main(void) {
	int size, pass = 0;
	srandom(1483);
	while (pass < 10) {
		for (size = 4; size <= 12; size++) oneTrial(size, pass);
		pass++;
	}
	printf("Size\tLow\tHigh\tAvg\tPower\tFactorial\n");
	for (size = 4; size <= 12; size++) printLine(size);
	return 0;
}

// one bit per diagonal
int checkboard(const int cols[], int size) {
	unsigned long long falling = 0;
	unsigned long long rising = 0;
	int row = 0;
	while (row < size) {
		unsigned long long fbit = 1ULL << (size + row - cols[row]);
		unsigned long long rbit = 1ULL << (cols[row] + row);
		if ((falling & fbit) != 0 || (rising & rbit) != 0) return 0;
		falling = falling | fbit;
		rising = rising | rbit;
		row++;
	}
	return 1;
}

void randperm(int cols[], int size) {
	if (size >= 2) {
		int pick, keep;
		pick = random() % size;
		keep = cols[pick];
		cols[pick] = cols[size - 1];
		cols[size - 1] = keep;
		randperm(cols, size - 1);
	}
}

int displayboard(const int cols[], int size) {
	int row = 0, col;
	printf("Board %d by %d\n", size, size);
	while (row < size) {
		for (col = 0; col < size; col++) printf("%c ", "-X"[col == cols[row]]);
		puts("");
		row++;
	}
	return puts("");
}
