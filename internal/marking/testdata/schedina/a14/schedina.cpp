#include <iostream>
#include <iomanip>
#include <string>
using namespace std;

int main() {
    string segni[5];
    int tot[3] = {0, 0, 0};
    int n = 0;
    while (n < 5) {
        cout << "Esito incontro " << n + 1 << " di 5 > ";
        cin >> segni[n];
        if (segni[n] == "x") segni[n] = "X";
        if (segni[n] == "1") tot[0]++;
        else if (segni[n] == "2") tot[1]++;
        else if (segni[n] == "X") tot[2]++;
        else {
            cout << "Sono ammessi solo 1, X e 2\n";
            continue;
        }
        n++;
    }
    cout << "\n------ RIEPILOGO ------\n";
    for (string s : segni) cout << s;
    cout << "\n" << left << setfill('.');
    cout << setw(22) << "Vinte in casa" << tot[0] << "\n";
    cout << setw(22) << "Vinte fuori" << tot[1] << "\n";
    cout << setw(22) << "Pareggiate" << tot[2] << "\n";
}
