#include <iostream>
#include <fstream>
#include <cstring>
#include <windows.h>
using namespace std;

const int N=20;
struct Tvino{ char nome[40]; int nb; };

int carica(Tvino c[]){
	ifstream f("Cantina.txt");
	int n=0;
	if(f.fail()){ cout<<"File mancante\n"; return 0; }
	while(n<N && f>>c[n].nome){
		f>>c[n].nb;
		if(f.fail()){
			cout<<"La quantità di "<<c[n].nome<<" non è un numero\n";
			f.clear();
			f.ignore(100,'\n');
		}
		else if(c[n].nb<0) cout<<"La quantità di "<<c[n].nome<<" è negativa\n";
		else n++;
	}
	return n;
}
void scrivi(ostream &o,Tvino c[],int n){
	for(int i=0;i<n;i++) o<<c[i].nome<<"\t"<<c[i].nb<<endl;
}
int main(int argc, char** argv) {
	Tvino c[N],nuovo;
	system("title Cantina");
	cout<<"Caricamento in corso...\n";
	Sleep(700);
	int n=carica(c),i;
	scrivi(cout,c,n);
	cout<<"\nNome vino --> "; cin>>nuovo.nome;
	cout<<"Numero bottiglie --> "; cin>>nuovo.nb;
	for(i=0;i<n;i++) if(strcmp(c[i].nome,nuovo.nome)==0) break;
	if(i<n) c[i].nb+=nuovo.nb;
	else if(n<N){ c[n]=nuovo; n++; }
	else cout<<"Non c'è più posto\n";
	ofstream f("Cantina.txt");
	scrivi(f,c,n);
	f.close();
	cout<<"Consegna registrata e salvata.\n";
	system("pause");
	return 0;
}
