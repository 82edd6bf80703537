#include <stdio.h>
#include <unistd.h>

int main(void)
{
    char segno[5];
    int casa = 0, fuori = 0, x = 0;
    for (int i = 0; i < 5; i++) {
        do {
            printf("segno %d di 5 > ", i + 1);
            scanf(" %c", &segno[i]);
        } while (segno[i] != '1' && segno[i] != '2' && segno[i] != 'X');
        casa += segno[i] == '1';
        fuori += segno[i] == '2';
        x += segno[i] == 'X';
    }
    sleep(1);
    printf("\nsegni: %c %c %c %c %c\n", segno[0], segno[1], segno[2], segno[3], segno[4]);
    printf("casa: %d, fuori: %d, pareggi: %d\n", casa, fuori, x);
    return 0;
}
