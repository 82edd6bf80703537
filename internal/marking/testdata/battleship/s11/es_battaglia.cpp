#include <iostream>
#include <fstream>
using namespace std;
int M[8][8];

bool galleggia(int r, int c, int da)
{
    if (r < 0 || r > 7 || c < 0 || c > 7 || M[r][c] == 0) return false;
    if (M[r][c] == 1) return true;
    return (da != 1 && galleggia(r, c + 1, 2)) || (da != 2 && galleggia(r, c - 1, 1))
        || (da != 3 && galleggia(r + 1, c, 3)) || (da != 4 && galleggia(r - 1, c, 4));
}
void vedi()
{
    cout << "   A B C D E F G H" << endl;
    for (int i = 0; i < 8; i++) {
        cout << i + 1 << " ";
        for (int j = 0; j < 8; j++) cout << " " << ".N*"[M[i][j]];
        cout << endl;
    }
}
int main()
{
    int x;
    do {
        cout << "Premi 1 per caricare, 2 per vedere, 3 per sparare, 4 per salvare, 5 per uscire" << endl;
        cin >> x;
        if (x == 1) {
            ifstream in("mappa.txt");
            for (int i = 0; i < 8; i++) for (int j = 0; j < 8; j++) in >> M[i][j];
        } else if (x == 2) vedi();
        else if (x == 3) {
            int r; char l;
            cout << "Dammi la riga (1-8): "; cin >> r;
            cout << "Dammi la colonna (A-H): "; cin >> l;
            int c = toupper(l) - 65;
            r = r - 1;
            if (r < 0 || r > 7 || c < 0 || c > 7) { cout << "Non valido" << endl; continue; }
            if (M[r][c] == 0) cout << "\033[44m ACQUA \033[0m" << endl;
            else if (M[r][c] == 2) cout << "\033[43m GIA' COLPITO \033[0m" << endl;
            else { M[r][c] = 2; cout << "\033[41m " << (galleggia(r, c, 0) ? "COLPITO" : "AFFONDATO") << " \033[0m" << endl; }
            vedi();
        } else if (x == 4) {
            ofstream out("mappa.txt");
            for (int i = 0; i < 8; i++) { for (int j = 0; j < 8; j++) out << M[i][j] << " "; out << endl; }
        }
    } while (x != 5);
}
