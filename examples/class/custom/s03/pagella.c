#include <stdio.h>

int main() {
    int n, letti = 0;
    double x, tot = 0;
    printf("Quanti sono i voti? ");
    scanf("%d", &n);
    while (letti < n) {
        printf("Prossimo voto: ");
        scanf("%lf", &x);
        tot += x;
        letti++;
    }
    tot /= n;
    printf("Media dei voti: %.2f\n", tot);
    puts(tot < 6 ? "respinto" : "ammesso");
    return 0;
}
