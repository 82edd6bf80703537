#include <fstream>
#include "campo.h"
using namespace std;

bool carica(Campo &c, string nome) {
    ifstream f(nome);
    for (auto &riga : c.v)
        for (int &x : riga)
            if (!(f >> x)) return false;
    return true;
}

bool salva(Campo &c, string nome) {
    ofstream f(nome);
    for (auto &riga : c.v) {
        for (int x : riga) f << x << " ";
        f << "\n";
    }
    return f.good();
}

string spara(Campo &c, int r, int col) {
    if (r < 0 || r > 7 || col < 0 || col > 7) return "Tiro fuori dalla griglia";
    if (c.v[r][col] == 0) return "Acqua";
    if (c.v[r][col] == 2) return "Errore: colpo già sparato";
    c.v[r][col] = 2;
    // vado all'inizio della nave e poi la percorro
    while (r > 0 && c.v[r - 1][col]) r--;
    while (col > 0 && c.v[r][col - 1]) col--;
    for (int i = r; i < 8 && c.v[i][col]; i++)
        if (c.v[i][col] == 1) return "Colpito";
    for (int j = col; j < 8 && c.v[r][j]; j++)
        if (c.v[r][j] == 1) return "Colpito";
    return "Affondata";
}
