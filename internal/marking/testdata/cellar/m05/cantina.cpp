#include <iostream>
#include <fstream>
#include <cstdlib>
using namespace std;
struct scheda{ string vino; int pezzi; } el[200];
int dim=0;

void stampa(){
	for(int i=0;i<dim;i++)
		cout<<"Nome: "<<el[i].vino<<endl<<"Bottiglie: "<<el[i].pezzi<<endl<<endl;
}
int main(){
	ifstream fi("dati.txt");
	string a,b;
	while(dim<199 && getline(fi,a) && getline(fi,b)){
		el[dim].vino=a;
		el[dim].pezzi=atoi(b.c_str());
		if(el[dim].pezzi>=0) dim++;
	}
	fi.close();
	cout<<"SITUAZIONE INIZIALE"<<endl;
	stampa();
	int q;
	cout<<"nome: ";
	getline(cin,a);
	cout<<"quantita: ";
	cin>>q;
	bool trovato=false;
	for(int i=0;i<dim;i++){
		if(el[i].vino==a){
			el[i].pezzi+=q;
			trovato=true;
		}
		else trovato=false;
	}
	if(!trovato){
		el[dim].vino=a;
		el[dim].pezzi=q;
		dim++;
	}
	cout<<"SITUAZIONE FINALE"<<endl;
	stampa();
	ofstream fo("dati.txt");
	for(int i=0;i<dim;i++) fo<<el[i].vino<<endl<<el[i].pezzi<<endl;
	fo.close();
	system("PAUSE");
}
