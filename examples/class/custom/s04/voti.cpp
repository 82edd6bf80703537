#include <iostream>

int main() {
    int quanti = 0;
    int somma = 0;
    std::cout << "Numero di voti: ";
    std::cin >> quanti;
    for (int k = 0; k < quanti; ++k) {
        double voto;
        std::cin >> voto;
        somma += voto;
    }
    int media = somma / quanti;
    std::cout << "Media " << media << "\n";
    std::cout << (media >= 6 ? "Promosso" : "Bocciato") << "\n";
    return 0;
}
