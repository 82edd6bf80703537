#include <fstream>
#include <iostream>
#include <string>

int main() {
  std::string typed, stored;
  std::cout << "prompt";
  std::cin >> typed;
  std::ifstream in("in.txt");
  in >> stored;
  std::ofstream out("out.txt");
  out << typed << stored << "\n";
  std::cout << typed << stored << "\n";
}
