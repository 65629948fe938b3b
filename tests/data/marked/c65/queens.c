#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n) {
   int i;
   for (i = n - 1; i > 0; --i) {
      int pickVal = random() % (i + 1);
      int tempVal = b[pickVal];
      b[pickVal] = b[i];
      b[i] = tempVal;
   }
}

int checkboard(int b[], int n) {
   int i;
   int j;
   for (i = 0; i < n - 1; ++i) {
      for (j = i + 1; j < n - 1; ++j) {
         if (abs(b[i] - b[j]) == (j - i)) {
            return 0;
         }
      }
   }
   return 1;
}

int displayboard(int b[], int n) {
   int i;
   int j;
   for (i = 0; i < n - 1; ++i) {
      for (j = 0; j < n; ++j) {
         printf("%c ", (b[i] == j) ? 'Q' : '.');
      }
      printf("\n");
   }
   return 0;
}

int main(void) {
   const int NUM_TRIALS = 10;
   int userBoard[20];
   int boardSize;
   int i;

   srandom(3837);
   for (boardSize = 4; boardSize <= 12; ++boardSize) {
      int minVal = 0;
      int maxVal = 0;
      int sumVal = 0;
      double powVal = 1.0;
      double factVal = 1.0;

      printf("Size: %d\n", boardSize);
      for (i = 0; i < boardSize; ++i) {
         userBoard[i] = i;
         powVal = powVal * boardSize;
         factVal = factVal * (i + 1);
      }
      for (i = 0; i < NUM_TRIALS; ++i) {
         int numTries = 0;
         do {
            randperm(userBoard, boardSize);
            ++numTries;
         } while (!checkboard(userBoard, boardSize));
         if (i == 0) {
            displayboard(userBoard, boardSize);
            minVal = numTries;
         }
         if (numTries < minVal) { minVal = numTries; }
         if (numTries > maxVal) { maxVal = numTries; }
         sumVal = sumVal + numTries;
      }
      printf("Min: %d\nMax: %d\nAverage: %0.2lf\n", minVal, maxVal, (double)sumVal / NUM_TRIALS);
      printf("Size^size: %0.2lf\nSize factorial: %0.2lf\n\n", powVal, factVal);
   }
   return 0;
}
