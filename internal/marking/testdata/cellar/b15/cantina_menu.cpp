#include <iostream>
#include <fstream>
#include <string>
#include <stdio.h>
#include <conio.h>
#include <windows.h>
using namespace std;

string vini[200];
int scorte[200];
int tot = 0;

void elenco() {
    cout << "\n  Vini in cantina: " << tot << "\n";
    for (int i = 0; i < tot; i++)
        cout << "  * " << vini[i] << " (" << scorte[i] << ")\n";
}

int main() {
    ifstream in("input.txt");
    string riga;
    while (tot < 199 && getline(in, riga)) {
        char nome[100];
        int q;
        if (sscanf(riga.c_str(), "%99s %d", nome, &q) == 2 && q >= 0 && q <= 10000) {
            vini[tot] = nome;
            scorte[tot++] = q;
        } else {
            cout << "Ho trovato una riga sbagliata e l'ho tolta\n";
            Sleep(1000);
        }
    }
    int scelta;
    do {
        system("CLS");
        cout << "########## ENOTECA ##########\n";
        cout << "[1] Mostra la lista\n[2] Registra una consegna\n[3] Salva ed esci\n>> ";
        cin >> scelta;
        if (scelta == 1) elenco();
        if (scelta == 2) {
            string nome;
            int q, p = tot;
            cout << "Nome del vino: ";
            cin >> nome;
            cout << "Bottiglie: ";
            cin >> q;
            for (int i = 0; i < tot; i++)
                if (vini[i] == nome) p = i;
            if (p == tot) vini[tot++] = nome;
            scorte[p] += q;
            elenco();
        }
        if (scelta != 3) {
            cout << "\nPremi un tasto per tornare al menu";
            getch();
        }
    } while (scelta != 3);
    ofstream out("output.txt");
    for (int i = 0; i < tot; i++) out << vini[i] << " " << scorte[i] << endl;
    cout << "Lista salvata in output.txt\n";
    return 0;
}
