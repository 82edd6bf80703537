//Verifica di informatica - classe 3ª
#include <iostream>
#include <string>
#include <windows.h>
using namespace std;

void carica(string v[]){
	for(int i=0;i<5;i++){
		cout<<"Com'è finita la partita "<<i+1<<"? [1 X 2] ";
		cin>>v[i];
	}
}
void stampa(string v[]){
	cout<<"Ecco i tuoi segni:"<<endl;
	for(int i=0;i<5;i++){
		cout<<"  "<<v[i]<<endl;
		Sleep(200);
	}
}
void conta(string v[],int &casa,int &fuori,int &pari){
	casa=fuori=pari=0;
	for(int i=0;i<5;i++){
		if(v[i]=="1") casa++;
		else if(v[i]=="2") fuori++;
		else pari++;
	}
}
main(){
	string v[5];
	int c,p,f;
	carica(v);
	system("cls");
	stampa(v);
	conta(v,c,p,f);
	cout<<"Numero di vittorie in casa: "<<c<<endl;
	cout<<"Numero di vittorie fuori casa: "<<f<<endl;
	cout<<"Numero di pareggi: "<<p<<endl;
	system("pause");
}
