#include <cstdio>
#include <cstring>
char nome[100][50];
int bott[100], n = 0;

void lista() {
    int top = 0;
    printf("\n%-4s %-20s %s\n", "POS", "VINO", "QTA");
    for (int i = 0; i < n; i++) {
        printf("#%-3d %-20s %3d\n", i + 1, nome[i], bott[i]);
        if (bott[i] > bott[top]) top = i;
    }
    if (n) printf("MVP della cantina: %s con %d bottiglie\n", nome[top], bott[top]);
}

int main() {
    puts(">>> CANTINA SIMULATOR v0.3 beta <<<");
    FILE *f = fopen("cantina.txt", "r");
    if (f) {
        while (n < 99 && fscanf(f, "%49s %d", nome[n], &bott[n]) == 2) n++;
        fclose(f);
    } else puts("nessun salvataggio, nuova partita");
    lista();
    char v[50];
    int q;
    printf("\nLoot ricevuto (nome e numero, es. Merlot 6): ");
    if (scanf("%49s %d", v, &q) != 2 || q < 1) { puts("game over"); return 0; }
    bool trovato = false;
    for (int i = 0; i < n; i++) {
        if (strcmp(nome[i], v) == 0) { bott[i] += q; trovato = true; }
        else trovato = false;
    }
    if (!trovato) { strcpy(nome[n], v); bott[n++] = q; }
    printf("+%d XP\n", q * 10);
    lista();
    f = fopen("cantina.txt", "w");
    for (int i = 0; i < n; i++) fprintf(f, "%s %d\n", nome[i], bott[i]);
    fclose(f);
    puts("checkpoint raggiunto");
}
