#include<iostream>
#include<fstream>
#include<stdlib.h>
using namespace std;
int a[8][8];
bool nave(int x,int y)
{
	return x>=0 && x<8 && y>=0 && y<8 && a[x][y]==1;
}
main()
{
	int sc,x,y,i,j;
	fstream f;
	do
	{
		cout<<"1 carica"<<endl<<"2 visualizza"<<endl<<"3 spara"<<endl<<"4 salva"<<endl<<"0 esci"<<endl;
		cin>>sc;
		system("cls");
		switch(sc)
		{
		case 1:
			f.open("matrice.txt",ios::in);
			for(i=0;i<8;i++) for(j=0;j<8;j++) f>>a[i][j];
			f.close();
			break;
		case 2:
			for(i=0;i<8;i++){ for(j=0;j<8;j++) cout<<a[i][j]<<"\t"; cout<<endl; }
			break;
		case 3:
			cout<<"inserisci riga e colonna (da 0 a 7) ";
			cin>>x>>y;
			if(x<0||x>7||y<0||y>7) cout<<"coordinate non valide"<<endl;
			else if(a[x][y]==0) cout<<"acqua"<<endl;
			else if(a[x][y]==2) cout<<"errore: colpo gia sparato"<<endl;
			else
			{
				a[x][y]=2;
				if(nave(x+1,y)||nave(x-1,y)||nave(x,y+1)||nave(x,y-1)) cout<<"colpito"<<endl;
				else cout<<"affondata"<<endl;
			}
			break;
		case 4:
			f.open("matrice.txt",ios::out);
			for(i=0;i<8;i++){ for(j=0;j<8;j++) f<<a[i][j]<<" "; f<<endl; }
			f.close();
		}
	}while(sc!=0);
}
