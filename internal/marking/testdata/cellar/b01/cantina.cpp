#include <iostream>
#include <fstream>
#include <sstream>
#include <string>
#include <cstdlib>
using namespace std;
#define N 100

struct vino{
	string nome;
	int bottiglie;
};

void stampa(vino v[],int n){
	for(int i=0;i<n;i++)
		cout<<v[i].nome<<"\t"<<v[i].bottiglie<<endl;
}

int main(){
	vino v[N+1];
	int n=0;
	string riga;
	ifstream in("cantina.txt");
	if(!in) cout<<"File non trovato, la cantina è vuota"<<endl;
	while(n<N && getline(in,riga)){
		stringstream ss(riga);
		if(ss>>v[n].nome>>v[n].bottiglie && v[n].bottiglie>=0) n++;
		else cout<<"Riga non valida, la salto"<<endl;
	}
	in.close();
	cout<<"LISTA DEI VINI"<<endl;
	stampa(v,n);
	vino c;
	cout<<"\nNome del vino consegnato: ";
	cin>>c.nome;
	do{
		cout<<"Quantità: ";
		cin>>c.bottiglie;
	}while(c.bottiglie<=0);
	int i=0;
	while(i<n && v[i].nome!=c.nome) i++;
	if(i<n) v[i].bottiglie+=c.bottiglie;
	else v[n++]=c;
	cout<<"\nLISTA AGGIORNATA"<<endl;
	stampa(v,n);
	ofstream out("cantina.txt");
	for(i=0;i<n;i++) out<<v[i].nome<<" "<<v[i].bottiglie<<endl;
	out.close();
	system("pause");
	return 0;
}
