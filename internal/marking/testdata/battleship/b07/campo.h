#ifndef CAMPO_H
#define CAMPO_H
#include <string>

const int LATO = 8;
struct Campo { int cella[LATO][LATO]; };

bool carica(Campo &c, const char *file);
void stampa(Campo &c);
std::string spara(Campo &c, int r, int col);
void salva(Campo &c, const char *file);
#endif
