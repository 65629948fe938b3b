//Emeka Brightwater
//G00004376
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int spots[20];
int leftover[20];
int calls = 0;

int displayboard(int b[], int n){
    for(int y = 0; y < n; y++){
        for(int x = 0; x < n; x++){
            if(y != b[x]){
                printf(". ");
            }else{
                printf("Q ");
            }
        }
        printf("\n");
    }
    return 1;
}

//pull values out of the leftovers
void randperm(int b[], int n){
    calls++;
    for(int x = 0; x < n; x++){
        leftover[x] = b[x];
    }
    int x = 0;
    while(x < n){
        int choice = random() % (n - x);
        b[x] = leftover[choice];
        leftover[choice] = leftover[n - 1 - x];
        x++;
    }
}

int checkboard(int b[], int n){
    for(int start = 0; start < n; start++){
        int x = start;
        int y = b[start];
        while(++x < n && ++y < n){
            if(y == b[x]){
                return 0;
            }
        }
        x = start;
        y = b[start];
        while(++x < n && --y >= 0){
            if(y == b[x]){
                return 0;
            }
        }
    }
    return 1;
}

double factorial(int num){
    double f = 1;
    while(num > 1){
        f = f * num;
        num--;
    }
    return f;
}

//one full solve
int attempt(int size){
    int count = 0;
    for(int x = 0; x < size; x++){
        spots[x] = x;
    }
    for(; !checkboard(spots, size); count++){
        randperm(spots, size);
    }
    return count;
}

int main(){
    srandom(4376);
    for(int size = 4; size <= 10; size++){
        double mean = 0;
        int max = 0, min = 0;
        for(int t = 1; t <= 10; t++){
            int count = attempt(size);
            mean = mean + count;
            if(max < count){
                max = count;
            }
            if(min > count){
                min = count;
            }
            if(t == 1){
                displayboard(spots, size);
            }
        }
        mean /= 10;
        //printf("calls %d\n", calls);
        printf("Size: %d\nMinimum: %d\nMaximum: %d\nAverage: %.2lf\n", size, min, max, mean);
        printf("Power: %.0lf\nFactorial: %.0lf\n\n", pow(size, size), factorial(size));
    }
    return 0;
}
