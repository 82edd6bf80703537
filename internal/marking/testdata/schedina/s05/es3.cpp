#include <stdio.h>
#include <ctype.h>
#define N 5

int conta(char v[], char segno)
{
    int n = 0;
    for (int i = 1; i < N; i++)
        if (v[i] == segno) n++;
    return n;
}

int main()
{
    char v[N];
    printf("Dammi %d segni\n", N);
    for (int i = 0; i < N; i++) {
        scanf(" %c", &v[i]);
        v[i] = toupper(v[i]);
    }
    for (int i = 0; i < N; i++) printf("[%c]", v[i]);
    printf("\nnumero di 1 = %d\n", conta(v, '1'));
    printf("numero di X = %d\n", conta(v, 'X'));
    printf("numero di 2 = %d\n", conta(v, '2'));
    return 0;
}
