#include <iostream>
#include <fstream>
#include <string>
#define MAX 100
using namespace std;
struct vino { string nome; int quante; } c[MAX];
int n;

void stampa() {
    cout << "+=========================\n";
    for (int i = 0; i < n; i++) cout << "| " << c[i].quante << " bottiglie di " << c[i].nome << "\n";
    cout << "+===== posti liberi: " << MAX - n << "\n";
}

int main() {
    string file, nome;
    cout << "Salve, sono il suo sommelier digitale.\nDa quale file leggo la carta dei vini? ";
    getline(cin, file);
    ifstream in(file);
    // prima il numero dei vini, poi una riga col nome e una con le bottiglie
    if (!(in >> n) || n < 0 || n > MAX) { cout << "Questo file sa di tappo.\n"; return 1; }
    for (int i = 0; i < n; i++) { getline(in >> ws, c[i].nome); in >> c[i].quante; }
    if (!in) { cout << "Questo file sa di tappo.\n"; return 1; }
    stampa();
    int q = 0;
    cout << "Quante bottiglie sono arrivate, monsieur? ";
    while (cin >> q && q <= 0) cout << "Suvvia, almeno una: ";
    if (!cin) return 1;
    cout << "Di quale vino? ";
    getline(cin >> ws, nome);
    int dove = -1;
    for (int i = 0; i < n; i++) if (c[i].nome == nome) dove = i;
    if (dove >= 0) c[dove].quante += q;
    else if (n < MAX) c[n++] = {nome, q};
    else cout << "Desolato, non c'e' posto.\n";
    cout << "Ottima scelta! Voila':\n";
    stampa();
    cout << "Con che nome conservo la nuova carta? ";
    getline(cin, file);
    ofstream out(file);
    out << n << "\n";
    for (int i = 0; i < n; i++) out << c[i].nome << "\n" << c[i].quante << "\n";
    cout << "Au revoir\n";
}
