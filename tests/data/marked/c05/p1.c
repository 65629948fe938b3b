#include<stdio.h>
#include<stdlib.h>
int main()
{
int q[20];
int n,a,i,j,r,tmp,good;
long cnt,small,big,all;
double nn,nf;
srandom(9923);
for(n=4;n<=12;n++)
{
 small=0;big=0;all=0;
 for(i=0;i<n;i++)
  q[i]=i;
 for(a=0;a<10;a++)
 {
  cnt=0;
  good=0;
  while(good==0)
  {
   for(i=n-1;i>0;i--)
   {
    r=random()%(i+1);
    tmp=q[r];q[r]=q[i];q[i]=tmp;
   }
   cnt=cnt+1;
   good=1;
   for(i=0;i<n;i++)
    for(j=i+1;j<n;j++)
     if(q[i]-q[j]==j-i||q[j]-q[i]==j-i)
      good=0;
  }
  if(a==0)
  {
   printf("solution for %d\n",n);
   for(i=0;i<n;i++)
   {
    for(j=0;j<n;j++)
    {
     if(q[i]==j)printf("Q");
     else printf("-");
    }
    printf("\n");
   }
   small=cnt;
  }
  if(cnt<small)small=cnt;
  if(cnt>big)big=cnt;
  all=all+cnt;
 }
 nn=1;nf=1;
 for(i=1;i<=n;i++){nn=nn*n;nf=nf*i;}
 printf("size min max mean n^n n!\n");
 printf("%d %ld %ld %f %g %g\n\n",n,small,big,all/10.0,nn,nf);
}
return 0;
}
