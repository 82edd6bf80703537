#include <iostream>
#include <fstream>
#include <string>
#include <windows.h>
using namespace std;

int m[10][10];
HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE);

void scrivi(string s, int colore)
{
    SetConsoleTextAttribute(h, colore);
    cout << s;
    SetConsoleTextAttribute(h, 7);
}

int rimaste(int r, int c)
{
    int n = 0;
    for (int k = c + 1; m[r][k]; k++) n += m[r][k] == 1;
    for (int k = c - 1; m[r][k]; k--) n += m[r][k] == 1;
    for (int k = r + 1; m[k][c]; k++) n += m[k][c] == 1;
    for (int k = r - 1; m[k][c]; k--) n += m[k][c] == 1;
    return n;
}

int main()
{
    int op;
    string s;
    do
    {
        scrivi("\n#### BATTAGLIA NAVALE ####\n", 14);
        cout << "[1] Apri una partita\n[2] Mostra la griglia\n[3] Fuoco!\n[4] Salva la partita\n[0] Esci\n>> ";
        cin >> op;
        if (op == 1)
        {
            cout << "Nome del file: ";
            cin >> s;
            ifstream f(s.c_str());
            if (!f) scrivi("Non riesco ad aprire il file\n", 12);
            else for (int i = 1; i <= 8; i++) for (int j = 1; j <= 8; j++) f >> m[i][j];
        }
        if (op == 2)
        {
            cout << "  A B C D E F G H\n";
            for (int i = 1; i <= 8; i++)
            {
                cout << i;
                for (int j = 1; j <= 8; j++)
                    if (m[i][j] == 0) scrivi(" ~", 9);
                    else if (m[i][j] == 1) scrivi(" #", 15);
                    else scrivi(" X", 12);
                cout << endl;
            }
        }
        if (op == 3)
        {
            cout << "Casella (es. A6): ";
            cin >> s;
            int c = toupper(s[0]) - 'A' + 1, r = s.size() == 2 ? s[1] - '0' : 0;
            if (r < 1 || r > 8 || c < 1 || c > 8) { scrivi("Questa casella non esiste\n", 12); continue; }
            Sleep(600);
            if (m[r][c] == 0) scrivi("Splash... ACQUA!\n", 11);
            else if (m[r][c] == 2) scrivi("Errore: colpo gia' sparato\n", 12);
            else
            {
                m[r][c] = 2;
                if (rimaste(r, c) > 0) scrivi("COLPITO! Ma la nave non e' ancora affondata\n", 10);
                else scrivi("COLPITA E AFFONDATA!\n", 10);
            }
        }
        if (op == 4)
        {
            cout << "Salva con nome: ";
            cin >> s;
            ofstream f(s.c_str());
            for (int i = 1; i <= 8; i++) for (int j = 1; j <= 8; j++) f << m[i][j] << (j < 8 ? " " : "\n");
        }
    }
    while (op != 0);
    return 0;
}
