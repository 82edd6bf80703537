#include <iostream>
#include <string>
using namespace std;

int main() {
    string colonna;
    int n1 = 0, nx = 0, n2 = 0;
    cout << "Ciao! Ricorda: 1 = vittoria in casa, X = pareggio, 2 = vittoria fuori casa\n";
    cout << "Scrivi i 5 segni tutti attaccati (es. 1X21X): ";
    cin >> colonna;
    while (colonna.size() != 5 || colonna.find_first_not_of("1xX2") != string::npos) {
        cout << "Non va bene, riprova: ";
        cin >> colonna;
    }
    cout << "Hai giocato:";
    for (char c : colonna) {
        cout << " [" << c << "]";
        if (c == '1') n1++;
        if (c == '2') n2++;
        if (c == 'x' || c == 'X') nx++;
    }
    cout << "\n\n" << n1 << " vittorie in casa\n";
    cout << nx << " pareggi\n";
    cout << n2 << " vittorie fuori casa\n";
    cout << "Buona fortuna!\n";
    return 0;
}
