#include <iostream>
#include <fstream>
using namespace std;
const int MAXV = 100;

int cerca(string v[], int n, string x) {
    for (int i = 0; i < n; i++)
        if (v[i] == x) return i;
    return -1;
}
void scrivi(ostream &o, string v[], int b[], int n) {
    for (int i = 0; i < n; i++) o << v[i] << " " << b[i] << "\n";
}
int main() {
    string v[MAXV], x;
    int b[MAXV], n = 0, q;
    char risp;
    ifstream leggi("lista_vini.txt");
    if (leggi.fail()) cout << "Il file non esiste, parto da una lista vuota\n";
    while (n < MAXV && leggi >> x >> q)
        if (q >= 0) { v[n] = x; b[n] = q; n++; }
    leggi.close();
    cout << "Ci sono " << n << " vini su " << MAXV << " posti\n";
    scrivi(cout, v, b, n);
    cout << "Vuoi registrare una consegna? (s/n) ";
    cin >> risp;
    while (risp == 's' || risp == 'S') {
        cout << "Nome? "; cin >> x;
        cout << "Bottiglie? "; cin >> q;
        int p = cerca(v, n, x);
        if (p != -1) b[p] += q;
        else if (n < MAXV) { v[n] = x; b[n] = q; n++; }
        scrivi(cout, v, b, n);
        cout << "Un'altra consegna? (s/n) ";
        cin >> risp;
    }
    cout << "Salvare le modifiche? (s/n) ";
    cin >> risp;
    if (risp == 's' || risp == 'S') {
        ofstream f("lista_vini.txt");
        scrivi(f, v, b, n);
    }
    return 0;
}
