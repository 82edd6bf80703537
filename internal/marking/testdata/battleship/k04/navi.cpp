#include <iostream>
#include <fstream>
using namespace std;
char t[10][10]; // col bordo
void disegna() {
    cout << "   A B C D E F G H\n";
    for (int i = 1; i <= 8; i++) { cout << i << " |"; for (int j = 1; j <= 8; j++) cout << (t[i][j] == '0' ? '_' : t[i][j] == '1' ? 'N' : '@') << '|'; cout << endl; }
}
int main() {
    for (auto &r : t) for (char &c : r) c = '0';
    string chi;
    cout << "Ciaooo! Come ti chiami, ammiraglio? ";
    getline(cin, chi);
    char s;
    while (cout << "\nAllora " << chi << ", che facciamo?\n a) carico lo schema\n b) te lo faccio vedere\n c) spariamo!!\n d) salvo\n e) basta, ho i compiti\n", cin >> s && s != 'e') {
        if (s == 'a') {
            ifstream f("schema.txt");
            for (int i = 1; i <= 8; i++) for (int j = 1; j <= 8; j++) f >> t[i][j];
            cout << (f ? "Fattooo\n" : "Ops non lo trovo\n");
        }
        if (s == 'b') disegna();
        if (s == 'c') {
            char l; int r;
            cout << "Lettera della colonna: "; cin >> l;
            cout << "Numero della riga: "; cin >> r;
            int c = toupper(l) - 64;
            if (r < 1 || r > 8 || c < 1 || c > 8) { cout << "Hai sparato sulla spiaggia!!\n"; continue; }
            if (t[r][c] == '0') cout << "Splash... acqua\n";
            else if (t[r][c] == '2') cout << "Errore: colpo già sparato (che memoria!)\n";
            else {
                t[r][c] = '2';
                bool resta = t[r - 1][c] == '1' || t[r + 1][c] == '1' || t[r][c - 1] == '1' || t[r][c + 1] == '1';
                cout << (resta ? "Bum! Colpito\n" : "Kabooom! Affondata\n");
            }
            disegna();
        }
        if (s == 'd') {
            ofstream f("schema.txt");
            for (int i = 1; i <= 8; i++) { for (int j = 1; j <= 8; j++) f << t[i][j] << (j < 8 ? " " : "\n"); }
            cout << "Al sicuro <3\n";
        }
    }
    cout << "Ciao ciao " << chi << "\n";
}
