#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;
int M[8][8];
bool affondata(int r, int c) {
    int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    for (int d = 0; d < 4; d++)
        for (int k = 1; k < 4; k++) {
            int i = r + k * dr[d], j = c + k * dc[d];
            if (i < 0 || j < 0 || i > 7 || j > 7 || M[i][j] == 0) break;
            if (M[i][j] == 1) return false;
        }
    return true;
}
int chiedi(string cosa) {
    int n;
    cout << cosa << " da 1 a 8: ";
    while (cin >> n && (n < 1 || n > 8)) cout << "Ho detto da 1 a 8!!! ";
    if (!cin) exit(0);
    return n - 1;
}
int main() {
    int s;
    do {
        system("cls");
        cout << "#############################\n#  1 CARICA     2 VISUALIZZA #\n#  3 SPARA      4 SALVA      #\n#  5 ESCI                    #\n#############################\n";
        cin >> s;
        if (s == 1) {
            ifstream f("navi.txt");
            for (int i = 0; i < 8; i++) for (int j = 0; j < 8; j++) f >> M[i][j];
            cout << (f ? "LA FLOTTA E' SALPATA\n" : "LA FLOTTA E' IN SCIOPERO\n");
        }
        if (s == 2) for (int i = 0; i < 8; i++) { for (int j = 0; j < 8; j++) cout << M[i][j] << "  "; cout << endl; }
        if (s == 3) {
            int r = chiedi("RIGA"), c = chiedi("COLONNA");
            cout << "3... 2... 1... ";
            if (M[r][c] == 0) cout << "ACQUA!!!\n";
            else if (M[r][c] == 2) cout << "ERRORE: COLPO GIA SPARATO!!!\n";
            else { M[r][c] = 2; cout << (affondata(r, c) ? "AFFONDATA!!!\n" : "COLPITO!!!\n"); }
        }
        if (s == 4) {
            ofstream f("navi.txt");
            for (int i = 0; i < 8; i++) { for (int j = 0; j < 8; j++) f << M[j][i] << " "; f << endl; }
            cout << "SALVATO!!!\n";
        }
        system("pause");
    } while (s != 5 && cin);
}
