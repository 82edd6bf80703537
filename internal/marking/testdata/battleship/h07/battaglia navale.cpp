#include <iostream>
#include <fstream>
#include <vector>
using namespace std;
vector<vector<int>> M(8, vector<int>(8, 0));

int val(int i, int j) { return i < 0 || j < 0 || i > 7 || j > 7 ? 0 : M[i][j]; }
bool galleggia(int i, int j) {
    for (int v : {-1, 1}) {
        for (int k = v; val(i + k, j); k += v) if (val(i + k, j) == 1) return true;
        for (int k = v; val(i, j + k); k += v) if (val(i, j + k) == 1) return true;
    }
    return false;
}
int menu() {
    int s = 5;
    cout << "\n[1] Spara\n[2] Guarda il tabellone\n[3] Carica da file\n[4] Salva su file\n[5] Abbandona\nCosa vuoi fare? ";
    return cin >> s ? s : 5;
}
int main() {
    int colpi = 0;
    for (int s = menu(); s != 5; s = menu()) {
        if (s == 1) {
            int i, j;
            cout << "Colonna [1..8]: "; cin >> j;
            cout << "Riga [1..8]: "; cin >> i;
            if (--i < 0 || --j < 0 || i > 7 || j > 7) { cout << "Sei uscito dal tabellone\n"; continue; }
            cout << "Tiro n. " << ++colpi << ": ";
            if (M[i][j] == 1) { M[i][j] = 2; cout << (galleggia(i, j) ? "hai colpito una nave\n" : "hai affondato la nave!\n"); }
            else if (M[i][j] == 2) cout << "errore, casella già colpita\n";
            else cout << "buco nell'acqua\n";
        } else if (s == 2) {
            for (auto& r : M) { for (int x : r) cout << x << ' '; cout << '\n'; }
        } else if (s == 3) {
            ifstream f("tabellone.dat");
            if (!f.is_open()) cout << "tabellone.dat non c'è\n";
            for (auto& r : M) for (int& x : r) f >> x;
        } else if (s == 4) {
            ofstream f("tabellone.dat");
            for (auto& r : M) { for (int x : r) f << x << ' '; f << '\n'; }
        }
    }
}
