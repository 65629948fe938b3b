// Colby Renner
// G00005786
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

// shuffles the array
void randperm(int a[], int len)
{
	int x, r, hold;
	for(x=len-1; x>0; --x)
	{
		r = random()%(x+1);
		hold = a[r];
		a[r] = a[x];
		a[x] = hold;
	}
}

// 0 = queens attack, 1 = safe
int checkboard(int a[], int len)
{
	int x, y;
	for(x=0; x<len; ++x)
	{
		for(y=x+1; y<len; ++y)
		{
			if((y-x) == abs(a[y]-a[x]))
				return 0;
		}
	}
	return 1;
}

// output
int displayboard(int a[], int len)
{
	int x, y;
	for(x=0; x<len; ++x)
	{
		for(y=0; y<len; ++y)
			printf("%c ", (a[x]==y) ? 'Q' : '-');
		printf("\n");
	}
	return 0;
}

int main(void)
{
	int grid[12];
	int len, x, run, tries, lo, hi, total, fac;
	srandom(5786);

	for(len=4; len<12; ++len)
	{
		// reset for this size
		lo = 1000000;
		hi = 0;
		total = 0;
		fac = 1;
		for(x=0; x<len; ++x)
		{
			grid[x] = x;
			fac = fac*(x+1);
		}
		printf("Board Size: %d\n", len);

		for(run=0; run<=10; ++run)
		{
			tries = 0;
			do
			{
				randperm(grid, len);
				tries = tries+1;
			}
			while(checkboard(grid, len)==0);

			if(run==0)
				displayboard(grid, len);
			if(tries<lo)
				lo = tries;
			if(tries>hi)
				hi = tries;
			total = total+tries;
		}
		printf("Minimum: %d\nMaximum: %d\nMean: %.2lf\n", lo, hi, total/10.0);
		printf("Size^Size: %.0lf\nSize!: %d\n\n", pow(len, len), fac);
	}
	return 0;
}
