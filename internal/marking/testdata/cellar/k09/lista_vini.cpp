// fatto con le liste perche' i vettori sono da principianti
#include <iostream>
#include <fstream>
using namespace std;
struct Nodo { string nome; int q; Nodo *next; };

void metti(Nodo *&t, string s, int q) {
    if (!t) t = new Nodo{s, q, nullptr};
    else if (t->nome == s) t->q += q;
    else metti(t->next, s, q);
}
void stampa(Nodo *t) {
    cout << "TESTA";
    for (; t; t = t->next) cout << " -> [" << t->nome << " | " << t->q << "]";
    cout << " -> NULL\n";
}

int main() {
    Nodo *t = nullptr;
    string s; int q;
    ifstream f("cantina.txt");
    cout << "[INFO] avvio del sistema... 3 2 1\n";
    while (getline(f >> ws, s, '|') && f >> q) metti(t, s, q);
    f.close();
    stampa(t);
    cout << "[INPUT] vino in ingresso: ";
    getline(cin, s);
    cout << "[INPUT] bottiglie in ingresso: ";
    cin >> q;
    char c = 'n';
    cout << "[CHECK] confermi " << q << " x " << s << "? [s/n] ";
    cin >> c;
    if (tolower(c) == 's' && q > 0) metti(t, s, q);
    else cout << "[WARN] consegna annullata\n";
    stampa(t);
    ofstream o("cantina.txt");
    while (t) { o << t->nome << "|" << t->q << "\n"; Nodo *p = t; t = t->next; delete p; }
    cout << "[OK] file aggiornato, 0 memory leak\n";
}
