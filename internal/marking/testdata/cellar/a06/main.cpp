#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Vino { string nome; int n; };

void mostra(const vector<Vino>& c) {
    cout << "\033[1;35mIn cantina ci sono " << c.size() << " vini:\033[0m\n";
    for (auto& v : c) cout << " * " << v.nome << " (" << v.n << ")\n";
}

int main() {
    string file;
    cout << "Nome del file da caricare: ";
    getline(cin, file);
    ifstream in(file);
    int quanti;
    if (!(in >> quanti) || quanti < 0) {
        cerr << "File inesistente o non valido\n";
        return 1;
    }
    vector<Vino> cantina;
    for (int i = 0; i < quanti; i++) {
        Vino v;
        if (!(in >> v.nome >> v.n) || v.n < 0) {
            cerr << "Errore nei dati del vino numero " << i + 1 << "\n";
            return 1;
        }
        cantina.push_back(v);
    }
    in.close();
    mostra(cantina);

    Vino c;
    cout << "Inserisci la consegna (nome e numero di bottiglie): ";
    cin >> c.nome >> c.n;
    bool presente = false;
    for (auto& v : cantina)
        if (v.nome == c.nome) { v.n += c.n; presente = true; }
    if (!presente) cantina.push_back(c);
    mostra(cantina);

    cout << "Nome del file in cui salvare: ";
    cin >> file;
    ofstream out(file);
    out << cantina.size() << "\n";
    for (auto& v : cantina) out << v.nome << " " << v.n << "\n";
    cout << "Fatto.\n";
}
