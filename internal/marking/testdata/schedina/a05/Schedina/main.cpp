#include <iostream>
#include <windows.h>
using namespace std;

const int N=5;

int conta(char v[], char segno)
{
    int n=0;
    for(int i=0; i<N; i++)
        if(v[i]==segno) n++;
    return n;
}

int main()
{
    char v[N];
    system("color 0A");
    cout << "*************************\n*   SCHEDINA  1  X  2   *\n*************************\n";
    for(int i=0; i<N; i++)
    {
        do
        {
            cout << i+1 << "° segno: ";
            cin >> v[i];
            v[i]=toupper(v[i]);
        }
        while(v[i]!='1' && v[i]!='X' && v[i]!='2');
    }
    Sleep(500);
    system("cls");
    for(int i=0; i<N; i++)
        cout << "Partita " << i+1 << " --> " << v[i] << endl;
    cout << "\nN° vittorie casalinghe: " << conta(v,'1') << endl;
    cout << "N° pareggi: " << conta(v,'X') << endl;
    cout << "N° vittorie esterne: " << conta(v,'2') << endl;
    return 0;
}
