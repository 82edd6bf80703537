#include <iostream>
#include <fstream>
#include <windows.h>
#include <conio.h>
using namespace std;

int tab[10][10];

int vive(int r,int c,int a,int b){
	if(tab[r][c]==0) return 0;
	if(tab[r][c]==1) return 1;
	return vive(r+a,c+b,a,b);
}

main(){
	char t;
	system("color 1F");
	do{
		cout<<"\n\t1 > CARICA\n\t2 > VISUALIZZA\n\t3 > SPARA\n\t4 > SALVA\n\t5 > ESCI\n";
		t=getch();
		system("cls");
		if(t=='1'){
			ifstream f("navi.txt");
			for(int i=1;i<9;i++) for(int j=1;j<9;j++) f>>tab[i][j];
			cout<<"Caricamento completato\n";
		}
		if(t=='2')
			for(int i=1;i<9;i++){
				for(int j=1;j<9;j++) cout<<"["<<tab[i][j]<<"]";
				cout<<"\n";
			}
		if(t=='3'){
			int r,c;
			cout<<"Riga: "; cin>>r;
			cout<<"Colonna: "; cin>>c;
			Sleep(500);
			if(r<1||r>8||c<1||c>8) cout<<"I valori devono essere compresi tra 1 e 8\n";
			else if(tab[r][c]==0) cout<<"Acqua!\n";
			else if(tab[r][c]==2) cout<<"Errore: colpo gia' sparato!\n";
			else{
				tab[r][c]=2;
				if(vive(r,c,1,0)+vive(r,c,-1,0)+vive(r,c,0,1)+vive(r,c,0,-1)) cout<<"Colpito!\n";
				else cout<<"Affondata!\n";
			}
		}
		if(t=='4'){
			ofstream f("navi.txt");
			for(int i=1;i<9;i++){
				for(int j=1;j<9;j++) f<<tab[j][i]<<" ";
				f<<"\n";
			}
			cout<<"Salvataggio completato\n";
		}
	}while(t!='5');
}
