// Shauna Pruitt
// G00002058
#include <stdio.h>
#include <math.h>
#include <stdlib.h>

#define NUM_TRIALS 10

int fact(int num);
int displayboard(int arr[], int num);
int checkboard(int arr[], int num);
void randperm(int arr[], int num);

int shuffles = 0; // goes up every time randperm runs

int main()
{
    int chess[12];
    srandom(2058);
    for (int num = 4; num <= 12; num++)
    {
        int least = 100000000, most = -1;
        double sum = 0;
        shuffles = 0;
        for (int x = 0; x < num; x++)
            chess[x] = x;
        for (int trial = 0; trial < NUM_TRIALS; trial++)
        {
            do
            {
                randperm(chess, num);
            } while (checkboard(chess, num) == 0);
            if (trial == 0)
                displayboard(chess, num);
            if (shuffles < least)
                least = shuffles;
            if (shuffles > most)
                most = shuffles;
            sum = sum + shuffles;
        }
        printf("Least tries: %d\n", least);
        printf("Most tries: %d\n", most);
        printf("Average tries: %.2f\n", sum / NUM_TRIALS);
        printf("Power: %.0f, Factorial: %d\n\n", pow(num, num), fact(num));
    }
    return 0;
}

// factorial
int fact(int num)
{
    int result = 1;
    for (int x = 1; x < num; x++)
        result = result * x;
    return result;
}

// draws the board
int displayboard(int arr[], int num)
{
    int x, y;
    printf("Solved %dx%d:\n", num, num);
    for (x = 0; x < num; x++)
    {
        for (y = 0; y < num; y++)
            printf(arr[x] == y ? "|Q|" : "|_|");
        printf("\n");
    }
    return 0;
}

// checks the diagonals
int checkboard(int arr[], int num)
{
    int x, y, valid = 1;
    for (x = 0; x < num; x++)
        for (y = x + 1; y < num; y++)
            if (arr[y] == arr[x] + (y - x) || arr[y] == arr[x] - (y - x))
                valid = 0;
    return valid;
}

// random order
void randperm(int arr[], int num)
{
    int x, index, temp;
    for (x = 0; x < num; x++)
    {
        index = x + random() % (num - x);
        temp = arr[x];
        arr[x] = arr[index];
        arr[index] = temp;
    }
    shuffles++;
}
