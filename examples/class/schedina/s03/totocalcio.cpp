#include <algorithm>
#include <iostream>
#include <string>

std::string leggi()
{
    std::string riga, colonna;
    while (colonna.size() != 5) {
        colonna.clear();
        std::cout << "Scrivi i 5 segni su una riga (es. 1X21X): ";
        if (!std::getline(std::cin, riga)) exit(1);
        for (char c : riga)
            if (c == '1' || c == '2' || toupper(c) == 'X') colonna += toupper(c);
        if (colonna.size() != 5) std::cout << "Devono essere esattamente 5!\n";
    }
    return colonna;
}

int main()
{
    std::string s = leggi();
    std::cout << "Colonna giocata: \033[1;33m" << s << "\033[0m\n";
    std::cout << "Hai " << std::count(s.begin(), s.end(), 'X') << " pareggi, "
              << std::count(s.begin(), s.end(), '1') << " vittorie interne e "
              << std::count(s.begin(), s.end(), '2') << " vittorie esterne.\n";
}
