#include <iostream>
#include <fstream>
#include <cstdlib>
#include <vector>
using namespace std;

struct Vino { string nome; int quantita; };
vector<Vino> cantina;

bool conferma(string domanda)
{
    string r;
    cout << domanda << " (s/n): ";
    getline(cin, r);
    return r == "s" || r == "S";
}
void elenco()
{
    if (cantina.empty()) cout << "La cantina è vuota\n";
    for (Vino v : cantina) cout << " - " << v.nome << ", quantità " << v.quantita << "\n";
}
int main()
{
    // nel file c'è il nome su una riga e la quantità su quella dopo
    ifstream fin("magazzino.txt");
    string nome, num;
    while (getline(fin, nome) && getline(fin, num)) {
        if (num.empty() || !isdigit(num[0])) { cout << "Il file è rovinato\n"; return 1; }
        cantina.push_back({nome, atoi(num.c_str())});
    }
    fin.close();
    elenco();
    if (conferma("È arrivata una consegna?")) {
        cout << "Nome: "; getline(cin, nome);
        cout << "Quantità: "; getline(cin, num);
        int q = atoi(num.c_str());
        size_t i = 0;
        while (i < cantina.size() && cantina[i].nome != nome) i++;
        if (q < 1) cout << "Quantità non valida\n";
        else if (i < cantina.size()) cantina[i].quantita += q;
        else cantina.push_back({nome, q});
        elenco();
    }
    if (conferma("Vuoi salvare le modifiche?")) {
        ofstream fout("magazzino.txt");
        for (Vino v : cantina) fout << v.nome << "\n" << v.quantita << "\n";
    }
    system("pause");
}
