//Destiny Arrowood G00007348
#include <stdlib.h>
#include <math.h>
#include <stdio.h>

struct ticket{
	long number;
	int place;
};

int checkboard(int b[], int n);
int displayboard(int b[], int n);
void randperm(int b[], int n);
int repeats(int list[], int len);
int compare(const void *p, const void *q);

int displayboard(int b[], int n){
	for(int r=0; r<n; r++){
		printf("%2d) ", r+1);
		for(int c=0; c<n; c++)
			printf("%c ", c==b[r] ? '$' : '.');
		printf("<- %d\n", b[r]+1);
	}
	return 0;
}

int main(void){
	int board[20];
	srandom(7348);
	for(int size=4; size<=10; size++){
		double low=INFINITY, high=0, avg=0;
		for(int num=1; num<=10; num++){
			int count=0;
			do{
				randperm(board, size);
				count++;
			}while(!checkboard(board, size));
			if(num==1)
				displayboard(board, size);
			low=fmin(low, count);
			high=fmax(high, count);
			avg+=(count-avg)/num;
		}
		printf("Queens:\t%d\nLow:\t%.0f\nHigh:\t%.0f\nAvg:\t%.2f\nN^N:\t%.0f\nN!:\t%.0f\n\n", size, low, high, avg, pow(size, size), tgamma(size+1));
	}
	return 0;
}

//valid if neither list repeats
int checkboard(int b[], int n){
	int plus[20], minus[20];
	for(int r=0; r<n; r++){
		plus[r]=r+b[r];
		minus[r]=r-b[r];
	}
	return !repeats(plus, n) && !repeats(minus, n);
}

//like a raffle
void randperm(int b[], int n){
	struct ticket hat[20];
	for(int r=0; r<n; r++){
		hat[r].number=random();
		hat[r].place=r;
	}
	qsort(hat, n, sizeof(struct ticket), compare);
	for(int r=0; r<n; r++)
		b[r]=hat[r].place;
}

int repeats(int list[], int len){
	for(int r=0; r<len; r++)
		for(int s=r+1; s<len; s++)
			if(list[r]==list[s])
				return 1;
	return 0;
}

//for qsort
int compare(const void *p, const void *q){
	long left=((const struct ticket *)p)->number;
	long right=((const struct ticket *)q)->number;
	return (left>right)-(left<right);
}
