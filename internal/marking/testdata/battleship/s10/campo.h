#pragma once
#include <fstream>
#include <string>
enum { ACQUA, NAVE, COLPITA };
struct Campo {
    int c[8][8] = {};
    bool leggi(std::string nome) {
        std::ifstream f(nome);
        for (int i = 0; i < 64; i++)
            if (!(f >> c[i / 8][i % 8]) || c[i / 8][i % 8] < ACQUA || c[i / 8][i % 8] > COLPITA) { *this = Campo(); return false; }
        return true;
    }
    void scrivi(std::ostream &o) {
        for (int i = 0; i < 64; i++) o << c[i / 8][i % 8] << (i % 8 == 7 ? "\n" : "\t");
    }
    // toglie la nave dal campo e conta i pezzi sani
    int togli(int i, int j) {
        if (i < 0 || i > 7 || j < 0 || j > 7 || c[i][j] == ACQUA) return 0;
        int n = c[i][j] == NAVE;
        c[i][j] = ACQUA;
        return n + togli(i - 1, j) + togli(i + 1, j) + togli(i, j - 1) + togli(i, j + 1);
    }
};
