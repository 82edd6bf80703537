#include <iostream>
#include <fstream>
#include <windows.h>

using namespace std;

int m[10][10];

int main()
{
    char op;
    int x, y;
    do
    {
        cout << "\nC = carica   V = visualizza   S = spara   W = salva   Q = esci\nComando: ";
        cin >> op;
        op = toupper(op);
        if (op == 'C')
        {
            ifstream in("mappa.txt");
            for (y = 1; y <= 8; y++)
                for (x = 1; x <= 8; x++) in >> m[y][x];
            cout << "Caricamento..." << endl;
            Sleep(500);
        }
        else if (op == 'V')
        {
            for (y = 1; y <= 8; y++)
            {
                for (x = 1; x <= 8; x++) cout << " " << m[y][x];
                cout << endl;
            }
        }
        else if (op == 'S')
        {
            cout << "Coordinate x y (colonna e riga, da 1 a 8): ";
            cin >> x >> y;
            if (x < 1 || x > 8 || y < 1 || y > 8) cout << "Coordinate non valide" << endl;
            else if (m[y][x] == 0) cout << "ACQUA" << endl;
            else if (m[y][x] == 2) cout << "ERRORE: COLPO GIA' SPARATO" << endl;
            else
            {
                m[y][x] = 2;
                if (m[y - 1][x] == 1 || m[y + 1][x] == 1 || m[y][x - 1] == 1 || m[y][x + 1] == 1)
                    cout << "COLPITO" << endl;
                else
                    cout << "AFFONDATA" << endl;
            }
        }
        else if (op == 'W')
        {
            ofstream out("mappa.txt");
            for (y = 1; y <= 8; y++)
            {
                for (x = 1; x <= 8; x++) out << m[y][x] << " ";
                out << endl;
            }
        }
    } while (op != 'Q');
    return 0;
}
