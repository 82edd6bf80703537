#include <iostream>
#include <fstream>
#include <string>
#include <unistd.h>
using namespace std;

const int DIM = 8;

bool affondata(int c[DIM][DIM], int r, int k) {
    for (int i = 0; i < DIM; i++) {
        if (c[r][i] == 1 || c[i][k] == 1)
            return false;
    }
    return true;
}

int main() {
    int c[DIM][DIM] = {{0}};
    int opzione, r, k;
    string file;
    while (true) {
        cout << "\n1: carica un campo da file\n2: visualizza il campo\n3: spara\n4: salva il nuovo campo su file\n0: esci\nOpzione? ";
        cin >> opzione;
        if (opzione == 0) break;
        if (opzione == 1) {
            cout << "Nome file? ";
            cin >> file;
            ifstream in(file);
            if (!in) { cout << "Impossibile aprire " << file << endl; continue; }
            for (auto &riga : c) for (int &x : riga) in >> x;
        } else if (opzione == 2) {
            for (auto &riga : c) { for (int x : riga) cout << x << '\t'; cout << endl; }
        } else if (opzione == 3) {
            cout << "Riga? "; cin >> r;
            cout << "Colonna? "; cin >> k;
            if (r < 1 || r > DIM || k < 1 || k > DIM) { cout << "Le coordinate vanno da 1 a 8\n"; continue; }
            r--; k--;
            if (c[r][k] == 0) cout << "\033[34mAcqua\033[0m\n";
            else if (c[r][k] == 2) cout << "Errore: colpo già sparato\n";
            else {
                c[r][k] = 2;
                cout << (affondata(c, r, k) ? "\033[31mAffondata\033[0m\n" : "\033[33mColpito\033[0m\n");
            }
            sleep(1);
        } else if (opzione == 4) {
            cout << "Nome file? ";
            cin >> file;
            ofstream out(file);
            for (auto &riga : c) { for (int x : riga) out << x << ' '; out << endl; }
        }
    }
}
