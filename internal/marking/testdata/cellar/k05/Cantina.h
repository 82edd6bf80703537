#pragma once
#include <fstream>
#include <iostream>
#include <vector>
class Cantina {
    std::vector<std::pair<std::string, int>> v;
public:
    void carica() {
        std::ifstream f("magazzino.dat");
        std::string s; int q;
        v.clear();
        while (getline(f >> std::ws, s, ':') && f >> q) v.push_back({s, q});
        std::cout << "Trovati " << v.size() << " vini tra le ragnatele\n";
    }
    void mostra() { for (auto &x : v) std::cout << "  🍷 " << x.first << " → " << x.second << "\n"; }
    void consegna(std::string s, int q) {
        for (auto &x : v) if (x.first == s) { x.second += q; return; }
        v.push_back({s, q});
    }
    int totale() { int t = 0; for (auto &x : v) t += x.second; return t; }
    void salva() { std::ofstream f("magazzino.dat"); for (auto &x : v) f << x.first << ": " << x.second << "\n"; }
};
