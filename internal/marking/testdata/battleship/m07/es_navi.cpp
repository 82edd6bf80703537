#include <iostream>
#include <fstream>
using namespace std;

int main()
{
    int campo[8][8] = {}, scelta, r, c;
    do
    {
        cout << "Premi 1 per caricare lo schema" << endl;
        cout << "Premi 2 per vedere lo schema" << endl;
        cout << "Premi 3 per sparare" << endl;
        cout << "Premi 4 per salvare" << endl;
        cout << "Premi 0 per uscire" << endl;
        cin >> scelta;
        if (scelta == 1)
        {
            ifstream f("schema.txt");
            for (int i = 0; i < 8; i++)
                for (int j = 0; j < 8; j++) f >> campo[i][j];
        }
        else if (scelta == 2)
        {
            for (int i = 0; i < 8; i++)
            {
                for (int j = 0; j < 8; j++) cout << campo[i][j] << " ";
                cout << endl;
            }
        }
        else if (scelta == 3)
        {
            cout << "dimmi la riga "; cin >> r;
            cout << "dimmi la colonna "; cin >> c;
            if (r < 1 || r > 8 || c < 1 || c > 8) cout << "devono essere tra 1 e 8" << endl;
            else if (campo[r-1][c-1] == 0) cout << "Acqua" << endl;
            else if (campo[r-1][c-1] == 2) cout << "Errore: colpo gia sparato" << endl;
            else
            {
                r--; c--;
                campo[r][c] = 2;
                bool viva = false;
                for (int k = -3; k <= 3; k++)
                {
                    if (r + k >= 0 && r + k < 8 && campo[r+k][c] == 1) viva = true;
                    if (c + k >= 0 && c + k < 8 && campo[r][c+k] == 1) viva = true;
                }
                if (viva) cout << "Colpito" << endl;
                else cout << "Affondata" << endl;
            }
        }
        else if (scelta == 4)
        {
            ofstream f("schema2.txt");
            for (int i = 0; i < 8; i++)
            {
                for (int j = 0; j < 8; j++) f << campo[i][j] << " ";
                f << endl;
            }
        }
    } while (scelta != 0);
    return 0;
}
