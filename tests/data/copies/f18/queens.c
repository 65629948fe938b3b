// Dashiell Moncrieff G00009204
#include <stdio.h>
#include <string.h>
#include <stdlib.h>

int checkboard(int b[], int n);
int displayboard(int b[], int n);
void randperm(int b[], int n);

int board[10];
long lowest, highest, total;

char square(int queenCol, int y, int x) {
	if (x != queenCol) {
		if ((y + x) % 2 == 0) return '_';
		return ':';
	}
	return 'W';
}

int main(void) {
	int size, k, run;
	long tries;
	double fact, power;

	k = 0;
	while (k < 10) {
		board[k] = k;
		k++;
	}
	srandom(9204);

	for (size = 4; size <= 10; size++) {
		printf("Solving for %d by %d\n", size, size);
		total = 0;
		highest = 0;
		lowest = 0;
		run = 0;
		while (run < 10) {
			tries = 0;
			do {
				randperm(board, size);
				tries++;
			} while (checkboard(board, size) == 0);
			if (highest < tries) highest = tries;
			if (lowest > tries || total == 0) lowest = tries;
			total = total + tries;
			if (run == 0) displayboard(board, size);
			run++;
		}
		fact = 1.0;
		power = 1.0;
		for (k = size; k > 0; k--) {
			fact = fact * k;
			power = power * size;
		}
		printf("Lowest: %ld Highest: %ld\n", lowest, highest);
		printf("Average: %.2f\n", (double)total / 10);
		printf("N^N: %.2e N!: %.2e\n\n", power, fact);
	}
	return 0;
}

int displayboard(int b[], int n) {
	int y, x;
	for (y = 0; y < n; y++) {
		for (x = 0; x < n; x++) putchar(square(b[y], y, x));
		putchar('\n');
	}
	return n;
}

// one flag per diagonal
int checkboard(int b[], int n) {
	char back[20];
	char fwd[20];
	int y = 0, bi, fi;
	memset(back, 0, sizeof back);
	memset(fwd, 0, sizeof fwd);
	while (y < n) {
		bi = y - b[y] + n - 1;
		fi = b[y] + y;
		if (back[bi] || fwd[fi]) return 0;
		back[bi] = 1;
		fwd[fi] = 1;
		y++;
	}
	return 1;
}

void randperm(int b[], int n) {
	int pick, old;
	for (; n > 1;) {
		pick = random() % n;
		n = n - 1;
		old = b[n];
		b[n] = b[pick];
		b[pick] = old;
	}
}
