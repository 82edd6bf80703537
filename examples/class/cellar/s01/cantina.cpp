#include <iostream>
#include <fstream>
#include <string>
using namespace std;
const int N = 100;
struct Vino { string nome; int bottiglie; };

void stampa(Vino v[], int n)
{
    for (int i = 0; i < n; i++) cout << v[i].nome << " " << v[i].bottiglie << endl;
}

int main()
{
    Vino v[N], x;
    int n = 0;
    ifstream in("cantina.txt");
    if (!in) { cout << "Errore apertura file" << endl; return 1; }
    while (n < N && in >> x.nome) {
        if (!(in >> x.bottiglie) || x.bottiglie < 0) { cout << "File non valido" << endl; return 1; }
        v[n++] = x;
    }
    in.close();
    cout << "Vini in cantina:" << endl;
    stampa(v, n);
    cout << "Nome del vino consegnato: ";
    cin >> x.nome;
    do {
        cout << "Numero di bottiglie: ";
        cin >> x.bottiglie;
    } while (x.bottiglie < 1);
    int i = 0;
    while (i < n && v[i].nome != x.nome) i++;
    if (i < n) v[i].bottiglie += x.bottiglie;
    else if (n < N) v[n++] = x;
    else cout << "Cantina piena" << endl;
    cout << "Elenco aggiornato:" << endl;
    stampa(v, n);
    ofstream out("cantina.txt");
    for (i = 0; i < n; i++) out << v[i].nome << " " << v[i].bottiglie << endl;
    return 0;
}
