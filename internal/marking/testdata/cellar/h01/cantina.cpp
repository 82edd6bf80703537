#include <iostream>
#include <fstream>
#include <string>
using namespace std;
#define N 100
struct vino { string nome; int bott; };

void stampa(vino v[], int n){
    for(int i=0;i<n;i++) cout<<i+1<<") "<<v[i].nome<<" - "<<v[i].bott<<" bottiglie"<<endl;
}
int main(){
    vino v[N], nuovo;
    int n=0;
    ifstream in("vini.txt");
    if(!in){ cout<<"Errore apertura file"<<endl; return 1; }
    while(n<N && in>>v[n].nome>>v[n].bott){
        if(v[n].bott<0){ cout<<"Dati non validi"<<endl; return 1; }
        n++;
    }
    in.close();
    cout<<"CANTINA"<<endl;
    stampa(v,n);
    cout<<"Che vino e' arrivato? "; cin>>nuovo.nome;
    do{ cout<<"Quante bottiglie? "; cin>>nuovo.bott; }while(nuovo.bott<1);
    int i=0;
    while(i<n && v[i].nome!=nuovo.nome) i++;
    if(i<n) v[i].bott+=nuovo.bott;
    else if(n<N) v[n++]=nuovo;
    else cout<<"Cantina piena"<<endl;
    cout<<"CANTINA AGGIORNATA"<<endl;
    stampa(v,n);
    ofstream out("vini.txt");
    for(i=0;i<n;i++) out<<v[i].nome<<" "<<v[i].bott<<endl;
}
