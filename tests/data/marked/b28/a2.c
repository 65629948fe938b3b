#include<stdio.h>
#include<stdlib.h>
#include<math.h>

int displayboard(int b[],int n){
int i,j;
for(i=0;i<n;i++){
for(j=0;j<n;j++){
if(b[i]==b[j]){
printf("Q ");
}else{
printf(". ");
}
}
printf("\n");
}
return 0;
}

int checkboard(int b[],int n){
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

void randperm(int b[],int n){
int i,r,temp;
for(i=n-1;i>0;i--){
r=random()%(i+1);
temp=b[r];
b[r]=b[i];
b[i]=temp;
}
}

int main(){
int arr[20],n,i,k,count,min,max,total;
long fact;
srandom(1329157);
for(n=4;n<=12;n++){
min=10000000;max=0;total=0;fact=1;
for(i=0;i<n;i++){arr[i]=i;fact=fact*(i+1);}
printf("for n = %d\n",n);
for(k=0;k<10;k++){
count=0;
do{
randperm(arr,n);
count++;
}while(checkboard(arr,n)!=1);
if(k==0){displayboard(arr,n);}
if(count<min){min=count;}
if(count>max){max=count;}
total+=count;
}
printf("min:%d max:%d mean:%f n^n:%f n!:%ld\n",min,max,total/10.0,pow(n,n),fact);
}
return 0;
}
