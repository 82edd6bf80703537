#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main()
{
    vector<char> segni;
    while (segni.size() < 5)
    {
        char c;
        cout << "Segno " << segni.size() + 1 << " di 5: ";
        cin >> c;
        c = toupper(c);
        if (c == '1' || c == '2' || c == 'X') segni.push_back(c);
        else cout << "Sono ammessi solo 1, X e 2" << endl;
    }
    cout << endl << "PARTITA\tSEGNO" << endl;
    for (int i = 0; i < 5; i++)
        cout << i + 1 << "\t" << segni[i] << endl;
    cout << "-----------------" << endl;
    cout << "Totale segni 1 (casa) ....... " << count(segni.begin(), segni.end(), '1') << endl;
    cout << "Totale segni 2 (ospiti) ..... " << count(segni.begin(), segni.end(), '2') << endl;
    cout << "Totale segni X (pareggio) ... " << count(segni.begin(), segni.end(), 'X') << endl;
    return 0;
}
