#include <iostream>
#include <fstream>
#include <sstream>
#include <cstdlib>
using namespace std;
#define N 100

struct vino{
	string nome;
	int bottiglie;
};

int carica(vino v[]){
	ifstream f("cantina.txt");
	string riga;
	int n=0;
	while(n<N && getline(f,riga)){
		stringstream ss(riga);
		if(ss>>v[n].nome>>v[n].bottiglie && v[n].bottiglie>=0) n++;
		else cout<<"Riga non valida, la salto"<<endl;
	}
	return n;
}

void stampa(vino v[],int n){
	for(int i=0;i<n;i++) cout<<v[i].nome<<"\t"<<v[i].bottiglie<<endl;
}

int main(){
	vino v[N],c;
	int n=carica(v),i=0;
	cout<<"LISTA DEI VINI"<<endl;
	stampa(v,n);
	cout<<"Nome del vino consegnato: ";
	cin>>c.nome;
	cout<<"Numero di bottiglie: ";
	cin>>c.bottiglie;
	while(i<n && v[i].nome!=c.nome) i++;
	if(i<n) v[i].bottiglie+=c.bottiglie;
	else if(n<N) v[n++]=c;
	else cout<<"Cantina piena"<<endl;
	cout<<"NUOVA LISTA"<<endl;
	stampa(v,n);
	ofstream o("cantina.txt");
	for(i=0;i<n;i++) o<<v[i].nome<<" "<<v[i].bottiglie<<endl;
	o.close();
	system("pause");
	return 0;
}
