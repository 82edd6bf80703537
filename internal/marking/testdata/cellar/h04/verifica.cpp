#include <stdio.h>
#include <string.h>
typedef struct { char nome[40]; int pezzi; } Vino;
Vino c[50];
int n = 0;

void mostra(int quanti) {
    printf("BOTTIGLIE  VINO\n");
    for (int i = 0; i < quanti; i++) printf("%9d  %s\n", c[i].pezzi, c[i].nome);
}
int main() {
    FILE *fp = fopen("cantina.dat", "r");
    if (fp == NULL) { printf("manca il file\n"); return 1; }
    while (n < 49 && fscanf(fp, "%d %39s", &c[n].pezzi, c[n].nome) == 2) n++;
    fclose(fp);
    mostra(n);
    Vino a;
    printf("numero di bottiglie in arrivo: "); scanf("%d", &a.pezzi);
    printf("nome del vino: "); scanf("%39s", a.nome);
    if (a.pezzi < 1) { printf("numero errato\n"); return 1; }
    int i, tot = n;
    for (i = 0; i < n; i++)
        if (strcmp(c[i].nome, a.nome) == 0) break;
    if (i == n) c[tot++] = a;
    else c[i].pezzi += a.pezzi;
    mostra(tot);
    fp = fopen("cantina.dat", "w");
    for (i = 0; i < n; i++) fprintf(fp, "%d %s\n", c[i].pezzi, c[i].nome);
    fclose(fp);
    return 0;
}
