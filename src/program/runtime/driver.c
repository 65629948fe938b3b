
/* Stands in for a main that fails before it has used the handout's functions. It is added to preprocessed source, with
   their names in place of the capitals. The spare cells suit a board that counts from 1. */
int main(void)
{
    static int b[32];
    int n, row;
    for (n = 4; n <= 20; n++) {
        for (row = 0; row < 32; row++)
            b[row] = row;
        do
            SHUFFLE(b, n);
        while (!CHECK(b, n));
        DISPLAY(b, n);
        __builtin_printf("\n\n");
    }
    return 0;
}
