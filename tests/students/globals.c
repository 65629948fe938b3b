/* expect: variant any size size max-carried min-carried transposed wrong-power */
#include<stdio.h>
#include<stdlib.h>
int b[20];
int min=99999999,max=0,cnt,i,j,k,n;
double sum,fac;
char pic[20][20];

void randperm(int b[],int n){
int x,r,tmp;
for(x=n-1;x>0;x--){
r=random()%n;
tmp=b[x];b[x]=b[r];b[r]=tmp;
}
}
int checkboard(int b[],int n){
int x,y;
for(x=0;x<n-1;x++){
for(y=x+1;y<n;y++){
if(b[x]-b[y]==x-y)return 0;
if(b[x]-b[y]==y-x)return 0;
}}
return 1;
}
int displayboard(int b[],int n){
int x,y;
for(x=0;x<n;x++)for(y=0;y<n;y++)pic[x][y]='_';
for(x=0;x<n;x++)pic[b[x]][x]='X';
for(x=0;x<n;x++)printf("%d ",b[x]);
printf("\n");
for(x=0;x<n;x++)printf(" _");
printf("\n");
for(x=0;x<n;x++){
for(y=0;y<n;y++)printf("|%c",pic[x][y]);
printf("|\n");
}
return 0;
}
int main(){
srandom(SEED);
for(n=4;n<=LARGEST;n++){
for(i=0;i<n;i++)b[i]=i;
sum=0;
for(k=0;k<10;k++){
cnt=0;
while(1){
randperm(b,n);
cnt++;
if(checkboard(b,n)==1)break;
}
if(k==0)displayboard(b,n);
if(cnt<min)min=cnt;
if(cnt>max)max=cnt;
sum=sum+cnt;
}
fac=1;
for(j=n;j>1;j--)fac*=j;
printf("size:%dmin:%dmax:%dmean:%lf size**size:%lf size!:%lf\n",n,min,max,sum/10,(double)(n^n),fac);
}
}
