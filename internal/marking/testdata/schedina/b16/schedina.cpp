#include <iostream>
#include <conio.h>
using namespace std;

int main()
{
    char r[5];
    int vc = 0, vf = 0, pa = 0, i = 0;
    cout << "Digita i cinque risultati, uno alla volta, e premi INVIO\n";
    while (i < 5) {
        cout << "> ";
        cin >> r[i];
        switch (r[i]) {
        case '1': vc++; i++; break;
        case '2': vf++; i++; break;
        case 'x': case 'X': pa++; i++; break;
        default: cout << "errore\n";
        }
    }
    cout << "\nRIEPILOGO\n";
    for (i = 0; i < 5; i++) cout << "[" << r[i] << "]";
    cout << "\n\nVITTORIE INTERNE....." << vc;
    cout << "\nVITTORIE ESTERNE....." << vf;
    cout << "\nPAREGGI.............." << pa;
    cout << "\n\nPremi un tasto per uscire";
    getch();
    return 0;
}
