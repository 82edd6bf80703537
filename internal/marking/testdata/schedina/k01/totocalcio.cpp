#include <iostream>
#include <cctype>
using namespace std;

int main() {
    const char* partite[5] = {"Inter-Milan", "Roma-Lazio", "Juve-Toro", "Genoa-Samp", "Bari-Lecce"};
    char s[5];
    int casa = 0, fuori = 0, pari = 0;
    cout << "$$$ TOTOCALCIO 2000 - oggi si diventa ricchi $$$\n";
    cout << "Legenda: 1 = vittoria in casa, X = pareggio, 2 = vittoria in trasferta\n\n";
    for (int i = 0; i < 5; i++) {
        while (true) {
            cout << "Derby " << i + 1 << " di 5, " << partite[i] << ": ";
            if (!(cin >> s[i])) return 1;
            s[i] = toupper(s[i]);
            if (s[i] == '1' || s[i] == 'X' || s[i] == '2') break;
            cout << "Ma che segno e'?? Riprova\n";
        }
    }
    cout << "\nLa tua colonna:\n";
    for (int i = 0; i < 5; i++) {
        cout << "  " << partite[i] << "\t[" << s[i] << "]\n";
        if (s[i] == '1') casa++;
        else if (s[i] == '2') fuori++;
        else pari++;
    }
    cout << "\nI padroni di casa esultano " << casa << " volte (" << casa * 20 << "%)\n";
    cout << "Gli ospiti fanno il colpaccio " << fuori << " volte (" << fuori * 20 << "%)\n";
    cout << "Finisce in parita' " << pari << " volte (" << pari * 20 << "%)\n";
    cout << "Probabilita' di indovinare tutto: 1 su 243. Auguri!\n";
}
