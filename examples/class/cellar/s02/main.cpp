#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;
string nomi[50];
int qta[50], n = 0;

void carica()
{
    ifstream f("vini.txt");
    n = 0;
    while (n < 50 && f >> nomi[n] >> qta[n]) n++;
    cout << "Caricati " << n << " vini\n";
}
void consegna()
{
    string s;
    int q;
    cout << "Vino: "; cin >> s;
    cout << "Quantita': "; cin >> q;
    if (q <= 0) { cout << "Quantita' errata\n"; return; }
    for (int i = 0; i < n; i++)
        if (nomi[i] == s) { qta[i] = q; return; }
    if (n == 50) { cout << "Non c'e' posto\n"; return; }
    nomi[n] = s;
    qta[n++] = q;
}
int main()
{
    int scelta;
    do {
        system("cls");
        cout << "1) Carica da file\n2) Visualizza\n3) Nuova consegna\n4) Salva\n0) Esci\nScelta: ";
        cin >> scelta;
        if (scelta == 1) carica();
        if (scelta == 2)
            for (int i = 0; i < n; i++) cout << nomi[i] << "\t" << qta[i] << " bottiglie\n";
        if (scelta == 3) consegna();
        if (scelta == 4) {
            ofstream f("vini.txt");
            for (int i = 0; i < n; i++) f << nomi[i] << " " << qta[i] << "\n";
            cout << "Salvato\n";
        }
        system("pause");
    } while (scelta != 0);
}
