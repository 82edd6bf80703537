#include <iostream>
#include <fstream>
using namespace std;
int g[8][8], acqua, colpi, giu;
int resti(int r, int c) {
    int n = 0;
    for (int j = c + 1; j < 8 && g[r][j]; j++) n += g[r][j] == 1;
    for (int j = c - 1; j > 0 && g[r][j]; j--) n += g[r][j] == 1;
    for (int i = r + 1; i < 8 && g[i][c]; i++) n += g[i][c] == 1;
    for (int i = r - 1; i > 0 && g[i][c]; i--) n += g[i][c] == 1;
    return n;
}
int main() {
    char s;
    string nome;
    do {
        cout << "\n== NAVAL WARFARE ==  Acqua: " << acqua << " | Colpito: " << colpi << " | Affondate: " << giu << "\n";
        cout << "(C)arica  (M)ostra  (F)uoco  (S)alva  (Q)uit\n> ";
        if (!(cin >> s)) break;
        s = toupper(s);
        if (s == 'C') {
            cout << "File della missione: "; cin >> nome;
            ifstream f(nome);
            if (!f) { cout << "404 missione not found\n"; continue; }
            for (int i = 0; i < 64; i++) f >> g[i / 8][i % 8];
        }
        if (s == 'M') for (int i = 0; i < 64; i++) cout << g[i / 8][i % 8] << (i % 8 == 7 ? "\n" : " ");
        if (s == 'F') {
            int r, c;
            cout << "Riga (1-8): "; cin >> r;
            cout << "Colonna (1-8): "; cin >> c;
            r--; c--;
            if (r < 0 || r > 7 || c < 0 || c > 7) cout << "Fuori mappa, nabbo\n";
            else if (g[r][c] == 0) { cout << "ACQUA lol\n"; acqua++; }
            else if (g[r][c] == 2) cout << "ERRORE: COLPO GIA' SPARATO\n";
            else {
                g[r][c] = 2;
                if (resti(r, c)) { cout << "COLPITO +100\n"; colpi++; }
                else { cout << "AFFONDATA +500\n"; giu++; }
            }
        }
        if (s == 'S') {
            cout << "Salva come: "; cin >> nome;
            ofstream f(nome);
            for (int i = 0; i < 64; i++) f << g[i / 8][i % 8] << (i % 8 == 7 ? "\n" : " ");
        }
    } while (s != 'Q');
}
