#include "campo.h"
#include <iostream>
#include <fstream>
using namespace std;

bool dentro(int r, int c) { return r >= 0 && r < LATO && c >= 0 && c < LATO; }

bool carica(Campo &c, const char *file) {
    ifstream f(file);
    for (int i = 0; i < LATO * LATO; i++) f >> c.cella[i / LATO][i % LATO];
    return !f.fail();
}

void stampa(Campo &c) {
    const char simboli[] = ".OX";
    cout << "   1  2  3  4  5  6  7  8\n";
    for (int i = 0; i < LATO; i++) {
        cout << char('A' + i) << " ";
        for (int j = 0; j < LATO; j++) cout << "[" << simboli[c.cella[i][j]] << "]";
        cout << endl;
    }
}

string spara(Campo &c, int r, int col) {
    if (!dentro(r, col)) return "Queste coordinate non esistono";
    if (c.cella[r][col] == 0) return "Buco nell'acqua!";
    if (c.cella[r][col] == 2) return "Errore: qui hai già sparato";
    c.cella[r][col] = 2;
    int d[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    for (int k = 0; k < 4; k++)
        for (int p = 1; p < 4; p++) {
            int i = r + p * d[k][0], j = col + p * d[k][1];
            if (!dentro(i, j) || c.cella[i][j] == 0) break;
            if (c.cella[i][j] == 1) return "Colpito! Continua così per affondarla";
        }
    return "Nave affondata!";
}

void salva(Campo &c, const char *file) {
    ofstream f(file);
    for (int i = 0; i < LATO; i++) {
        for (int j = 0; j < LATO; j++) f << c.cella[i][j] << ' ';
        f << '\n';
    }
    cout << "Partita salvata in " << file << endl;
}
