#include <fstream>
#include <iostream>
#include <set>
using namespace std;
#define BLU "\033[34m"
#define ROSSO "\033[1;31m"
#define RESET "\033[0m"
int g[8][8];

int intatte(int y, int x, set<int> &viste)
{
    if (y < 0 || x < 0 || y > 7 || x > 7 || !g[y][x] || !viste.insert(y * 8 + x).second) return 0;
    return (g[y][x] == 1) + intatte(y + 1, x, viste) + intatte(y - 1, x, viste) + intatte(y, x + 1, viste) + intatte(y, x - 1, viste);
}
void disegna()
{
    cout << "  0 1 2 3 4 5 6 7\n";
    for (int y = 0; y < 8; y++) {
        cout << y;
        for (int x = 0; x < 8; x++) cout << (g[y][x] == 0 ? BLU " ~" : g[y][x] == 1 ? " #" : ROSSO " X") << RESET;
        cout << "\n";
    }
}
int main()
{
    char k;
    string n;
    while (cout << "(c)arica (m)ostra (f)uoco (s)alva (e)sci > ", cin >> k && k != 'e') {
        if (k == 'c') {
            cout << "Quale file? "; cin >> n;
            ifstream f(n);
            for (auto &riga : g) for (int &v : riga) f >> v;
            cout << (f ? "Ok\n" : "Problema con il file\n");
        } else if (k == 'm') disegna();
        else if (k == 'f') {
            int x, y;
            cout << "Inserisci x e y (0-7): "; cin >> x >> y;
            if (x < 0 || x > 7 || y < 0 || y > 7) { cout << "Fuori dalla griglia\n"; continue; }
            set<int> viste;
            if (g[y][x] == 0) cout << BLU "Mancata" RESET "\n";
            else if (g[y][x] == 2) cout << "Errore: casella già colpita\n";
            else { g[y][x] = 2; cout << ROSSO << (intatte(y, x, viste) ? "Colpita" : "Affondata") << RESET "\n"; }
            disegna();
        } else if (k == 's') {
            cout << "Salva con nome: "; cin >> n;
            ofstream f(n);
            for (auto &riga : g) { for (int v : riga) f << v << ' '; f << '\n'; }
        }
    }
}
