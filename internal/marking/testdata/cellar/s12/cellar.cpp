#include <fstream>
#include <iostream>
#include <strings.h>
#include <vector>
using namespace std;

struct Wine { string name; int bottles; };

int main()
{
    vector<Wine> w;
    string file, cmd;
    for (;;) {
        cout << "Commands: load, list, delivery, save, quit\ncellar> ";
        if (!(cin >> cmd) || cmd == "quit") break;
        if (cmd == "load") {
            cout << "File name: "; cin >> file;
            ifstream in(file);
            if (!in) { cout << "Cannot open it\n"; continue; }
            w.clear();
            Wine x;
            while (getline(in >> ws, x.name, ':')) {
                if (!(in >> x.bottles) || x.bottles < 0) { cout << "Bad file\n"; w.clear(); break; }
                w.push_back(x);
            }
        } else if (cmd == "list") {
            for (auto &x : w) cout << x.name << " -> " << x.bottles << "\n";
        } else if (cmd == "delivery") {
            Wine d;
            char ok;
            cout << "Wine: "; getline(cin >> ws, d.name);
            cout << "Bottles: "; cin >> d.bottles;
            cout << "Are you sure? [y/n] "; cin >> ok;
            if (ok != 'y' || d.bottles < 1) { cout << "Cancelled\n"; continue; }
            size_t i = 0;
            while (i < w.size() && strcasecmp(w[i].name.c_str(), d.name.c_str())) i++;
            if (i == w.size()) w.push_back(d);
            else w[i].bottles += d.bottles;
        } else if (cmd == "save") {
            ofstream out(file);
            for (auto &x : w) out << x.name << ": " << x.bottles << "\n";
            cout << (out ? "Saved\n" : "Load a file first\n");
        } else cout << "Unknown command\n";
    }
}
