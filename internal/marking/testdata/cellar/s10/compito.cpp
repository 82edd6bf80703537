#include <iostream>
#include <fstream>
#include <list>
using namespace std;

struct Voce { string tipo; long n; };

int main()
{
    list<Voce> l;
    ifstream in("input.txt");
    int quanti;
    if (!(in >> quanti) || quanti < 0) { cout << "input.txt mancante o errato" << endl; return 1; }
    cout << "[debug] quanti=" << quanti << endl;
    for (int i = 0; i < quanti; i++) {
        Voce v;
        if (!(in >> v.tipo >> v.n) || v.n < 0) { cout << "errore al vino " << i + 1 << endl; return 1; }
        l.push_back(v);
    }
    for (Voce &v : l) cout << v.n << " x " << v.tipo << endl;
    Voce c;
    cout << "Consegna (nome quantita): ";
    if (!(cin >> c.tipo >> c.n) || c.n <= 0) { cout << "consegna errata" << endl; return 1; }
    auto it = l.begin();
    while (it != l.end() && it->tipo != c.tipo) ++it;
    if (it == l.end()) l.push_back(c);
    else {
        cout << "[debug] trovato " << it->tipo << " con " << it->n << endl;
        it->n += c.n;
    }
    ofstream out("output.txt");
    out << l.size() << endl;
    for (Voce &v : l) {
        cout << v.n << " x " << v.tipo << endl;
        out << v.tipo << " " << v.n << endl;
    }
}
