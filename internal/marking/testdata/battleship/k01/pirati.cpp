#include <iostream>
#include <fstream>
using namespace std;
int m[8][8];
bool viva(int r, int c, int dr, int dc) {
    for (; r >= 0 && r < 8 && c >= 0 && c < 8 && m[r][c]; r += dr, c += dc) if (m[r][c] == 1) return true;
    return false;
}
int main() {
    int s, palle = 0, centri = 0;
    cout << "ARRR! Benvenuto a bordo, mozzo!\n";
    while (true) {
        cout << "\n1) Carica la mappa del tesoro\n2) Guarda col cannocchiale\n3) FUOCO ALLE POLVERI\n4) Salva il diario di bordo\n5) Bevi un rum\n0) Abbandona la nave\nOrdini? ";
        if (!(cin >> s) || s == 0) break;
        if (s == 1) {
            ifstream f("mappa.txt");
            for (auto &r : m) for (int &x : r) f >> x;
            cout << (f ? "Mappa a bordo!\n" : "Mappa mangiata dai topi\n");
        } else if (s == 2) {
            cout << "  A B C D E F G H\n";
            for (int r = 0; r < 8; r++) { cout << r + 1; for (int x : m[r]) cout << ' ' << "~#X"[x]; cout << '\n'; }
            cout << "~ acqua   # nave   X colpito\n";
        } else if (s == 3) {
            char l; int r;
            cout << "Dove miro, capitano? (es. C5) ";
            cin >> l >> r;
            int c = toupper(l) - 'A'; r--;
            if (r < 0 || r > 7 || c < 0 || c > 7) { cout << "Li' finisce il mondo!\n"; continue; }
            palle++;
            if (m[r][c] == 0) cout << "Acqua! Hai spaventato un tonno\n";
            else if (m[r][c] == 2) cout << "Errore: colpo già sparato\n";
            else {
                m[r][c] = 2; centri++;
                if (viva(r, c, 0, 1) || viva(r, c, 0, -1) || viva(r, c, 1, 0) || viva(r, c, -1, 0)) cout << "Colpito! Ma non e' ancora affondata\n";
                else cout << "Affondata! Glu glu glu\n";
            }
            cout << "(palle di cannone: " << palle << ", a segno: " << centri << ")\n";
        } else if (s == 4) {
            ofstream f("mappa.txt");
            for (auto &r : m) { for (int x : r) f << x << ' '; f << '\n'; }
            cout << "Diario aggiornato\n";
        } else if (s == 5) cout << "Yo-ho-ho!\n";
    }
}
