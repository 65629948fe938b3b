/*
 * Selin Karabulut
 * G00008451
 * The n-Queens project
 */

#include <stdio.h>
#include <stdlib.h>
#include <limits.h>

/* trade two values */
void trade(int *first, int *second)
{
	int holder = *first;
	*first = *second;
	*second = holder;
}

/* random ordering of the queens */
void randperm(int b[], int n)
{
	for (int pos = 0; pos < n-1; pos++)
	{
		int target = pos + random() % (n-pos);
		trade(&b[pos], &b[target]);
	}
}

/* 0 when two queens can see each other */
int checkboard(int b[], int n)
{
	for (int cur = 0; cur < n; cur++)
	{
		for (int prev = 0; prev < cur; prev++)
		{
			if (b[cur]-b[prev] == cur-prev ||
			    b[prev]-b[cur] == cur-prev)
			{
				return 0;
			}
		}
	}
	return 1;
}

/* draw it */
int displayboard(int b[], int n)
{
	for (int row = 0; row < n; row++)
	{
		printf("|");
		for (int col = 0; col < n; col++)
		{
			printf(b[row] == col ? "Q|" : "_|");
		}
		printf("\n");
	}
	return 1;
}

long raise_to(int x, int times)
{
	long out = 1;
	for (int k = 0; k < times; k++)
	{
		out *= x;
	}
	return out;
}

long permutations(int x)
{
	long out = 1;
	for (int k = 2; k <= x; k++)
	{
		out *= k;
	}
	return out;
}

int main(void)
{
	srandom(8451);

	for (int dim = 4; dim <= 10; dim++)
	{
		int layout[dim];
		int fewest = INT_MAX;
		int most = INT_MIN;
		long overall = 0;

		printf("Board size %d\n", dim);

		/* ten solutions each */
		for (int rep = 1; rep <= 10; rep++)
		{
			int guesses = 0;
			int finished = 0;

			for (int k = 0; k < dim; k++)
			{
				layout[k] = k;
			}

			while (!finished)
			{
				randperm(layout, dim);
				finished = checkboard(layout, dim);
				guesses++;
			}

			overall += guesses;
			if (guesses < fewest)
				fewest = guesses;
			if (guesses > most)
				most = guesses;
			if (rep == 1)
				displayboard(layout, dim);
		}

		printf("min %d  max %d  mean %.2f  n^n %ld  n! %ld\n\n",
		       fewest, most, (double)overall / 10,
		       raise_to(dim, dim), permutations(dim));
	}
	return 0;
}
