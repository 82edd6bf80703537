#include <iostream>
#include <fstream>
#include <vector>
using namespace std;
int b[64];
int galleggia(int p) {
    vector<int> pila{p};
    bool v[64] = {};
    int n = 0;
    while (!pila.empty()) {
        int q = pila.back(); pila.pop_back();
        if (v[q] || !b[q]) continue;
        v[q] = true; n += b[q] == 1;
        if (q % 8) pila.push_back(q - 1);
        if (q % 8 < 7) pila.push_back(q + 1);
        if (q > 7) pila.push_back(q - 8);
        if (q < 56) pila.push_back(q + 8);
    }
    return n;
}
int main() {
    int s, tiri = 0, buoni = 0;
    bool pronto = false;
    cout << "Signore e signori, in diretta dal Mediterraneo!\n";
    while (cout << "\n[1] Nuova partita da file [2] Tabellone [3] Tiro [4] Pagelle [5] Salva partita [0] Fischio finale\n", cin >> s && s) {
        if (s == 1) {
            ifstream f("tabellone.csv");
            char virgola;
            for (int i = 0; i < 64; i++) { f >> b[i]; if (i % 8 < 7) f >> virgola; }
            pronto = bool(f);
            cout << (pronto ? "Squadre in campo!\n" : "Partita rinviata, file non valido\n");
        } else if (!pronto) cout << "Prima carica, campione\n";
        else if (s == 2) for (int i = 0; i < 64; i++) cout << (b[i] == 0 ? "🌊" : b[i] == 1 ? "🚢" : "🔥") << (i % 8 == 7 ? "\n" : "");
        else if (s == 3) {
            int r, c; char v;
            cout << "Tiro numero " << tiri + 1 << ", scrivi riga,colonna (es. 3,5): ";
            cin >> r >> v >> c;
            if (r < 1 || r > 8 || c < 1 || c > 8) { cout << "Palla in tribuna, non vale\n"; continue; }
            int p = (r - 1) * 8 + c - 1;
            tiri++;
            if (b[p] == 0) cout << "Parte il colpo... ed e' solo acqua\n";
            else if (b[p] == 2) cout << "Errore: colpo già sparato, e' un replay\n";
            else { b[p] = 2; buoni++; cout << "Parte il colpo... " << (galleggia(p) ? "colpito!" : "affondata, incredibile!") << "\n"; }
        } else if (s == 4) cout << "Precisione " << (tiri ? buoni * 100 / tiri : 0) << "%\n";
        else if (s == 5) {
            ofstream f("tabellone.csv");
            for (int i = 0; i < 64; i++) f << b[i] << (i % 8 == 7 ? "\n" : ",");
            cout << "Risultato omologato\n";
        }
    }
}
