#include <cstdio>
#include <fstream>
#include <iostream>
using namespace std;
int b[14][14];   // cornice di 3 caselle tutto attorno

string colpo(int r, int c)
{
    if (b[r][c] == 0) return "Acqua";
    if (b[r][c] == 2) return "Errore: colpo già sparato";
    b[r][c] = 2;
    int dir[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (auto d : dir)
        for (int k = 1; k <= 3 && b[r + k * d[0]][c + k * d[1]] != 0; k++)
            if (b[r + k * d[0]][c + k * d[1]] == 1) return "Colpito";
    return "Affondata";
}
void esporta(ostream &o)
{
    for (int r = 3; r < 11; r++) for (int c = 3; c < 11; c++) o << b[r][c] << (c < 10 ? "," : "\n");
}
int main()
{
    string s, file = "campo.csv";
    while (true) {
        cout << "Scrivi un comando (carica / mostra / spara / salva / esci): ";
        if (!getline(cin, s) || s == "esci") break;
        if (s == "carica") {
            cout << "File da caricare (invio = " << file << "): ";
            getline(cin, s);
            if (s != "") file = s;
            ifstream f(file);
            int n = 0;
            for (char ch; n < 64 && f >> ch;)
                if (ch >= '0' && ch <= '2') { b[3 + n / 8][3 + n % 8] = ch - '0'; n++; }
            cout << (n == 64 ? "Caricato " : "Non riesco a leggere ") << file << endl;
        } else if (s == "mostra") esporta(cout);
        else if (s == "salva") { ofstream f(file); esporta(f); cout << "Salvato " << file << endl; }
        else if (s == "spara") {
            int r, c;
            cout << "Bersaglio come riga,colonna (da 1 a 8): ";
            getline(cin, s);
            if (sscanf(s.c_str(), "%d,%d", &r, &c) != 2 || r < 1 || r > 8 || c < 1 || c > 8) cout << "Bersaglio non valido" << endl;
            else cout << "(" << r << "," << c << ") => " << colpo(r + 2, c + 2) << endl;
        } else cout << "Comando sconosciuto" << endl;
    }
}
