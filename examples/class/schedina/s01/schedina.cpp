#include <iostream>
using namespace std;

int main()
{
    char segni[5];
    int casa = 0, fuori = 0, pari = 0;
    for (int i = 0; i < 5; i++) {
        do {
            cout << "Inserisci il risultato della partita " << i + 1 << " (1, X, 2): ";
            cin >> segni[i];
            if (segni[i] == 'x') segni[i] = 'X';
        } while (segni[i] != '1' && segni[i] != 'X' && segni[i] != '2');
    }
    cout << "\nLa schedina e': ";
    for (int i = 0; i < 5; i++) {
        cout << segni[i] << " ";
        if (segni[i] == '1') casa++;
        else if (segni[i] == '2') fuori++;
        else pari++;
    }
    cout << "\nVittorie in casa: " << casa << endl;
    cout << "Vittorie fuori casa: " << fuori << endl;
    cout << "Pareggi: " << pari << endl;
    return 0;
}
