// Tyler Brandt, G01302958
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n){
  int i;
  for(i=0;i<n;i++) b[i]=i;
  for(i=n-1;i>0;i--){
    int j=random()%i;
    int t=b[i]; b[i]=b[j]; b[j]=t;
  }
}
int checkboard(int b[], int n){
  int i,j;
  for(i=0;i<n;i++){
    for(j=i+1;j<n;j++){
      if(b[i]+i==b[j]+j) return 0;
      if(b[i]-i==b[j]-j) return 0;
    }
  }
  return 1;
}
int displayboard(int b[], int n){
  int i,j;
  for(i=0;i<n;i++){
    for(j=0;j<n;j++){
      if(b[i]==j) printf("[Q]"); else printf("[ ]");
    }
    printf("\n");
  }
  return 1;
}
int main(){
  int board[20],n,t;
  setbuf(stdout,NULL);
  srandom(2958);
  for(n=4;n<13;n++){
    int min=99999999,max=0,total=0,fact=1;
    printf("N = %d\n",n);
    for(t=1;t<=10;t++){
      int tries=1;
      randperm(board,n);
      while(checkboard(board,n)==0){ randperm(board,n); tries++; }
      if(t==1) displayboard(board,n);
      total+=tries;
      if(tries<min) min=tries;
      if(tries>max) max=tries;
    }
    for(t=2;t<=n;t++) fact*=t;
    printf("min: %d\nmax: %d\nmean: %.2f\nn^n: %.0f\nn!: %d\n\n",min,max,total/10.0,pow(n,n),fact);
  }
}
