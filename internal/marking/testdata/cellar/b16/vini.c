#include <stdio.h>
#include <string.h>

struct vino {
    char nome[32];
    int bottiglie;
};

int main()
{
    struct vino v[64], c;
    char riga[80] = "";
    int n = 0, i;
    FILE *f = fopen("vini.dat", "r");
    if (f != NULL) {
        while (!feof(f)) {
            fgets(riga, 80, f);
            if (sscanf(riga, "%31s %d", c.nome, &c.bottiglie) != 2 || c.bottiglie < 0)
                puts("riga non valida, scartata");
            else if (n < 63)
                v[n++] = c;
        }
        fclose(f);
    }
    puts("Prima:");
    for (i = 0; i < n; i++) printf("%15s %4d\n", v[i].nome, v[i].bottiglie);
    printf("Consegna (es. Chianti 10): ");
    scanf("%s %d", c.nome, &c.bottiglie);
    for (i = 0; i < n; i++)
        if (!strcmp(v[i].nome, c.nome)) break;
    if (i == n) v[n++] = c;
    else v[i].bottiglie += c.bottiglie;
    puts("Dopo:");
    for (i = 0; i < n; i++) printf("%15s %4d\n", v[i].nome, v[i].bottiglie);
    f = fopen("vini.dat", "w");
    for (i = 0; i < n; i++) fprintf(f, "%s %d\n", v[i].nome, v[i].bottiglie);
    fclose(f);
    return 0;
}
