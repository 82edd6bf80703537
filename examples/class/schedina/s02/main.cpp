#include <iostream>
#include <cstdlib>
using namespace std;

int main()
{
    char v[5];
    int uno = 0, due = 0, ics = 0;
    system("cls");
    cout << "*** TOTOCALCIO ***" << endl;
    for (int i = 0; i < 5; i++) {
        cout << i + 1 << "^ segno: ";
        cin >> v[i];
    }
    for (int i = 0; i < 5; i++) {
        cout << "Partita " << i + 1 << ": " << v[i] << endl;
        switch (v[i]) {
            case '1': uno++; break;
            case '2': due++;
            case 'x':
            case 'X': ics++; break;
            default: cout << "segno non valido" << endl;
        }
    }
    cout << "Le squadre di casa hanno vinto " << uno << " volte" << endl;
    cout << "Le squadre ospiti hanno vinto " << due << " volte" << endl;
    cout << "Ci sono stati " << ics << " pareggi" << endl;
    system("pause");
    return 0;
}
