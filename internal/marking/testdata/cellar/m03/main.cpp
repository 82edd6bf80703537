#include <iostream>
#include <fstream>
#include <iomanip>
using namespace std;

string nome[50];
int num[50], n;

void visualizza()
{
    cout << left << setw(20) << "VINO" << "BOTTIGLIE" << endl;
    for (int i = 0; i < n; i++)
        cout << setw(20) << nome[i] << num[i] << endl;
}

int main()
{
    fstream f("magazzino.txt", ios::in);
    if (!(f >> n) || n < 0 || n > 49) { cout << "Errore nel file"; return 0; }
    for (int i = 0; i < n; i++) f >> nome[i] >> num[i];
    f.close();
    visualizza();
    string x;
    int q, pos = 0;
    cout << "Inserisci nome del vino e bottiglie consegnate: ";
    cin >> x >> q;
    for (int i = 0; i < n; i++)
        if (nome[i] == x) pos = i;
    if (pos > 0)
        num[pos] = num[pos] + q;
    else
    {
        nome[n] = x;
        num[n] = q;
        n++;
    }
    visualizza();
    f.open("magazzino.txt", ios::out);
    f << n << endl;
    for (int i = 0; i < n; i++) f << nome[i] << " " << num[i] << endl;
    f.close();
    return 0;
}
