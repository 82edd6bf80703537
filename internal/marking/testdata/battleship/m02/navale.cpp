#include <iostream>
#include <fstream>
using namespace std;
int g[10][10];

void carica() {
    string nome;
    cout << "Nome del file: "; cin >> nome;
    ifstream f(nome);
    if (!f) { cout << "Impossibile aprire " << nome << endl; return; }
    for (int i = 1; i <= 8; i++) for (int j = 1; j <= 8; j++) f >> g[i][j];
}
void mostra() {
    cout << "  A B C D E F G H" << endl;
    for (int i = 1; i <= 8; i++) {
        cout << i;
        for (int j = 1; j <= 8; j++) cout << ' ' << "~#X"[g[i][j]];
        cout << endl;
    }
}
void spara() {
    string s;
    cout << "Casella (es. B5): "; cin >> s;
    int j = toupper(s[0]) - 'A' + 1, i = s[1] - '0';
    if (s.size() != 2 || i < 1 || i > 8 || j < 1 || j > 8) { cout << "Casella inesistente" << endl; return; }
    if (g[i][j] == 0) cout << "ACQUA!" << endl;
    else if (g[i][j] == 2) cout << "ERRORE: colpo gia' sparato" << endl;
    else {
        g[i][j] = 2;
        if (g[i-1][j] == 1 || g[i+1][j] == 1 || g[i][j-1] == 1 || g[i][j+1] == 1) cout << "COLPITO!" << endl;
        else cout << "AFFONDATA!" << endl;
    }
}
void salva() {
    string nome;
    cout << "Salva con nome: "; cin >> nome;
    ofstream f(nome);
    for (int i = 1; i <= 8; i++) for (int j = 1; j <= 8; j++) f << g[i][j] << (j < 8 ? ' ' : '\n');
}
int main() {
    char c;
    do {
        cout << "\nBATTAGLIA NAVALE\na) carica\nb) mostra\nc) spara\nd) salva\ne) esci\n? ";
        cin >> c;
        switch (c) {
            case 'a': carica(); break;
            case 'b': mostra(); break;
            case 'c': spara(); break;
            case 'd': salva(); break;
        }
    } while (c != 'e');
}
