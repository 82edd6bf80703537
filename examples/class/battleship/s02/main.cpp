#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;
int mare[10][10];

int main()
{
    int op, r, c;
    string nome;
    do {
        system("cls");
        cout << "BATTAGLIA NAVALE\n1) Leggi da file\n2) Stampa\n3) Fuoco!\n4) Scrivi su file\n0) Fine\n";
        cin >> op;
        switch (op) {
        case 1: {
            cout << "Nome file: "; cin >> nome;
            ifstream f(nome);
            if (!f) { cout << "Non trovo il file\n"; break; }
            for (r = 1; r <= 8; r++) for (c = 1; c <= 8; c++) f >> mare[r][c];
            break;
        }
        case 2:
            for (r = 1; r <= 8; r++) { for (c = 1; c <= 8; c++) cout << mare[r][c] << ' '; cout << '\n'; }
            break;
        case 3:
            do { cout << "Riga (1-8): "; cin >> r; } while (r < 1 || r > 8);
            do { cout << "Colonna (1-8): "; cin >> c; } while (c < 1 || c > 8);
            if (mare[r][c] == 0) cout << "ACQUA!!!\n";
            else if (mare[r][c] == 2) cout << "Hai gia' sparato qui\n";
            else {
                mare[r][c] = 2;
                if (mare[r - 1][c] == 1 || mare[r + 1][c] == 1 || mare[r][c - 1] == 1 || mare[r][c + 1] == 1)
                    cout << "COLPITA!!!\n";
                else cout << "COLPITA E AFFONDATA!!!\n";
            }
            break;
        case 4: {
            cout << "Nome file: "; cin >> nome;
            ofstream f(nome);
            for (r = 1; r <= 8; r++) { for (c = 1; c <= 8; c++) f << mare[r][c] << ' '; f << '\n'; }
        }
        }
        system("pause");
    } while (op != 0);
}
