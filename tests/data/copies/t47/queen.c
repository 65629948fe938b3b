//Grady Holcombe
//G00004538
//couldnt get the permutation to work so it puts each queen in a random column
//and stops after a million so it finishes
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n){
	for(int i = 0; i < n; i++)
		b[i] = random() % n;
}

int checkboard(int b[], int n){
	for(int i = 0; i < n; i++)
		for(int j = 0; j < i; j++)
			if(b[i] == b[j])
				return 0;
	for(int i = 0; i < n; i++)
		for(int j = 0; j < i; j++)
			if(abs(b[i] - b[j]) == i - j)
				return 0;
	return 1;
}

int displayboard(int b[], int n){
	for(int i = 0; i < n; i++){
		for(int j = 0; j < n; j++)
			if(b[i] == j) printf("q"); else printf(".");
		printf("\n");
	}
	return 0;
}

int main(){
	int b[20];
	srandom(4538);
	for(int n = 4; n <= 10; n++){
		int mn = 1000000, mx = 0, s = 0, shown = 0, f = 1;
		for(int t = 0; t < 10; t++){
			int c;
			for(c = 1; c < 1000000; c++){
				randperm(b, n);
				if(checkboard(b, n)){
					if(!shown) displayboard(b, n);
					shown = 1;
					break;
				}
			}
			s += c;
			if(c > mx) mx = c;
			if(c < mn) mn = c;
		}
		if(!shown) printf("no solution found\n");
		for(int t = 1; t <= n; t++) f *= t;
		printf("%d %d %d %d %.0f %d\n", n, mn, mx, s/10, pow(n,n), f);
	}
}
