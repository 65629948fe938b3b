#include <stdio.h>
#include <stdlib.h>

/* Function: randperm
 * Mixes up the board. */
void randperm(int b[], int n)
{
	int pos, pick, save;
	for ( pos = n - 1; pos > 0; pos-- ) {
		pick = random() % ( pos + 1 );
		save = b[pick];
		b[pick] = b[pos];
		b[pos] = save;
	}
}

/* Function: checkboard
 * 1 if no queen can capture another. */
int checkboard(int b[], int n)
{
	int row, dist;
	for ( row = 0; row < n; row++ ) {
		for ( dist = 1; dist < n - 1 && row + dist < n; dist++ ) {
			if ( abs( b[row] - b[row + dist] ) == dist )
				return 0;
		}
	}
	return 1;
}

/* Function: displayboard
 * Draws the board. */
int displayboard(int b[], int n)
{
	int row, col;
	for ( row = 0; row < n; row++ ) {
		for ( col = 0; col < n; col++ )
			printf( "%c ", b[row] == col ? '*' : '-' );
		printf( "\n" );
	}
	return 1;
}

int main( void )
{
	int b[20], size, i, total, min, max;
	float mean;
	double exponent, factorial;

	srandom( 9420 );
	for ( size = 4; size <= 12; size++ ) {
		printf( "Board Size = %d\n", size );
		exponent = factorial = 1.0;
		for ( i = 0; i < size; i++ ) {
			b[i] = i;
			exponent *= size;
			factorial *= i + 1;
		}
		min = 123456789;
		max = 0;
		for ( i = 0; i < 10; i++ ) {
			total = 0;
			do {
				randperm( b, size );
				total++;
			} while ( !checkboard( b, size ) );
			if ( i == 0 ) displayboard( b, size );
			if ( total < min ) min = total;
			if ( total > max ) max = total;
		}
		mean = ( min + max ) / 2.0;
		printf( "Min = %d   Max = %d   Mean = %.1f\n", min, max, mean );
		printf( "Size**Size = %.1e   Size! = %.1e\n\n", exponent, factorial );
	}
	return 0;
}
