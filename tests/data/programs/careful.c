/* Model-written: it checks its allocations, draws from a bag, counts through a pointer and can give up. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MAX_ATTEMPTS 1000000000LL

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (memory == NULL) {
        perror("calloc");
        exit(EXIT_FAILURE);
    }
    return memory;
}

static int *randperm(int *board, size_t n, long long *made)
{
    int *bag = allocate(n, sizeof *bag);
    (*made)++;
    for (size_t i = 0; i < n; i++)
        bag[i] = (int)i;
    for (size_t left = n; left > 0; left--) {
        size_t place = (size_t)random() % left;
        board[n - left] = bag[place];
        bag[place] = bag[left - 1];
    }
    free(bag);
    return board;
}

static bool checkboard(const int *board, size_t n)
{
    bool *held = allocate(4 * n, sizeof *held), is_safe = true;
    for (size_t row = 0; row < n && is_safe; row++) {
        is_safe = !held[row + board[row]] && !held[3 * n + row - board[row]];
        held[row + board[row]] = held[3 * n + row - board[row]] = true;
    }
    free(held);
    return is_safe;
}

static long long solve(int *board, size_t n)
{
    long long made = 0;
    while (made < MAX_ATTEMPTS) {
        if (checkboard(randperm(board, n, &made), n))
            return made;
    }
    return -1;
}

int main(void)
{
    srandom(1234);
    for (size_t n = 4; n <= 13; n++) {
        int *board = allocate(n, sizeof *board);
        long long best = MAX_ATTEMPTS, worst = 0, total = 0;
        for (int trial = 0; trial < 10; trial++) {
            long long made = solve(board, n);
            for (size_t i = 0; trial == 0 && i < n * n; i++)
                printf("%c%c", (size_t)board[i / n] == i % n ? 'Q' : '.', i % n == n - 1 ? '\n' : ' ');
            best = made < best ? made : best;
            worst = made > worst ? made : worst;
            total += made;
        }
        printf("n=%zu  minimum %lld  maximum %lld  average %.2f\n\n", n, best, worst, total / 10.0);
        free(board);
    }
}
