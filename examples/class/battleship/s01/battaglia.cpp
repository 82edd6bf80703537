#include <iostream>
#include <fstream>
using namespace std;
int m[8][8];

bool resta(int r, int c, int dr, int dc)
{
    for (r += dr, c += dc; r >= 0 && r < 8 && c >= 0 && c < 8 && m[r][c] != 0; r += dr, c += dc)
        if (m[r][c] == 1) return true;
    return false;
}
void spara()
{
    char l;
    int r;
    cout << "Coordinate (es. A6): ";
    cin >> l >> r;
    int c = toupper(l) - 'A';
    r--;
    if (r < 0 || r > 7 || c < 0 || c > 7) cout << "Coordinate non valide\n";
    else if (m[r][c] == 0) cout << "Acqua\n";
    else if (m[r][c] == 2) cout << "Errore: colpo già sparato\n";
    else {
        m[r][c] = 2;
        if (resta(r, c, 0, 1) || resta(r, c, 0, -1) || resta(r, c, 1, 0) || resta(r, c, -1, 0)) cout << "Colpito\n";
        else cout << "Affondata\n";
    }
}
void scrivi(ostream &o)
{
    for (int i = 0; i < 8; i++) {
        for (int j = 0; j < 8; j++) o << m[i][j] << " ";
        o << endl;
    }
}
int main()
{
    int s;
    do {
        cout << "\n1. Carica campo\n2. Visualizza campo\n3. Spara\n4. Salva campo\n5. Esci\nScelta: ";
        cin >> s;
        if (s == 1) {
            ifstream f("campo.txt");
            if (!f) cout << "File non trovato\n";
            for (int i = 0; i < 64; i++) f >> m[i / 8][i % 8];
        }
        if (s == 2) scrivi(cout);
        if (s == 3) spara();
        if (s == 4) { ofstream f("campo.txt"); scrivi(f); }
    } while (s != 5);
}
