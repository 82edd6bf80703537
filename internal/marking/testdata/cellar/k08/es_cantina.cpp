#include <iostream>
#include <fstream>
using namespace std;
const int N = 60;

void tabella(string v[], int b[], int n) {
    cout << "| Vino\t\t| Bottiglie\t| Casse da 6\n";
    for (int i = 0; i < n; i++) cout << "| " << v[i] << "\t| " << b[i] << "\t\t| " << b[i] / 6 << "\n";
}
void arrivo(string v[], int b[], int &n) {
    string s; int q;
    cout << "Nome (senza spazi pls): "; cin >> s;
    cout << "Quantita': "; cin >> q;
    if (q <= 0) { cout << "bro...\n"; return; }
    for (int i = 0; i < n; i++) if (v[i] == s) { b[i] += q; return; }
    if (n == N) { cout << "sold out\n"; return; }
    v[n] = s; b[n] = q; n++;
}

int main() {
    string v[N];
    int b[N], n = 0, letti = 0, s = 0;
    do {
        cout << "\n======= MENU' (non si mangia) =======\n 1. Leggi da file\n 2. Stampa\n 3. Arrivo merce\n 4. Salva su file\n 5. Crediti\n 6. Esci\nScelta: ";
        cin >> s;
        switch (s) {
        case 1: {
            ifstream f("dati.txt");
            letti = 0;
            while (letti < N && f >> v[letti] >> b[letti]) letti++;
            n = letti;
            cout << "Letti " << letti << " vini, top\n";
            break;
        }
        case 2: tabella(v, b, n); break;
        case 3: arrivo(v, b, n); tabella(v, b, n); break;
        case 4: {
            ofstream f("dati.txt");
            for (int i = 0; i < letti; i++) f << v[i] << "\t" << b[i] << "\n";
            cout << "Salvato al 100%\n";
            break;
        }
        case 5: cout << "Codice: io. Supporto morale: il gatto.\n";
        }
    } while (s != 6 && cin);
}
