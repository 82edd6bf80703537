//Cognome Nome 100038
package verifica;

import java.io.File;
import java.util.Scanner;

public class Esercizio {
    public static void main(String[] args) throws Exception {
        if (args.length != 2) { System.out.println("Prof, servono il file e x oppure o!"); return; }
        char g = args[1].toLowerCase().charAt(0);
        char[][] m = new char[11][11]; // cornice vuota cosi non esco mai
        Scanner sc = new Scanner(new File(args[0]));
        System.out.println("Ecco la partita:");
        System.out.println(sc.nextLine());
        int nx = 0, no = 0;
        for (int r = 1; r <= 9; r++) {
            String s = sc.nextLine();
            System.out.println(s);
            int c = 1;
            for (char k : s.toLowerCase().toCharArray())
                if (c <= 9 && (k == 'x' || k == 'o' || k == '.')) { m[r][c++] = k; if (k == 'x') nx++; if (k == 'o') no++; }
        }
        System.out.println("Pedine x: " + nx + " - pedine o: " + no);
        String[][] via = new String[11][11];
        int[][] v = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, -1}, {-1, 1}};
        for (int giro = 0; giro < 81; giro++) // macchia d'olio
            for (int r = 1; r <= 9; r++)
                for (int c = 1; c <= 9; c++) {
                    if (m[r][c] != g || via[r][c] != null) continue;
                    String nome = " ABCDEFGHI".charAt(c) + "" + r;
                    if ((g == 'x' ? c : r) == 1) via[r][c] = nome;
                    else for (int[] d : v) if (via[r + d[0]][c + d[1]] != null) via[r][c] = via[r + d[0]][c + d[1]] + ", " + nome;
                }
        for (int i = 1; i <= 9; i++) {
            String s = g == 'x' ? via[i][9] : via[9][i];
            if (s != null) { System.out.println(g + " ha vinto con la sequenza " + s); return; }
        }
        System.out.println("Nessuna sequenza vincente per " + g + ". Sara' per la prossima!");
    }
}
