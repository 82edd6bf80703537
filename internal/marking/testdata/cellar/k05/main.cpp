#include "Cantina.h"
using namespace std;
int main() {
    Cantina c;
    cout << "✨ La cantina della nonna ✨\n";
    c.carica();
    int s;
    do {
        cout << "\n1 ♥ Sbircia gli scaffali\n2 ♥ Quante feste possiamo fare?\n3 ♥ È arrivato un pacco\n0 ♥ Salva e vai a nanna\nChe si fa? ";
        s = 0;
        cin >> s;
        if (s == 1) c.mostra();
        if (s == 2) cout << "Con " << c.totale() << " bottiglie: " << c.totale() / 8 << " feste!\n";
        if (s == 3) {
            string n; int q;
            cout << "Come si chiama il vino? "; getline(cin >> ws, n);
            cout << "Numero di bottiglie? "; cin >> q;
            if (q > 0) { c.consegna(n, q); c.mostra(); }
            else cout << "uffa, pacco vuoto\n";
        }
    } while (s != 0);
    c.salva();
    cout << "Salvato, buonanotte 🌙\n";
}
