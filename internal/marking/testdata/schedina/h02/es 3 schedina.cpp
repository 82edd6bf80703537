#include <iostream>
#include <cctype>
using namespace std;
const int DIM = 5;

int conta(char v[], int n, char segno) {
    int k = 0;
    for (int i = 0; i < n; i++)
        if (toupper(v[i]) == segno) k++;
    return k;
}

int main() {
    char v[DIM];
    cout << "Scrivi i 5 segni separati da spazio: ";
    for (int i = 0; i < DIM; i++)
        cin >> v[i];
    cout << "Schedina: ";
    for (int i = 0; i < DIM; i++)
        cout << "[" << v[i] << "]";
    cout << endl;
    cout << "Vittorie interne: " << conta(v, DIM, '1') << endl;
    cout << "Vittorie esterne: " << conta(v, DIM, '2') << endl;
    cout << "Pareggi: " << conta(v, DIM - 1, 'X') << endl;
    return 0;
}
