#include <iostream>
#include <fstream>
#include <iomanip>
#include <cstdlib>
#include <unistd.h>
using namespace std;
const int MAX=80;

class Cantina {
	string nome[MAX];
	int num[MAX];
	int n;
public:
	Cantina() { n=0; }
	void aggiungi(string s,int q) {
		for(int i=0;i<n;i++)
			if(nome[i]==s) { num[i]+=q; return; }
		if(n<MAX) { nome[n]=s; num[n]=q; n++; }
	}
	void carica() {
		ifstream f("dati/vini.txt");
		string r;
		int k=0;
		while(getline(f,r)) {
			k++;
			size_t p=r.find(';');
			int q = p==string::npos ? 0 : atoi(r.substr(p+1).c_str());
			if(p==0 || q<=0) cout<<"Riga "<<k<<" del file non accettata"<<endl;
			else aggiungi(r.substr(0,p),q);
		}
	}
	void stampa() {
		for(int i=0;i<n;i++) cout<<"| "<<left<<setw(25)<<nome[i]<<"| "<<right<<setw(4)<<num[i]<<" |"<<endl;
	}
	void salva() {
		ofstream f("dati/vini.txt");
		for(int i=0;i<n;i++) f<<nome[i]<<";"<<num[i]<<endl;
	}
};

int main() {
	Cantina c;
	char sc;
	string s;
	int q;
	cout<<"~~~ Benvenuto nella cantina ~~~"<<endl;
	c.carica();
	sleep(1);
	do {
		cout<<"\na) Mostra la lista\nb) Arrivo di una consegna\nc) Salva la lista\nq) Fine\n> ";
		cin>>sc;
		system("cls");
		if(sc=='a') c.stampa();
		else if(sc=='b') {
			cin.ignore(100,'\n');
			cout<<"Nome del vino: "; getline(cin,s);
			cout<<"Bottiglie arrivate: "; cin>>q;
			if(q>0) c.aggiungi(s,q);
			c.stampa();
		}
		else if(sc=='c') { c.salva(); cout<<"Lista salvata"<<endl; }
		else if(sc!='q') cout<<"Scelta errata"<<endl;
	} while(sc!='q');
	return 0;
}
