/* Priya Raman, G00007359 */
#ifndef CHESS_H
#define CHESS_H

#define BIGGEST 20
#define QUEEN '@'
#define BLANK '_'

int displayboard(const int pos[], int size);
int checkboard(const int pos[], int size);
void randperm(int pos[], int size);

#endif
