/* Prints the first eight values of rand() for a seed, and the millionth. */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char *argv[])
{
    if (argc != 2)
        return 2;
    srand(strtoul(argv[1], NULL, 10));
    for (int draw = 1; draw <= 1000000; draw++) {
        int value = rand();
        if (draw <= 8 || draw == 1000000)
            printf("%d\n", value);
    }
    return 0;
}
