#include <iostream>
#include <string>
using namespace std;

struct Totali { int casa, pareggi, trasferta; };

Totali calcola(string r[])
{
    int a = 0, b = 0, c = 0;
    for (int i = 0; i < 5; i++) {
        if (r[i] == "1") a++;
        else if (r[i] == "2") b++;
        else c++;
    }
    return {a, b, c};
}

int main()
{
    string r[5];
    int i = 0;
    while (i < 5) {
        cout << "Com'è finita la partita n°" << i + 1 << "? ";
        cin >> r[i];
        if (r[i] == "1" || r[i] == "2" || r[i] == "X" || r[i] == "x") i++;
        else cout << "Non è un segno valido\n";
    }
    cout << r[0] << "-" << r[1] << "-" << r[2] << "-" << r[3] << "-" << r[4] << "\n";
    Totali t = calcola(r);
    cout << "Vinte in casa: " << t.casa << "\nVinte in trasferta: " << t.trasferta << "\nPareggiate: " << t.pareggi << "\n";
}
