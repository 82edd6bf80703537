#include <stdio.h>
int t[8][8];

int affondata(int r, int c)
{
    int i;
    for (i = c; i < 8 && t[r][i]; i++) if (t[r][i] == 1) return 0;
    for (i = c; i > 0 && t[r][i]; i--) if (t[r][i] == 1) return 0;
    for (i = r; i < 8 && t[i][c]; i++) if (t[i][c] == 1) return 0;
    for (i = r; i > 0 && t[i][c]; i--) if (t[i][c] == 1) return 0;
    return 1;
}
void stampa(FILE *f)
{
    for (int i = 0; i < 64; i++) fprintf(f, "%d%c", t[i / 8][i % 8], i % 8 == 7 ? '\n' : ' ');
}
int main()
{
    int s = 0, r, c;
    FILE *f;
    while (s != 9) {
        printf("1=carica 2=mostra 3=spara 4=salva 9=esci\n");
        scanf("%d", &s);
        if (s == 1) {
            if (!(f = fopen("matrice.txt", "r"))) { printf("errore file\n"); continue; }
            for (int i = 0; i < 64; i++) fscanf(f, "%d", &t[i / 8][i % 8]);
            fclose(f);
        } else if (s == 2) stampa(stdout);
        else if (s == 3) {
            printf("riga e colonna: ");
            scanf("%d %d", &r, &c);
            if (r < 0 || r > 7 || c < 0 || c > 7) printf("valori errati\n");
            else if (t[r][c] == 0) printf("acqua\n");
            else if (t[r][c] == 2) printf("errore: colpo gia sparato\n");
            else { t[r][c] = 2; printf(affondata(r, c) ? "affondata\n" : "colpito\n"); }
        } else if (s == 4) {
            f = fopen("matrice.txt", "w");
            stampa(f);
            fclose(f);
        }
    }
    return 0;
}
