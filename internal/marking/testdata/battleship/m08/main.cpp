#include <iostream>
#include <fstream>
#include <vector>
using namespace std;
vector<vector<int>> M(8, vector<int>(8));

bool galleggia(vector<vector<int>> &copia, int r, int c) {
  if (r < 0 || r >= 8 || c < 0 || c >= 8 || copia[r][c] == 0) return false;
  if (copia[r][c] == 1) return true;
  copia[r][c] = 0;
  return galleggia(copia, r + 1, c) || galleggia(copia, r - 1, c) || galleggia(copia, r, c + 1) || galleggia(copia, r, c - 1);
}
int rimaste() {
  int n = 0;
  for (auto r : M) for (int x : r) n += x == 1;
  return n;
}
void turno() {
  int r, c;
  cout << "Colonna [0..7] = "; cin >> c;
  cout << "Riga [0..7] = "; cin >> r;
  if (r < 0 || r > 7 || c < 0 || c > 7) { cout << "Tiro non valido\n"; return; }
  switch (M[r][c]) {
    case 0: cout << ">>> Acqua, hai mancato il bersaglio\n"; break;
    case 2: cout << ">>> Errore, hai già sparato in questa casella\n"; break;
    default:
      M[r][c] = 2;
      auto copia = M;
      cout << ">>> Colpito!\n";
      if (!galleggia(copia, r, c)) cout << ">>> Nave affondata!\n";
      if (rimaste() == 0) cout << "HAI VINTO, tutta la flotta e' stata distrutta\n";
  }
}
int main() {
  for (;;) {
    cout << "\nCaselle ancora da colpire: " << rimaste() << "\n";
    cout << "1) Spara\n2) Mostra mappa\n3) Carica mappa\n4) Salva mappa\n5) Esci\n--> ";
    int s;
    if (!(cin >> s) || s == 5) return 0;
    if (s == 1) turno();
    if (s == 2) for (auto r : M) { for (int x : r) cout << x << ' '; cout << '\n'; }
    if (s == 3) {
      ifstream f("mappa.dat");
      if (!f) cout << "mappa.dat non trovato\n";
      else for (auto &r : M) for (int &x : r) f >> x;
    }
    if (s == 4) {
      ofstream f("mappa.dat");
      for (auto r : M) { for (int x : r) f << x << ' '; f << '\n'; }
    }
  }
}
