//Kevin Tran G01301742
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
    for(int i=0;i<n-1;i++)
    {
        int j=i+random()%(n-i);
        int t=b[i];b[i]=b[j];b[j]=t;
    }
}
int checkboard(int b[], int n)
{
    int valid=1;
    for(int i=0;i<n-1;i++)
    {
        for(int j=i+1;j<n;j++)
        {
            if(abs(b[i]-b[j])==j-i)
                return 0;
        }
        return valid;
    }
    return valid;
}
int displayboard(int b[], int n)
{
    for(int i=0;i<n;i++)
    {
        for(int j=0;j<n;j++)
            printf("%c ",b[i]==j?'Q':'.');
        printf("\n");
    }
    return 1;
}
int main()
{
    srandom(1742);
    for(int n=4;n<=12;n++)
    {
        int b[12]={0,1,2,3,4,5,6,7,8,9,10,11};
        int min=100000,max=0,total=0,factorial=0;
        printf("Queens: %d\n",n);
        for(int r=0;r<10;r++)
        {
            int tries=0,found=0;
            while(found==0){randperm(b,n);found=checkboard(b,n);tries++;}
            if(r==0)displayboard(b,n);
            if(tries<min)min=tries;
            if(tries>max)max=tries;
            total+=tries;
        }
        for(int i=1;i<=n;i++)factorial*=i;
        printf("Min tries: %d\nMax tries: %d\nMean tries: %.2f\nn^n: %.0f\nn!: %d\n\n",min,max,(float)total/10,pow(n,n),factorial);
    }
    return 0;
}
