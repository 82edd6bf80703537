#include <bits/stdc++.h>
using namespace std;
typedef pair<string, int> Vino;

void tabella(const vector<Vino>& v) {
    int tot = 0;
    for (auto& x : v) {
        cout << "| " << setw(15) << left << x.first << "| " << setw(5) << right << x.second << " |\n";
        tot += x.second;
    }
    cout << "Totale bottiglie: " << tot << "\n\n";
}
int main() {
    vector<Vino> v;
    ifstream fin("cantina.txt");
    Vino x;
    while (fin >> x.first >> x.second) {
        if (x.second < 0) { cout << "Valore negativo nel file\n"; return 1; }
        v.push_back(x);
    }
    fin.close();
    tabella(v);
    cout << "Vino in consegna: "; cin >> x.first;
    cout << "Bottiglie consegnate: "; cin >> x.second;
    if (!cin || x.second < 1) { cout << "Consegna non valida\n"; return 1; }
    auto it = find_if(v.begin(), v.end(), [&](Vino& a) { return a.first == x.first; });
    if (it == v.end()) v.push_back(x); else it->second += x.second;
    tabella(v);
    char r;
    cout << "Vuoi salvare le modifiche? (s/n) "; cin >> r;
    if (r == 's' || r == 'S') {
        ofstream fout("cantina.txt");
        for (auto& a : v) fout << a.first << '\t' << a.second << '\n';
    }
}
