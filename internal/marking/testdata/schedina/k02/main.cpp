#include <iostream>
#include <string>
using namespace std;

int conta(string s, char c) {
    int n = 0;
    for (int i = s.size() - 1; i > 0; i--)
        if (s[i] == c) n++;
    return n;
}

int main() {
    string s;
    cout << "Ehila'! Scrivi i 5 segni tutti attaccati (tipo 1X21X) >> ";
    while (cin >> s) {
        for (char &c : s) if (c == 'x') c = 'X';
        if (s.size() == 5 && s.find_first_not_of("1X2") == string::npos) break;
        cout << "Nooo, ne voglio 5 e solo 1 X 2 >> ";
    }
    cout << "Hai giocato: ";
    for (char c : s) cout << "(" << c << ")";
    cout << "\n\n";
    cout << conta(s, '1') << " vittorie in casa\n";
    cout << conta(s, 'X') << " pareggi\n";
    cout << conta(s, '2') << " vittorie fuori casa\n";
    if (s == "XXXXX") cout << "che noia di giornata zzz\n";
    cout << "\nSe vinci voglio il 10%\n";
    return 0;
}
