#include <stdio.h>
#include <stdlib.h>

int *newBoard(int n){
    int *b = malloc(sizeof(int) * n);
    if(b == NULL){
        printf("out of memory\n");
        exit(1);
    }
    for(int i = 0; i < n; i++) b[i] = i;
    return b;
}

void randperm(int *b, int n){
    while(n > 1){
        int r = random() % n;
        n--;
        int tmp = b[n];
        b[n] = b[r];
        b[r] = tmp;
    }
}

// two queens are on a diagonal when the slope is 1
int checkboard(int *b, int n){
    for(int first = 0; first < n; first++){
        for(int second = first + 1; second < n; second++){
            if(b[second] - b[first] == abs(second - first)){
                return 0;
            }
        }
    }
    return 1;
}

int displayboard(int *b, int n){
    printf("First solution, n = %d:\n", n);
    for(int y = 0; y < n; y++){
        for(int x = 0; x < n; x++){
            printf("[%c]", b[y] == x ? 'Q' : ' ');
        }
        printf("\n");
    }
    return 0;
}

int main(){
    srandom(8809);
    for(int n = 4; n <= 12; n++){
        int counts[10] = {0};
        for(int t = 0; t < 10; t++){
            int *b = newBoard(n);
            do{
                randperm(b, n);
                counts[t]++;
            }while(!checkboard(b, n));
            if(t == 0) displayboard(b, n);
        }
        int min = counts[0], max = counts[0], sum = 0;
        for(int t = 0; t < 10; t++){
            if(counts[t] < min) min = counts[t];
            if(counts[t] > max) max = counts[t];
            sum += counts[t];
        }
        double nn = 1, nf = 1;
        for(int k = 1; k <= n; k++){ nn *= n; nf *= k; }
        printf("  min  = %d\n  max  = %d\n  mean = %.2f\n", min, max, sum / 10.0);
        printf("  n^n  = %.3e\n  n!   = %.3e\n\n", nn, nf);
    }
}
