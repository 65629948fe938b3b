#include <stdio.h>
#include <stdlib.h>
/* Cormac Delahunty G00002298 */
void randperm(int b[],int n){int k,t;if(n<2)return;k=random()%n;t=b[k];b[k]=b[n-1];b[n-1]=t;randperm(b,n-1);}
int safe(int *b,int d,int left){return left==0||(abs(b[0]-b[d])!=d&&safe(b,d+1,left-1));}
int checkboard(int b[],int n){return n<2||(safe(b,1,n-1)&&checkboard(b+1,n-1));}
int displayboard(int b[],int n){
  int k;
  for(k=0;k<n*n;k++) printf("%c%c",".Q"[b[k/n]==k%n],k%n==n-1?'\n':' ');
  return k;
}
double pw(int x,int e){return e?x*pw(x,e-1):1;}
double fc(int x){return x?x*fc(x-1):1;}
int main(){
  int b[20]={0,1,2},n,t,c,lo,hi,s;
  srandom(2298);
  for(n=4;n<11;n++){
    b[n-1]=n-1;
    for(t=hi=s=0,lo=1<<30;t<10;t++,s+=c){
      for(c=1;randperm(b,n),!checkboard(b,n);c++);
      if(!t)displayboard(b,n);
      if(c<lo)lo=c;
      if(c>hi)hi=c;
    }
    printf("%d: min %d max %d mean %g n^n %g n! %g\n",n,lo,hi,s*.1,pw(n,n),fc(n));
  }
  return 0;
}
