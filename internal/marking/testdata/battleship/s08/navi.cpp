#include <iostream>
#include <fstream>
using namespace std;
const int DIM = 8;

void carica(int m[][DIM]) {
    ifstream f("navi.txt");
    for (int i = 0; i < DIM; i++) for (int j = 0; j < DIM; j++) f >> m[i][j];
}
void scrivi(int m[][], ostream &o) {
    for (int i = 0; i < DIM; i++) { for (int j = 0; j < DIM; j++) o << m[i][j] << " "; o << endl; }
}
bool intera(int m[][DIM], int r, int c, int a, int b) {
    if (r < 0 || c < 0 || r >= DIM || c >= DIM || m[r][c] == 0) return false;
    return m[r][c] == 1 || intera(m, r + a, c + b, a, b);
}
int main() {
    int m[DIM][DIM] = {}, s, r, c;
    do {
        cout << "1 carica, 2 vedi, 3 spara, 4 salva, 0 esci: ";
        cin >> s;
        if (s == 1) carica(m);
        if (s == 2) scrivi(m, cout);
        if (s == 4) { ofstream f("navi.txt"); scrivi(m, f); }
        if (s == 3) {
            do { cout << "riga colonna: "; cin >> r >> c; } while (r < 0 || c < 0 || r >= DIM || c >= DIM);
            if (m[r][c] == 0) cout << "Acqua\n";
            else if (m[r][c] == 2) cout << "Errore: colpo gia sparato\n";
            else {
                m[r][c] = 2;
                bool v = intera(m, r, c, 1, 0) || intera(m, r, c, -1, 0) || intera(m, r, c, 0, 1) || intera(m, r, c, 0, -1);
                cout << (v ? "Colpito\n" : "Affondata\n");
            }
        }
    } while (s);
}
