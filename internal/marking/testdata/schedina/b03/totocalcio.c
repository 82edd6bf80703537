#include <stdio.h>
#include <conio.h>

main()
{
    char v[5];
    int i,c=0,f=0,p=0;
    printf("TOTOCALCIO\n\n");
    for(i=0;i<5;i++){
        printf("Risultato partita %d: ",i+1);
        scanf(" %c",&v[i]);
        fflush(stdin);
    }
    printf("\nHai giocato:\n");
    for(i=0;i<5;i++)
        printf("%c\n",v[i]);
    for(i=0;i<5;i++){
        switch(v[i]){
            case '1': c++;
                      break;
            case '2': f++;
            case 'x':
            case 'X': p++;
                      break;
        }
    }
    printf("vittorie casa = %d\nvittorie trasferta = %d\npareggi = %d\n",c,f,p);
    getch();
}
