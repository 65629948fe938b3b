// Lena Voss, G00009043
#include <stdio.h>
#include <stdlib.h>
#include <math.h>
#define SIZE 10

void randperm(int b[], int n) {
	for (int top = n; top > 1; top--) {
		int r = random() % top;
		int x = b[top-1];
		b[top-1] = b[r];
		b[r] = x;
	}
}

int checkboard(int b[], int n) {
	for (int i = 0; i < n; i++)
		for (int j = i+1; j < n; j++)
			if (abs(b[i]-b[j]) == abs(i-j)) return 0;
	return 1;
}

int displayboard(int b[], int n) {
	char grid[SIZE][SIZE];
	for (int i = 0; i < n; i++)
		for (int j = 0; j < n; j++)
			grid[i][j] = '.';
	for (int i = 0; i < n; i++)
		grid[i][b[i]] = 'Q';
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++)
			printf("%c ", grid[i][j]);
		printf("\n");
	}
	return 0;
}

long fact(int n) {
	if (n == 0) return 1;
	return n * fact(n-1);
}

int main() {
	srandom(9043);
	for (int n = 4; n <= 12; n++) {
		int b[n];
		int min = 0, max = 0, tot = 0;
		for (int i = 0; i < n; i++) b[i] = i;
		printf("n=%d\n", n);
		for (int i = 0; i < 10; i++) {
			int cnt = 1;
			randperm(b, n);
			while (!checkboard(b, n)) {
				randperm(b, n);
				cnt++;
			}
			if (i == 0) displayboard(b, n);
			if (min == 0 || cnt < min) min = cnt;
			if (cnt > max) max = cnt;
			tot += cnt;
		}
		printf("min %d max %d avg %.1f pow %.0f fact %ld\n", min, max, tot/10.0, pow(n,n), fact(n));
	}
	return 0;
}
