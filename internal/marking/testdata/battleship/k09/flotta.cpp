#include <iostream>
#include <fstream>
using namespace std;
int m[8][8], id[8][8], vita[65], navi;
void numera() { // ogni nave ha la sua targa
    navi = 0;
    for (int &v : vita) v = 0;
    for (int i = 0; i < 8; i++) for (int j = 0; j < 8; j++) {
        if (!m[i][j]) continue;
        id[i][j] = i && m[i - 1][j] ? id[i - 1][j] : j && m[i][j - 1] ? id[i][j - 1] : ++navi;
        if (m[i][j] == 1) vita[id[i][j]]++;
    }
}
int main() {
    int s;
    cout << "CAPITANERIA DI PORTO - sportello unico. Prenda il numerino.\n";
    for (;;) {
        cout << "\n 1 - Caricamento dello schema\n 2 - Visualizzazione\n 3 - Apertura del fuoco\n 4 - Salvataggio (non quello col salvagente)\n 5 - Uscita\nPratica n.: ";
        if (!(cin >> s) || s == 5) break;
        if (s == 1) {
            ifstream f("flotta.txt");
            if (!f) { cout << "Manca il modulo flotta.txt\n"; continue; }
            for (auto &r : m) for (int &x : r) f >> x;
            numera();
            cout << "Risultano immatricolate " << navi << " navi\n";
        }
        if (s == 2) {
            cout << "    A B C D E F G H\n";
            for (int i = 0; i < 8; i++) { cout << " " << i + 1 << " "; for (int x : m[i]) cout << " " << ".HX"[x]; cout << "\n"; }
        }
        while (s == 3) {
            string p;
            cout << "Casella (tipo B7): "; cin >> p;
            int j = p.size() == 2 ? toupper(p[0]) - 'A' : -1, i = p.size() == 2 ? p[1] - '1' : -1;
            if (i < 0 || i > 7 || j < 0 || j > 7) cout << "Domanda respinta: casella inesistente\n";
            else if (m[i][j] == 0) cout << "Esito: Acqua\n";
            else if (m[i][j] == 2) cout << "Errore: colpo già sparato\n";
            else { m[i][j] = 2; cout << "Esito: " << (--vita[id[i][j]] ? "Colpito" : "Affondata") << "\n"; }
            int giu = 0;
            for (int k = 1; k <= navi; k++) giu += vita[k] == 0;
            cout << "Navi affondate finora: " << giu << " su " << navi << ". Spara ancora? (s/n) ";
            if (!(cin >> p) || tolower(p[0]) != 's') break;
        }
        if (s == 4) {
            ofstream f("flotta.txt");
            for (auto &r : m) { for (int x : r) f << x << " "; f << "\n"; }
            cout << "Protocollato.\n";
        }
    }
}
