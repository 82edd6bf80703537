#include <iostream>
#include <fstream>
#include <cstring>
using namespace std;

struct vino { char nome[40]; int num; } c[200];
int dim;

void mostra()
{
    for (int i = 0; i < dim; i++) cout << "Nome: " << c[i].nome << "\nBottiglie: " << c[i].num << "\n\n";
}

int main()
{
    fstream f;
    f.open("dati.txt", ios::in);
    if (!(f >> dim) || dim < 0 || dim >= 200) { cout << "file sbagliato"; return 0; }
    int letti = dim;
    for (int i = 0; i < dim; i++) f >> c[i].nome >> c[i].num;
    f.close();
    mostra();
    vino nuovo;
    cout << "inserisci nome e numero di bottiglie: ";
    cin >> nuovo.nome >> nuovo.num;
    int pos = -1;
    for (int i = 0; i < dim; i++)
        if (strcmp(c[i].nome, nuovo.nome) == 0) pos = i;
    if (pos == -1) c[dim++] = nuovo;
    else c[pos].num += nuovo.num;
    mostra();
    f.open("dati.txt", ios::out);
    f << letti << endl;
    for (int i = 0; i < letti; i++) f << c[i].nome << " " << c[i].num << endl;
    f.close();
    cout << "file aggiornato" << endl;
}
