//Devon Price G01306203
#include<stdio.h>
#include<stdlib.h>
#include<time.h>
#include<math.h>
void randperm(int b[],int n)
{
for(int i=n-1;i>=1;i--)
{
int j=rand()%(i+1);
int x=b[j];
b[j]=b[i];
b[i]=x;
}
}
int checkboard(int b[],int n)
{
for(int i=0;i<n-1;i++)
for(int j=i+1;j<n;j++)
if(abs(b[i]-b[j])==abs(i-j))
return 0;
return 1;
}
int displayboard(int b[],int n)
{
for(int i=0;i<n;i++)
{
for(int j=0;j<n;j++)
if(b[i]==j)printf("Q ");
else printf("* ");
printf("\n");
}
}
int main()
{
srand(time(NULL));
for(int n=4;n<=12;n++)
{
int b[n];
int mn=1000000,mx=0;
float avg=0;
for(int i=0;i<n;i++)b[i]=i;
printf("n=%d\n",n);
for(int k=0;k<10;k++)
{
int c=0;
do{randperm(b,n);c++;}while(!checkboard(b,n));
if(k==0)displayboard(b,n);
if(c<mn)mn=c;
if(c>mx)mx=c;
avg+=c;
}
int f=1;
for(int i=1;i<=n;i++)f*=i;
int p=pow(n,n);
printf("min=%d max=%d mean=%.1f n^n=%d n!=%d\n",mn,mx,avg/10,p,f);
}
}
