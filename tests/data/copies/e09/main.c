/*****************************
 * Rafael Ostrow
 * G00001958
 * N queens project
 *****************************/
#include <stdio.h>
#include <stdlib.h>

void randperm(int queen[], int count);
int checkboard(int queen[], int count);
int displayboard(int queen[], int count);
long solve(int count, int show);
void statistics(long tries[], int count);

int main(void)
{
    long tries[10];
    int count, run;

    srandom(1958);

    for (count = 4; count <= 11; count++)
    {
        for (run = 0; run < 10; run++)
        {
            tries[run] = solve(count, run == 0);
        }
        statistics(tries, count);
    }
    return 0;
}

long solve(int count, int show)
{
    int queen[32];
    int k;
    long made;

    for (k = 0; k < count; k++)
    {
        queen[k] = k;
    }
    for (made = 1; ; made++)
    {
        randperm(queen, count);
        if (checkboard(queen, count) == 1)
        {
            break;
        }
    }
    if (show)
    {
        displayboard(queen, count);
    }
    return made;
}

void statistics(long tries[], int count)
{
    int k, small = 0, large = 0;
    double total = 0.0, placements = 1.0, orderings = 1.0;

    for (k = 0; k < 10; k++)
    {
        total += tries[k];
        if (tries[k] < tries[small])
            small = k;
        else if (tries[k] > tries[large])
            large = k;
    }
    for (k = count; k >= 1; k--)
    {
        placements *= count;
        orderings *= k;
    }
    printf("Quickest run : %ld\n", tries[small]);
    printf("Slowest run  : %ld\n", tries[large]);
    printf("Average run  : %.2f\n", total / 10);
    printf("%d^%d = %.0f and %d! = %.0f\n", count, count, placements, count, orderings);
}

void randperm(int queen[], int count)
{
    for (int k = count - 1; k > 1; k--)
    {
        int target = random() % (k + 1);
        int hold = queen[k];
        queen[k] = queen[target];
        queen[target] = hold;
    }
}

int checkboard(int queen[], int count)
{
    for (int k = 0; k < count; k++)
        for (int up = 1; up <= k; up++)
            if (queen[k - up] == queen[k] - up || queen[k - up] == queen[k] + up)
                return 0;
    return 1;
}

int displayboard(int queen[], int count)
{
    printf("\nBoard %d: (", count);
    for (int k = 0; k < count; k++)
        printf("%d%s", queen[k], k + 1 < count ? " " : ")\n");
    for (int k = 0; k < count; k++)
    {
        for (int col = 0; col < count; col++)
            printf(queen[k] == col ? " Q " : " - ");
        printf("\n");
    }
    return 0;
}
