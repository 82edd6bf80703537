#include <iostream>
#include <fstream>
using namespace std;
enum { ACQUA, NAVE, COLPITA };
int tab[8][8], colpi = 0;
const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

void caricaTabella() {
    ifstream f("tabella.txt");
    if (!f.is_open()) { cerr << "Errore di apertura" << endl; return; }
    for (int r = 0; r < 8; r++)
        for (int c = 0; c < 8; c++) f >> tab[r][c];
    cout << "Caricamento completato" << endl;
}
void mostraTabella() {
    cout << "0 = acqua, 1 = nave, 2 = colpito" << endl << "   A B C D E F G H" << endl;
    for (int r = 0; r < 8; r++) {
        cout << r + 1 << ") ";
        for (int c = 0; c < 8; c++) cout << tab[r][c] << " ";
        cout << endl;
    }
}
void salvaTabella() {
    ofstream f("tabella.txt");
    for (int r = 0; r < 8; r++) {
        for (int c = 0; c < 8; c++) f << tab[c][r] << " ";
        f << endl;
    }
    cout << "Salvataggio completato" << endl;
}
void spara() {
    char l; int r;
    do {
        cout << "Colpo n. " << colpi + 1 << " - coordinate (A1..H8): ";
        cin >> l >> r;
        l = toupper(l);
    } while (l < 'A' || l > 'H' || r < 1 || r > 8);
    int c = l - 'A';
    r--; colpi++;
    if (tab[r][c] == ACQUA) { cout << "Acqua." << endl; return; }
    if (tab[r][c] == COLPITA) { cout << "Errore: colpo già sparato." << endl; return; }
    tab[r][c] = COLPITA;
    for (int d = 0; d < 4; d++)
        for (int i = r, j = c; i >= 0 && i < 8 && j >= 0 && j < 8 && tab[i][j] != ACQUA; i += DR[d], j += DC[d])
            if (tab[i][j] == NAVE) { cout << "Colpito." << endl; return; }
    cout << "Affondata." << endl;
}
int main() {
    int s;
    do {
        cout << endl << "1: Carica | 2: Mostra | 3: Spara | 4: Salva | 5: Esci" << endl << "Opzione: ";
        cin >> s;
        switch (s) {
            case 1: caricaTabella(); break;
            case 2: mostraTabella(); break;
            case 3: spara(); break;
            case 4: salvaTabella(); break;
            case 5: cout << "Arrivederci" << endl; break;
            default: cout << "Opzione errata" << endl;
        }
    } while (s != 5);
}
