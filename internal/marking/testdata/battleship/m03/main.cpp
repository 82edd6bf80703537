#include <iostream>
#include <fstream>
using namespace std;
int mare[8][8], tiri = 0, affondate = 0;
bool pronto = false;

int integri(int r, int c, int pr, int pc) {
    if (r < 0 || c < 0 || r > 7 || c > 7 || mare[r][c] == 0) return 0;
    int n = mare[r][c] == 1, d[5] = {0, 1, 0, -1, 0};
    for (int k = 0; k < 4; k++)
        if (r + d[k] != pr || c + d[k + 1] != pc) n += integri(r + d[k], c + d[k + 1], r, c);
    return n;
}
void disegna() {
    cout << "\n    A B C D E F G H\n";
    for (int r = 0; r < 8; r++) {
        cout << r + 1 << " | ";
        for (int c = 0; c < 8; c++) cout << ".OX"[mare[r][c]] << " ";
        cout << "\n";
    }
    cout << "Legenda: . acqua   O nave   X colpito\n";
    cout << "Colpi sparati: " << tiri << " - Navi affondate: " << affondate << "\n";
}
int main() {
    cout << "Benvenuto a bordo, ammiraglio!\n";
    while (true) {
        int s;
        cout << "\n[1] Carica la flotta\n[2] Guarda il mare\n[3] Fuoco!\n[4] Salva la partita\n[5] Abbandona la nave (esci)\nI tuoi ordini? ";
        cin >> s;
        if (s == 5) break;
        if (s == 1) {
            ifstream f("flotta.txt");
            for (auto &r : mare) for (int &x : r) f >> x;
            pronto = !f.fail();
            cout << (pronto ? "Flotta schierata!\n" : "Problemi con flotta.txt\n");
        } else if (!pronto) cout << "Prima devi caricare la flotta!\n";
        else if (s == 2) disegna();
        else if (s == 3) {
            char l; int r;
            cout << "Lettera della colonna: "; cin >> l;
            cout << "Numero della riga: "; cin >> r;
            int c = toupper(l) - 'A'; r--;
            if (r < 0 || r > 7 || c < 0 || c > 7) { cout << "Sei fuori dalla mappa!\n"; continue; }
            tiri++;
            if (mare[r][c] == 0) cout << "\033[34mSplash... acqua!\033[0m\n";
            else if (mare[r][c] == 2) cout << "Errore: colpo già sparato qui!\n";
            else {
                mare[r][c] = 2;
                if (integri(r, c, -1, -1) > 0) cout << "\033[33mBoom! Colpita!\033[0m\n";
                else { affondate++; cout << "\033[31mColpita e affondata!!!\033[0m\n"; }
            }
            disegna();
        } else if (s == 4) {
            ofstream f("salvataggio.txt");
            for (auto &r : mare) { for (int x : r) f << x << " "; f << "\n"; }
            cout << "Partita salvata in salvataggio.txt\n";
        }
    }
    cout << "Alla prossima!\n";
}
