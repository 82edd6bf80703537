#include <iostream>
#include <fstream>
#include <string>
using namespace std;

int main()
{
    string nome[200], nomeFile, x;
    int num[200], n, q;
    cout << "Nome del file da aprire: ";
    cin >> nomeFile;
    fstream f(nomeFile.c_str(), ios::in);
    // il primo numero è quanti vini ci sono
    if (!(f >> n) || n < 0 || n >= 200) { cout << "Il file non è valido\n"; return 1; }
    for (int i = 0; i < n; i++) {
        f >> ws;
        getline(f, nome[i]);
        if (!(f >> num[i]) || num[i] < 0) { cout << "Il file non è valido\n"; return 1; }
    }
    f.close();
    for (int i = 0; i < n; i++) cout << "Vino: " << nome[i] << "\tQuantità: " << num[i] << endl;
    cout << "Inserisci il vino consegnato: ";
    getline(cin >> ws, x);
    cout << "Inserisci la quantità: ";
    cin >> q;
    if (q < 1) { cout << "Quantità non valida\n"; return 1; }
    bool trovato = false;
    for (int i = 0; i < n; i++)
        if (nome[i] == x) { num[i] = num[i] + q; trovato = true; }
    if (!trovato) { nome[n] = x; num[n] = q; n++; }
    for (int i = 0; i < n; i++) cout << "Vino: " << nome[i] << "\tQuantità: " << num[i] << endl;
    f.open(nomeFile.c_str(), ios::out);
    f << n << endl;
    for (int i = 0; i < n; i++) f << nome[i] << endl << num[i] << endl;
    f.close();
    cout << "Salvato." << endl;
}
