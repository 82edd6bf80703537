#include <bits/stdc++.h>
using namespace std;
vector<string> nomi;
vector<int> num;
string basso(string s) { for (auto &c : s) c = tolower(c); return s; }

int main() {
    cout << "Benvenuto, viandante, alla Taverna del Drago Brillo!\n";
    for (int turno = 1;; turno++) {
        cout << "\n[turno " << turno << "] 1-Carica 2-Visualizza 3-Cerca un vino 4-Nuova consegna 5-Salva 9-Esci\n? ";
        int s;
        if (!(cin >> s) || s == 9) break;
        string x, y;
        if (s == 1) {
            ifstream f("vini.txt");
            if (!f) { cout << "La pergamena non si trova\n"; continue; }
            nomi.clear(); num.clear();
            while (getline(f >> ws, x, ',') && getline(f, y)) { nomi.push_back(x); num.push_back(stoi(y)); }
            cout << "Pergamena srotolata\n";
        }
        if (s == 2)
            for (size_t i = 0; i < nomi.size(); i++) cout << "Vino: " << nomi[i] << "\n   Bottiglie: " << num[i] << "\n";
        if (s == 3 || s == 4) {
            cout << "Nome del nettare: ";
            getline(cin >> ws, x);
            size_t i = 0;
            while (i < nomi.size() && basso(nomi[i]) != basso(x)) i++;
            if (s == 3) { cout << (i < nomi.size() ? "Ce l'abbiamo!\n" : "Mai sentito\n"); continue; }
            int q;
            cout << "Quante ne porta il carro? ";
            cin >> q;
            if (q < 1) { cout << "Guardie! Un truffatore!\n"; continue; }
            if (i == nomi.size()) { nomi.push_back(x); num.push_back(q); }
            else num[i] += q;
            cout << "L'oste ringrazia e ti da' 3 monete\n";
        }
        if (s == 5) {
            ofstream f("vini.txt");
            for (size_t i = 0; i < nomi.size(); i++) f << nomi[i] << "," << num[i] << "\n";
            cout << "Lo scriba ha copiato " << nomi.size() << " righe\n";
        }
    }
    cout << "Buon viaggio\n";
}
