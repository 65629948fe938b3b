//Tanner Rusk G00008547
#include<stdio.h>
#include<stdlib.h>
#include<math.h>
int b[20];
int count,min,max,total;
void randperm(int b[],int n)
{
int i,x,y;
for(i=n-1;i>0;i--)
{
x=random()%(i+1);
y=b[i];
b[i]=b[x];
b[x]=y;
}
}
int checkboard(int b[],int n)
{
int i,j;
for(i=0;i<n;i++)
{
for(j=i+1;j<n;j++)
{
if(b[j]-b[i]==j-i)
return 0;
}
}
return 1;
}
int displayboard(int b[],int n)
{
int i,j;
for(i=0;i<n;i++)
{
for(j=0;j<n;j++)
{
if(b[i]==j)
printf("X");
else
printf("O");
}
printf("\n");
}
return 0;
}
void doit(int n)
{
int i,j;
double fac=1;
min=50000;
max=0;
total=0;
for(i=0;i<10;i++)
{
count=0;
for(j=0;j<n;j++)
b[j]=j;
while(checkboard(b,n)==0)
{
count++;
randperm(b,n);
}
if(count>max)
max=count;
if(count<min)
min=count;
total=total+count;
if(i==0)
displayboard(b,n);
}
for(i=1;i<=n;i++)
fac=fac*i;
printf("min %d\n",min);
printf("max %d\n",max);
printf("mean %d\n",total/10);
printf("n^n %f\n",pow(n,n));
printf("n! %f\n",fac);
}
int main()
{
srandom(8547);
doit(4);
doit(5);
doit(6);
doit(7);
doit(8);
doit(9);
doit(10);
return 0;
}
