#include <stdlib.h>
#include "nq.h"

int main(void)
{
    summary s;
    srandom(4459);
    for (int n = 4; n <= 12; n++) {
        int b[MAX_N];
        summary_init(&s, n);
        for (int i = 0; i < n; i++)
            b[i] = i;
        while (s.runs < 10) {
            int rejected = -1;
            do {
                randperm(b, n);
                rejected++;
            } while (!checkboard(b, n));
            if (s.runs == 0)
                displayboard(b, n);
            summary_add(&s, rejected);
        }
        summary_print(&s);
    }
    return 0;
}
