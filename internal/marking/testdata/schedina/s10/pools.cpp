#include <iostream>
using namespace std;

const int GAMES = 5;

int main()
{
    char sign[GAMES];
    int home = 0, away = 0, draws = 0;
    for (int i = 0; i < GAMES; i++) {
        cout << "Match #" << i + 1 << " [1/X/2]: ";
        cin >> sign[i];
    }
    cout << "Your slip:";
    for (char c : sign) cout << ' ' << c;
    cout << endl;
    for (int i = 0; i < GAMES; i++) {
        if (sign[i] == '1') home++;
        if (sign[i] == '2') away++;
        if (sign[i] == 'X' || sign[i] == 'x') draws++;
    }
    cout << "Home wins: " << home << " (" << home * 100 / GAMES << "%)" << endl;
    cout << "Away wins: " << away << " (" << away * 100 / GAMES << "%)" << endl;
    cout << "Draws: " << draws << " (" << draws * 100 / (home + away) << "%)" << endl;
    return 0;
}
