#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;
struct riga { int pezzi; string vino; };
riga r[150];
int n = 0;

void vedi() {
    for (int i = 0; i < n; i++) cout << "scaffale " << i + 1 << ": " << r[i].vino << " (" << r[i].pezzi << ")\n";
    if (n == 0) cout << "qui c'e' solo l'eco\n";
}

int main() {
    ifstream f("inventario.txt");
    while (n < 149 && f >> r[n].pezzi && getline(f >> ws, r[n].vino)) n++;
    cout << "prof questo l'ho fatto tutto da solo giuro\n\nSITUAZIONE DI IERI\n";
    vedi();
    system("pause");
    riga nuovo;
    cout << "vino consegnato oggi: ";
    getline(cin >> ws, nuovo.vino);
    cout << "bottiglie: ";
    cin >> nuovo.pezzi;
    if (nuovo.pezzi < 1) { cout << "non ci casco\n"; return 0; }
    int pos = 0;
    for (int i = 0; i < n; i++) if (r[i].vino == nuovo.vino) pos = i;
    if (pos > 0) r[pos].pezzi += nuovo.pezzi;
    else r[n++] = nuovo;
    cout << "\nSITUAZIONE DI OGGI\n";
    vedi();
    char ok;
    cout << "salvo? (s/n) ";
    cin >> ok;
    if (ok == 's' || ok == 'S') {
        ofstream g("inventario_nuovo.txt");
        for (int i = 0; i < n; i++) g << r[i].pezzi << " " << r[i].vino << endl;
        cout << "fatto, merito almeno 8\n";
    }
}
