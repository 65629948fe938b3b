/* expect: variant reject size size */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

// keep picking columns until we get one that isnt used yet
void randperm(int b[], int n){
    int used[25] = {0};
    int filled = 0;
    while(filled < n){
        int col = random() % n;
        if(!used[col]){
            used[col] = 1;
            b[filled++] = col;
        }
    }
}

int checkboard(int b[], int n){
    for(int i = 0; i < n; i++){
        for(int j = 0; j < n; j++){
            if(i != j && abs(i - j) == abs(b[i] - b[j])) return 0;
        }
    }
    return 1;
}

int displayboard(int b[], int n){
    for(int i = 0; i < n; i++){
        printf("Queen %d is in row %d, column %d\n", i + 1, i, b[i]);
    }
    for(int i = 0; i <= n; i++){
        for(int j = 0; j < n; j++) printf("+---");
        printf("+\n");
        if(i == n) break;
        for(int j = 0; j < n; j++) printf(b[i] == j ? "| Q " : "|   ");
        printf("| %d\n", i);
    }
    return 0;
}

int main(){
    srandom(SEED);
    int b[25];
    for(int n = 4; n <= LARGEST; n++){
        int low = 0, high = 0;
        float sum = 0;
        printf("\n*** SOLUTION FOR N = %d ***\n", n);
        for(int run = 0; run < 10; run++){
            int c = 1;
            randperm(b, n);
            while(!checkboard(b, n)){
                randperm(b, n);
                c++;
            }
            if(run == 0) displayboard(b, n);
            if(low == 0 || c < low) low = c;
            if(c > high) high = c;
            sum += c;
        }
        double f = 1;
        for(int i = 2; i <= n; i++) f *= i;
        printf("Boards generated (min/mean/max): %d/%.1f/%d\n", low, sum / 10, high);
        printf("Search space: %.0f (n^n), %.0f (n!)\n", pow(n, n), f);
    }
}
