#include <array>
#include <fstream>
#include <iostream>
using namespace std;
array<array<int, 8>, 8> sea{};

int at(int r, int c) { return r < 0 || c < 0 || r > 7 || c > 7 ? 0 : sea[r][c]; }

bool sunk(int r, int c)
{
    for (int d : {-1, 1}) {
        for (int k = d; at(r + k, c); k += d) if (at(r + k, c) == 1) return false;
        for (int k = d; at(r, c + k); k += d) if (at(r, c + k) == 1) return false;
    }
    return true;
}
void dump(ostream &o)
{
    for (auto &row : sea) { for (int v : row) o << v << ' '; o << '\n'; }
}
int main()
{
    string key, name;
    while (true) {
        cout << "L) Load board\nP) Print board\nF) Fire\nW) Save board\nQ) Quit\nYour choice: ";
        if (!(cin >> key)) return 0;
        switch (toupper(key[0])) {
        case 'Q': return 0;
        case 'P': dump(cout); break;
        case 'L': {
            cout << "File: "; cin >> name;
            ifstream in(name);
            for (auto &row : sea) for (int &v : row) in >> v;
            if (!in) cout << "Could not read the board\n";
            break;
        }
        case 'W': { cout << "File: "; cin >> name; ofstream out(name); dump(out); break; }
        case 'F': {
            char col; int row;
            cout << "Target (like B 3): "; cin >> col >> row;
            int r = row - 1, c = toupper(col) - 'A';
            if (r < 0 || r > 7 || c < 0 || c > 7) cout << "Invalid target\n";
            else if (sea[r][c] == 0) cout << "Miss\n";
            else if (sea[r][c] >= 1) { sea[r][c] = 2; cout << (sunk(r, c) ? "Hit and sunk\n" : "Hit\n"); }
            else cout << "Error: already fired there\n";
        }
        }
    }
}
