/* Lucas Moreau G01304753 */
#include <stdio.h>
#include <stdlib.h>

void randperm(int b[], int n)
{
	int used[12];
	int i, c;
	for (i = 0; i < n; i++)
		used[i] = 0;
	for (i = 0; i < n; i++) {
		c = random() % n;
		while (used[c])		/* taken, try the next column */
			c = (c + 1) % n;
		used[c] = 1;
		b[i] = c;
	}
}

int checkboard(int b[], int n)
{
	int i, j;
	for (i = 1; i < n; i++)
		for (j = 1; j <= i; j++)
			if (b[i - j] == b[i] - j || b[i - j] == b[i] + j)
				return (0);
	return (1);
}

int displayboard(int b[], int n)
{
	int i, j;
	for (i = 0; i < n; i++) {
		for (j = 0; j < n; j++)
			putchar(b[i] == j ? 'Q' : '.');
		putchar('\n');
	}
	return (0);
}

int main(void)
{
	int b[12], n, e, k, mini, maxi, somme;
	unsigned int puissance, facto;

	srandom(4753);
	for (n = 4; n <= 12; n++) {
		mini = 2147483647;
		maxi = somme = 0;
		puissance = facto = 1;
		for (e = 0; e < 10; e++) {
			for (k = 1; randperm(b, n), !checkboard(b, n); k++)
				;
			if (!e)
				displayboard(b, n);
			if (k < mini)
				mini = k;
			if (k > maxi)
				maxi = k;
			somme += k;
		}
		for (k = 1; k <= n; k++) {
			puissance *= n;
			facto *= k;
		}
		printf("n : %d ; min : %d ; max : %d ; mean : %.1f ; n^n : %u ; n! : %u\n", n, mini, maxi, somme / 10.0, puissance, facto);
	}
	return (0);
}
