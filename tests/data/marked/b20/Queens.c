#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n)
{
    int index;
    int randomIndex;
    int placeholder;

    for (index = n - 1; index > 0; index = index - 1)
    {
        randomIndex = random() % (index + 1);
        placeholder = b[index];
        b[index] = b[randomIndex];
        b[randomIndex] = placeholder;
    }
}

int checkboard(int b[], int n)
{
    int index;

    // diagonal means one down and one over
    for (index = 0; index < n - 1; index++)
    {
        if (b[index] == b[index + 1] + 1 || b[index] == b[index + 1] - 1)
        {
            return 0;
        }
    }
    return 1;
}

int displayboard(int b[], int n)
{
    for (int row = 0; row < n; row++)
    {
        for (int column = 0; column < n; column++)
        {
            printf("%c\t", (b[row] == column) ? 'Q' : 'x');
        }
        printf("\n");
    }
    return 0;
}

int main()
{
    int myBoard[20];
    srandom(1938);

    for (int size = 4; size <= 12; size++)
    {
        int lowest = 999999, highest = 0;
        double average = 0, factorial = 1;

        printf("SIZE %d\n", size);
        for (int k = 0; k < size; k++)
        {
            myBoard[k] = k;
            factorial = factorial * (k + 1);
        }
        for (int test = 1; test < 11; test++)
        {
            int counter = 0;
            do
            {
                randperm(myBoard, size);
                counter++;
            } while (checkboard(myBoard, size) == 0);
            if (test == 1) displayboard(myBoard, size);
            if (counter < lowest) lowest = counter;
            if (counter > highest) highest = counter;
            average = average + counter;
        }
        average = average / 10;
        printf("MIN: %d\nMAX: %d\nMEAN: %lf\n", lowest, highest, average);
        printf("SIZE^SIZE: %lf\nSIZE!: %lf\n\n", pow(size, 2), factorial);
    }
    return 0;
}
