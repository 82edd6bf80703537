#ifndef CAMPO_H
#define CAMPO_H
#include <string>

struct Campo { int v[8][8]; };

bool carica(Campo &c, std::string nome);
bool salva(Campo &c, std::string nome);
std::string spara(Campo &c, int r, int col);
#endif
