// Kwabena Asante-Boateng, G00007602
#pragma once
#define CAPACITY 10
#define SAMPLES 10

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
long search(int b[], int n);

long smallest(const long v[], int len);
long largest(const long v[], int len);
double average(const long v[], int len);
double product(int n, int step);
