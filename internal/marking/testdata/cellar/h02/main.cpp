#include <iostream>
#include <fstream>
#include <vector>
#include <iomanip>
using namespace std;
vector<string> nomi;
vector<int> qta;

void carica() {
    ifstream f("magazzino.csv");
    string r;
    nomi.clear(); qta.clear();
    while (getline(f, r)) {
        size_t p = r.find(';');
        if (p == string::npos) continue;
        nomi.push_back(r.substr(0, p));
        qta.push_back(stoi(r.substr(p + 1)));
    }
    cout << "Caricati " << nomi.size() << " vini\n";
}
void consegna() {
    string n; int q, pos = 0;
    cin.ignore();
    cout << "Nome: "; getline(cin, n);
    cout << "Quantita': "; cin >> q;
    if (q <= 0) { cout << "Quantita' errata\n"; return; }
    for (size_t i = 0; i < nomi.size(); i++)
        if (nomi[i] == n) pos = i;
    if (pos > 0) qta[pos] += q;
    else { nomi.push_back(n); qta.push_back(q); }
}
int main() {
    int s;
    do {
        cout << "\n1 - Leggi da file\n2 - Elenco\n3 - Nuova fornitura\n4 - Scrivi su file\n0 - Fine\nScelta: ";
        cin >> s;
        if (s == 1) carica();
        if (s == 2) for (size_t i = 0; i < nomi.size(); i++) cout << left << setw(28) << nomi[i] << qta[i] << "\n";
        if (s == 3) consegna();
        if (s == 4) {
            ofstream f("magazzino.csv");
            for (size_t i = 0; i < nomi.size(); i++) f << nomi[i] << ";" << qta[i] << "\n";
        }
    } while (s != 0);
}
