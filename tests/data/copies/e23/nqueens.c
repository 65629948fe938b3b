// Lucia Penhale G00005231
#include <stdio.h>
#include <stdlib.h>

#define SEED 5231

void experiment(int size);
void sortArray(int list[], int count);
int displayboard(int q[], int size);
int checkboard(int q[], int size);
void randperm(int q[], int size);

int main(void)
{
   int size = 4;
   while (size <= 12)
   {
      experiment(size);
      size = size + 1;
   }
   return 0;
}

// everything for one board size
void experiment(int size)
{
   double fact = 1;
   double power = 1;
   int counts[10];
   int q[20];
   int k, run;

   printf("Results for n = %d\n", size);
   srandom(SEED);
   for (k = 0; k < size; k++)
   {
      fact = fact * (k + 1);
      power = power * size;
      q[k] = k;
   }
   run = 0;
   while (run < 10)
   {
      counts[run] = 0;
      do
      {
         counts[run] = counts[run] + 1;
         randperm(q, size);
      } while (checkboard(q, size) == 0);
      if (run == 0)
         displayboard(q, size);
      run = run + 1;
   }
   sortArray(counts, 10);
   printf("smallest %d\nlargest %d\naverage %.1f\npower %.0f\nfactorial %.0f\n\n", counts[0], counts[9], (counts[5] + counts[4]) / 2.0, power, fact);
}

// smallest to largest
void sortArray(int list[], int count)
{
   int pass, k, temp;
   for (pass = 0; pass < count; pass++)
   {
      k = 0;
      while (count - pass > k + 1)
      {
         if (list[k + 1] < list[k])
         {
            temp = list[k];
            list[k] = list[k + 1];
            list[k + 1] = temp;
         }
         k = k + 1;
      }
   }
}

int displayboard(int q[], int size)
{
   int r, c;
   printf("Positions (");
   for (r = 0; r < size; r++)
      printf(r == 0 ? "%d" : " %d", 1 + q[r]);
   printf(")\n");
   for (r = 0; r < size; r++)
   {
      for (c = 0; c < size; c++)
         printf(q[r] != c ? ". " : "X ");
      printf("\n");
   }
   return 0;
}

int checkboard(int q[], int size)
{
   int a = 0, z;
   while (a < size)
   {
      for (z = a + 1; z < size; z++)
         if (z - a == abs(q[a] - q[z]))
            return 0;
      a = a + 1;
   }
   return 1;
}

void randperm(int q[], int size)
{
   int r, temp;
   int k = size - 1;
   while (k > 0)
   {
      r = random() % (k + 1);
      temp = q[r];
      q[r] = q[k];
      q[k] = temp;
      k = k - 1;
   }
}
