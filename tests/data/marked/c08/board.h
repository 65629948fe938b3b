#ifndef BOARD_H
#define BOARD_H
#define LAST_FOUR 87
#define NTRIALS 10
void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
#endif
