/* Elena Vasquez G01305906 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void swap(int arr[], int first, int second) {
    int t = arr[first];
    arr[first] = arr[second];
    arr[second] = t;
}

void randperm(int b[], int n) {
    for (int i = 0; i < n; i++) swap(b, i, i + random() % (n - i));
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++)
            if (abs(b[i] - b[j]) == j - i) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) printf("%s ", b[i] == j ? "Q" : "~");
        printf("\n");
    }
    return 0;
}

int main() {
    srandom(5906);
    for (int n = 4; n <= 12; n++) {
        int b[12];
        int fewest = 99999999, most = 0, sum = 0;
        long product = 1;
        for (int i = 0; i < n; i++) { b[i] = i; product *= i + 1; }
        printf("For n = %d:\n", n);
        for (int attempt = 0; attempt < 10; attempt++) {
            int solved = 0, count = 0;
            randperm(b, n);
            while (!solved) {
                solved = checkboard(b, n);
                count++;
                randperm(b, n);
            }
            if (attempt == 0) displayboard(b, n);
            if (count < fewest) fewest = count;
            if (count > most) most = count;
            sum += count;
        }
        printf("\tmin: %d\n\tmax: %d\n\tmean: %.1f\n\tn^n: %d\n\tn!: %ld\n", fewest, most, sum / 10.0, n ^ n, product);
    }
    return 0;
}
