/* Miles Thackeray
   G00008452 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

#define BIG 77777777

int board[15];
int size;
int smallest, biggest, sum;

void setup();
void displayboard();
int checkboard();
void randperm();
int factorial();

int main()
{
    int trial, tries;
    int lastTries = 0;

    srandom(8452);
    size = 4;
    while (size <= 12)
    {
        printf("\n%d queens\n", size);
        sum = 0;
        biggest = 0;
        smallest = BIG;
        for (trial = 0; trial < 10; trial++)
        {
            tries = 0;
            do
            {
                tries = tries + 1;
                randperm();
            } while (checkboard() == 0);
            lastTries = tries;
            //printf("got here %d\n", lastTries);
            sum = sum + tries;
            if (biggest < tries)
                biggest = tries;
            if (smallest > tries)
                smallest = tries;
            if (trial == 0)
                displayboard();
        }
        printf("Smallest: %d\nBiggest: %d\nAverage: %.1f\n", smallest, biggest, sum / 10.0);
        printf("Power: %.0f\nFactorial: %d\n", pow(size, size), factorial());
        size++;
    }
    return 0;
}

int factorial()
{
    int k, answer = 1;
    for (k = 1; k <= size; k++)
        answer = answer * k;
    return answer;
}

void setup()
{
    int k;
    for (k = 0; k < size; k++)
        board[k] = k;
}

void displayboard()
{
    int row, col;
    for (row = 0; row < size - 1; row++)
    {
        for (col = 0; col < size; col++)
        {
            if (board[row] != col)
                printf("0 ");
            else
                printf("1 ");
        }
        printf("\n");
    }
}

int checkboard()
{
    int row = 0, next;
    while (row < size)
    {
        for (next = row + 1; next < size; next++)
            if (next - row == abs(board[row] - board[next]))
                return 0;
        row++;
    }
    return 1;
}

void randperm()
{
    int k = size - 1, pick, temp;
    setup();
    while (k > 0)
    {
        pick = random() % (k + 1);
        temp = board[pick];
        board[pick] = board[k];
        board[k] = temp;
        k--;
    }
}
