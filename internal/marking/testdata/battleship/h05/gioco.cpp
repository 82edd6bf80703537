#include <iostream>
#include <fstream>
#include <string>
using namespace std;

class Tabellone {
    int g[8][8] = {};
public:
    bool carica(string n) { ifstream f(n); for (auto& r : g) for (int& x : r) f >> x; return bool(f); }
    void salva(string n) { ofstream f(n); for (auto& r : g) { for (int x : r) f << x << ' '; f << '\n'; } }
    void disegna() {
        cout << "   A  B  C  D  E  F  G  H\n";
        for (int i = 0; i < 8; i++) { cout << i + 1 << ' '; for (int x : g[i]) cout << '[' << " #*"[x] << ']'; cout << '\n'; }
    }
    string tira(int r, int c) {
        if (g[r][c] == 0) return "\033[34mAcqua...";
        if (g[r][c] == 2) return "\033[33mErrore: colpo già sparato";
        g[r][c] = 2;
        int a = c, b = r;
        while (a > 0 && g[r][a-1]) a--;
        while (b > 0 && g[b-1][c]) b--;
        bool viva = false;
        for (; a < 8 && g[r][a]; a++) viva |= g[r][a] == 1;
        for (; b < 8 && g[b][c]; b++) viva |= g[b][c] == 1;
        return viva ? "\033[31mColpita!" : "\033[1;31mColpita e affondata!";
    }
};
int main() {
    Tabellone t;
    string cmd, nome;
    while (cout << "\nC - Carica\nM - Mostra\nF - Fai fuoco\nS - Salva\nU - Uscita\nComando: ", cin >> cmd) {
        char k = toupper(cmd[0]);
        if (k == 'U') break;
        if (k == 'C') { cout << "File da caricare: "; cin >> nome; cout << (t.carica(nome) ? "Ok\n" : "Impossibile leggere\n"); }
        if (k == 'M') t.disegna();
        if (k == 'S') { cout << "File su cui salvare: "; cin >> nome; t.salva(nome); }
        if (k == 'F') {
            char l; int n;
            cout << "Lettera: "; cin >> l;
            cout << "Numero: "; cin >> n;
            l = toupper(l);
            if (l < 'A' || l > 'H' || n < 1 || n > 8) { cout << "Casella inesistente\n"; continue; }
            cout << t.tira(n - 1, l - 'A') << "\033[0m\n";
            t.disegna();
        }
    }
}
