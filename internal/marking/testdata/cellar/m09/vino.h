#include <string>
const int DIM = 60;
struct Vino {
    std::string nome;
    int quantita;
};
