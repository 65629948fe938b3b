#pragma once
#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
