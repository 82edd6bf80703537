#include <stdio.h>
#include <string.h>
#define MAX 100

char nome[MAX][50];
int bott[MAX];

int cerca(char *s, int n)
{
    for (int i = 0; i < n; i++)
        if (!strcmp(nome[i], s)) return i;
    return -1;
}
void scrivi(FILE *f, int n)
{
    for (int i = 0; i < n; i++) fprintf(f, "%d %s\n", bott[i], nome[i]);
}
int main()
{
    int n = 0, q;
    char s[50];
    FILE *f = fopen("elenco.dat", "r");
    if (f == NULL) { puts("manca elenco.dat"); return 1; }
    while (n < MAX - 1 && fscanf(f, "%d %49s", &bott[n], nome[n]) == 2) n++;
    fclose(f);
    puts("--- PRIMA ---");
    scrivi(stdout, n);
    printf("Bottiglie arrivate: ");
    scanf("%d", &q);
    printf("Di quale vino: ");
    scanf("%49s", s);
    int p = cerca(s, n);
    if (p > 0) bott[p] += q;
    else { strcpy(nome[n], s); bott[n++] = q; }
    puts("--- DOPO ---");
    scrivi(stdout, n);
    f = fopen("elenco.dat", "w");
    scrivi(f, n);
    fclose(f);
    return 0;
}
