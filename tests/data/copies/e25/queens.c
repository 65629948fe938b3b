/* Harriet Boone, G00008719 */
#include <stdlib.h>
#include <stdio.h>
#include <math.h>

#define ABS_DIFF(p, q) abs((p) - (q))

long fewest, most;
double average;

int inCorner(int col, int size) {
    return col == size - 1 || col == 0;
}

int displayboard(int pos[], int size) {
    int row = 0;
    while (row < size) {
        int col = 0;
        while (col < size) {
            if (pos[row] != col) printf("~ ");
            else printf("& ");
            col++;
        }
        printf("\n");
        row++;
    }
    return 0;
}

int checkboard(int pos[], int size) {
    int row, above;
    if (inCorner(pos[0], size)) return 0; /* saves time */
    for (row = 1; row < size; row++) {
        above = row - 1;
        while (above > -1) {
            if (row - above == ABS_DIFF(pos[row], pos[above])) return 0;
            above--;
        }
    }
    return 1;
}

void randperm(int pos[], int size) {
    int pick, save;
    int left = size;
    while (left-- > 1) {
        save = pos[left];
        pick = random() % (left + 1);
        pos[left] = pos[pick];
        pos[pick] = save;
    }
}

long countTries(int pos[], int size) {
    long tries = 0;
    do {
        tries += 1;
        randperm(pos, size);
    } while (checkboard(pos, size) == 0);
    return tries;
}

void update(long tries) {
    average = (tries + average) / 2;
    if (most < tries) most = tries;
    if (fewest > tries) fewest = tries;
}

int main(void) {
    int size, k, trial;
    int *pos;
    long checksum = 0;
    srandom(8719);
    for (size = 4; size < 13; size++) {
        double perms = 1;
        printf("Trying %d queens\n", size);
        average = 0;
        most = 0;
        fewest = 0;
        pos = calloc(size, sizeof(int));
        for (k = 0; k < size; k++) {
            perms = perms * (k + 1);
            pos[k] = k;
        }
        for (trial = 0; trial < 10; trial++) {
            long tries = countTries(pos, size);
            checksum += tries;
            if (trial == 0) {
                average = tries;
                most = tries;
                fewest = tries;
                displayboard(pos, size);
            }
            update(tries);
        }
        free(pos);
        printf("Fewest: %ld, Most: %ld, Average: %.1f, Power: %.3e, Factorial: %.3e\n", fewest, most, average, pow(size, size), perms);
    }
    return 0;
}
