#include <iostream>
#include <fstream>
#include <string>
using namespace std;
class Radar {
    int a[8][8] = {};
public:
    bool leggi(string n) { ifstream f(n); for (auto &r : a) for (int &x : r) f >> x; return bool(f); }
    void scrivi(ostream &o) { for (auto &r : a) { for (int x : r) o << x << " "; o << "\n"; } }
    int bersagli() { int n = 0; for (auto &r : a) for (int x : r) n += x == 1; return n; }
    string siluro(string p) {
        if (p.size() != 2) return "Coordinate illeggibili, ripetere";
        int c = toupper(p[0]) - 'A', r = p[1] - '1';
        if (c < 0 || c > 7 || r < 0 || r > 7) return "Fuori portata";
        if (a[r][c] == 0) return "Acqua";
        if (a[r][c] == 2) return "Errore: colpo già sparato";
        a[r][c] = 2;
        while (r > 0 && a[r - 1][c]) r--;
        while (c > 0 && a[r][c - 1]) c--;
        for (int i = r; i < 8 && a[i][c]; i++) if (a[i][c] == 1) return "Colpito";
        for (int j = c; j < 8 && a[r][j]; j++) if (a[r][j] == 1) return "Colpito";
        return "Affondata";
    }
};
int main() {
    Radar R;
    string c, x;
    cout << "TERMINALE DEL SOTTOMARINO - accesso riservato\nComandi:\n  carica  - legge una griglia\n  mostra  - accende il radar\n  spara   - lancia un siluro\n  salva   - archivia la griglia\n  sonar   - conta i bersagli\n  esci    - emersione\n";
    while (cout << "comandante@sub:~$ ", cin >> c && c != "esci") {
        if (c == "carica") { cout << "nome file: "; cin >> x; cout << (R.leggi(x) ? "Ricevuto, passo.\n" : "Trasmissione disturbata.\n"); }
        else if (c == "mostra") R.scrivi(cout);
        else if (c == "spara") { cout << "casella (A1..H8): "; cin >> x; cout << "Rapporto: " << R.siluro(x) << ". Passo.\n"; }
        else if (c == "salva") { cout << "nome file: "; cin >> x; ofstream f(x); R.scrivi(f); cout << "Archiviato.\n"; }
        else if (c == "sonar") cout << "ping... " << R.bersagli() << " echi\n";
        else cout << c << ": comando sconosciuto\n";
    }
    cout << "Passo e chiudo.\n";
}
