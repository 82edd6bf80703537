#include <iostream>
#include <fstream>
#include <vector>
using namespace std;
struct Vino { string nome; int n; };

void lista(const vector<Vino>& c) {
  if (c.empty()) cout << "(la cantina è vuota)\n";
  for (auto& v : c) cout << " - " << v.n << " bottiglie di " << v.nome << "\n";
}
int main() {
  vector<Vino> c;
  string file;
  cout << "Benvenuto nella mia cantina!\nCome si chiama il file da aprire? ";
  cin >> file;
  ifstream in(file);
  if (!in) { cout << "Non riesco ad aprirlo, mi spiace.\n"; return 1; }
  Vino v;
  while (in >> v.nome >> v.n)
    if (v.n >= 0) c.push_back(v);
  in.close();
  cout << "Ecco cosa abbiamo:\n";
  lista(c);
  cout << "È arrivato il corriere! Che vino ha portato? ";
  cin >> v.nome;
  do { cout << "E quante bottiglie? "; cin >> v.n; } while (v.n < 1);
  bool ce = false;
  for (auto& w : c)
    if (w.nome == v.nome) {
      cout << "Di " << w.nome << " ne avevamo già " << w.n << ", ne aggiungo " << v.n << ".\n";
      w.n += v.n;
      ce = true;
    }
  if (!ce) c.push_back(v);
  cout << "Adesso abbiamo:\n";
  lista(c);
  cout << "In quale file vuoi salvare? ";
  cin >> file;
  ofstream out(file);
  for (auto& w : c) out << w.nome << ' ' << w.n << '\n';
  cout << "Salvato. Cin cin!\n";
}
