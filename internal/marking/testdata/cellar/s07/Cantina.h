#ifndef CANTINA_H
#define CANTINA_H
#include <string>
#include <vector>
class Cantina {
    std::vector<std::string> nomi;
    std::vector<int> scorte;
public:
    bool apri(std::string file);
    void mostra() const;
    void rifornisci(std::string nome, int n);
    void registra(std::string file) const;
};
#endif
