#ifndef HELPERS_H
#define HELPERS_H
void randperm(int b[], int n);
int checkboard(int b[], int n);
double nToTheN(int n);
double nFactorial(int n);
#endif
