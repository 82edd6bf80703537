#include <stdio.h>
#include <conio.h>

main()
{
    char v[5];
    int i,c=0,f=0,p=0;
    printf("TOTOCALCIO\n\n");
    for(i=0;i<5;i++){
        printf("Risultato %d: ",i+1);
        scanf(" %c",&v[i]);
        fflush(stdin);
    }
    printf("\nHai giocato:\n");
    for(i=0;i<5;i++){
        printf("%c\t",v[i]);
        switch(v[i]){
            case '1': c++; break;
            case 'x':
            case 'X': p++;
            case '2': f++; break;
        }
    }
    printf("\nLe vittorie in casa sono %d\nLe vittorie fuori casa sono %d\nI pareggi sono %d\n",c,f,p);
    getch();
}
