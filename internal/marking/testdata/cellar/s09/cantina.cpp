#include <iostream>
#include <fstream>
using namespace std;

struct vino {
    string nome;
    int bottiglie;
};

int main()
{
    vino v[30];
    int n = 0;
    ifstream f("cantina.txt");
    while (n < 29 && f >> v[n].nome >> v[n].bottiglie) n++;
    f.close();
    visualizza(v, n);
    cout << "Vino e bottiglie: ";
    cin >> v[n].nome >> v[n].bottiglie;
    int i = 0;
    while (v[i].nome != v[n].nome) i++;
    if (i == n) n++;
    else v[i].bottiglie += v[n].bottiglie;
    visualizza(v, n);
    ofstream g("cantina.txt");
    for (i = 0; i < n; i++) g << v[i].nome << " " << v[i].bottiglie << endl;
}

void visualizza(vino v[], int n)
{
    for (int i = 0; i < n; i++) cout << v[i].nome << ": " << v[i].bottiglie << endl;
}
