// Sierra Blackwood-Tan
// G00003926
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
long long factorial(int num);

int main() {
	srandom(3926);
	int b[20];
	for (int n = 4; n <= 10; n++) {
		for (int i = 0; i < n; i++) {
			b[i] = i;
		}
		int min = 1000000;
		int max = 0;
		int sum = 0;
		for (int j = 0; j < 10; j++) {
			int boards = 1;
			while (!checkboard(b, n)) {
				randperm(b, n);
				boards++;
			}
			if (j == 0) {
				printf("n = %d\n", n);
				displayboard(b, n);
			}
			if (boards < min) {
				min = boards;
			}
			if (boards > max) {
				max = boards;
			}
			sum += boards;
			randperm(b, n); // mix it up for next time
		}
		double mean = sum / 10.0;
		printf("min: %d\n", min);
		printf("max: %d\n", max);
		printf("mean: %.2f\n", mean);
		printf("n^n: %.0f\n", pow(n, n));
		printf("n!: %lld\n\n", factorial(n));
	}
	return 0;
}

void randperm(int b[], int n) {
	for (int i = n - 1; i > 0; i--) {
		int r = random() % (i + 1);
		int temp = b[i];
		b[i] = b[r];
		b[r] = temp;
	}
}

int checkboard(int b[], int n) {
	for (int i = 0; i < n - 1; i++) {
		for (int j = i + 1; j < n; j++) {
			if (abs(b[i] - b[j]) == abs(i - j)) {
				return 0;
			}
		}
	}
	return 1;
}

int displayboard(int b[], int n) {
	for (int i = 0; i < n; i++) {
		for (int j = 0; j < n; j++) {
			if (b[i] == j) {
				printf("Q ");
			} else {
				printf(". ");
			}
		}
		printf("\n");
	}
	return 0;
}

long long factorial(int num) {
	long long result = 1;
	for (int i = 2; i <= num; i++) {
		result *= i;
	}
	return result;
}
