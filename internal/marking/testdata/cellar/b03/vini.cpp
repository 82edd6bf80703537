#include <iostream>
#include <fstream>
#include <stdlib.h>
using namespace std;
main()
{
	string nome[50],x;
	int bott[50],n=0,q,i;
	bool trovato=false;
	fstream f;
	f.open("vini.txt",ios::in);
	while(f>>nome[n]>>bott[n]) n++;
	f.close();
	for(i=0;i<n;i++) cout<<nome[i]<<" "<<bott[i]<<endl;
	cout<<"vino: ";
	cin>>x;
	cout<<"bottiglie: ";
	cin>>q;
	for(i=0;i<n;i++)
		if(nome[i]==x){
			bott[i]=bott[i]+q;
			trovato=true;
		}
	if(!trovato){
		nome[n]=x;
		bott[n]=q;
		n++;
	}
	f.open("vini.txt",ios::out);
	for(i=0;i<n;i++){
		cout<<nome[i]<<" "<<bott[i]<<endl;
		f<<nome[i]<<" "<<bott[i]<<endl;
	}
	f.close();
	system("pause");
}
