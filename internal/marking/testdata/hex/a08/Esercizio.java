//Cognome Nome 12345
import java.io.File;
import java.util.Scanner;

public class Esercizio {
    public static void main(String[] args) throws Exception {
        char g = args[1].charAt(0);
        if (g != 'x' && g != 'o') {
            System.out.println("Giocatore non valido, scrivere x oppure o");
            return;
        }
        // matrice con la cornice
        char[][] m = new char[11][11];
        int[][] passo = new int[11][11];
        Scanner s = new Scanner(new File(args[0]));
        s.nextLine();
        for (int i = 1; i < 10; i++) {
            String l = s.nextLine();
            for (int j = 1; j < 10; j++) {
                m[i][j] = l.charAt(i + 1 + 2 * j);
                if (m[i][j] == g && (g == 'x' ? j : i) == 9) passo[i][j] = 1;
            }
        }
        int[] di = {0, 0, 1, -1, 1, -1};
        int[] dj = {1, -1, 0, 0, -1, 1};
        // numero le caselle partendo dal lato di arrivo
        for (int n = 1; n < 81; n++)
            for (int i = 1; i < 10; i++)
                for (int j = 1; j < 10; j++)
                    if (passo[i][j] == n)
                        for (int k = 0; k < 6; k++)
                            if (m[i + di[k]][j + dj[k]] == g && passo[i + di[k]][j + dj[k]] == 0)
                                passo[i + di[k]][j + dj[k]] = n + 1;
        for (int n = 1; n < 10; n++) {
            int i = g == 'x' ? n : 1, j = g == 'x' ? 1 : n;
            if (passo[i][j] > 0) {
                System.out.print(g + " ha vinto con la sequenza ");
                while (passo[i][j] > 1) {
                    System.out.print((char) ('A' + j - 1) + "" + i + ", ");
                    int k = 0;
                    while (passo[i + di[k]][j + dj[k]] != passo[i][j] - 1) k++;
                    i += di[k];
                    j += dj[k];
                }
                System.out.println((char) ('A' + j - 1) + "" + i);
                return;
            }
        }
        System.out.println("non c'è nessuna sequenza che fa vincere " + g);
    }
}
