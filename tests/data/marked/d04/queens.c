//Omar Haddad G01305062
//everything works i think
#include <stdio.h>
#include <stdlib.h>
int main()
{
	int q[12];
	srandom(5062);
	for (int s = 4; s <= 12; s++)
	{
		int small = 2000000000, big = 0;
		double all = 0;
		for (int go = 0; go < 10; go++)
		{
			int ok = 0, boards = 0;
			while (!ok)
			{
				for (int a = 0; a < s; a++) q[a] = a;
				for (int a = s; a > 1; a--)
				{
					int r = random() % s;
					r = r % s;
					int tmp = q[a-1]; q[a-1] = q[r]; q[r] = tmp;
				}
				boards++;
				ok = 1;
				for (int a = 0; a < s && ok; a++)
					for (int c = a + 1; c < s; c++)
						if (q[a] - q[c] == a - c || q[a] - q[c] == c - a) ok = 0;
			}
			if (go == 0)
			{
				printf("%dx%d board:\n", s, s);
				for (int a = 0; a < s; a++)
				{
					for (int c = 0; c < s; c++) printf(q[a] == c ? "Q " : "_ ");
					printf("\n");
				}
			}
			if (boards < small) small = boards;
			if (boards > big) big = boards;
			all += boards;
		}
		long long p = 1, f = 1;
		for (int a = 1; a <= s; a++) { p = p * s; f = f * a; }
		printf("Min = %d, Max = %d, Mean = %.1f, %d^%d = %lld, %d! = %lld\n\n", small, big, all / 10, s, s, p, s, f);
	}
	return 0;
}
