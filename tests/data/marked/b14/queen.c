#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n){
  int i = n;
  while (--i > 0){
    int spot = random() % (i+1);
    int old = b[spot];
    b[spot] = b[i];
    b[i] = old;
  }
}

int checkboard(int b[], int n){
  int conflicts = 0;
  for (int i = 0; i < n; i++)
    for (int k = i+1; k < n; k++)
      if (k-i == b[k]-b[i] || k-i == b[i]-b[k])
        conflicts++;
  return conflicts == 0;
}

int displayboard(int b[], int n){
  for (int row = 0; row < n; row++){
    for (int col = 0; col < n-1; col++){
      if (b[row] == col)
        printf("Q ");
      else
        printf("* ");
    }
    printf("\n");
  }
  return 0;
}

int main(){
  int b[20];
  srandom(2645);
  for (int n = 4; n <= 12; n++){
    int min = 100000000;
    int max = 0;
    float sum = 0;
    double power = 1, fact = 1;
    for (int i = 0; i < n; i++){
      b[i] = i;
      power = power * n;
      fact = fact * (i+1);
    }
    printf("Board size: %d\n", n);
    for (int x = 0; x < 10; x++){
      int num = 0;
      do{
        randperm(b, n);
        num++;
      }while (checkboard(b, n) == 0);
      if (x == 0)
        displayboard(b, n);
      if (num < min)
        min = num;
      else if (num > max)
        max = num;
      sum += num;
    }
    printf("The minimum was %d\nThe maximum was %d\nThe mean was %.1f\n", min, max, sum/10);
    printf("n^n is %.0f\nn! is %.0f\n\n", power, fact);
  }
  return 0;
}
