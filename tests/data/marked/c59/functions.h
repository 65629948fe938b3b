#ifndef FUNCTIONS_H
#define FUNCTIONS_H
extern int alreadyShown;
void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
int findSolution(int n);
#endif
