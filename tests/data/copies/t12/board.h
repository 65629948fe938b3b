/* Ingrid Solheimsen - G00004067 */
#ifndef BOARD_H
#define BOARD_H

#define MIN_SIZE 4
#define MAX_SIZE 10
#define ROUNDS 10

int *new_board(int n);
void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);

#endif
