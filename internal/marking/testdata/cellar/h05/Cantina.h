#pragma once
#include <fstream>
#include <iostream>
#include <list>
#include <string>
#include <strings.h>
class Cantina {
    struct Voce { std::string nome; int n; };
    std::list<Voce> voci;
public:
    void aggiungi(const std::string& nome, int n) {
        for (auto& v : voci)
            if (strcasecmp(v.nome.c_str(), nome.c_str()) == 0) { v.n += n; return; }
        voci.push_back({nome, n});
    }
    void leggi(const char* file) {
        std::ifstream f(file);
        std::string nome; int n;
        while (getline(f >> std::ws, nome, ',') && f >> n)
            if (n >= 0) aggiungi(nome, n); else std::cerr << "Riga scartata\n";
    }
    void scrivi(std::ostream& o, const char* sep) const {
        for (auto& v : voci) o << v.nome << sep << v.n << '\n';
    }
};
