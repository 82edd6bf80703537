#include <stdio.h>
#include <string.h>
#define MAX 30
typedef struct { char nome[40]; int b; } Vino;

void elenco(Vino v[], int n)
{
    printf("+----------------------+-------+\n");
    for (int i = 0; i < n; i++) printf("| %-20s | %5d |\n", v[i].nome, v[i].b);
    printf("+----------------------+-------+\n");
}

int main()
{
    Vino v[MAX], t;
    int n = 0, i;
    FILE *f = fopen("input.txt", "r");
    if (f == NULL) { printf("impossibile aprire input.txt\n"); return -1; }
    while (n < MAX && fscanf(f, "%d %39s", &t.b, t.nome) == 2)
        if (t.b >= 0) v[n++] = t;
    fclose(f);
    elenco(v, n);
    printf("Bottiglie in arrivo: ");
    scanf("%d", &t.b);
    printf("Di quale vino: ");
    scanf("%39s", t.nome);
    for (i = 0; i < n; i++)
        if (strcmp(v[i].nome, t.nome) == 0) break;
    if (i < n) v[i].b += t.b;
    else if (n == MAX) printf("non c'e' posto\n");
    else v[n++] = t;
    elenco(v, n);
    f = fopen("output.txt", "w");
    for (i = 0; i < n; i++) fprintf(f, "%d %s\n", v[i].b, v[i].nome);
    fclose(f);
    return 0;
}
