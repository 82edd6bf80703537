#include <iostream>
#include "campo.h"
using namespace std;

int main() {
    Campo c = {};
    int scelta = -1;
    while (scelta != 0) {
        cout << "\nCosa vuoi fare, capitano?\n 1. Caricare un campo\n 2. Vedere il campo\n 3. Sparare\n 4. Salvare\n 0. Uscire\n";
        cin >> scelta;
        if (scelta == 1) cout << (carica(c, "campi/campo.txt") ? "Flotta schierata!" : "Non trovo il file") << endl;
        else if (scelta == 2) stampa(c);
        else if (scelta == 3) {
            char lettera;
            int numero;
            cout << "Lettera della riga (A-H): ";
            cin >> lettera;
            cout << "Numero della colonna (1-8): ";
            cin >> numero;
            cout << spara(c, toupper(lettera) - 'A', numero - 1) << endl;
        }
        else if (scelta == 4) salva(c, "campi/salvataggio.txt");
    }
    return 0;
}
