#include <iostream>
#include <fstream>
using namespace std;

class Tabellone {
    int v[8][8] = {};
    int val(int r, int c) { return r < 0 || r > 7 || c < 0 || c > 7 ? 0 : v[r][c]; }
public:
    bool carica(string n) {
        ifstream f(n);
        for (int i = 0; i < 64; i++) f >> v[i / 8][i % 8];
        return bool(f);
    }
    void salva(string n) {
        ofstream f(n);
        for (int i = 0; i < 64; i++) f << v[i / 8][i % 8] << (i % 8 == 7 ? "\n" : " ");
    }
    void mostra() {
        cout << "   1  2  3  4  5  6  7  8\n";
        for (int r = 0; r < 8; r++) {
            cout << char('A' + r) << " ";
            for (int c = 0; c < 8; c++) cout << "[" << " N*"[v[r][c]] << "]";
            cout << "\n";
        }
    }
    string spara(int r, int c) {
        if (r < 0 || r > 7 || c < 0 || c > 7) return "Coordinate fuori dal tabellone";
        if (v[r][c] == 0) return "Acqua";
        if (v[r][c] == 2) return "Errore: colpo già sparato";
        v[r][c] = 2;
        // vado all'inizio della nave e poi la percorro tutta
        while (val(r - 1, c)) r--;
        while (val(r, c - 1)) c--;
        while (val(r, c)) {
            if (v[r][c] == 1) return "Colpito";
            if (val(r + 1, c)) r++; else c++;
        }
        return "Affondata";
    }
};

int main() {
    Tabellone t;
    string n;
    char k = ' ';
    while (k != 'Q') {
        cout << "\nC - carica\nM - mostra\nF - fai fuoco\nS - salva\nQ - esci\nComando: ";
        cin >> k;
        k = toupper(k);
        if (k == 'C') { cout << "File da caricare: "; cin >> n; cout << (t.carica(n) ? "ok\n" : "file non valido\n"); }
        if (k == 'M') t.mostra();
        if (k == 'S') { cout << "File di destinazione: "; cin >> n; t.salva(n); }
        if (k == 'F') {
            char l; int c;
            cout << "Bersaglio (riga A-H, colonna 1-8, es. C4): ";
            cin >> l >> c;
            cout << "Esito: " << t.spara(toupper(l) - 'A', c - 1) << endl;
        }
    }
}
