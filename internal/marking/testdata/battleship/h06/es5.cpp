#include <iostream>
#include <fstream>
using namespace std;
int campo[8][8];

int cerca(int r, int c, int a, int b)
{
  if (r<0 || r>7 || c<0 || c>7 || campo[r][c]==0) return 0;
  if (campo[r][c]==1) return 1;
  return cerca(r+a, c+b, a, b);
}
int main()
{
  int sc=0, r, c;
  while (sc!=9)
  {
    cout << "MENU: 1 carica, 2 mostra, 3 spara, 4 salva, 9 termina" << endl;
    cin >> sc;
    if (sc==1) {
      ifstream in("schema.txt");
      for (r=0; r<8; r++) for (c=0; c<8; c++) in >> campo[r][c];
    }
    if (sc==2)
      for (r=0; r<8; r++) { for (c=0; c<8; c++) cout << campo[r][c] << "\t"; cout << endl; }
    if (sc==3) {
      cout << "Dammi riga e colonna: ";
      cin >> r >> c;
      while (r<1 || r>8 || c<1 || c>8) { cout << "Devono essere tra 1 e 8, riprova: "; cin >> r >> c; }
      r=r-1; c=c-1;
      if (campo[r][c]==1) {
        campo[r][c]=2;
        if (cerca(r,c,0,1)+cerca(r,c,0,-1)+cerca(r,c,1,0)+cerca(r,c,-1,0) > 0) cout << "Esito: Colpito" << endl;
        else cout << "Esito: Affondata" << endl;
      }
      else if (campo[r][c]==2) cout << "Errore: colpo già sparato" << endl;
      else cout << "Esito: Acqua" << endl;
    }
    if (sc==4) {
      ofstream out("schema.txt");
      for (r=0; r<8; r++) { for (c=0; c<8; c++) out << campo[c][r] << " "; out << endl; }
      cout << "Salvataggio eseguito" << endl;
    }
  }
  return 0;
}
