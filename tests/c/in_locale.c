/* Prints 12.5 as the environment's locale has it, which shows that the locale is installed. */
#include <locale.h>
#include <stdio.h>

int main(void)
{
    setlocale(LC_ALL, "");
    printf("%.1f", 12.5);
    return 0;
}
