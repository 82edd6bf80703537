#include<iostream>
#include<fstream>
#include<stdlib.h>
using namespace std;
main()
{
	string nome[100],x;
	int bott[100],n=0,b,trovato=0;
	fstream f;
	f.open("lista.txt",ios::in);
	if(f.fail()) cout<<"errore apertura file"<<endl;
	while(f>>nome[n]>>bott[n]) n++;
	f.close();
	for(int i=0;i<n;i++) cout<<"vino: "<<nome[i]<<"   bottiglie: "<<bott[i]<<endl;
	cout<<"che vino e' arrivato? ";
	cin>>x;
	cout<<"quante bottiglie? ";
	cin>>b;
	for(int i=0;i<n;i++)
		if(nome[i]==x)
		{
			bott[i]=bott[i]+b;
			trovato=1;
		}
	if(trovato==0)
	{
		nome[n]=x;
		bott[n]=b;
		n++;
	}
	f.open("lista.txt",ios::out);
	for(int i=0;i<n;i++)
	{
		cout<<"vino: "<<nome[i]<<"   bottiglie: "<<bott[i]<<endl;
		f<<nome[i]<<" "<<bott[i]<<endl;
	}
	f.close();
	system("pause");
}
