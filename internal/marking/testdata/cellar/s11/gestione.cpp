#include <iostream>
#include <fstream>
#include <vector>
using namespace std;

struct Vino { string nome; int n; };
vector<Vino> v;

void lista() { for (auto x : v) cout << "\033[36m" << x.nome << "\033[0m ..... " << x.n << endl; }

int main()
{
    ifstream f("lista_vini.txt");
    Vino x;
    while (f >> x.nome >> x.n) v.push_back(x);
    f.close();
    while (true) {
        int s = 0;
        cout << "\n== LA MIA CANTINA ==\n1 - Registra un arrivo\n2 - Stampa la lista\n3 - Salva ed esci\n>> ";
        cin >> s;
        if (s == 1) {
            cout << "Nome vino >> "; cin >> x.nome;
            cout << "N. bottiglie >> "; cin >> x.n;
            bool c = false;
            for (auto &y : v)
                if (y.nome == x.nome) { y.n += x.n; c = true; }
            if (!c) v.push_back(x);
            lista();
        } else if (s == 2) lista();
        else if (s == 3) {
            ofstream g("lista_vini.txt", ios::app);
            for (auto y : v) g << y.nome << "\t" << y.n << endl;
            cout << "Arrivederci\n";
            return 0;
        } else cout << "Scelta sbagliata\n";
    }
}
