#include <iostream>
#include <fstream>
#include <vector>
using namespace std;

vector<string> t(8, "00000000");

int mancanti(int r, int c)
{
    int d[5] = {0, 1, 0, -1, 0}, n = 0;
    for (int k = 0; k < 4; k++)
        for (int i = r + d[k], j = c + d[k + 1]; i >= 0 && j >= 0 && i < 8 && j < 8 && t[i][j] != '0'; i += d[k], j += d[k + 1])
            n += t[i][j] == '1';
    return n;
}
int main()
{
    int scelta = -1;
    while (scelta != 0) {
        cout << "0. esci\n1. mostra tabellone\n2. attacca\n3. carica tabellone\n4. salva tabellone\n";
        if (!(cin >> scelta)) break;
        if (scelta == 1) {
            for (string s : t) cout << s << endl;
            cout << "legenda: 0 acqua, 1 nave, 2 colpito" << endl;
        } else if (scelta == 2) {
            char ancora;
            do {
                int c, r;
                cout << "colonna? "; cin >> c;
                cout << "riga? "; cin >> r;
                c--; r--;
                if (c < 0 || c > 7 || r < 0 || r > 7) cout << "devi stare tra 1 e 8" << endl;
                else {
                    cout << "DEBUG r=" << r << " c=" << c << " val=" << t[r][c] << endl;
                    if (t[r][c] == '0') cout << "Acqua." << endl;
                    else if (t[r][c] == '2') cout << "Errore, colpo gia' sparato." << endl;
                    else { t[r][c] = '2'; cout << (mancanti(r, c) ? "Nave colpita." : "Nave affondata.") << endl; }
                }
                cout << "vuoi sparare ancora? (s/n) ";
            } while (cin >> ancora && ancora == 's');
        } else if (scelta == 3) {
            ifstream f("tabellone.dat");
            for (string &s : t) for (char &c : s) f >> c;
            if (!f) cout << "caricamento fallito" << endl;
        } else if (scelta == 4) {
            ofstream f("tabellone.dat");
            for (string s : t) f << s << endl;
        }
    }
}
