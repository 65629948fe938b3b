// Noor Al-Samarrai
// G00009310
// final version
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int data[21][10];   // data[size][try]

void randperm(int b[], int n)
{
	int a, c, d;
	for (a = 0; a < n; a++)
		b[a] = a;
	for (a = 0; a < n; a++)
	{
		c = random() % (a + 1);
		d = b[a];
		b[a] = b[c];
		b[c] = d;
	}
	return;
}

int checkboard(int b[], int n)
{
	int a, c;
	// n-1 so it doesnt go out of bounds
	for (a = 0; a < n - 1; a++)
	{
		for (c = a + 1; c < n - 1; c++)
		{
			if (abs(b[a] - b[c]) == c - a)
				return 0;
		}
	}
	return 1;
}

int displayboard(int b[], int n)
{
	int a, c;
	printf("Solution (n=%d)\n", n);
	for (a = 0; a < n; a++)
	{
		for (c = 0; c < n; c++)
		{
			switch (b[a] == c)
			{
			case 1:
				printf("Q ");
				break;
			default:
				printf("- ");
			}
		}
		printf("\n");
	}
	return 0;
}

void table()
{
	int n, t;
	double fact = 1 * 2 * 3;
	printf("\nn\tmin\tmax\tmean\tn^n\t\tn!\n");
	for (n = 4; n <= 10; n++)
	{
		int min = data[n][0], max = data[n][0], sum = data[n][0];
		for (t = 1; t < 10; t++)
		{
			sum += data[n][t];
			if (data[n][t] > max)
				max = data[n][t];
			if (data[n][t] < min)
				min = data[n][t];
		}
		fact = fact * n;
		printf("%d\t%d\t%d\t%.1f\t%e\t%e\n", n, min, max, (float)sum / 10, pow(n, n), fact);
	}
}

int main()
{
	int b[20];
	int n, t;
	srandom(9310);
	for (n = 4; n <= 10; n++)
	{
		for (t = 0; t < 10; t++)
		{
			do
			{
				randperm(b, n);
				data[n][t]++;
			} while (!checkboard(b, n));
			if (t == 0)
				displayboard(b, n);
		}
	}
	table();
	return 0;
}
