#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int main()
{
	int q[25];
	int n,i,j,trial,tmp,good;
	int tries,max,sum;
	int min=99999999;
	double f;

	srandom(5590);
	for(n=4;n<13;n++)
	{
		max=0;
		sum=0;
		for(i=0;i<n;i++)
			q[i]=i;
		for(trial=0;trial<10;trial++)
		{
			tries=0;
			good=0;
			while(!good)
			{
				//shuffle
				for(i=n-1;i>0;i--)
				{
					j=random()%(i+1);
					tmp=q[i];q[i]=q[j];q[j]=tmp;
				}
				tries++;
				//check
				good=1;
				for(i=0;i<n&&good;i++)
					for(j=i+1;j<n;j++)
						if(abs(q[i]-q[j])==j-i)
							good=0;
			}
			if(trial==0)
			{
				//display
				printf("Board %d\n",n);
				for(i=0;i<n;i++)
				{
					for(j=0;j<n;j++)
						putchar(q[i]==j?'Q':'-');
					putchar('\n');
				}
			}
			if(tries<min)min=tries;
			if(tries>max)max=tries;
			sum+=tries;
		}
		f=1;
		for(i=2;i<=n;i++)
			f*=i;
		printf("size\tmin\tmax\tmean\tn^n\tn!\n");
		printf("%d\t%d\t%d\t%.1f\t%.0f\t%.0f\n\n",n,min,max,sum/10.0,pow(n,n),f);
	}
	return 0;
}
