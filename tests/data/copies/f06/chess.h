// Lamont Escobedo
// G00003367
#ifndef CHESS_H
#define CHESS_H
#define FROM 4
#define TO 10
#define TESTS 10
int* makeQueens(int len);
void randperm(int q[], int len);
int checkboard(int q[], int len);
int displayboard(int q[], int len);
#endif
