#include <iostream>
#include "campo.h"
using namespace std;

int main() {
    Campo campo;
    string nome;
    int voce, i, j, colpi = 0;
    cout << "Come ti chiami, ammiraglio? ";
    getline(cin, nome);
    do {
        cout << "\nColpi sparati: " << colpi << "\n1 -> Carica\n2 -> Mostra\n3 -> Lancia un siluro\n4 -> Salva\n5 -> Termina\n";
        cin >> voce;
        if (voce == 1) cout << (campo.leggi("flotta.txt") ? "Flotta pronta\n" : "flotta.txt non va bene\n");
        else if (voce == 2) campo.scrivi(cout);
        else if (voce == 4) { ofstream f("flotta_salvata.txt"); campo.scrivi(f); }
        else if (voce == 3) {
            cout << "Riga [0..7] = "; cin >> i;
            cout << "Colonna [0..7] = "; cin >> j;
            if (i < 0 || i > 7 || j < 0 || j > 7) { cout << "Errore: coordinate sbagliate\n"; continue; }
            colpi++;
            if (campo.c[i][j] == ACQUA) cout << "Splash! Acqua\n";
            else if (campo.c[i][j] == COLPITA) cout << "Errore: colpo già sparato\n";
            else {
                campo.c[i][j] = COLPITA;
                Campo copia = campo;
                cout << (copia.togli(i, j) ? "Boom! Colpito, ma non affondato\n" : "Boom! Affondata\n");
            }
        }
    } while (voce != 5);
    cout << "Ciao " << nome << "\n";
}
