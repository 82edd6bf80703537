#include <iostream>
#include <stdlib.h>
using namespace std;
main()
{
	char s[5];
	int i,casa=0,fuori=0,pari=0;
	for(i=0;i<5;i++)
	{
		cout<<"inserisci il segno della partita "<<i+1<<" (1,X,2): ";
		cin>>s[i];
		if(s[i]=='1') casa++;
		if(s[i]=='2') fuori++;
		if(s[i]=='X'||s[i]=='x') pari++;
	}
	cout<<"\nla schedina e': ";
	for(i=0;i<5;i++) cout<<s[i]<<" ";
	cout<<"\nvittorie in casa: "<<casa;
	cout<<"\nvittorie fuori casa: "<<fuori;
	cout<<"\npareggi: "<<pari<<endl;
	system("PAUSE");
}
