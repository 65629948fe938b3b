#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <math.h>

void randperm(int b[], int n){
    for(int i = n-1; i >= 0; i--){
        int idx = random() % (i+1);
        int t = b[i];
        b[i] = b[idx];
        b[idx] = t;
    }
}

int checkboard(int b[], int n){
    int valid = 1;
    for(int i = 0; i < n; i++){
        for(int j = 0; j < n; j++){
            if(i == j) continue;
            if(abs(i-j) == abs(b[i]-b[j])) valid = 0;
        }
        if(!valid) break;
    }
    return valid;
}

int displayboard(int b[], int n){
    for(int i = 0; i < n; i++){
        for(int j = 0; j < n; j++){
            if(j == b[i]) printf(" Q ");
            else printf(" - ");
        }
        printf("\n");
    }
    return 0;
}

int main(){
    //srandom(8129);
    srandom(time(NULL));
    for(int n = 4; n <= 12; n++){
        int b[n];
        int min = 0, max = 0, runs = 0;
        double total = 0, fac = 1;
        for(int i = 0; i < n; i++){
            b[i] = i;
            fac *= i+1;
        }
        printf("n = %d\n", n);
        for(int t = 1; t < 10; t++){
            int c = 0;
            do{
                randperm(b, n);
                c++;
            }while(!checkboard(b, n));
            if(t == 1){
                displayboard(b, n);
                min = c;
            }
            min = c < min ? c : min;
            max = c > max ? c : max;
            total += c;
            runs++;
        }
        printf("min: %d\tmax: %d\tmean: %.3f\tn^n: %.3e\tn!: %.3e\n\n", min, max, total/runs, pow(n,n), fac);
    }
    return 0;
}
