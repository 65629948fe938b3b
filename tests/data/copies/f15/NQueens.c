//Name: Isolde Brennaman
//ID: G00003790

#include <stdlib.h>
#include <stdio.h>

#define ATTEMPTS 10
#define LIMIT 10

//Returns whether the placement is legal
int checkboard(int b[], int n)
{
	int top, bottom;
	for (top = 0; top < n; top++)
	{
		bottom = top + 1;
		while (bottom < n)
		{
			if (bottom - top == abs(b[top] - b[bottom]))
				return 0;
			bottom++;
		}
	}
	return 1;
}

//Outputs the placement
int displayboard(int b[], int n)
{
	int y, x;
	for (y = 0; y < n; y++)
	{
		for (x = 0; x < n; x++)
			printf("%s", x != b[y] ? "[.]" : "[Q]");
		printf("\n");
	}
	return 0;
}

//Creates a new placement
void randperm(int b[], int n)
{
	int swapWith, store;
	int current = n - 1;
	while (0 < current)
	{
		swapWith = random() % (current + 1);
		store = b[current];
		b[current] = b[swapWith];
		b[swapWith] = store;
		current--;
	}
}

//Outputs the numbers
void showSummary(int size, int low, int high, int sum)
{
	int factorial = 1, exponent = 1, k = 1;
	while (k <= size)
	{
		factorial *= k;
		exponent *= size;
		k++;
	}
	printf("\n*** Board of %d ***\n", size);
	printf("Lowest count: %d\n", low);
	printf("Highest count: %d\n", high);
	printf("Average count: %.2f\n", (double) sum / ATTEMPTS);
	printf("Size^Size: %d\n", exponent);
	printf("Size!: %d\n", factorial);
}

int main()
{
	int saved[LIMIT], queens[LIMIT];
	int size, attempt, k, low, high, sum, boards;

	srandom(3790);
	for (size = 4; size <= LIMIT; size++)
	{
		sum = 0;
		high = -1;
		low = -1;
		attempt = 0;
		while (attempt < ATTEMPTS)
		{
			for (k = 0; k < size; k++)
				queens[k] = k;
			boards = 0;
			do
			{
				boards++;
				randperm(queens, size);
			} while (checkboard(queens, size) == 0);

			sum += boards;
			if (high < boards || high == -1)
				high = boards;
			if (low > boards || low == -1)
				low = boards;
			if (attempt == 0)
				for (k = 0; k < size; k++)
					saved[k] = queens[k];
			attempt++;
		}
		showSummary(size, low, high, sum);
		displayboard(saved, size);
	}
	return 0;
}
