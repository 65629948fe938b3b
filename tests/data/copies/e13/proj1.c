//Garrett Loomis
//G00009384
#include <stdio.h>
#include <math.h>
#include <stdlib.h>

int smallest, largest, sum;
int arr[20];

void swapTwo(int a[], int x, int y)
{
    int z = a[x];
    a[x] = a[y];
    a[y] = z;
}

int checkboard(int a[], int num)
{
    int x = 0;
    while(x < num)
    {
        for(int y = x + 1; y < num; y++)
        {
            int across = abs(a[x] - a[y]);
            int down = abs(x - y);
            if(down == across)
            {
                return 0;
            }
        }
        x = x + 1;
    }
    return 1;
}

int displayboard(int a[], int num)
{
    for(int x = 0; x < num; x++)
    {
        for(int y = 0; y < num; y++)
        {
            if(a[x] != y)
            {
                printf("* ");
            }
            else
            {
                printf("Q ");
            }
        }
        printf("\n");
    }
    return 1;
}

void randperm(int a[], int num)
{
    int x = num - 1;
    while(x > 0)
    {
        swapTwo(a, x, random() % (x + 1));
        x = x - 1;
    }
}

//prints everything at the end
void printResults(int num)
{
    double product = 1;
    for(int x = 2; x <= num; x++)
    {
        product = product * x;
    }
    float average = sum / 10;
    printf("n is %d\n", num);
    printf("  smallest count %d\n", smallest);
    printf("  largest count %d\n", largest);
    printf("  average count %.2f\n", average);
    printf("  n^n %.0f\n", pow(num, num));
    printf("  n! %.0f\n\n", product);
}

int main()
{
    int finished = 0;
    srandom(9384);
    for(int num = 4; num <= 12; num++)
    {
        for(int x = 0; x < num; x++)
        {
            arr[x] = x;
        }
        sum = 0;
        largest = 0;
        smallest = 2000000000;
        int loop = 0;
        while(loop < 10)
        {
            int good = 0, counter = 0;
            while(good == 0)
            {
                randperm(arr, num);
                good = checkboard(arr, num);
                counter = counter + 1;
            }
            if(largest < counter)
            {
                largest = counter;
            }
            if(smallest > counter)
            {
                smallest = counter;
            }
            sum = sum + counter;
            if(loop == 0)
            {
                displayboard(arr, num);
            }
            loop = loop + 1;
        }
        printResults(num);
        finished = finished + 1;
    }
    return 0;
}
