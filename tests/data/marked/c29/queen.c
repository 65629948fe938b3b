#include <stdio.h>
#include <stdlib.h>

int checkboard(int b[], int n)
{
	for (int i = 0; i < n; i++)
		for (int k = 1; k <= i; k++)
			if (b[i - k] == b[i] - k || b[i - k] == b[i] + k)
				return 0;
	return 1;
}

int main(int argc, char *argv[])
{
	int a[20];
	long min, max, sum;

	srandom(5573);
	for (int n = 4; n <= 12; n++)
	{
		min = 2147483647;
		sum = 0;
		for (int i = 0; i < n; i++)
			a[i] = i;
		for (int time = 0; time < 10; time++)
		{
			long step = 0;
			for (;;)
			{
				for (int i = 0; i < n - 1; i++)
				{
					int p = i + random() % (n - i);
					int t = a[p];
					a[p] = a[i];
					a[i] = t;
				}
				step++;
				if (checkboard(a, n))
					break;
			}
			if (time == 0)
			{
				printf("n=%d answer:\n", n);
				for (int i = 0; i < n; i++)
				{
					for (int j = 0; j < n; j++)
						printf("%d ", a[i] == j ? 1 : 0);
					printf("\n");
				}
			}
			if (step < min)
				min = step;
			if (step > max)
				max = step;
			sum += step;
		}
		double x = 1, y = 1;
		for (int i = 1; i <= n; i++)
		{
			x *= n;
			y *= i;
		}
		printf("min:%ld max:%ld mean:%.1f n^n:%.0f n!:%.0f\n", min, max, sum / 10.0, x, y);
	}
	return 0;
}
