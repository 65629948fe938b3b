// Name: Brianna Okonkwo-Hale
// G Number: G00009635
// Description: finds solutions to the n queens problem using random boards

#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);

int main()
{
    // variables
    int board[20];
    int boardSize;
    int numBoards = 0;
    int minBoards;
    int maxBoards;
    int totalBoards;
    double meanBoards;
    double nFactorial;

    // seed with G number
    srandom(9635);

    for (boardSize = 4; boardSize <= 10; boardSize++)
    {
        minBoards = 100000000;
        maxBoards = 0;
        totalBoards = 0;
        numBoards = 0;

        // solve it 10 times
        for (int run = 1; run <= 10; run++)
        {
            for (int i = 0; i < boardSize; i++)
            {
                board[i] = i;
            }

            while (checkboard(board, boardSize) != 1)
            {
                randperm(board, boardSize);
                numBoards = numBoards + 1;
            }

            // only display the first one
            if (run == 1)
            {
                printf("First solution for a %d by %d board\n", boardSize, boardSize);
                displayboard(board, boardSize);
            }

            if (numBoards < minBoards)
            {
                minBoards = numBoards;
            }
            if (numBoards > maxBoards)
            {
                maxBoards = numBoards;
            }
            totalBoards = totalBoards + numBoards;
        }

        meanBoards = totalBoards / 10.0;

        nFactorial = 1;
        for (int i = 1; i <= boardSize; i++)
        {
            nFactorial = nFactorial * i;
        }

        printf("Min boards: %d\n", minBoards);
        printf("Max boards: %d\n", maxBoards);
        printf("Mean boards: %.2f\n", meanBoards);
        printf("%d^%d = %.0f\n", boardSize, boardSize, pow(boardSize, boardSize));
        printf("%d! = %.0f\n", boardSize, nFactorial);
        printf("------------------------\n");
    }

    return 0;
}

void randperm(int b[], int n)
{
    for (int i = n - 1; i >= 0; i--)
    {
        int randomIndex = random() % (i + 1);
        int temp = b[i];
        b[i] = b[randomIndex];
        b[randomIndex] = temp;
    }
}

int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++)
    {
        for (int j = i + 1; j < n; j++)
        {
            int rowDiff = j - i;
            int colDiff = abs(b[j] - b[i]);
            if (rowDiff == colDiff)
            {
                return 0; // queens attack
            }
        }
    }
    return 1;
}

int displayboard(int b[], int n)
{
    for (int row = 0; row < n; row++)
    {
        for (int col = 0; col < n; col++)
        {
            if (b[row] == col)
            {
                printf(" Q ");
            }
            else
            {
                printf(" . ");
            }
        }
        printf("\n");
    }
    return 0;
}
