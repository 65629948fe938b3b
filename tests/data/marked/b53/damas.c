#include <stdio.h>
#include <stdlib.h>

/* one random number picks one of the n! orders (fits: 12! < 2^31; two draws to be safe) */
void randperm(int b[], int n)
{
    unsigned long long sorteio = random();
    sorteio = sorteio << 31 | (unsigned long long)random();
    for (int i = n; i > 1; i--) {
        int j = sorteio % i;
        int troca = b[j];
        sorteio /= i;
        b[j] = b[i - 1];
        b[i - 1] = troca;
    }
}

int checkboard(int b[], int n)
{
    for (int linha = 0; linha < n; linha++)
        for (int outra = linha + 1; outra < n; outra++)
            if (abs(b[linha] - b[outra]) == outra - linha)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    printf("    ");
    for (int c = 0; c < n; c++)
        printf("%c ", 'A' + c);
    printf("\n");
    for (int linha = 0; linha < n; linha++) {
        printf("%2d  ", linha + 1);
        for (int c = 0; c < n; c++)
            printf("%c ", b[linha] == c ? 'D' : '.');
        printf("\n");
    }
    return 0;
}

int main(void)
{
    int tab[20];
    srandom(231);
    for (int n = 4; n <= 12; n++) {
        int menor = 0, maior = 0, soma = 0;
        double potencia = 1, fatorial = 1;
        printf("Size of board: %d\n", n);
        for (int i = 0; i < n; i++) {
            tab[i] = i;
            potencia *= n;
            fatorial *= i + 1;
        }
        for (int vez = 0; vez < 10; vez++) {
            int conta = 0;
            do {
                randperm(tab, n);
                conta++;
            } while (!checkboard(tab, n));
            if (vez == 0) {
                displayboard(tab, n);
                menor = maior = conta;
            }
            if (conta > maior) maior = conta;
            if (conta < menor) menor = conta;
            soma += conta;
        }
        printf("%d max, %d min, %.1f mean\n", maior, menor, soma / 10.0);
        printf("factorial(%d) = %.0f; pow(%d,%d) = %.0f\n\n", n, fatorial, n, n, potencia);
    }
    return 0;
}
