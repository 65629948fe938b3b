// Austin Reed G01307365
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n){
    for(int i = n-1; i > 0; i--){
        int num = random() % (i+1);
        int temp = b[i];
        b[i] = b[num];
        b[num] = temp;
    }
}

int checkboard(int b[], int n){
    for(int i = 0; i < n; i++){
        for(int j = i+1; j < n; j++){
            if(abs(b[i]-b[j]) == j-i){
                return 0;
            }
        }
    }
    return 1;
}

int displayboard(int b[], int n){
    for(int i = 0; i < n; i++){
        for(int j = 0; j < n; j++){
            if(b[i] == i){
                printf("Q ");
            } else {
                printf("- ");
            }
        }
        printf("\n");
    }
    return 0;
}

int main(){
    srandom(7365);
    int b[12];
    int sum = 0;
    for(int n = 4; n <= 12; n++){
        int min = 9999999;
        int max = 0;
        printf("Size = %d\n", n);
        for(int x = 0; x < 10; x++){
            for(int i = 0; i < n; i++){ b[i] = i; }
            int count = 0;
            while(checkboard(b, n) == 0){
                randperm(b, n);
                count++;
            }
            if(x == 0){ displayboard(b, n); }
            if(count < min){ min = count; }
            if(count > max){ max = count; }
            sum += count;
        }
        double fact = 1;
        for(int i = 1; i <= n; i++){ fact *= i; }
        printf("Min = %d\nMax = %d\nMean = %f\nn^n = %f\nn! = %f\n", min, max, sum/10.0, pow(n,n), fact);
    }
    return 0;
}
