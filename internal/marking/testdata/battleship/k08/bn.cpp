#include <iostream>
#include <fstream>
using namespace std;
int c[8][8];
void carica() {
    string n;
    cout << "che file apro? "; cin >> n;
    ifstream f(n);
    if (!f) { cout << "boh non c'e'\n"; return; }
    for (int i = 0; i < 8; i++) for (int j = 0; j < 8; j++) f >> c[i][j];
    cout << "ok ci sono\n";
}
void stampa(ostream &o) { for (int i = 0; i < 8; i++) { for (int j = 0; j < 8; j++) o << c[i][j] << " "; o << "\n"; } }
void spara() {
    int r, k;
    cout << "riga e colonna (0-7): "; cin >> r >> k;
    if (r < 0 || r > 7 || k < 0 || k > 7) { cout << "vabbe' ma mira dentro almeno\n"; return; }
    if (c[r][k] == 0) { cout << "acqua, come la mia media in mate\n"; return; }
    if (c[r][k] == 2) { cout << "errore: colpo gia sparato\n"; return; }
    c[r][k] = 2;
    int vivi = 0;
    for (int d = -3; d <= 3; d++) {
        if (r + d >= 0 && r + d < 8 && c[r + d][k] == 1) vivi++;
        if (k + d >= 0 && k + d < 8 && c[r][k + d] == 1) vivi++;
    }
    cout << (vivi ? "colpito, daje\n" : "affondata, rip\n");
}
int main() {
    int s;
    cout << "battaglia navale (fatta alle 2 di notte)\n";
    do {
        cout << "premi 1 per caricare, 2 per vedere il campo, 3 per sparare, 4 per salvare, 0 per uscire\n";
        s = 0; cin >> s;
        if (s == 1) carica();
        if (s == 2) { stampa(cout); cout << "(0 acqua, 1 nave, 2 colpita)\n"; }
        if (s == 3) spara();
        if (s == 4) { ofstream f("partita.txt"); stampa(f); cout << "sta in partita.txt\n"; }
    } while (s);
    cout << "torno a dormire\n";
}
