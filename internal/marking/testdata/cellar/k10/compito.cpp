#include <iostream>
#include <fstream>
#include <vector>
using namespace std;
struct V { string n; int b; };

void scrivi(ostream &o, vector<V> &v) { for (V x : v) o << x.n << " " << x.b << "\n"; }

int main() {
    vector<V> v;
    V x;
    cout << "\033[35m  _\n | |\n/   \\  CANTINA SOCIALE\n|___|  qualità dal 1987\033[0m\n";
    ifstream f("elenco.txt");
    if (!f) cout << "Non c'è elenco.txt, si parte da zero\n";
    while (f >> x.n >> x.b) v.push_back(x);
    f.close();
    cout << "Oggi abbiamo:\n";
    scrivi(cout, v);
    int consegne = 0;
    while (true) {
        cout << "Vino consegnato (scrivi FINE per smettere): ";
        if (!(cin >> x.n) || x.n == "FINE" || x.n == "fine") break;
        cout << "Bottiglie di " << x.n << ": ";
        cin >> x.b;
        if (x.b <= 0) { cout << "Te le sei bevute per strada?\n"; continue; }
        bool c = false;
        for (V &y : v) if (y.n == x.n) { y.b += x.b; c = true; }
        if (!c) { v.push_back(x); cout << "Uh, una novità!\n"; }
        consegne++;
    }
    cout << "Dopo " << consegne << " consegne abbiamo:\n";
    scrivi(cout, v);
    ofstream g("elenco.txt");
    scrivi(g, v);
    cout << "Salvato. Bevi responsabilmente (dai 18 anni in su)\n";
}
