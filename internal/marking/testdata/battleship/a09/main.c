#include <stdio.h>
#include <stdlib.h>

int campo[8][8];

int restano()
{
    int i, j, n = 0;
    for (i = 0; i < 8; i++)
        for (j = 0; j < 8; j++)
            if (campo[i][j] == 1) n++;
    return n;
}

int main()
{
    int scelta, i, j;
    FILE *fp;
    do {
        printf("\n1: carica\n2: visualizza\n3: spara\n4: salva\n0: fine\nOperazione? ");
        scanf("%d", &scelta);
        switch (scelta) {
        case 1:
            if ((fp = fopen("campo.txt", "r")) == NULL) { printf("Manca il file\n"); break; }
            for (i = 0; i < 64; i++) fscanf(fp, "%d", &campo[i / 8][i % 8]);
            fclose(fp);
            break;
        case 2:
            printf("    1 2 3 4 5 6 7 8\n");
            for (i = 0; i < 8; i++) {
                printf("%d |", i + 1);
                for (j = 0; j < 8; j++) printf(" %d", campo[i][j]);
                printf("\n");
            }
            system("pause");
            break;
        case 3:
            do {
                printf("Coordinate (riga colonna): ");
                scanf("%d %d", &i, &j);
            } while (i < 1 || i > 8 || j < 1 || j > 8);
            i--; j--;
            if (campo[i][j] == 1) {
                campo[i][j] = 2;
                if (restano() == 0) printf("Affondata\n");
                else printf("Colpito\n");
            }
            else if (campo[i][j] == 2) printf("Errore: colpo gi%c sparato\n", 133);
            else printf("Acqua\n");
            break;
        case 4:
            fp = fopen("campo2.txt", "w");
            for (i = 0; i < 64; i++) fprintf(fp, "%d%c", campo[i / 8][i % 8], i % 8 == 7 ? '\n' : ' ');
            fclose(fp);
            break;
        }
    } while (scelta != 0);
    return 0;
}
