#ifndef NQ_H_
#define NQ_H_
#define MAX_N 20
typedef struct { int n, runs, min, max; long long sum; } summary;
void summary_init(summary *s, int n);
void summary_add(summary *s, int count);
void summary_print(const summary *s);
void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
#endif
