/*
 * n-Queens by random permutations: the reference that the Rust port is held to.
 *
 *     cc -O2 ref/nqueens.c -o nqueens-c
 *     ./nqueens-c SEED [SMALLEST LARGEST [TRIALS]]
 *
 * A board is b[0..n), where b[i] is the column of the queen in row i.
 */
#define _XOPEN_SOURCE 700 /* declares random() under a strict -std too */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MIN_SIZE 4
#define MAX_SIZE 24
#define MAX_TRIALS 10000
#define MAX_SEED 4294967295ULL
#define COLUMNS 6
#define CELL 32

/* At least 64 bits: size 24 tries billions of boards for each solution. */
typedef unsigned long long count_t;

/* Shuffles the board, with n - 1 draws. */
void randperm(int b[], int n)
{
    for (int i = n - 1; i > 0; i--) {
        int j = random() % (i + 1);
        int queen = b[i];
        b[i] = b[j];
        b[j] = queen;
    }
}

/* Returns 1 if no two queens share a column or a diagonal, else 0. */
int checkboard(int b[], int n)
{
    for (int i = 0; i < n; i++) {
        for (int j = i + 1; j < n; j++) {
            long long apart = llabs((long long)b[i] - b[j]);
            if (apart == 0 || apart == j - i)
                return 0;
        }
    }
    return 1;
}

/* Prints the board as a vector and as a grid. Returns 0, or EOF if it could not. */
int displayboard(int b[], int n)
{
    printf("size %d: [", n);
    for (int i = 0; i < n; i++)
        printf(" %d", b[i]);
    printf(" ]\n");
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%c%c", b[i] == j ? '*' : '-', j < n - 1 ? ' ' : '\n');
    }
    printf("\n");
    return fflush(stdout);
}

/* Shuffles until the board is a solution. Returns how many boards that took. */
count_t solve(int b[], int n)
{
    count_t count = 0;
    do {
        randperm(b, n);
        count++;
    } while (!checkboard(b, n));
    return count;
}

/* Solves one size, shows its first solution and fills in its row of the table. */
static int run_size(int n, int trials, char row[COLUMNS][CELL])
{
    int b[MAX_SIZE];
    count_t min = 0, max = 0, total = 0;
    double power = 1, factorial = 1;

    for (int i = 0; i < n; i++)
        b[i] = i;
    for (int trial = 0; trial < trials; trial++) {
        count_t count = solve(b, n);
        if (trial == 0 && displayboard(b, n) == EOF)
            return EOF;
        if (trial == 0 || count < min)
            min = count;
        if (count > max)
            max = count;
        total += count;
    }
    for (int i = 1; i <= n; i++) {
        power *= n;
        factorial *= i;
    }

    snprintf(row[0], CELL, "%d", n);
    snprintf(row[1], CELL, "%llu", min);
    snprintf(row[2], CELL, "%llu", max);
    snprintf(row[3], CELL, "%.1f", (double)total / trials);
    snprintf(row[4], CELL, "%e", power);
    snprintf(row[5], CELL, "%e", factorial);
    return 0;
}

static void print_rule(const int width[COLUMNS])
{
    for (int column = 0; column < COLUMNS; column++) {
        printf("+");
        for (int i = 0; i < width[column] + 2; i++)
            printf("-");
    }
    printf("+\n");
}

/* Prints the rows, the first being the titles, each column as wide as its longest cell. */
static int print_table(char table[][COLUMNS][CELL], int rows)
{
    int width[COLUMNS] = {0};

    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            int length = (int)strlen(table[row][column]);
            if (length > width[column])
                width[column] = length;
        }
    }
    print_rule(width);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < COLUMNS; column++)
            printf("| %*s ", width[column], table[row][column]);
        printf("|\n");
        if (row == 0 || row == rows - 1)
            print_rule(width);
    }
    return fflush(stdout);
}

/* Reads a decimal argument within low..high, or says what is wrong and exits. */
static count_t argument(const char *name, const char *text, count_t low, count_t high)
{
    char *end;
    count_t value = strtoull(text, &end, 10);

    if (*text < '0' || *text > '9' || *end != '\0' || value < low || value > high) {
        fprintf(stderr, "%s must be a decimal number from %llu to %llu\n", name, low, high);
        exit(2);
    }
    return value;
}

int main(int argc, char *argv[])
{
    char table[MAX_SIZE][COLUMNS][CELL] = {{"size", "min", "max", "mean", "size**size", "size!"}};
    int smallest = 4, largest = 20, trials = 10, rows = 1, status = 0;

    if (argc != 2 && argc != 4 && argc != 5) {
        fprintf(stderr, "usage: nqueens-c SEED [SMALLEST LARGEST [TRIALS]]\n");
        return 2;
    }
    unsigned seed = (unsigned)argument("SEED", argv[1], 0, MAX_SEED);
    if (argc >= 4) {
        smallest = (int)argument("SMALLEST", argv[2], MIN_SIZE, MAX_SIZE);
        largest = (int)argument("LARGEST", argv[3], smallest, MAX_SIZE);
    }
    if (argc == 5)
        trials = (int)argument("TRIALS", argv[4], 1, MAX_TRIALS);

    srandom(seed);
    for (int n = smallest; n <= largest && status != EOF; n++)
        status = run_size(n, trials, table[rows++]);
    if (status == EOF || print_table(table, rows) == EOF) {
        perror("cannot write the output");
        return 2;
    }
    return 0;
}
