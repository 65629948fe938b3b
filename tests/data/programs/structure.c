/* Model-written: the board and its counter in a structure, and other names for the functions. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int size;
    uint64_t tries;
    short queens[32];
} Board;

static void scramble(Board *board)
{
    board->tries++;
    for (int i = board->size - 1; i > 0; i--) {
        int j = rand() % (i + 1);
        short held = board->queens[i];
        board->queens[i] = board->queens[j];
        board->queens[j] = held;
    }
}

static int attacks(const Board *board, int a, int b) { return abs(board->queens[a] - board->queens[b]) == b - a; }

static _Bool is_solution(const Board *board)
{
    for (int a = 0; a < board->size; a++)
        for (int b = a + 1; b < board->size; b++)
            if (board->queens[a] == board->queens[b] || attacks(board, a, b))
                return 0;
    return 1;
}

int main(void)
{
    srand(1234);
    for (int n = 4; n <= 13; n++) {
        Board board = {.size = n, .queens = {0}};
        uint64_t least = UINT64_MAX, most = 0, sum = 0;
        for (int i = 0; i < n; i++)
            board.queens[i] = i;
        for (int run = 0; run < 10; run++) {
            board.tries = 0;
            do {
                scramble(&board);
            } while (!is_solution(&board));
            for (int i = 0; run == 0 && i < n * n; i++)
                printf("%c%s", board.queens[i / n] == i % n ? '*' : '-', i % n == n - 1 ? "\n" : " ");
            least = board.tries < least ? board.tries : least;
            most = board.tries > most ? board.tries : most;
            sum += board.tries;
        }
        printf("n = %d: min %lu, max %lu, mean %.1f\n\n", n, least, most, sum / 10.0);
    }
}
