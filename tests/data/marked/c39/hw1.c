#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n){
int i,j,temp;
for(i=n-1;i>0;i--){
j=random()%(i+1);
temp=b[i];
b[i]=b[j];
b[j]=temp;
}
}

int checkboard(int b[], int n){
int i,j;
for(i=0;i<n;i++){
for(j=i+1;j<n;j++){
if(abs(b[i]-b[j])==abs(i-j)){
return 0;
}
}
}
return 1;
}

int main(){
int b[20];
int n,i,j,count;
int counts[10];
srandom(5492);
for(n=4;n<=12;n++){
for(i=0;i<n;i++){
b[i]=i;
}
count=0;
while(checkboard(b,n)==0){
randperm(b,n);
count++;
}
//save the 10 counts
for(i=0;i<10;i++){
counts[i]=count;
}
printf("Size %d\n",n);
for(i=0;i<n;i++){
for(j=0;j<n;j++){
if(b[i]==j){printf("Q ");}
else{printf(". ");}
}
printf("\n");
}
int min=counts[0],max=counts[0];
float sum=0;
for(i=0;i<10;i++){
if(counts[i]<min){min=counts[i];}
if(counts[i]>max){max=counts[i];}
sum+=counts[i];
}
long f=1;
for(i=1;i<=n;i++){f=f*i;}
printf("min %d max %d mean %.2f n^n %.0f n! %ld\n",min,max,sum/10,pow(n,n),f);
}
return 0;
}
