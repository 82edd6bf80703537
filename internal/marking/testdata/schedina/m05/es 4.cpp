#include <stdio.h>

int main()
{
    char ris[5];
    int i, a = 0, b = 0, p = 0;
    printf("Inserire i 5 risultati\n");
    for (i = 0; i < 5; i++) {
        printf("%d^ partita -> ", i + 1);
        scanf(" %c", &ris[i]);
    }
    for (i = 0; i < 5; i++) {
        switch (ris[i]) {
            case '1':
                a++;
                break;
            case '2':
                b++;
            case 'x':
            case 'X':
                p++;
                break;
        }
    }
    printf("\nRisultati: %c-%c-%c-%c-%c\n", ris[0], ris[1], ris[2], ris[3], ris[4]);
    printf("Casa: %d  Trasferta: %d  Pareggi: %d\n", a, b, p);
    return 0;
}
