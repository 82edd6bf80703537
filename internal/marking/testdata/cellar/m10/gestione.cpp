#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;
struct Voce { string nome; int b; };
Voce lista[100];
int n = 0;

string minuscolo(string s) { for (char &c : s) c = tolower(c); return s; }
void stampa() {
    for (int i = 0; i < n; i++) cout << "[" << i << "] " << lista[i].nome << " x" << lista[i].b << endl;
}
int main() {
    int scelta = 0;
    while (scelta != 5) {
        system("cls");
        cout << "GESTIONE CANTINA (vini in memoria: " << n << ")\n";
        cout << "1) Carica da file\n2) Nuova consegna\n3) Stampa\n4) Salva su file\n5) Esci\nScegli: ";
        cin >> scelta;
        switch (scelta) {
        case 1: {
            ifstream f("elenco.txt");
            string nome; char sep; int b;
            n = 0;
            while (n < 100 && f >> nome >> sep >> b)
                if (sep == '-' && b >= 0) lista[n++] = {nome, b};
            stampa();
            break;
        }
        case 2: {
            Voce v; int i = 0;
            cout << "Nome (senza spazi): "; cin >> v.nome;
            cout << "Quantita': "; cin >> v.b;
            while (i < n && minuscolo(lista[i].nome) != minuscolo(v.nome)) i++;
            if (v.b < 1) cout << "Valore non valido\n";
            else if (i < n) lista[i].b += v.b;
            else if (n < 100) lista[n++] = v;
            stampa();
            break;
        }
        case 3: stampa(); break;
        case 4: {
            ofstream f("elenco.txt");
            for (int i = 0; i < n; i++) f << lista[i].nome << " - " << lista[i].b << endl;
            break;
        }
        }
        cout << "Premi INVIO per continuare...";
        cin.ignore(); cin.get();
    }
}
