#include <iostream>
#include <fstream>
#include <iomanip>
#include <vector>
#include <thread>
#include <chrono>
using namespace std;

class Cantina {
    vector<string> nomi;
    vector<int> quantita;
public:
    // nel file ogni vino occupa due righe: il nome e poi le bottiglie
    bool carica(string file) {
        ifstream in(file);
        if (!in.is_open()) return false;
        string nome, q;
        while (getline(in, nome) && getline(in, q)) {
            try {
                size_t letti;
                int n = stoi(q, &letti);
                if (n < 0 || letti != q.size() || nome == "") throw 1;
                nomi.push_back(nome);
                quantita.push_back(n);
            } catch (...) {
                cerr << "\033[31mVino con dati non validi, ignorato\033[0m\n";
            }
        }
        return true;
    }
    void stampa() {
        if (nomi.empty()) cout << "(nessun vino)\n";
        for (size_t i = 0; i < nomi.size(); i++)
            cout << left << setw(25) << setfill('.') << nomi[i] << " " << quantita[i] << "\n";
    }
    void consegna(string nome, int n) {
        for (size_t i = 0; i < nomi.size(); i++)
            if (nomi[i] == nome) { quantita[i] += n; return; }
        nomi.push_back(nome);
        quantita.push_back(n);
    }
    void salva(string file) {
        ofstream out(file);
        for (size_t i = 0; i < nomi.size(); i++) out << nomi[i] << "\n" << quantita[i] << "\n";
    }
};

int main() {
    Cantina c;
    string file, nome;
    int n;
    cout << "Nome del file da aprire: ";
    getline(cin, file);
    if (!c.carica(file)) { cout << "Non riesco ad aprirlo\n"; return 1; }
    c.stampa();
    cout << "\nCONSEGNA\nVino: ";
    getline(cin, nome);
    cout << "Bottiglie: ";
    cin >> n;
    c.consegna(nome, n);
    this_thread::sleep_for(chrono::milliseconds(400));
    c.stampa();
    c.salva(file);
    cout << "\033[32mModifiche salvate in " << file << "\033[0m\n";
}
