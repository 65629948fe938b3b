#ifndef BOARD_H
#define BOARD_H
int checkboard(int *row, int size);
int displayboard(int *row, int size);
void randperm(int *row, int size);
#endif
