/*
 * Name: Owen Tisdale
 * G#: G00002614
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define DEBUG 0

int layout[20];
long generated;

void randperm(int arr[], int sz);
int checkboard(int arr[], int sz);
void displayboard(int arr[], int sz);
void exchange(int *x, int *y);
long fact(int sz);
void findOne(int sz);

int main(void)
{
	int sz, k, round;
	long total, most, least;

	srandom(2614);
	for (sz = 4; sz < 13; sz += 1)
	{
		printf("*** %d x %d ***\n", sz, sz);
		for (k = 0; k < sz; k += 1)
			layout[k] = k;
		total = 0;
		most = 0;
		least = 1000000000;
		generated = 0;

		round = 0;
		while (round < 10)
		{
			findOne(sz);
			if (DEBUG)
				printf("round %d generated %ld\n", round, generated);
			total = total + generated;
			if (most < generated)
				most = generated;
			if (least > generated)
				least = generated;
			if (!round)
				displayboard(layout, sz);
			round += 1;
		}
		printf("least %ld, most %ld, mean %.2f\n", least, most, total / 10.0);
		printf("power %.0f, factorial %ld\n\n", pow(sz, sz), fact(sz));
	}
	return 0;
}

/* keep shuffling until it works */
void findOne(int sz)
{
	int ok = 0;
	while (ok == 0)
	{
		generated += 1;
		randperm(layout, sz);
		ok = checkboard(layout, sz);
	}
}

long fact(int sz)
{
	long result = 1;
	int k = sz;
	while (k > 1)
	{
		result = result * k;
		k -= 1;
	}
	return result;
}

void exchange(int *x, int *y)
{
	int saved = *x;
	*x = *y;
	*y = saved;
}

void randperm(int arr[], int sz)
{
	int k, other;
	for (k = 1; k < sz; k += 1)
	{
		other = random() % (k + 1);
		exchange(&arr[other], &arr[k]);
	}
}

void displayboard(int arr[], int sz)
{
	int y, x;
	for (y = 0; y < sz; y += 1)
	{
		for (x = 0; x < sz; x += 1)
			printf(arr[y] != x ? " ." : " W");
		printf("\n");
	}
}

int checkboard(int arr[], int sz)
{
	int y, above;
	for (y = 0; y < sz; y += 1)
		for (above = 0; above < y; above += 1)
			if (abs(arr[y] - arr[above]) == abs(y - above) || arr[y] == arr[above])
				return 0;
	return 1;
}
