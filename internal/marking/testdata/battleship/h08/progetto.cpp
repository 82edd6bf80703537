#include <iostream>
#include <fstream>
using namespace std;
enum { ACQUA, NAVE, COLPITA };
int griglia[64];

bool restaQualcosa(int riga, int col) {
    int passi[4][2] = {{0,1},{0,-1},{1,0},{-1,0}};
    for (auto& p : passi) {
        int r = riga, c = col;
        while (r >= 0 && r < 8 && c >= 0 && c < 8 && griglia[r*8+c] != ACQUA) {
            if (griglia[r*8+c] == NAVE) return true;
            r += p[0]; c += p[1];
        }
    }
    return false;
}
void attacca() {
    char lettera; int numero;
    cout << "Coordinate (lettera A-H e numero 1-8): ";
    cin >> lettera >> numero;
    int col = toupper(lettera) - 'A', riga = numero - 1;
    if (col < 0 || col > 7 || riga < 0 || riga > 7) { cout << "Coordinate errate" << endl; return; }
    int& cella = griglia[riga*8+col];
    int prima = cella;
    cella = COLPITA;
    if (prima == ACQUA) cout << ">> Acqua" << endl;
    else if (prima == COLPITA) cout << ">> Errore: colpo già sparato" << endl;
    else if (restaQualcosa(riga, col)) cout << ">> Colpito" << endl;
    else cout << ">> Affondata" << endl;
}
void stampa(ostream& o) {
    for (int i = 0; i < 64; i++) o << griglia[i] << (i % 8 == 7 ? "\n" : " ");
}
int main() {
    char s;
    do {
        cout << "+------------------+\n| 1. Caricamento   |\n| 2. Visualizzazione|\n| 3. Attacco       |\n| 4. Salvataggio   |\n| 0. Uscita        |\n+------------------+\n";
        cin >> s;
        if (s == '1') { ifstream f("flotta.txt"); for (int& x : griglia) f >> x; cout << (f ? "Flotta pronta" : "File errato") << endl; }
        else if (s == '2') stampa(cout);
        else if (s == '3') attacca();
        else if (s == '4') { ofstream f("salvataggio.txt"); stampa(f); }
    } while (s != '0');
}
