#include <iostream>
#include <fstream>
#include "vino.h"
using namespace std;

int main()
{
    Vino c[DIM];
    int letti = 0;
    ifstream fin("cantina.dat");
    while (letti < DIM - 1 && fin >> c[letti].nome >> c[letti].quantita)
        letti++;
    fin.close();
    int tot = letti;
    cout << "--- Prima della consegna ---" << endl;
    for (int i = 0; i < tot; i++)
        cout << c[i].nome << ": " << c[i].quantita << endl;
    Vino nuovo;
    cout << "Inserire il nome del vino" << endl;
    cin >> nuovo.nome;
    cout << "Inserire il numero di bottiglie" << endl;
    cin >> nuovo.quantita;
    int k = -1;
    for (int i = 0; i < tot; i++)
        if (c[i].nome == nuovo.nome) k = i;
    if (k >= 0) c[k].quantita += nuovo.quantita;
    else c[tot++] = nuovo;
    cout << "--- Dopo la consegna ---" << endl;
    for (int i = 0; i < tot; i++)
        cout << c[i].nome << ": " << c[i].quantita << endl;
    ofstream fout("cantina_aggiornata.dat");
    for (int i = 0; i < letti; i++)
        fout << c[i].nome << "\t" << c[i].quantita << endl;
    cout << "Lista salvata correttamente" << endl;
    return 0;
}
