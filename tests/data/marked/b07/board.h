#ifndef BOARD_H
#define BOARD_H

#define MAXN 20

void randperm(int b[], int n);
int checkboard(const int b[], int n);
int displayboard(const int b[], int n);

#endif
