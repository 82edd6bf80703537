#include <iostream>
#include <fstream>
#include <string>
#include <windows.h>
using namespace std;

struct bottiglia { string nome; int numero; } elenco[100];
int dim=0;

void leggi(){
	ifstream f("dati.txt");
	string nome; int num;
	while(f>>nome){
		if(!(f>>num) || num<0){
			cout<<"Il file contiene dati non validi!!"<<endl;
			exit(1);
		}
		elenco[dim].nome=nome;
		elenco[dim].numero=num;
		dim++;
	}
}
void mostra(){
	for(int i=0;i<dim;i++)
		cout<<"Vino: "<<elenco[i].nome<<"   Bottiglie: "<<elenco[i].numero<<endl;
}
void arrivo(){
	string nome; int num;
	cout<<"Come si chiama il vino? "; cin>>nome;
	cout<<"Quante bottiglie sono arrivate? "; cin>>num;
	for(int i=0;i<dim;i++)
		if(elenco[i].nome==nome){ elenco[i].numero+=num; return; }
	elenco[dim].nome=nome;
	elenco[dim].numero=num;
	dim++;
}
void scrivi(){
	ofstream f("dati.txt",ios::app);
	for(int i=0;i<dim;i++) f<<elenco[i].nome<<" "<<elenco[i].numero<<endl;
	f.close();
}
int main(){
	system("color 4F");
	cout<<"Benvenuto nella cantina!"<<endl;
	Sleep(1000);
	system("cls");
	leggi();
	mostra();
	char r;
	do{
		arrivo();
		mostra();
		cout<<"Vuoi inserire un'altra consegna? (s/n) ";
		cin>>r;
	}while(r=='s'||r=='S');
	scrivi();
	cout<<"File salvato, ciao!"<<endl;
	system("pause");
}
