#include <cstdio>
#define L 8
int t[L][L], pronto = 0;

int intatti(int y, int x, int py, int px) {
    if (x < 0 || y < 0 || x >= L || y >= L || t[y][x] == 0) return 0;
    int n = t[y][x] == 1;
    if (y + 1 != py) n += intatti(y + 1, x, y, x);
    if (y - 1 != py) n += intatti(y - 1, x, y, x);
    if (x + 1 != px) n += intatti(y, x + 1, y, x);
    if (x - 1 != px) n += intatti(y, x - 1, y, x);
    return n;
}
void scrivi(FILE *f) {
    for (int y = 0; y < L; y++) { for (int x = 0; x < L; x++) fprintf(f, "%2d", t[y][x]); fprintf(f, "\n"); }
}
int main() {
    int op, x, y;
    FILE *f;
    for (;;) {
        printf("0=esci 1=leggi file 2=stampa 3=tiro 4=scrivi file\n");
        if (scanf("%d", &op) != 1 || op == 0) return 0;
        if (op != 1 && !pronto) { printf("prima devi leggere il file\n"); continue; }
        switch (op) {
        case 1:
            if (!(f = fopen("navi.txt", "r"))) { perror("navi.txt"); break; }
            for (y = 0; y < L; y++) for (x = 0; x < L; x++) fscanf(f, "%d", &t[y][x]);
            fclose(f); pronto = 1; break;
        case 2: scrivi(stdout); break;
        case 3:
            printf("x y (da 0 a 7): "); scanf("%d %d", &x, &y);
            if (x < 0 || x >= L || y < 0 || y >= L) printf("fuori dalla griglia\n");
            else if (t[y][x] == 0) printf("acqua\n");
            else if (t[y][x] == 2) printf("errore, hai gia' sparato qui\n");
            else { t[y][x] = 2; printf(intatti(y, x, y, x) ? "nave colpita\n" : "nave affondata\n"); }
            break;
        case 4: f = fopen("navi_new.txt", "w"); scrivi(f); fclose(f); break;
        }
    }
}
