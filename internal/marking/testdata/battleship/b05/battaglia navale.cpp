#include<iostream>
#include<fstream>
#include<stdlib.h>
using namespace std;
int a[8][8];
int vivi(int r,int c,int x,int y){
	r+=x;c+=y;
	if(r<0||c<0||r>7||c>7||a[r][c]==0) return 0;
	return (a[r][c]==1)+vivi(r,c,x,y);
}
main(){
	int n,r,c;
	do{
		cout<<"1 carica, 2 visualizza, 3 spara, 4 salva, 5 esci"<<endl;
		cin>>n;
		if(n==1){
			ifstream f("navi.txt");
			for(r=0;r<8;r++)for(c=0;c<8;c++)f>>a[r][c];
		}
		if(n==2){
			for(r=0;r<8;r++){for(c=0;c<8;c++)cout<<a[r][c];cout<<endl;}
		}
		if(n==3){
			cout<<"riga ";cin>>r;
			cout<<"colonna ";cin>>c;
			if((r<0&&r>7)||(c<0&&c>7)) cout<<"coordinate sbagliate"<<endl;
			else if(a[r][c]==0) cout<<"acqua"<<endl;
			else if(a[r][c]==2) cout<<"errore: colpo gia sparato"<<endl;
			else{
				a[r][c]=2;
				if(vivi(r,c,0,1)+vivi(r,c,0,-1)+vivi(r,c,1,0)+vivi(r,c,-1,0)==0) cout<<"affondata"<<endl;
				else cout<<"colpito"<<endl;
			}
		}
		if(n==4){
			ofstream f("navi.txt");
			for(r=0;r<8;r++){for(c=0;c<8;c++)f<<a[r][c]<<" ";f<<endl;}
		}
	}while(n!=5);
	system("pause");
}
