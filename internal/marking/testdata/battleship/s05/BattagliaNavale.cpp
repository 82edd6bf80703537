#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;
int campo[8][8];

bool sicuro(string cosa)
{
    char r;
    cout << cosa << " Confermi? (S/N) ";
    cin >> r;
    return r == 'S' || r == 's';
}
// la nave è affondata se non c'è più nessun pezzo intero
bool giu(int r, int c)
{
    int a = r, b = c;
    while (a > 0 && campo[a - 1][c]) a--;
    while (b > 0 && campo[r][b - 1]) b--;
    for (; a < 8 && campo[a][c]; a++) if (campo[a][c] == 1) return false;
    for (; b < 8 && campo[r][b]; b++) if (campo[r][b] == 1) return false;
    return true;
}
int main()
{
    for (;;) {
        char s, l;
        int r;
        system("cls");
        cout << "MENÙ\n A - Spara un colpo\n B - Mostra lo schema\n C - Carica lo schema\n D - Salva lo schema\n E - Uscita\nCosa vuoi fare? ";
        cin >> s;
        s = toupper(s);
        if (s == 'A') {
            cout << "Lettera della colonna: "; cin >> l;
            cout << "Numero della riga: "; cin >> r;
            int c = toupper(l) - 'A';
            if (c < 0 || c > 7 || --r < 0 || r > 7) cout << "La casella non esiste\n";
            else if (campo[r][c] == 1) { campo[r][c] = 2; cout << (giu(r, c) ? "Colpito... e affondato!\n" : "Colpito!\n"); }
            else cout << (campo[r][c] ? "Errore: colpo già sparato\n" : "Buco nell'acqua\n");
        } else if (s == 'B') {
            cout << "  A B C D E F G H\n";
            for (r = 0; r < 8; r++) { cout << r + 1; for (int v : campo[r]) cout << " " << v; cout << "\n"; }
        } else if (s == 'C') {
            ifstream f("schema.txt");
            for (r = 0; r < 8; r++) for (int &v : campo[r]) f >> v;
            cout << (f ? "Lo schema è stato caricato\n" : "Lo schema non si può leggere\n");
        } else if (s == 'D' && sicuro("Il file verrà sovrascritto.")) {
            ofstream f("schema.txt");
            for (r = 0; r < 8; r++) { for (int v : campo[r]) f << v << " "; f << "\n"; }
        } else if (s == 'E' && sicuro("Stai per uscire.")) return 0;
        system("pause");
    }
}
