#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;
int a[8][8];

int pezzi(int r, int c)
{
    int n = 0;
    for (int k = -3; k <= 3; k++) {
        if (r + k >= 0 && r + k < 8 && a[r + k][c] == 1) n++;
        if (c + k >= 0 && c + k < 8 && a[r][c + k] == 1) n++;
    }
    return n;
}
int main()
{
    string nome, pos;
    int sc;
    do {
        cout << "+---------------------+\n| 1  CARICA PARTITA   |\n| 2  SPARA            |\n"
                "| 3  MOSTRA MAPPA     |\n| 4  SALVA PARTITA    |\n| 5  ESCI             |\n+---------------------+\n";
        cin >> sc;
        if (sc == 1) {
            cout << "Nome del file (senza .txt): "; cin >> nome;
            ifstream f(nome + ".txt");
            if (!f) cout << "File inesistente\n";
            else for (int i = 0; i < 8; i++) for (int j = 0; j < 8; j++) f >> a[i][j];
        } else if (sc == 2) {
            cout << "Dove spari? "; cin >> pos;
            while (pos.size() != 2 || pos[0] < 'A' || pos[0] > 'H' || pos[1] < '1' || pos[1] > '8') {
                cout << "Da A1 a H8, riprova: "; cin >> pos;
            }
            int r = pos[1] - '1', c = pos[0] - 'A';
            switch (a[r][c]) {
            case 0: cout << "Acqua, ritenta!\n"; break;
            case 2: cout << "Errore: colpo gia' sparato\n"; break;
            default:
                a[r][c] = 2;
                cout << "Colpito!\n";
                if (pezzi(r, c) == 0) cout << "Affondata!\n";
            }
        } else if (sc == 3) {
            for (int i = 0; i < 8; i++) { for (int j = 0; j < 8; j++) cout << "[" << a[i][j] << "]"; cout << "\n"; }
        } else if (sc == 4) {
            ofstream f(nome + ".txt");
            for (int i = 0; i < 8; i++) { for (int j = 0; j < 8; j++) f << a[i][j] << " "; f << "\n"; }
        }
    } while (sc != 5);
    system("pause");
}
