#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
	int count, position, holder;
	for (count = n; count > 1; count--)
	{
		position = random() % count;
		holder = b[count - 1];
		b[count - 1] = b[position];
		b[position] = holder;
	}
}

int checkboard(int b[], int n)
{
	int first, second;
	for (first = 0; first < n - 1; first++)
		for (second = first + 1; second < n; second++)
			if (abs(b[first] - b[second]) == second - first)
				return (0);
	return (1);
}

int displayboard(int b[], int n)
{
	int row, column;
	printf("Solution for a %d by %d board\n", n, n);
	for (row = 0; row < n; row++)
	{
		for (column = 0; column < n; column++)
		{
			if (b[row] == b[column])
				printf("Q ");
			else
				printf("- ");
		}
		printf("\n");
	}
}

int main(void)
{
	int board[20], size, index, trial, tested;
	int minimum[17], maximum[17], total[17];
	double factorial[17];

	srandom(1938);
	for (size = 4; size <= 12; size++)
	{
		int slot = size - 4;
		minimum[slot] = 100000000;
		maximum[slot] = total[slot] = 0;
		factorial[slot] = slot == 0 ? 24 : factorial[slot - 1] * size;
		for (index = 0; index < size; index++)
			board[index] = index;
		for (trial = 1; trial <= 10; trial++)
		{
			tested = 0;
			do
			{
				randperm(board, size);
				tested++;
			} while (checkboard(board, size) != 1);
			if (trial == 1)
				displayboard(board, size);
			if (tested < minimum[slot]) minimum[slot] = tested;
			if (tested > maximum[slot]) maximum[slot] = tested;
			total[slot] += tested;
		}
	}
	printf("\nSummary\n");
	for (size = 4; size <= 12; size++)
		printf("Size %2d: minimum %6d, maximum %7d, mean %9.1f, n^n %.3e, n! %.3e\n", size,
			minimum[size - 4], maximum[size - 4], total[size - 4] / 10.0, pow(size, size), factorial[size - 4]);
	return (0);
}
