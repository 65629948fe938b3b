// Paige Lindqvist G00008540
#include <stdio.h>
#include <stdlib.h>

#define SMALLEST 4
#define LARGEST 9 // bigger takes too long
#define REPEAT 10

void randperm(int place[], int len) {
    for (int r = 0; r < len; r++) {
        place[r] = random() % len;
    }
}

int checkboard(int place[], int len) {
    for (int r = 0; r < len; r++) {
        for (int s = r + 1; s < len; s++) {
            if (place[r] == place[s] || abs(place[r] - place[s]) == s - r) return 0;
        }
    }
    return 1;
}

int displayboard(int place[], int len) {
    for (int r = 0; r < len; r++) {
        for (int s = 0; s < len; s++) printf(s == place[r] ? "Q " : "- ");
        printf("\n");
    }
    return 0;
}

unsigned long raise_to(int base, int times) {
    return times == 0 ? 1 : base * raise_to(base, times - 1);
}

unsigned long factorial(int x) {
    return x <= 1 ? 1 : x * factorial(x - 1);
}

// puts value into the first len entries, keeping them in order
void insert_sorted(long list[], int len, long value) {
    while (len > 0 && list[len - 1] > value) {
        list[len] = list[len - 1];
        len--;
    }
    list[len] = value;
}

long search(int place[], int len) {
    long looked_at = 0;
    while (1) {
        randperm(place, len);
        looked_at += 1;
        if (checkboard(place, len)) return looked_at;
    }
}

int main(int argc, char *argv[]) {
    srandom(8540);
    for (int len = SMALLEST; len <= LARGEST; len++) {
        int place[len];
        long sorted[REPEAT];
        double average = 0;
        for (int k = 0; k < REPEAT; k++) {
            long took = search(place, len);
            insert_sorted(sorted, k, took);
            average += took;
        }
        displayboard(place, len);
        printf("%d queens took between %ld and %ld boards, ", len, sorted[0], sorted[REPEAT - 1]);
        printf("%g on average\n", average / REPEAT);
        printf("(n^n = %lu, n! = %lu)\n\n", raise_to(len, len), factorial(len));
    }
    return 0;
}
