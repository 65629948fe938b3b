/* Hadley Marchetti, G00006835
   Project 1 */

#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
long long getFact(int value);

int main()
{
    srandom(6835);

    int chess[20];

    /* go through the sizes */
    for(int size=4; size<=10; size++)
    {
        for(int p=0; p<size; p++)
            chess[p]=p;

        int smallest=1000000;
        int largest=0;
        int combined=0;

        for(int trial=0; trial<10; trial++)
        {
            int tried=1;

            /* shuffle until solved */
            while(!checkboard(chess,size))
            {
                randperm(chess,size);
                tried++;
            }

            if(trial==0)
            {
                printf("n = %d\n",size);
                displayboard(chess,size);
            }

            if(tried<smallest)
                smallest=tried;
            if(tried>largest)
                largest=tried;

            combined+=tried;
            randperm(chess,size);
        }

        double avg=combined/10.0;

        printf("min: %d\n",smallest);
        printf("max: %d\n",largest);
        printf("mean: %.2f\n",avg);
        printf("n^n: %.0f\n",pow(size,size));
        printf("n!: %lld\n\n",getFact(size));
    }
    return 0;
}

/* permutes b */
void randperm(int b[], int n)
{
    for(int p=n-1; p>0; p--)
    {
        int pick=random()%(p+1);
        int saved=b[p];
        b[p]=b[pick];
        b[pick]=saved;
    }
}

/* tests b */
int checkboard(int b[], int n)
{
    for(int p=0; p<n-1; p++)
        for(int q=p+1; q<n; q++)
            if(abs(b[p]-b[q])==abs(p-q))
                return 0;
    return 1;
}

/* prints b */
int displayboard(int b[], int n)
{
    for(int row=0; row<n; row++)
    {
        for(int col=0; col<n; col++)
        {
            if(b[row]==col)
                printf("Q ");
            else
                printf(". ");
        }
        printf("\n");
    }
    return 0;
}

long long getFact(int value)
{
    long long prod=1;
    for(int p=2; p<=value; p++)
        prod*=p;
    return prod;
}
