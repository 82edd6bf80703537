#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAX 40

typedef struct {
    char nome[30];
    int num;
} Vino;

Vino lista[MAX];
int n = 0;

void stampa() {
    int i;
    printf("\n%-20s %s\n", "NOME", "BOTTIGLIE");
    for (i = 0; i < n; i++) printf("%-20s %d\n", lista[i].nome, lista[i].num);
}

int main() {
    FILE *fp = fopen("vini.txt", "r");
    char riga[100];
    Vino v;
    int i, pos = -1;
    if (fp == NULL) { printf("Impossibile aprire il file\n"); exit(1); }
    while (fgets(riga, 100, fp) != NULL && n < MAX) {
        if (sscanf(riga, "%29s %d", v.nome, &v.num) != 2 || v.num < 0) printf("Dato non valido nel file\n");
        else lista[n++] = v;
    }
    fclose(fp);
    stampa();
    printf("\nCONSEGNA\nNome: ");
    scanf("%s", v.nome);
    fflush(stdin);
    printf("Bottiglie: ");
    scanf("%d", &v.num);
    for (i = 0; i < n; i++)
        if (strcmp(lista[i].nome, v.nome) == 0) pos = i;
    if (pos >= 0) lista[pos].num += v.num;
    else lista[n] = v;
    stampa();
    fp = fopen("vini.txt", "w");
    for (i = 0; i < n; i++) fprintf(fp, "%s %d\n", lista[i].nome, lista[i].num);
    fclose(fp);
    system("pause");
    return 0;
}
