#include <cstdio>
#include <cstring>
int mare[8][8], v[8][8];
int interi(int y, int x) {
    if (x < 0 || y < 0 || x > 7 || y > 7 || v[y][x] || !mare[y][x]) return 0;
    v[y][x] = 1;
    return (mare[y][x] == 1) + interi(y + 1, x) + interi(y - 1, x) + interi(y, x + 1) + interi(y, x - 1);
}
int main() {
    int s, x, y;
    FILE *f;
    puts("Battaglia navale. Si conta da 0 come i veri informatici.");
    for (;;) {
        printf("\n1 spara | 2 mostra | 3 carica | 4 salva | 5 regole | 6 esci : ");
        if (scanf("%d", &s) != 1 || s == 6) return 0;
        switch (s) {
        case 1:
            printf("x y (colonna e riga, 0-7): ");
            if (scanf("%d %d", &x, &y) != 2) return 0;
            if (x < 0 || y < 0 || x > 7 || y > 7) puts("segmentation fault (scherzo, coordinate non valide)");
            else if (mare[y][x] == 2) puts("\033[33mErrore: colpo già sparato\033[0m");
            else if (mare[y][x] == 0) puts("\033[34mAcqua\033[0m");
            else {
                mare[y][x] = 2;
                memset(v, 0, sizeof v);
                puts(interi(y, x) ? "\033[31mColpito\033[0m" : "\033[1;31mColpita e affondata\033[0m");
            }
            break;
        case 2:
            puts("y\\x 0  1  2  3  4  5  6  7");
            for (y = 0; y < 8; y++) { printf(" %d ", y); for (x = 0; x < 8; x++) printf("[%c]", " O*"[mare[y][x]]); puts(""); }
            break;
        case 3:
            if (!(f = fopen("campo.txt", "r"))) { puts("manca campo.txt"); break; }
            for (y = 0; y < 8; y++) for (x = 0; x < 8; x++) fscanf(f, "%d", &mare[y][x]);
            fclose(f); puts("64 celle in RAM");
            break;
        case 4:
            f = fopen("campo_salvato.txt", "w");
            for (y = 0; y < 8; y++) for (x = 0; x < 8; x++) fprintf(f, "%d%c", mare[y][x], x == 7 ? '\n' : ' ');
            fclose(f); puts("scritto campo_salvato.txt");
            break;
        case 5: puts("Acqua = niente, Colpito = quasi, Affondata = bravo. Dai che le sai.");
        }
    }
}
