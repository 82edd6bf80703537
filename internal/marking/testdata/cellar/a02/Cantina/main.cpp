#include <iostream>
#include <fstream>
#include <string>
#include <windows.h>
using namespace std;

string nomi[50];
int quantita[50];
int n=0;

void carica()
{
    ifstream in("vini.txt");
    if(!in) { cout << "File non trovato!\n"; return; }
    string nome, q;
    n=0;
    while(n<50 && in >> nome >> q)
    {
        if(q.find_first_not_of("0123456789")!=string::npos)
            cout << "Attenzione: quantità errata per " << nome << ", vino scartato\n";
        else
        {
            nomi[n]=nome;
            quantita[n]=atoi(q.c_str());
            n++;
        }
    }
    cout << "Caricati " << n << " vini\n";
}

void visualizza()
{
    if(n==0) cout << "La cantina è vuota\n";
    for(int i=0; i<n; i++)
        cout << i+1 << ") " << nomi[i] << " - " << quantita[i] << " bottiglie\n";
}

void consegna()
{
    string nome;
    int q;
    cout << "Vino: ";
    cin >> nome;
    do { cout << "Quantità: "; cin >> q; } while(q<=0);
    for(int i=0; i<n; i++)
        if(nomi[i]==nome) { quantita[i]+=q; return; }
    if(n==50) { cout << "Non c'è più posto\n"; return; }
    nomi[n]=nome;
    quantita[n++]=q;
}

void salva()
{
    ofstream out("vini.txt");
    for(int i=0; i<n; i++) out << nomi[i] << " " << quantita[i] << "\n";
    cout << "Salvataggio in corso...\n";
    Sleep(800);
}

int main()
{
    int scelta;
    do
    {
        system("cls");
        cout << "===== CANTINA =====\n1. Carica da file\n2. Visualizza\n3. Nuova consegna\n4. Salva su file\n0. Esci\nScelta: ";
        cin >> scelta;
        switch(scelta)
        {
        case 1: carica(); break;
        case 2: visualizza(); break;
        case 3: consegna(); visualizza(); break;
        case 4: salva(); break;
        }
        if(scelta!=0) system("pause");
    }
    while(scelta!=0);
    return 0;
}
