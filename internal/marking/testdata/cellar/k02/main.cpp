#include <iostream>
#include <fstream>
#include <string>
using namespace std;
string nomi[200];
int q[200], n = 0;

int main() {
    string s;
    int operazioni = 0;
    while (true) {
        cout << "\n*** Wine Manager PRO ***\n[A] Apri l'archivio   [E] Elenco\n[R] Rifornimento      [P] Proverbio del giorno\n[S] Scrivi su disco   [F] Fine\nComandi pure> ";
        if (!getline(cin, s)) break;
        char c = s.empty() ? ' ' : toupper(s[0]);
        operazioni++;
        if (c == 'F') break;
        if (c == 'A') {
            ifstream f("vini.csv");
            if (!f) { cout << "Archivio sparito\n"; continue; }
            getline(f, s);
            n = 0;
            while (n < 200 && getline(f, s)) {
                size_t p = s.find(';');
                if (p == string::npos) continue;
                nomi[n] = s.substr(0, p);
                q[n++] = atoi(s.c_str() + p + 1);
            }
            cout << "Stappati " << n << " vini\n";
        } else if (c == 'E') {
            for (int i = 0; i < n; i++) cout << "* " << nomi[i] << " x" << q[i] << (q[i] < 6 ? "  <-- meno di 6, ordinare!" : "") << endl;
        } else if (c == 'R') {
            string nome;
            cout << "Etichetta: "; getline(cin, nome);
            cout << "Pezzi: "; getline(cin, s);
            int k = atoi(s.c_str()), i;
            if (k <= 0) { cout << "Spiritoso.\n"; continue; }
            for (i = 0; i < n; i++) if (nomi[i].find(nome) == 0) break;
            if (i == 200) { cout << "Scaffali pieni\n"; continue; }
            if (i == n) { nomi[n] = nome; q[n++] = 0; }
            q[i] += k;
            cout << "Scaricato il furgone, che fatica\n";
        } else if (c == 'P') cout << "Nella botte piccola c'e' il vino buono\n";
        else if (c == 'S') {
            ofstream f("vini.csv");
            f << "vino;bottiglie\n";
            for (int i = 0; i < n; i++) f << nomi[i] << ";" << q[i] << "\n";
            cout << "Scritto!\n";
        } else cout << "Eh?\n";
    }
    cout << "Hai fatto " << operazioni << " operazioni, ciaone\n";
}
