#include <stdio.h>
int t[8][8];

int affondata(int y, int x)
{
    int k;
    for (k = x; k < 8 && t[y][k]; k++) if (t[y][k] == 1) return 0;
    for (k = x; k >= 0 && t[y][k]; k--) if (t[y][k] == 1) return 0;
    for (k = y; k < 8 && t[k][x]; k++) if (t[k][x] == 1) return 0;
    for (k = y; k >= 0 && t[k][x]; k--) if (t[k][x] == 1) return 0;
    return 1;
}
void scrivi(FILE *f)
{
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 8; x++) fprintf(f, "%2d", t[y][x]);
        fprintf(f, "\n");
    }
}
int main()
{
    int op, x, y;
    FILE *f;
    do {
        printf("1=carica 2=stampa 3=tiro 4=salva 9=fine: ");
        scanf("%d", &op);
        switch (op) {
        case 1:
            f = fopen("matrice.txt", "r");
            if (!f) { printf("errore apertura\n"); break; }
            for (y = 0; y < 8; y++) for (x = 0; x < 8; x++) fscanf(f, "%d", &t[y][x]);
            fclose(f);
            break;
        case 2: scrivi(stdout); break;
        case 3:
            printf("coordinate x y (da 1 a 8): ");
            scanf("%d %d", &x, &y);
            x--; y--;
            if (x < 0 || x > 7 || y < 0 || y > 7) printf("coordinate errate\n");
            else if (t[y][x] == 0) printf("acqua\n");
            else if (t[y][x] == 2) printf("errore: colpo gia sparato\n");
            else { t[y][x] = 2; printf(affondata(y, x) ? "affondata\n" : "colpito\n"); }
            break;
        case 4:
            f = fopen("matrice.txt", "w");
            scrivi(f);
            fclose(f);
        }
    } while (op != 9);
    return 0;
}
