/* Madison Clark G01302835 */
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

void randperm(int b[], int n) {
   int i, place, temp;
   for (i = n - 1; i > 0; --i) {
      place = random() % (i + 1);
      temp = b[place];
      b[place] = b[i];
      b[i] = temp;
   }
}

int checkboard(int b[], int n) {
   int i, j;
   for (i = 0; i < n; ++i) {
      for (j = i + 1; j < n; ++j) {
         if ((j - i) == abs(b[j] - b[i])) { return 0; }
      }
   }
   return 1;
}

int displayboard(int b[], int n) {
   int i, j;
   for (i = 0; i < n; ++i) {
      for (j = 0; j < n; ++j) { printf("%c ", (b[i] == j) ? 'Q' : '-'); }
      printf("\n");
   }
   return 0;
}

int main(void) {
   int userBoard[12];
   int boardSize, i, trialNum, numBoards, minVal, maxVal, sumVal, factVal;

   srandom(2835);
   for (boardSize = 4; boardSize < 12; ++boardSize) {
      minVal = 1000000; maxVal = 0; sumVal = 0; factVal = 1;
      for (i = 0; i < boardSize; ++i) { userBoard[i] = i; factVal = factVal * (i + 1); }
      printf("Board Size: %d\n", boardSize);
      for (trialNum = 0; trialNum <= 10; ++trialNum) {
         numBoards = 0;
         do {
            randperm(userBoard, boardSize);
            numBoards = numBoards + 1;
         } while (checkboard(userBoard, boardSize) == 0);
         if (trialNum == 0) { displayboard(userBoard, boardSize); }
         if (numBoards < minVal) { minVal = numBoards; }
         if (numBoards > maxVal) { maxVal = numBoards; }
         sumVal = sumVal + numBoards;
      }
      printf("Minimum: %d\nMaximum: %d\nMean: %.2lf\n", minVal, maxVal, sumVal / 10.0);
      printf("Size^Size: %.0lf\nSize!: %d\n\n", pow(boardSize, boardSize), factVal);
   }
   return 0;
}
