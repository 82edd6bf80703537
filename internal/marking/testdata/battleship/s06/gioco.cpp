#include <iostream>
#include <fstream>
using namespace std;

class Griglia {
    int v[8][8] = {};
    bool viva(int r, int c, int dr, int dc) {
        if (r < 0 || r >= 8 || c < 0 || c >= 8 || v[r][c] == 0) return false;
        return v[r][c] == 1 || viva(r + dr, c + dc, dr, dc);
    }
public:
    void carica() {
        ifstream f("griglia.txt");
        if (!f) cout << "File assente" << endl;
        for (int r = 0; r < 8; r++) for (int c = 0; c < 8; c++) f >> v[r][c];
    }
    void salva() {
        ofstream f("salvataggio.txt");
        for (int c = 0; c < 8; c++) { for (int r = 0; r < 8; r++) f << v[r][c] << " "; f << endl; }
        cout << "Partita salvata in salvataggio.txt" << endl;
    }
    void mostra() {
        for (int r = 0; r < 8; r++) { for (int c = 0; c < 8; c++) cout << "|" << " OX"[v[r][c]]; cout << "|" << endl; }
    }
    string tiro(string s) {
        if (s.size() != 2) return "Formato errato";
        int c = toupper(s[0]) - 'A', r = s[1] - '1';
        if (r < 0 || r >= 8 || c < 0 || c >= 8) return "Formato errato";
        if (v[r][c] != 1) return v[r][c] ? "Errore: colpo già sparato" : "Acqua";
        v[r][c] = 2;
        return viva(r, c, 1, 0) || viva(r, c, -1, 0) || viva(r, c, 0, 1) || viva(r, c, 0, -1) ? "Colpito" : "Affondata";
    }
};

int main() {
    Griglia g;
    string s;
    cout << "[1] Apri partita\n[2] Salva partita\n[3] Guarda la griglia\n[4] Tira\n[5] Chiudi\n";
    while (cout << "Comando: ", cin >> s && s != "5") {
        if (s == "1") g.carica();
        else if (s == "2") g.salva();
        else if (s == "3") g.mostra();
        else if (s == "4") { cout << "Casella: "; cin >> s; cout << "Esito: " << g.tiro(s) << endl; }
    }
}
