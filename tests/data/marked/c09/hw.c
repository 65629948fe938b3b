#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int* newBoard(int n){
	int* p = (int*)malloc(sizeof(int)*n);
	for(int i=0;i<n;i++){
		p[i]=i;
	}
	return p;
}
void randperm(int* b, int n){
	for(int i=n-1;i>0;i--){
		int other=random()%(i+1);
		int save=b[other];
		b[other]=b[i];
		b[i]=save;
	}
}
int checkboard(int* b, int n){
	for(int i=0;i<n;i++){
		for(int j=i+1;j<n;j++){
			int rise=b[j]-b[i];
			int run=j-i;
			if(rise*rise==run*run){
				return 0;
			}
		}
	}
	return 1;
}
int displayboard(int* b, int n){
	for(int i=0;i<n;i++){
		printf("|");
		for(int j=0;j<n;j++){
			printf("%c|",b[i]==j?'Q':'_');
		}
		printf("\n");
	}
	return 0;
}
double factorial(int n){
	if(n==0) return 1;
	return n*factorial(n-1);
}
int main(){
	srandom(4410);
	int minTries=999999999;
	for(int n=4;n<=12;n++){
		int maxTries=0;
		double sumTries=0;
		printf("Solving for n = %d...\n",n);
		for(int rep=0;rep<10;rep++){
			int* board=newBoard(n);
			int tries=0;
			while(1){
				randperm(board,n);
				tries++;
				if(checkboard(board,n)==1) break;
			}
			if(rep==0) displayboard(board,n);
			if(tries<minTries) minTries=tries;
			if(tries>maxTries) maxTries=tries;
			sumTries+=tries;
		}
		printf("Min: %d, Max: %d, Mean: %.1lf, n^n: %.0lf, n!: %.0lf\n\n",minTries,maxTries,sumTries/10,pow(n,n),factorial(n));
	}
}
