#include <iostream>
#include <fstream>
#include <string>
using namespace std;
#define N 100
struct vino { string nome; int bott; };

void stampa(vino v[], int n){
    for(int i=0;i<n;i++) cout<<v[i].nome<<"\t"<<v[i].bott<<endl;
}
int main(){
    vino v[N];
    int n=0;
    ifstream in("cantina.txt");
    if(!in){ cout<<"File non trovato"<<endl; return 1; }
    while(n<N && in>>v[n].nome>>v[n].bott){
        if(v[n].bott<0){ cout<<"Dati non validi"<<endl; return 1; }
        n++;
    }
    in.close();
    stampa(v,n);
    vino c;
    cout<<"Vino consegnato: "; cin>>c.nome;
    cout<<"Numero bottiglie: "; cin>>c.bott;
    int i=0;
    while(i<n && v[i].nome!=c.nome) i++;
    if(i<n) v[i].bott+=c.bott;
    else if(n<N) v[n++]=c;
    else cout<<"Cantina piena"<<endl;
    cout<<"Nuova lista:"<<endl;
    stampa(v,n);
    ofstream out("cantina.txt");
    for(i=0;i<n;i++) out<<v[i].nome<<" "<<v[i].bott<<endl;
    return 0;
}
