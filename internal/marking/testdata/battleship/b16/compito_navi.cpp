#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;

int tab[8][8];

bool controlla(int r, int c)
{
    int i;
    i = c;
    while (i < 8 && tab[r][i] == 2) i++;
    if (i < 8 && tab[r][i] == 1) return false;
    i = c;
    while (i >= 0 && tab[r][i] == 2) i--;
    if (i >= 0 && tab[r][i] == 1) return false;
    i = r;
    while (i < 8 && tab[i][c] == 2) i++;
    if (i < 8 && tab[i][c] == 1) return false;
    i = r;
    while (i >= 0 && tab[i][c] == 2) i--;
    if (i >= 0 && tab[i][c] == 1) return false;
    return true;
}

int main()
{
    int scelta, r, c;
    do {
        cout << "\n=== MENU ===\n1 -> Carica campo\n2 -> Visualizza campo\n3 -> Spara\n4 -> Salva campo\n0 -> Esci\nScegli: ";
        cin >> scelta;
        system("cls");
        if (scelta == 1) {
            ifstream leggi("battaglia.txt");
            for (r = 0; r < 8; r++)
                for (c = 0; c < 8; c++) leggi >> tab[r][c];
            cout << "Il campo e' stato caricato\n";
        } else if (scelta == 2) {
            for (r = 0; r < 8; r++) {
                for (c = 0; c < 8; c++) cout << "| " << tab[r][c] << " ";
                cout << "|\n";
            }
        } else if (scelta == 3) {
            cout << "Inserisci riga e colonna (da 1 a 8): ";
            cin >> r >> c;
            while (r < 1 || r > 8 || c < 1 || c > 8) {
                cout << "Coordinate non valide, reinseriscile: ";
            }
            if (tab[r-1][c-1] == 0) cout << "Hai fatto acqua\n";
            else if (tab[r-1][c-1] == 2) cout << "Errore: colpo gia' sparato\n";
            else {
                tab[r-1][c-1] = 2;
                if (controlla(r-1, c-1)) cout << "Hai affondato la nave\n";
                else cout << "Hai colpito una nave\n";
            }
        } else if (scelta == 4) {
            ofstream scrivi("battaglia.txt");
            for (r = 0; r < 8; r++) {
                for (c = 0; c < 8; c++) scrivi << tab[r][c] << " ";
                scrivi << endl;
            }
        }
    } while (scelta != 0);
    return 0;
}
