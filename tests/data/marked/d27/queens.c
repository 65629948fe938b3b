// Diego Alvarez G01303921
#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n) {
    // mix it up by swapping two random rows n times
    for (int veces = 0; veces < n; veces++) {
        int x = random() % n;
        int y = random() % n;
        int aux = b[x]; b[x] = b[y]; b[y] = aux;
    }
}

int checkboard(int b[], int n) {
    for (int fila = 0; fila < n; fila++)
        for (int otra = 0; otra < n; otra++) {
            if (fila == otra) continue;
            if (b[fila] - fila == b[otra] - otra || b[fila] + fila == b[otra] + otra) return 0;
        }
    return 1;
}

int displayboard(int b[], int n) {
    for (int fila = 0; fila < n; fila++) {
        for (int col = 0; col < n; col++) printf("| %s ", b[fila] == col ? "Q" : " ");
        printf("|\n");
    }
    return 0;
}

int main(void) {
    srandom(3921);
    for (int n = 4; n <= 12; n++) {
        int tablero[12], menor = 88888888, mayor = 0, suma = 0;
        long pot = 1, fac = 1;
        for (int i = 0; i < n; i++) { tablero[i] = i; pot *= n; fac *= (i + 1); }
        for (int p = 1; p <= 10; p++) {
            int cuenta = 0;
            do { randperm(tablero, n); cuenta++; } while (!checkboard(tablero, n));
            printf("Size %d, solution %d:\n", n, p);
            displayboard(tablero, n);
            if (cuenta < menor) menor = cuenta;
            if (cuenta > mayor) mayor = cuenta;
            suma += cuenta;
        }
        printf("Size %d: min=%d, max=%d, mean=%.1f, n^n=%ld, n!=%ld\n\n", n, menor, mayor, suma / 10.0, pot, fac);
    }
    return 0;
}
