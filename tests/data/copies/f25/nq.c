//Hyun-woo Paik G00006540
#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n){
	//n random swaps with the front
	int k=n;
	while(k--){
		int r=random()%n;
		int front=b[0];
		b[0]=b[r];
		b[r]=front;
	}
}

int checkboard(int b[], int n){
	for(int a=0; a<n-1; a++){
		for(int z=a+1; z<n; z++){
			int apart=z-a;
			if(b[z]==b[a]+apart || b[z]==b[a]-apart)
				return 0;
		}
	}
	return 1;
}

int displayboard(int b[], int n){
	int drawn=0;
	for(int y=0; y<n; y++){
		for(int x=0; x<n; x++){
			if(x==b[y]){
				printf("Q ");
				drawn++;
			}
			else
				printf(". ");
		}
		printf("\n");
	}
	return drawn;
}

long fac(int v){
	if(v<=1)
		return 1;
	else
		return v*fac(v-1);
}

int main(){
	int b[20],k,n;
	long out[21][4];
	for(k=0; k<20; k++) b[k]=k;
	srandom(6540);
	for(n=4; n<=10; n++){
		long *o=out[n];
		o[0]=o[1]=o[2]=0;
		o[3]=1;
		for(k=0; k<n; k++) o[3]*=n;
		for(k=10; k>0; k--){
			long c=0;
			while(1){
				randperm(b,n);
				c++;
				if(checkboard(b,n)==1) break;
			}
			if(k==10){
				displayboard(b,n);
				puts("");
				o[0]=c;
			}
			if(c<o[0]) o[0]=c;
			if(c>o[1]) o[1]=c;
			o[2]+=c;
		}
	}
	puts("n,min,max,mean,n^n,n!");
	for(n=4; n<=10; n++)
		printf("%d,%ld,%ld,%.1f,%ld,%ld\n",n,out[n][0],out[n][1],out[n][2]/10.0,out[n][3],fac(n));
	return 0;
}
