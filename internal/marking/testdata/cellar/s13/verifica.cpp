#include <iostream>
#include <fstream>
#include <vector>
using namespace std;

vector<string> nomi;
vector<int> numeri;

void stampa(ostream &o)
{
    for (size_t i = 0; i < nomi.size(); i++) o << nomi[i] << " " << numeri[i] << endl;
}

int main()
{
    ifstream f("bottiglie.txt");
    if (!f.is_open()) { cout << "ERRORE" << endl; return -1; }
    string s;
    int q;
    while (f >> s >> q) { nomi.push_back(s); numeri.push_back(q); }
    cout << "SITUAZIONE INIZIALE" << endl;
    stampa(cout);
    cout << "NOME? ";
    cin >> s;
    cout << "BOTTIGLIE? ";
    cin >> q;
    size_t i;
    for (i = 0; i < nomi.size(); i++)
        if (nomi[i].find(s) != string::npos) break;
    if (i < nomi.size()) numeri[i] += q;
    else { nomi.push_back(s); numeri.push_back(q); }
    cout << "SITUAZIONE FINALE" << endl;
    stampa(cout);
    ofstream g("bottiglie_nuovo.txt");
    stampa(g);
    cout << "PREMI INVIO PER USCIRE";
    cin.ignore();
    cin.get();
}
