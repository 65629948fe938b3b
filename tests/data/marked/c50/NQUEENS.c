#include <stdio.h>
#include <stdlib.h>

#define TRUE  1
#define FALSE 0

void
randperm(int b[], int n)
{
	register int i, j, t;

	for (i = n; --i > 0; ) {
		j = (int) (random() % (long) (i + 1));
		t = b[i], b[i] = b[j], b[j] = t;
	}
}

int
checkboard(int b[], int n)
{
	register int i, j, l, r;

	for (i = 0; i < n; i++) {
		l = r = b[i];
		for (j = i + 1; j < n; j++) {
			l--, r++;
			if (b[j] == l || b[j] == r)
				return (FALSE);
		}
	}
	return (TRUE);
}

int
displayboard(int b[], int n)
{
	int i, j;

	(void) printf("BOARD SIZE %02d\n", n);
	for (i = 0; i < n; i++) {
		for (j = 0; j < n; j++)
			(void) printf("%s", b[i] == j ? "QQ " : ".. ");
		(void) printf("\n");
	}
	return (TRUE);
}

int
main(void)
{
	static char report[9][100];
	int b[20], i, n, pass;
	long cnt, lo, hi, tot;
	double e, f;

	srandom((unsigned) 9548);
	for (n = 4; n <= 12; n++) {
		lo = hi = tot = 0L;
		for (e = f = 1.0, i = 0; i < n; i++)
			b[i] = i, e *= n, f *= i + 1;
		for (pass = 0; pass < 10; pass++) {
			cnt = 0L;
			do {
				randperm(b, n);
				cnt++;
			} while (checkboard(b, n) == FALSE);
			if (pass == 0) {
				(void) displayboard(b, n);
				lo = cnt;
			}
			if (cnt < lo)
				lo = cnt;
			if (cnt > hi)
				hi = cnt;
			tot += cnt;
		}
		(void) snprintf(report[n - 4], sizeof report[0], "  %02d  %08ld  %08ld  %10.1f  %.5E  %.5E",
		    n, lo, hi, (double) tot / 10.0, e, f);
	}
	(void) printf("\nSIZE   MINIMUM   MAXIMUM     AVERAGE         N**N    FACTORIAL\n");
	for (i = 0; i < 9; i++)
		(void) puts(report[i]);
	return (0);
}
