//Darnell Fairweather
//G00008126
//nQueens.c
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int min, max, sum;

void randperm(int b[], int n){
   int i, j, num, repeat;
   for(i = 0; i < n; i++){
      //keep picking until its a number we havent used
      do{
         repeat = 0;
         num = random() % n;
         for(j = 0; j < i; j++){
            if(b[j] == num){
               repeat = 1;
            }
         }
      }while(repeat == 1);
      b[i] = num;
   }
}

int checkboard(int b[], int n){
   int i, j, k;
   for(i = 0; i < n; i++){
      //down and right
      k = b[i] + 1;
      for(j = i + 1; j < n && k < n; j++){
         if(b[j] == k){
            return 0;
         }
         k++;
      }
      //down and left
      k = b[i] - 1;
      for(j = i + 1; j < n && k > 0; j++){
         if(b[j] == k){
            return 0;
         }
         k--;
      }
   }
   return 1;
}

int displayboard(int b[], int n){
   int i, j;
   for(i = 0; i < n; i++){
      for(j = 0; j < n; j++){
         if(b[i] != j){
            printf("o ");
         }else{
            printf("Q ");
         }
      }
      printf("\n");
   }
   return 0;
}

void update(int count){
   sum += count;
   if(count > max){
      max = count;
   }
   if(count < min){
      min = count;
   }
}

int main(){
   int b[20];
   int n, i, count, done;
   long fact;
   srandom(8126);
   for(n = 4; n < 11; n++){
      min = 9999999;
      max = 0;
      sum = 0;
      for(i = 0; i < 10; i++){
         count = 0;
         done = 0;
         while(done == 0){
            randperm(b, n);
            count++;
            done = checkboard(b, n);
         }
         update(count);
         if(i == 0){
            printf("Here is a solution for %d:\n", n);
            displayboard(b, n);
         }
      }
      fact = n;
      for(i = n - 1; i > 1; i--){
         fact = fact * i;
      }
      printf("min: %d max: %d mean: %.2f n^n: %.0f n!: %ld\n\n", min, max, sum / 10.0, pow(n, n), fact);
   }
   return 0;
}
