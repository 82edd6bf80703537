#include <stdio.h>
#include <string.h>

struct vino { char nome[25]; int bottiglie; };

int main(void)
{
    struct vino c[50], nuovo;
    int n = 0, i, trovato = 0;
    char buf[80];
    FILE *pf = fopen("cantina.dat", "r");
    if (!pf) { perror("cantina.dat"); return 1; }
    while (n < 49 && fgets(buf, 80, pf))
        if (sscanf(buf, "%24s%d", c[n].nome, &c[n].bottiglie) == 2 && c[n].bottiglie >= 0) n++;
        else puts("record scartato");
    fclose(pf);

    puts("Situazione iniziale:");
    for (i = 0; i < n; i++) printf("%s -> %d\n", c[i].nome, c[i].bottiglie);
    printf("Vino da aggiungere: ");
    scanf("%24s", nuovo.nome);
    printf("Numero bottiglie: ");
    scanf("%d", nuovo.bottiglie);
    for (i = 0; i < n; i++)
        if (!strcmp(c[i].nome, nuovo.nome)) { c[i].bottiglie += nuovo.bottiglie; trovato = 1; }
    if (!trovato) c[n++] = nuovo;

    puts("Situazione finale:");
    pf = fopen("cantina.dat", "w");
    for (i = 0; i < n; i++) {
        printf("%s -> %d\n", c[i].nome, c[i].bottiglie);
        fprintf(pf, "%s %d\n", c[i].nome, c[i].bottiglie);
    }
    fclose(pf);
    return 0;
}
