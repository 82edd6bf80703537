#include <iostream>
#include <fstream>
using namespace std;

int main()
{
    string vino[100], nuovo, nomefile;
    int b[100], n = 0, q;
    cout << "File della cantina: ";
    cin >> nomefile;
    ifstream leggi(nomefile.c_str());
    if (leggi.fail()) { cout << "Il file non esiste!!\n"; return 0; }
    while (n < 99 && leggi >> vino[n] >> b[n]) n++;
    leggi.close();
    for (int i = 0; i < n; i++) cout << "Di " << vino[i] << " ci sono " << b[i] << " bottiglie\n";
    cout << "Inserire il vino: ";
    cin >> nuovo;
    cout << "Inserire le bottiglie: ";
    cin >> q;
    bool trovato = false;
    for (int i = 0; i < n; i++) {
        if (vino[i] == nuovo) {
            b[i] = b[i] + q;
            trovato = true;
        } else {
            trovato = false;
        }
    }
    if (!trovato) { vino[n] = nuovo; b[n] = q; n++; }
    ofstream scrivi(nomefile.c_str());
    for (int i = 0; i < n; i++) {
        cout << "Di " << vino[i] << " ci sono " << b[i] << " bottiglie\n";
        scrivi << vino[i] << " " << b[i] << "\n";
    }
}
