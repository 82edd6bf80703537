#include <iostream>
#include <fstream>
#include <vector>
using namespace std;
vector<string> nomi;
vector<int> qta;

void carica() {
    ifstream f("vini.csv");
    string riga;
    nomi.clear(); qta.clear();
    getline(f, riga); // intestazione
    while (getline(f, riga)) {
        size_t p = riga.find(';');
        if (p == string::npos || !isdigit(riga[p + 1])) { cout << "Riga scartata: " << riga << endl; continue; }
        nomi.push_back(riga.substr(0, p));
        qta.push_back(stoi(riga.substr(p + 1)));
    }
    cout << "Caricati " << nomi.size() << " vini\n";
}
void mostra() {
    int tot = 0;
    for (size_t i = 0; i < nomi.size(); i++) {
        cout << i + 1 << ". " << nomi[i] << " (" << qta[i] << " bottiglie)\n";
        tot += qta[i];
    }
    cout << "In tutto " << tot << " bottiglie\n";
}
void consegna() {
    string n; int q;
    cin.ignore();
    cout << "Che vino e' arrivato? "; getline(cin, n);
    cout << "Quante bottiglie? "; cin >> q;
    if (q <= 0) { cout << "Quantita' errata\n"; return; }
    for (size_t i = 0; i < nomi.size(); i++)
        if (nomi[i] == n) { qta[i] += q; mostra(); return; }
    nomi.push_back(n); qta.push_back(q);
    mostra();
}
void salva() {
    ofstream f("vini.csv");
    f << "vino;bottiglie\n";
    for (size_t i = 0; i < nomi.size(); i++) f << nomi[i] << ";" << qta[i] << "\n";
    cout << "Fatto.\n";
}
int main() {
    int s;
    do {
        cout << "\n=== ENOTECA ===\n1 - Leggi archivio\n2 - Elenco vini\n3 - Arrivo merce\n4 - Scrivi archivio\n0 - Fine\n> ";
        cin >> s;
        if (s == 1) carica();
        if (s == 2) mostra();
        if (s == 3) consegna();
        if (s == 4) salva();
    } while (s != 0);
}
