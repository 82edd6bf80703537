#include <cstdio>
#include <cstdlib>

void barra(const char* nome, int n) {
    printf("%-24s", nome);
    for (int i = 0; i < 5; i++) putchar(i < n ? '#' : '.');
    printf(" %d/5\n", n);
}

int main() {
    char v[5];
    int uno = 0, due = 0, ics = 0;
    printf("+----------------------+\n|  SCHEDINA col grafico |\n+----------------------+\n");
    printf("Dammi i cinque pronostici separati da spazio: ");
    for (int i = 0; i < 5; i++) {
        if (scanf(" %c", &v[i]) != 1) return 1;
        switch (v[i]) {
            case '1': uno++; break;
            case '2': due++; break;
            case 'x': case 'X': ics++; break;
            default: printf("'%c' non vale, dammene un altro: ", v[i]); i--;
        }
    }
    for (int i = 0; i < 5; i++) printf("gara %d -> %c\n", i + 1, v[i]);
    barra("Pareggi (X)", ics);
    barra("Vittorie interne (1)", uno);
    barra("Vittorie esterne (2)", due);
    printf("Gol segnati dal programmatore: 0\n");
    system("pause");
}
