/* expect: variant up size size count-off-by-one */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>
#define F(i,a,z) for(int i=a;i<z;i++)
void randperm(int*b,int n){F(i,0,n-1){int j=i+random()%(n-i),t=b[i];b[i]=b[j];b[j]=t;}}
int checkboard(int*b,int n){F(i,0,n)F(j,0,i)if(abs(b[i]-b[j])==i-j)return 0;return 1;}
int displayboard(int*b,int n){F(i,0,n){F(j,0,n)printf("%d ",b[i]==j);puts("");}return 0;}
int main(){
    int b[32];
    srandom(SEED);
    F(n,4,LARGEST+1){
        long lo=1L<<30,hi=0,s=0;double f=1;
        F(i,0,n)b[i]=i,f*=i+1;
        F(t,0,10){
            long c=0;
            for(randperm(b,n);!checkboard(b,n);randperm(b,n))c++;
            if(!t)displayboard(b,n);
            if(c<lo)lo=c;
            if(c>hi)hi=c;
            s+=c;
        }
        printf("%d %ld %ld %g %g %g\n",n,lo,hi,s/10.,pow(n,n),f);
    }
}
