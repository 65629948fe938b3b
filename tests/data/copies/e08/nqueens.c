// Bethany Crowe  G00006735
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

// mixes up the queens
void randperm(int board[], int size) {
	int row, other, temp;
	for (row = 1; row < size; row++) {
		other = row + random() % (size - row + 1);
		temp = board[row];
		board[row] = board[other];
		board[other] = temp;
	}
}

// looks for two queens on one diagonal
int checkboard(int board[], int size) {
	int row, other;
	for (row = 2; row <= size; row++)
		for (other = 1; other < row; other++)
			if (abs(board[row] - board[other]) == row - other) return 0;
	return 1;
}

// shows the board
int displayboard(int board[], int size) {
	int row, col;
	for (row = 1; row <= size; row++) {
		for (col = 1; col <= size; col++) printf(board[row] == col ? "Q " : "o ");
		printf("   column %d\n", board[row]);
	}
	return 0;
}

int main(void) {
	int *board, size, k, tries, lowest, highest, total;
	double factorial;
	srandom(6735); // my G number
	board = malloc(12 * sizeof(int));

	for (size = 4; size <= 12; size++) {
		factorial = 1;
		for (k = 1; k <= size; k++) {
			board[k] = k;
			factorial *= k;
		}
		lowest = highest = total = 0;
		printf("Dimension n = %d\n", size);

		// solve it ten times
		for (k = 1; k <= 10; k++) {
			tries = 0;
			do {
				randperm(board, size);
				tries++;
			} while (!checkboard(board, size));
			if (k == 1) {
				displayboard(board, size);
				lowest = tries;
			}
			if (tries < lowest)
				lowest = tries;
			if (tries > highest)
				highest = tries;
			total += tries;
		}
		printf("minimum = %d; maximum = %d; average = %.2f; n^n = %.0f; n! = %.0f\n\n", lowest, highest, total / 10.0, pow(size, size), factorial);
	}
	free(board);
	return 0;
}
