#include <iostream>
#include <cstdlib>
#include <map>
#include <vector>
using namespace std;

int main()
{
    char ancora;
    do {
        vector<char> colonna;
        map<char, int> quanti;
        system("cls");
        cout << "1 = vince la squadra di casa, 2 = vince l'ospite, X = pareggio\n";
        while (colonna.size() < 5) {
            char c;
            cout << "> ";
            cin >> c;
            c = toupper(c);
            if (c != '1' && c != '2' && c != 'X') { cout << "Riprova\n"; continue; }
            colonna.push_back(c);
            quanti[c]++;
            cout << "(debug: inseriti " << colonna.size() << " su 5)\n";
        }
        for (char c : colonna) cout << "| " << c << " ";
        cout << "|\n";
        cout << "Segni 1: " << quanti['1'] << "   Segni X: " << quanti['X'] << "   Segni 2: " << quanti['2'] << endl;
        cout << "Vuoi giocare un'altra schedina? (s/n) ";
        cin >> ancora;
    } while (ancora == 's' || ancora == 'S');
    system("pause");
}
