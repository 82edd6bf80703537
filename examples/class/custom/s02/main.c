#include <stdio.h>

float media(float voti[], int n) {
    float s = 0;
    for (int i = 0; i < n; i++)
        s = s + voti[i];
    return s / n;
}

int main() {
    float voti[50];
    int n;
    printf("numero di voti: ");
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%f", &voti[i]);
    printf("media = %f\n", media(voti, n));
    if (media(voti, n) > 6)
        printf("promosso\n");
    else
        printf("bocciato\n");
    return 0;
}
