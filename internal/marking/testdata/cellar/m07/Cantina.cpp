#include <iostream>
#include <fstream>
#include <vector>
using namespace std;

class Cantina {
    struct Vino { string nome; int bottiglie; };
    vector<Vino> vini;
public:
    Cantina() {
        ifstream f("scorte.txt");
        Vino v;
        while (getline(f >> ws, v.nome, ',') && f >> v.bottiglie)
            if (v.bottiglie >= 0) vini.push_back(v);
    }
    void mostra() {
        for (Vino v : vini) cout << v.nome << " -> " << v.bottiglie << endl;
    }
    void consegna(string nome, int q) {
        for (Vino v : vini)
            if (v.nome == nome) {
                v.bottiglie += q;
                cout << "Scorta aggiornata: " << v.nome << " ora ha " << v.bottiglie << " bottiglie" << endl;
                return;
            }
        vini.push_back({nome, q});
        cout << "Nuovo vino inserito" << endl;
    }
    void salva() {
        ofstream f("scorte.txt");
        for (Vino v : vini) f << v.nome << "," << v.bottiglie << endl;
    }
};

int main() {
    Cantina c;
    char op;
    while (true) {
        cout << "\n[V]isualizza  [C]onsegna  [S]alva  [E]sci : ";
        cin >> op;
        op = toupper(op);
        if (op == 'V') c.mostra();
        else if (op == 'C') {
            string nome; int q;
            cout << "Nome vino: "; getline(cin >> ws, nome);
            cout << "N. bottiglie: "; cin >> q;
            c.consegna(nome, q);
        }
        else if (op == 'S') { c.salva(); cout << "File salvato" << endl; }
        else if (op == 'E') break;
    }
}
