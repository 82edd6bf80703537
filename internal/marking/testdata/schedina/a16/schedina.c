#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main()
{
    char segni[5];
    int i, a=0, b=0, c=0;
    for(i=0;i<5;i++)
    {
        do{
            printf("Qual è il segno numero %d? ", i+1);
            scanf(" %c", &segni[i]);
            fflush(stdin);
            if(segni[i]!='1' || segni[i]!='X' || segni[i]!='2')
                printf("Segno sbagliato\n");
        }while(segni[i]!='1' || segni[i]!='X' || segni[i]!='2');
    }
    for(i=0;i<5;i++)
    {
        printf("%c ", segni[i]);
        Sleep(200);
        if(segni[i]=='1') a++;
        if(segni[i]=='2') b++;
        if(segni[i]=='X') c++;
    }
    printf("\nVittorie casa = %d\nVittorie fuori = %d\nPareggi = %d\n", a, b, c);
    system("pause");
    return 0;
}
