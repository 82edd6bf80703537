#include <iostream>
#include <fstream>
#include <vector>
#include <string>
#include <cstdlib>

using namespace std;

struct Vino { string nome; int qta; };

bool numero(string s)
{
    if (s.empty()) return false;
    for (unsigned i = 0; i < s.size(); i++)
        if (!isdigit(s[i])) return false;
    return true;
}

void visualizza(vector<Vino> l)
{
    for (unsigned i = 0; i < l.size(); i++)
        cout << i + 1 << ") " << l[i].nome << " - " << l[i].qta << " bottiglie" << endl;
}

void aggiungi(vector<Vino> l, Vino v)
{
    l.push_back(v);
    cout << "Nuovo vino aggiunto in fondo alla lista" << endl;
}

int main()
{
    vector<Vino> lista;
    string a, b;
    ifstream fin("lista.txt");
    while (fin >> a >> b)
    {
        if (!numero(b)) { cout << "Dato errato per " << a << endl; continue; }
        Vino v;
        v.nome = a;
        v.qta = atoi(b.c_str());
        lista.push_back(v);
    }
    fin.close();
    visualizza(lista);

    Vino c;
    cout << "Inserisci la consegna (nome e numero di bottiglie): ";
    cin >> c.nome >> c.qta;
    int pos = -1;
    for (unsigned i = 0; i < lista.size(); i++)
        if (lista[i].nome == c.nome) pos = i;
    if (pos >= 0) lista[pos].qta += c.qta;
    else aggiungi(lista, c);
    visualizza(lista);

    ofstream fout("lista.txt");
    for (unsigned i = 0; i < lista.size(); i++)
        fout << lista[i].nome << " " << lista[i].qta << "\n";
    return 0;
}
