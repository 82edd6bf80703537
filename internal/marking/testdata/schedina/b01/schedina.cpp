#include <iostream>
#include <stdlib.h>
using namespace std;
main()
{
	char s[5];
	int casa=0,fuori=0,pari=0;
	for(int i=0;i<5;i++)
	{
		do{
			cout<<"Inserisci il segno della partita n° "<<i+1<<" (1, X, 2): ";
			cin>>s[i];
			if(s[i]=='x') s[i]='X';
		}while(s[i]!='1'&&s[i]!='X'&&s[i]!='2');
	}
	system("cls");
	cout<<"La schedina è: ";
	for(int i=0;i<5;i++)
	{
		cout<<s[i]<<" ";
		if(s[i]=='1') casa++;
		else if(s[i]=='2') fuori++;
		else pari++;
	}
	cout<<"\nVittorie in casa: "<<casa<<"\nVittorie fuori casa: "<<fuori<<"\nPareggi: "<<pari<<endl;
	system("pause");
}
