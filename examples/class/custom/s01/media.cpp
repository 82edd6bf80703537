#include <iostream>
using namespace std;

int main() {
    int n;
    cout << "Inserisci il numero dei voti: ";
    cin >> n;
    float totale = 0;
    for (int i = 1; i <= n; i++) {
        float v;
        cout << "Inserisci un voto: ";
        cin >> v;
        totale += v;
    }
    float media = totale / n;
    cout << "La tua media vale " << media << endl;
    if (media >= 6)
        cout << "Sei PROMOSSO" << endl;
    else
        cout << "Sei BOCCIATO" << endl;
}
