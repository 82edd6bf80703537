#include "Cantina.h"
#include <fstream>
#include <iostream>
using namespace std;

bool Cantina::apri(string file) {
    ifstream f(file);
    string s;
    int n;
    nomi.clear(); scorte.clear();
    if (!f) return false;
    while (getline(f >> ws, s, ',')) {
        if (!(f >> n) || n < 0) return false;
        nomi.push_back(s); scorte.push_back(n);
    }
    return true;
}
void Cantina::mostra() const {
    for (size_t i = 0; i < nomi.size(); i++) cout << i + 1 << ". " << nomi[i] << " (" << scorte[i] << ")\n";
}
void Cantina::rifornisci(string nome, int n) {
    for (size_t i = 0; i < nomi.size(); i++)
        if (nomi[i] == nome) { scorte[i] += n; return; }
    nomi.push_back(nome); scorte.push_back(n);
}
void Cantina::registra(string file) const {
    ofstream f(file);
    for (size_t i = 0; i < nomi.size(); i++) f << nomi[i] << "," << scorte[i] << "\n";
}
