/* Austin Kowalczyk-Reed
   G00009861
   project 1 */
#include <stdio.h>
#include <stdlib.h>

int fact(int n){
    if(n==1) return 1;
    else return n*fact(n-1);
}

void randperm(int b[], int n){
    int temp, r;
    for(int i=0; i<n; i++){
        r = random()%n;
        temp = b[i];
        b[i] = b[r];
        b[r] = temp;
    }
}

int checkboard(int b[], int n){
    for(int i=0; i<n; i++){
        for(int j=i+1; j<n; j++){
            if(b[i]==b[j] || b[i]+(j-i)==b[j] || b[i]-(j-i)==b[j]){
                return 0;
            }
        }
    }
    return 1;
}

int displayboard(int b[], int n){
    for(int i=0; i<n; i++){
        for(int j=0; j<n; j++){
            if(b[i]==j){ printf("Q\t"); }
            else{ printf("-\t"); }
        }
        printf("\n");
    }
    return 0;
}

int main(){
    srandom(9861);
    for(int n=4; n<=10; n++){
        int b[n];
        int max=0;
        int min=fact(n)*100;
        int mean=0;
        int printed=0;
        for(int x=0; x<10; x++){
            int c=0;
            for(int i=0; i<n; i++){ b[i]=i; }
            while(checkboard(b,n)==0){
                randperm(b,n);
                c++;
            }
            if(printed==0){
                displayboard(b,n);
                printed=1;
            }
            if(c>max){ max=c; }
            else if(c<min){ min=c; }
            mean+=c;
        }
        printf("size = %d\n", n);
        printf("min = %d max = %d mean = %d\n", min, max, mean/10);
        printf("n^n = %d n! = %d\n\n", n^n, fact(n));
    }
}
