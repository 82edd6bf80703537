#include <iostream>
#include <fstream>
#include <string.h>
#include <windows.h>
using namespace std;

struct s_vino{ char nome[30]; int q; };

main(){
	s_vino v[100];
	int n=0,q,k=-1;
	char nome[30];
	SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE),12);
	cout<<"\t\tLA CANTINA\n\n";
	SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE),7);
	ifstream fin("input.txt");
	while(n<99 && fin>>v[n].nome){
		if(!(fin>>v[n].q) || v[n].q<0){
			cout<<"Il file contiene dati non validi!\n";
			system("pause");
			return 0;
		}
		n++;
	}
	for(int i=0;i<n;i++) cout<<v[i].nome<<"  x"<<v[i].q<<"\n";
	cout<<"\nInserire nome: "; cin>>nome;
	cout<<"Inserire bottiglie: "; cin>>q;
	for(int i=0;i<n;i++) if(strcmp(v[i].nome,nome)==0) k=i;
	if(k!=-1) v[k].q+=q;
	else{
		strcpy(v[n].nome,nome);
		v[n].q=q;
		n++;
	}
	ofstream fout("output.txt");
	for(int i=0;i<n;i++) fout<<v[i].nome<<" "<<v[i].q<<"\n";
	fout.close();
	Sleep(1000);
	cout<<"Consegna registrata in output.txt\n";
	system("pause");
}
