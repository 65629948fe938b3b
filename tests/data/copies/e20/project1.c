/* Kofi Brantley G00002395 */
#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include<math.h>

int board[20];
int lowest,highest;
float average;

void randperm(int a[],int size){
	for(int k=size-1;k>0;k--){
		int r=(int)((double)random()/2147483648.0*(k+1));
		int temp=a[k];
		a[k]=a[r];
		a[r]=temp;
	}
}

int checkboard(int a[],int size){
	char taken[20][20];
	memset(taken,0,sizeof taken);
	for(int row=0;row<size;row++){
		for(int step=1;step<=row;step++){
			if(taken[row-step][a[row]]) return 0;
			if(a[row]-step>=0 && taken[row-step][a[row]-step]) return 0;
			if(a[row]+step<size && taken[row-step][a[row]+step]) return 0;
		}
		taken[row][a[row]]=1;
	}
	return 1;
}

int displayboard(int a[],int size){
	int square;
	for(square=0;square<size*size;square++){
		if(a[square/size]==square%size) putchar('Q');
		else putchar('+');
		if((square+1)%size==0) putchar('\n');
	}
	return size;
}

void reset(){
	int k=20;
	while(k--) board[k]=k;
	lowest=999999999;
	highest=0;
	average=0;
}

void record(int tries){
	if(tries>highest) highest=tries;
	if(tries<lowest) lowest=tries;
	average=average+tries/10.0;
}

int main(){
	int size=3;
	int factorial=6;
	srandom(2395);
	while(++size<=12){
		int solved=0,tries=0;
		reset();
		while(solved<10){
			randperm(board,size);
			tries++;
			if(checkboard(board,size)==1){
				record(tries);
				tries=0;
				solved++;
			}
		}
		factorial=factorial*size;
		printf("last solution for %d\n",size);
		displayboard(board,size);
		printf("min: %d\n",lowest);
		printf("max: %d\n",highest);
		printf("mean: %f\n",average);
		printf("n^n: %g\n",pow(size,size));
		printf("n!: %d\n\n",factorial);
	}
	return 0;
}
