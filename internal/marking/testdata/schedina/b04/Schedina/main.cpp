#include <iostream>
#include <windows.h>

using namespace std;

const int N = 5;

int conta(char v[], char segno)
{
    int k = 0;
    for (int i = 0; i < N; i++)
        if (v[i] == segno) k++;
    return k;
}

int main()
{
    HANDLE h = GetStdHandle(STD_OUTPUT_HANDLE);
    char v[N];
    SetConsoleTextAttribute(h, 14);
    cout << "*************************\n*       SCHEDINA        *\n*************************\n";
    SetConsoleTextAttribute(h, 7);
    cout << "1 = vittoria in casa\nX = pareggio\n2 = vittoria fuori casa\n\n";
    for (int i = 0; i < N; i++)
    {
        cout << i + 1 << "^ partita --> ";
        cin >> v[i];
        v[i] = toupper(v[i]);
        if (v[i] != '1' && v[i] != '2' && v[i] != 'X')
        {
            cout << "Segno non valido, riprova!\n";
            i--;
        }
    }
    cout << "\nSto calcolando";
    for (int i = 0; i < 3; i++) { cout << "."; Sleep(300); }
    cout << "\n\n";
    for (int i = 0; i < N; i++)
        cout << "Partita " << i + 1 << " | " << v[i] << endl;
    SetConsoleTextAttribute(h, 10);
    cout << "\nCi sono state " << conta(v, '1') << " vittorie in casa, " << conta(v, '2') << " vittorie fuori casa e " << conta(v, 'X') << " pareggi." << endl;
    SetConsoleTextAttribute(h, 7);
    return 0;
}
