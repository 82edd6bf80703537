#include "Cantina.h"
using namespace std;
int main() {
    Cantina c;
    c.leggi("lista.txt");
    char op;
    while (true) {
        cout << "[V]isualizza  [C]onsegna  [S]alva  [E]sci > ";
        if (!(cin >> op)) break;
        op = toupper(op);
        if (op == 'E') break;
        if (op == 'V') c.scrivi(cout, ": ");
        else if (op == 'C') {
            string nome; int n;
            cout << "Etichetta? "; getline(cin >> ws, nome);
            cout << "N. bottiglie? "; cin >> n;
            if (n > 0) { c.aggiungi(nome, n); c.scrivi(cout, ": "); }
            else cout << "Deve essere positivo\n";
        } else if (op == 'S') {
            ofstream f("lista.txt");
            c.scrivi(f, ",");
            cout << "Fatto\n";
        }
    }
}
