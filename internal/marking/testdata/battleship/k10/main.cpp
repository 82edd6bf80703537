#include <iostream>
#include <fstream>
#include <string>
using namespace std;
string riga[8];
bool ok(int r, int c) { return r >= 0 && r < 8 && c >= 0 && c < 8; }
bool intatta(int r, int c, int a, int b) {
    if (!ok(r, c) || riga[r][c] == '0') return false;
    return riga[r][c] == '1' || intatta(r + a, c + b, a, b);
}
int main() {
    for (auto &r : riga) r = "00000000";
    cout << "      |\\\n   ___|_\\___\n   \\_______/   PAPERE CONTRO NAVI\n ~~~~~~~~~~~~~\n";
    string s;
    while (true) {
        cout << "\n1. Importa livello\n2. Disegna lo stagno\n3. Lancia una papera (spara)\n4. Esporta livello\n5. Qua\n6. Esci\nScegli e premi invio: ";
        if (!getline(cin, s) || s == "6") break;
        if (s == "1") {
            ifstream f("livello1.txt");
            for (auto &r : riga) for (char &c : r) f >> c;
            cout << (f ? "Livello pronto, qua qua\n" : "Livello rotto\n");
        } else if (s == "2") {
            cout << "  ABCDEFGH\n";
            for (int i = 0; i < 8; i++) cout << i + 1 << " " << riga[i] << "\n";
        } else if (s == "3") {
            cout << "Bersaglio (lettera e numero): ";
            getline(cin, s);
            string p;
            for (char k : s) if (k != ' ') p += toupper(k);
            if (p.size() != 2 || !ok(p[1] - '1', p[0] - 'A')) { cout << "La papera si e' persa: usa A-H e 1-8\n"; continue; }
            int r = p[1] - '1', c = p[0] - 'A';
            if (riga[r][c] == '0') cout << "Acqua (la papera e' contenta)\n";
            else if (riga[r][c] == '2') cout << "Errore: colpo già sparato\n";
            else {
                riga[r][c] = '2';
                cout << "Colpito!\n";
                if (!intatta(r, c, 1, 0) && !intatta(r, c, -1, 0) && !intatta(r, c, 0, 1) && !intatta(r, c, 0, -1)) cout << "...e Affondata!\n";
            }
            cout << "Premi INVIO per continuare";
            getline(cin, s);
        } else if (s == "4") {
            ofstream f("livello1.txt");
            for (auto &r : riga) f << r << "\n";
            cout << "Esportato\n";
        } else if (s == "5") cout << "Qua.\n";
    }
}
