/* Sana Mirza, G01306781 */
#include <stdio.h>
#include <stdlib.h>
#include <assert.h>

typedef struct {
    long min, max;
    double mean, power, factorial;
} Summary;

void randperm(int b[], int n)
{
    assert(n > 0);
    for (int unshuffled = n; unshuffled > 0; unshuffled--) {
        int *chosen = &b[random() % unshuffled];
        int *end = &b[unshuffled - 1];
        int value = *chosen;
        *chosen = *end;
        *end = value;
    }
}

static int queen_is_safe(int b[], int row)
{
    int left = b[row], right = b[row];
    while (row-- > 0)
        if (b[row] == --left || b[row] == ++right) return 0;
    return 1;
}

int checkboard(int b[], int n)
{
    int row = 0;
    while (row < n && queen_is_safe(b, row)) row++;
    return row == n;
}

static void border(int n)
{
    putchar('+');
    for (int i = 0; i <= 2 * n; i++) putchar('-');
    puts("+");
}

int displayboard(int b[], int n)
{
    border(n);
    for (int row = 0; row < n; row++) {
        printf("| ");
        for (int col = 0; col < n; col++) printf("%c ", b[row] == col ? 'Q' : '.');
        puts("|");
    }
    border(n);
    return 0;
}

static Summary study(int n)
{
    Summary s = { .min = 0, .max = 0, .mean = 0, .power = 1, .factorial = 1 };
    int *b = malloc(sizeof(int[n]));
    assert(b != NULL);
    for (int i = 0; i < n; i++) { b[i] = i; s.power *= n; s.factorial *= i + 1; }
    for (int trial = 0; trial < 10; trial++) {
        long boards = 0;
        do { randperm(b, n); boards++; } while (!checkboard(b, n));
        if (trial == 0) { displayboard(b, n); s.min = boards; }
        if (boards < s.min) s.min = boards;
        if (boards > s.max) s.max = boards;
        s.mean += boards;
    }
    s.mean /= 10;
    free(b);
    return s;
}

int main(void)
{
    Summary s[13];
    srandom(6781);
    for (int n = 4; n <= 12; n++) s[n] = study(n);
    puts("Size      Min      Max         Mean    Size**Size         Size!");
    for (int n = 4; n <= 12; n++)
        printf("%4d %8ld %8ld %e  %e  %e\n", n, s[n].min, s[n].max, s[n].mean, s[n].power, s[n].factorial);
    return 0;
}
