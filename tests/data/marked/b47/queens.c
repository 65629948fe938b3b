#include <stdio.h>
#include <stdlib.h>

#define TRUE  1
#define FALSE 0

void
randperm(int b[], int n)
{
	register int i, j, t;

	for (i = n; --i > 0; ) {
		j = (int)(random() % (long)(i + 1));
		t = b[i], b[i] = b[j], b[j] = t;
	}
}

int
checkboard(int b[], int n)
{
	register int i, j, d;

	for (i = 0; i < n; i++)
		for (j = i + 1, d = 1; j < n; j++, d++)
			if (b[j] - b[i] == d || b[i] - b[j] == d)
				return (FALSE);
	return (TRUE);
}

int
displayboard(int b[], int n)
{
	int i, j;

	for (i = 0; i < n; i++) {
		(void)printf("%2d: ", b[i]);
		for (j = 0; j < n; j++)
			(void)printf("%c ", j == b[i] ? 'Q' : '.');
		(void)putchar('\n');
	}
	return (TRUE);
}

int
main(int argc, char **argv)
{
	static long lo[21], hi[21], tot[21];
	int b[20], i, n, pass;
	long k;
	double p, f;

	if (argc > 1) {
		(void)fprintf(stderr, "usage: %s\n", argv[0]);
		exit(1);
	}
	srandom(8054);
	for (n = 4; n <= 12; n++)
		for (pass = 0; pass < 10; pass++) {
			for (i = 0; i < n; i++)
				b[i] = i;
			for (k = 0; !checkboard(b, n); k++)
				randperm(b, n);
			if (pass == 0) {
				(void)printf("\nORDER %d\n", n);
				(void)displayboard(b, n);
				lo[n] = k;
			}
			if (k < lo[n]) lo[n] = k;
			if (k > hi[n]) hi[n] = k;
			tot[n] += k;
		}
	(void)printf("\n          BOARDS GENERATED            SEARCH SPACE\n");
	(void)printf(" N      MIN      MAX      MEAN        N**N          N!\n");
	for (n = 4; n <= 12; n++) {
		for (p = f = 1.0, i = 1; i <= n; i++)
			p *= n, f *= i;
		(void)printf("%2d %8ld %8ld %9.1f %11.4E %11.4E\n", n, lo[n], hi[n], tot[n] / 10.0, p, f);
	}
	exit(0);
}
