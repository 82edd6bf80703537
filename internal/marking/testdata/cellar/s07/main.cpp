#include "Cantina.h"
#include <iostream>
using namespace std;

int main() {
    Cantina c;
    char op = ' ';
    string s;
    int n;
    while (op != 'Q') {
        cout << "\n[V]isualizza  [A]ggiungi bottiglie  [L]eggi file  [S]crivi file  [Q] esci\n? ";
        cin >> op;
        switch (op = toupper(op)) {
        case 'L': cout << (c.apri("scorte.csv") ? "Lettura riuscita\n" : "Lettura fallita\n"); break;
        case 'V': c.mostra(); break;
        case 'S': c.registra("scorte.csv"); break;
        case 'A':
            cout << "Etichetta: "; getline(cin >> ws, s);
            cout << "Pezzi: "; cin >> n;
            if (n > 0) c.rifornisci(s, n);
            c.mostra();
        }
    }
}
