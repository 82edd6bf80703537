#include <iostream>
using namespace std;

int main()
{
    char s[5];
    int casa=0, fuori=0, pari=0;
    for(int i=0;i<5;i++)
    {
        do{
            cout<<"Risultato partita "<<i+1<<" (1, X, 2): ";
            cin>>s[i];
            if(s[i]=='x') s[i]='X';
        }while(s[i]!='1' && s[i]!='X' && s[i]!='2');
    }
    cout<<"\nLa schedina e':\n";
    for(int i=0;i<5;i++)
    {
        cout<<i+1<<") "<<s[i]<<endl;
        if(s[i]=='1') casa++;
        else if(s[i]=='2') fuori++;
        else pari++;
    }
    cout<<"La squadra di casa ha vinto "<<casa<<" volte, quella ospite "<<fuori<<" volte e ci sono stati "<<pari<<" pareggi."<<endl;
    return 0;
}
