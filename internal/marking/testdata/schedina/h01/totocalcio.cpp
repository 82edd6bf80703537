#include <iostream>
#include <cstdlib>
using namespace std;

int main()
{
    char s[5];
    int casa=0, fuori=0, pari=0;
    cout<<"*** TOTOCALCIO ***"<<endl;
    for(int i=0;i<5;i++){
        do{
            cout<<"Risultato della partita n."<<i+1<<" (1/X/2): ";
            cin>>s[i];
            if(s[i]=='x') s[i]='X';
        }while(s[i]!='1' && s[i]!='X' && s[i]!='2');
    }
    cout<<"\nLa tua colonna:\n";
    for(int i=0;i<5;i++){
        cout<<"Partita "<<i+1<<" -> "<<s[i]<<endl;
        if(s[i]=='1') casa++;
        else if(s[i]=='2') fuori++;
        else pari++;
    }
    cout<<"Ci sono state "<<casa<<" vittorie in casa, "<<pari<<" pareggi e "<<fuori<<" vittorie fuori casa"<<endl;
    system("pause");
    return 0;
}
