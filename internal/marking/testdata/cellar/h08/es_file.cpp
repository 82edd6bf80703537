#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;
const int MAX = 64;
struct Scorta { string vino; int quantita; } el[MAX];
int dim = 0;

int ricerca(string s) {
    for (int i = 0; i < dim; i++) if (el[i].vino == s) return i;
    return -1;
}
void elenco() {
    for (int i = 0; i < dim; i++) cout << el[i].quantita << " bottiglie di " << el[i].vino << endl;
}
int main() {
    int scelta;
    do {
        system("cls");
        cout << "GESTIONE CANTINA\n1. Carica la lista\n2. Stampa la lista\n3. Registra una consegna\n4. Salva ed esci\n";
        cin >> scelta;
        switch (scelta) {
        case 1: {
            ifstream f("scorte.txt");
            for (dim = 0; dim < MAX && f >> el[dim].vino >> el[dim].quantita; dim++);
            break; }
        case 2: elenco(); break;
        case 3: {
            Scorta s;
            cout << "Tipo di vino: "; cin >> s.vino;
            cout << "Numero bottiglie: "; cin >> s.quantita;
            if (s.quantita < 1) { cout << "Non valido\n"; break; }
            int p = ricerca(s.vino);
            if (p != -1) el[p].quantita =+ s.quantita;
            else if (dim < MAX) el[dim++] = s;
            elenco();
            break; }
        case 4: {
            ofstream f("scorte.txt");
            for (int i = 0; i < dim; i++) f << el[i].vino << "\n" << el[i].quantita << "\n";
            break; }
        }
        system("pause");
    } while (scelta != 4);
}
