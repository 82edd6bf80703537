#include <iostream>
#include <fstream>
#include <iomanip>
#include <vector>
using namespace std;
struct Vino { string nome; int b; };
vector<Vino> v;

void mostra(string titolo) {
    int tot = 0;
    cout << "\n--- " << titolo << " ---\n";
    for (size_t i = 0; i < v.size(); i++) {
        cout << setw(2) << i + 1 << ") " << left << setfill('.') << setw(24) << v[i].nome << setfill(' ') << right << " " << v[i].b << " bott.\n";
        tot += v[i].b;
    }
    cout << v.size() << " etichette, " << tot << " bottiglie, cioe' " << tot * 0.75 << " litri. Hic!\n";
}

int main() {
    cout << "OSTERIA DEL BIT (io sono minorenne, bevo solo chinotto)\n";
    ifstream f("scorte.txt");
    if (!f) { cout << "Ci hanno rubato scorte.txt!\n"; return 1; }
    Vino x;
    while (f >> x.nome >> x.b) v.push_back(x);
    f.close();
    mostra("PRIMA");
    cout << "\nDRIIIN! C'e' il corriere. Cosa ha portato? ";
    cin >> x.nome;
    cout << "E quante? ";
    if (!(cin >> x.b) || x.b < 1) { cout << "Rimandalo indietro.\n"; return 0; }
    size_t i = 0;
    while (i < v.size() && v[i].nome != x.nome) i++;
    if (i < v.size()) { cout << x.nome << ": ne avevamo " << v[i].b << ", ne arrivano " << x.b << "\n"; v[i].b += x.b; }
    else v.push_back(x);
    mostra("DOPO");
    ofstream o("scorte.txt");
    for (auto &k : v) o << k.nome << " " << k.b << "\n";
    cout << "Tutto segnato. Cin cin!\n";
}
