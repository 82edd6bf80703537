#include <iostream>
#include <fstream>
#include <conio.h>
#include <windows.h>
using namespace std;

struct Tvino { string nome; int nb; } el[60];
int dim=0;

void vedi()
{
	for(int i=0;i<dim;i++) cout<<el[i].nome<<": "<<el[i].nb<<endl;
}

int main()
{
	ifstream leggi("Cantina.txt");
	while(dim<59 && leggi>>el[dim].nome)
	{
		if(leggi>>el[dim].nb && el[dim].nb>=0) dim++;
		else
		{
			cout<<"Dati non corretti per "<<el[dim].nome<<endl;
			leggi.clear();
			leggi.ignore(100,'\n');
		}
	}
	leggi.close();
	vedi();
	char r;
	do
	{
		Tvino t;
		cout<<"\nNome vino: "; cin>>t.nome;
		cout<<"N. bottiglie: "; cin>>t.nb;
		int p=-1;
		for(int i=0;i<dim;i++) if(el[i].nome==t.nome) p=i;
		if(p==-1) el[dim++]=t;
		else el[p].nb+=t.nb;
		Sleep(400);
		system("CLS");
		vedi();
		cout<<"Altra consegna? (s/n) "; cin>>r;
	}while(r=='s'||r=='S');
	ofstream scrivi("Cantina.txt",ios::app);
	for(int i=0;i<dim;i++) scrivi<<el[i].nome<<" "<<el[i].nb<<endl;
	scrivi.close();
	cout<<"File aggiornato. Premi un tasto";
	getch();
}
