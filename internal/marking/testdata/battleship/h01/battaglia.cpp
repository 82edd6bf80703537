#include <iostream>
#include <fstream>
using namespace std;
int m[8][8];

bool affondata(int r, int c) {
    int dr[] = {1,-1,0,0}, dc[] = {0,0,1,-1};
    for (int d = 0; d < 4; d++)
        for (int i = r, j = c; i >= 0 && i < 8 && j >= 0 && j < 8 && m[i][j] != 0; i += dr[d], j += dc[d])
            if (m[i][j] == 1) return false;
    return true;
}
int main() {
    int s;
    do {
        cout << "\n1) Carica campo\n2) Visualizza campo\n3) Spara\n4) Salva campo\n5) Esci\nScegli: ";
        cin >> s;
        if (s == 1) {
            ifstream f("campo.txt");
            if (!f) cout << "File non trovato\n";
            else for (int i = 0; i < 8; i++) for (int j = 0; j < 8; j++) f >> m[i][j];
        } else if (s == 2) {
            for (int i = 0; i < 8; i++) { for (int j = 0; j < 8; j++) cout << m[i][j] << " "; cout << endl; }
        } else if (s == 3) {
            int r, c;
            do { cout << "Riga (1-8): "; cin >> r; } while (r < 1 || r > 8);
            do { cout << "Colonna (1-8): "; cin >> c; } while (c < 1 || c > 8);
            r--; c--;
            if (m[r][c] == 0) cout << "Acqua\n";
            else if (m[r][c] == 2) cout << "Errore: colpo già sparato\n";
            else { m[r][c] = 2; cout << (affondata(r, c) ? "Affondata\n" : "Colpito\n"); }
        } else if (s == 4) {
            ofstream f("campo.txt");
            for (int i = 0; i < 8; i++) { for (int j = 0; j < 8; j++) f << m[i][j] << " "; f << endl; }
        }
    } while (s != 5);
}
