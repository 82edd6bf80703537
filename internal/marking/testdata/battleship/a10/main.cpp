#include <iostream>
#include <thread>
#include <chrono>
#include "campo.h"
using namespace std;

int main() {
    Campo c = {};
    char k = ' ';
    string nome;
    while (k != 'q') {
        cout << "\n(c)arica  (v)isualizza  (s)para  sa(l)va  (q) esci: ";
        if (!(cin >> k)) break;
        if (k == 'c' || k == 'l') {
            cout << "file: ";
            cin >> nome;
            bool ok = k == 'c' ? carica(c, nome) : salva(c, nome);
            cout << (ok ? "operazione riuscita" : "operazione fallita") << endl;
        } else if (k == 'v') {
            for (int i = 0; i < 8; i++) {
                for (int j = 0; j < 8; j++) cout << ".O*"[c.v[i][j]] << ' ';
                cout << endl;
            }
        } else if (k == 's') {
            int x, y;
            cout << "colonna e riga, da 0 a 7: ";
            cin >> x >> y;
            this_thread::sleep_for(chrono::milliseconds(250));
            cout << "\033[33m" << spara(c, y, x) << "\033[0m" << endl;
        }
    }
}
