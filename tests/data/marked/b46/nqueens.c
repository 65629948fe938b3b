#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int size;
    int *cols;
} Board;

Board *board_create(int size) {
    Board *bd = malloc(sizeof(Board));
    bd->size = size;
    bd->cols = malloc(size * sizeof(int));
    for (int i = 0; i < size; i++) bd->cols[i] = i;
    return bd;
}

void board_destroy(Board *bd) {
    free(bd);
    free(bd->cols);
}

void shuffle(int cols[], int size) {
    for (int i = size - 1; i > 0; i--) {
        int j = random() % (i + 1);
        int t = cols[i];
        cols[i] = cols[j];
        cols[j] = t;
    }
}

int is_solution(int cols[], int size) {
    for (int i = 0; i < size; i++)
        for (int j = i + 1; j < size; j++)
            if (abs(cols[i] - cols[j]) == j - i) return 0;
    return 1;
}

void print_board(int cols[], int size) {
    for (int i = 0; i < size; i++) {
        for (int j = 0; j < size; j++) printf("%c ", cols[i] == j ? 'Q' : '*');
        printf("\n");
    }
}

int main(void) {
    Board *boards[13];
    srandom(2630);
    for (int size = 4; size <= 12; size++) {
        Board *bd = boards[size] = board_create(size);
        int min = 0x7fffffff, max = 0;
        double sum = 0, pw = 1, fa = 1;
        printf("# size %d\n", size);
        for (int t = 0; t < 10; t++) {
            int iters = 0;
            do {
                shuffle(bd->cols, bd->size);
                iters++;
            } while (!is_solution(bd->cols, bd->size));
            if (t == 0) print_board(bd->cols, bd->size);
            if (iters < min) min = iters;
            if (iters > max) max = iters;
            sum += iters;
        }
        for (int i = 1; i <= size; i++) { pw *= size; fa *= i; }
        printf("min_iters=%d max_iters=%d mean_iters=%.1f n_pow_n=%.0f n_factorial=%.0f\n\n",
               min, max, sum / 10, pw, fa);
        fflush(stdout);
    }
    for (int size = 4; size <= 12; size++) board_destroy(boards[size]);
    return 0;
}
