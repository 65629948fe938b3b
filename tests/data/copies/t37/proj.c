//Leilani Kahananui
//G00004293
#include <stdio.h>
#include <stdlib.h>
#include <math.h>
#include <time.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);

void randperm(int b[], int n){
  int i, k, t;
  for (i = n-1; i > 0; i--){
    k = rand() % (i+1);
    t = b[i];
    b[i] = b[k];
    b[k] = t;
  }
}

int checkboard(int b[], int n){
  int col, other;
  for (col = 0; col < n; col++){
    for (other = 0; other < n; other++){
      if (col != other){
        if (abs(b[col] - b[other]) == abs(col - other)){
          return 0;
        }
      }
    }
  }
  return 1;
}

int displayboard(int b[], int n){
  int i, k;
  for (i = 0; i < n; i++){
    printf("%d ", b[i]);
  }
  printf("\n");
  for (i = 0; i < n; i++){
    for (k = 0; k < n; k++){
      if (b[k] == i) printf("[*]");
      else printf("[_]");
    }
    printf("\n");
  }
  return 1;
}

int main(){
  int n, i, k;
  int b[20];
  //srandom(time(NULL));
  for (n = 4; n <= 10; n++){
    int counts[10];
    int min, max;
    float sum = 0;
    float nfact = 1;
    srandom(4293);
    for (i = 0; i < 10; i++){
      int count = 0;
      for (k = 0; k < n; k++) b[k] = k;
      do {
        randperm(b, n);
        count += 1;
      } while (checkboard(b, n) == 0);
      counts[i] = count;
      if (i == 0) displayboard(b, n);
    }
    min = max = counts[0];
    for (i = 0; i < 10; i++){
      if (min > counts[i]) min = counts[i];
      if (max < counts[i]) max = counts[i];
      sum += counts[i];
    }
    for (k = n; k >= 1; k--) nfact *= k;
    printf("Size %d Min %d Max %d Mean %.1f n^n %.0f n! %.0f\n\n", n, min, max, sum/10, pow(n,n), nfact);
  }
  return 0;
}
