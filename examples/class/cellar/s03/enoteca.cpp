#include <fstream>
#include <iomanip>
#include <iostream>
#include <vector>
using namespace std;

vector<pair<string, int>> vini;

void tabella()
{
    cout << "\033[1;35m N. | VINO                     | BOTT.\033[0m\n";
    int k = 1, tot = 0;
    for (auto &v : vini) {
        cout << setw(3) << k++ << " | " << left << setw(24) << v.first << " | " << right << setw(5) << v.second << "\n";
        tot += v.second;
    }
    cout << "Totale bottiglie: " << tot << "\n";
}

int main()
{
    string file, riga, nome;
    cout << "Nome del file da aprire: ";
    getline(cin, file);
    ifstream in(file);
    if (!in) { cerr << "Impossibile aprire " << file << "\n"; return 1; }
    while (getline(in, riga)) {
        if (riga.empty()) continue;
        size_t p = riga.find(';');
        try {
            if (p == string::npos || stoi(riga.substr(p + 1)) < 0) throw 1;
            vini.push_back({riga.substr(0, p), stoi(riga.substr(p + 1))});
        } catch (...) { cerr << "Riga errata: " << riga << "\n"; return 1; }
    }
    tabella();
    int q;
    cout << "Che vino e' arrivato? ";
    getline(cin, nome);
    cout << "Quante bottiglie? ";
    if (!(cin >> q) || q < 1) { cerr << "Numero non valido\n"; return 1; }
    bool nuovo = true;
    for (auto &v : vini)
        if (v.first == nome) { v.second += q; nuovo = false; break; }
    if (nuovo) vini.push_back({nome, q});
    tabella();
    cout << "Nome del file su cui salvare: ";
    cin >> file;
    ofstream out(file);
    for (auto &v : vini) out << v.first << ';' << v.second << '\n';
    cout << "\033[32mFatto!\033[0m\n";
}
