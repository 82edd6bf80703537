#include <iostream>
#include <fstream>
#include <string>
using namespace std;
int mare[10][10]; // con la cornice

void spara()
{
    string s;
    cout << "Dove vuoi sparare (es. B5)? ";
    cin >> s;
    int c = toupper(s[0]) - 'A' + 1, r = s[1] - '0';
    if (s.size() != 2 || c < 1 || c > 8 || r < 1 || r > 8) { cout << "Coordinate non valide!" << endl; return; }
    switch (mare[r][c]) {
    case 0: cout << "ACQUA!!!" << endl; break;
    case 2: cout << "ERRORE: colpo gia' sparato" << endl; break;
    case 1:
        mare[r][c] = 2;
        if (mare[r-1][c] == 1 || mare[r+1][c] == 1 || mare[r][c-1] == 1 || mare[r][c+1] == 1)
            cout << "COLPITO!!!" << endl;
        else
            cout << "COLPITO E AFFONDATO!!!" << endl;
    }
}
int main()
{
    char k;
    string nome;
    do {
        cout << "=== BATTAGLIA NAVALE ===\na) apri una partita\nb) mostra la griglia\nc) fuoco!\nd) salva la partita\nq) esci\n> ";
        cin >> k;
        if (k == 'a') {
            cout << "Nome file: "; cin >> nome;
            ifstream f(nome);
            if (f.fail()) { cout << "Non esiste" << endl; continue; }
            for (int i = 0; i < 64; i++) f >> mare[i/8+1][i%8+1];
        }
        if (k == 'b') {
            cout << "  A B C D E F G H" << endl;
            for (int i = 1; i <= 8; i++) { cout << i; for (int j = 1; j <= 8; j++) cout << ' ' << "~OX"[mare[i][j]]; cout << endl; }
        }
        if (k == 'c') spara();
        if (k == 'd') {
            cout << "Salva con nome: "; cin >> nome;
            ofstream f(nome);
            for (int i = 0; i < 64; i++) f << mare[i/8+1][i%8+1] << (i%8 == 7 ? '\n' : ' ');
        }
    } while (k != 'q');
}
