#include <iostream>
#include <cctype>
using namespace std;

int main() {
    char ancora;
    int giocate = 0;
    cout << "Buonasera amici sportivi, benvenuti al 90esimo minuto!\n";
    do {
        char r[5];
        int c = 0, t = 0, p = 0;
        for (int i = 0; i < 5; i++) {
            do {
                cout << "Linea al campo " << i + 1 << ", com'e' finita? ";
                if (!(cin >> r[i])) return 0;
                r[i] = toupper(r[i]);
            } while (r[i] != '1' && r[i] != '2' && r[i] != 'X');
        }
        cout << "Riepilogo: ";
        for (int i = 0; i < 5; i++) {
            cout << r[i] << (i < 4 ? " - " : "\n");
            switch (r[i]) {
                case '1': c++; break;
                case '2': t =+ 1; break;
                case 'X': p++; break;
            }
        }
        cout << "Vinte in casa: " << c << " | Vinte in trasferta: " << t << " | Pareggiate: " << p << endl;
        cout << "Schedine compilate finora: " << ++giocate << ". Un'altra? (s/n) ";
        ancora = 'n';
        cin >> ancora;
    } while (ancora == 's');
    cout << "Linea allo studio.\n";
}
