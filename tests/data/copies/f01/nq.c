/*
Colby Vanterpool
G00007733
Project 1
*/
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define TRUE 1
#define FALSE 0

//makes a random permutation of the array
void randperm(int b[], int n){
    int i;
    int index;
    int temp;
    for(i = n - 1; i > 0; i--){
        index = random() % i;
        temp = b[index];
        b[index] = b[i];
        b[i] = temp;
    }
    //one more swap since it got stuck on some sizes
    index = random() % n;
    temp = b[0];
    b[0] = b[index];
    b[index] = temp;
}

//checks the diagonals
int checkboard(int b[], int n){
    int i;
    int j;
    for(i = 0; i < n; i++){
        for(j = i + 1; j < n; j++){
            if(b[i] + i == b[j] + j){
                return FALSE;
            }
            if(b[i] - i == b[j] - j){
                return FALSE;
            }
        }
    }
    return TRUE;
}

//shows the board
int displayboard(int b[], int n){
    int i;
    int j;
    for(i = 0; i < n; i++){
        for(j = 0; j < n; j++){
            if(b[i] == j){
                printf("Q ");
            }
            else{
                printf("x ");
            }
        }
        printf("\n");
    }
    return TRUE;
}

int getMin(int a[]){
    int i;
    int m = a[0];
    for(i = 1; i < 10; i++){
        if(a[i] < m){
            m = a[i];
        }
    }
    return m;
}

int getMax(int a[]){
    int i;
    int m = a[0];
    for(i = 1; i < 10; i++){
        if(a[i] > m){
            m = a[i];
        }
    }
    return m;
}

double getMean(int a[]){
    int i;
    int sum = 0;
    for(i = 0; i < 10; i++){
        sum = sum + a[i];
    }
    return sum / 10;
}

double getFactorial(int n){
    if(n == 0){
        return 1;
    }
    else{
        return n * getFactorial(n - 1);
    }
}

int main(){
    int board[20];
    int attempts[10];
    int n;
    int i;
    int j;
    srandom(7733);
    for(n = 4; n <= 10; n++){
        printf("Size of board: %d\n", n);
        for(i = 0; i < 10; i++){
            for(j = 0; j < n; j++){
                board[j] = j;
            }
            attempts[i] = 0;
            while(checkboard(board, n) == FALSE){
                randperm(board, n);
                attempts[i]++;
            }
            if(i == 0){
                displayboard(board, n);
            }
        }
        printf("Minimum: %d\n", getMin(attempts));
        printf("Maximum: %d\n", getMax(attempts));
        printf("Mean: %.2f\n", getMean(attempts));
        printf("n^n: %.0f\n", pow(n, n));
        printf("n!: %.0f\n", getFactorial(n));
        printf("\n");
    }
    return 0;
}
