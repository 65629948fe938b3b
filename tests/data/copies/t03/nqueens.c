/* Name: Thanh-Huyen Luong
   G#: G00007264 */

#include <stdio.h>
#include <stdlib.h>

int checkboard(int b[], int n);
void randperm(int b[], int n);
int displayboard(int b[], int n);

int main(){
	int b[20];
	int results[10];
	int size, k, x;
	srandom(7264);
	for(size=4;size<11;size++){
		for(x=0;x<size;x++){
			b[x]=x;
		}
		for(k=0;k<10;k++){
			results[k]=1;
			randperm(b,size);
			while(checkboard(b,size)!=1){
				randperm(b,size);
				results[k]++;
			}
			if(k==0){
				displayboard(b,size);
			}
		}
		int small=results[0];
		int big=results[0];
		int avg=0;
		for(k=0;k<10;k++){
			if(results[k]<small){
				small=results[k];
			}
			if(results[k]>big){
				big=results[k];
			}
			avg=avg+results[k];
		}
		avg=avg/10;
		int nn=1;
		int nf=1;
		for(x=1;x<=size;x++){
			nn=nn*size;
			nf=nf*x;
		}
		printf("size\tmin\tmax\tmean\tn^n\tn!\n");
		printf("%d\t%d\t%d\t%d\t%d\t%d\n\n",size,small,big,avg,nn,nf);
	}
	return 0;
}

int checkboard(int b[], int n){
	int x,y;
	int good=1;
	for(x=0;x<n-1;x++){
		for(y=x+1;y<n;y++){
			if(abs(b[y]-b[x])==y-x){
				good=0;
			}
		}
	}
	return good;
}

void randperm(int b[], int n){
	int x,y,hold;
	for(x=0;x<n;x++){
		y=random()%n;
		hold=b[x];
		b[x]=b[y];
		b[y]=hold;
	}
}

int displayboard(int b[], int n){
	int x,y;
	for(x=0;x<n;x++){
		for(y=0;y<n;y++){
			if(y==b[x]){
				printf("[Q]");
			}
			else{
				printf("[ ]");
			}
		}
		printf("\n");
	}
	return 0;
}
