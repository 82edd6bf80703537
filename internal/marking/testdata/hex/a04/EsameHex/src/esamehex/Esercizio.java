//Cognome Nome 12345
/*
 * To change this license header, choose License Headers in Project Properties.
 * To change this template file, choose Tools | Templates
 * and open the template in the editor.
 */
package esamehex;

import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

public class Esercizio {

    static final int N = 9;
    static final int[][] VICINI = {{0, 1}, {1, 0}, {-1, 1}, {1, -1}, {-1, 0}, {0, -1}};
    static String[][] campo = new String[N][N];

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) throws Exception {
        System.out.println("========== GIOCO HEX ==========");
        List<String> righe = Files.readAllLines(Paths.get(args[0]));
        for (String r : righe) {
            System.out.println(r);
        }
        for (int i = 0; i < N; i++) {
            String[] pezzi = righe.get(i + 1).trim().split("\\s+");
            for (int j = 0; j < N; j++) {
                campo[i][j] = pezzi[j + 1];
            }
        }
        String g = args[1];
        System.out.println("Controllo se " + g + " ha vinto...");
        Thread.sleep(1000);
        boolean orizzontale = g.equalsIgnoreCase("x");
        List<String> strada = new ArrayList<>();
        for (int i = 0; i < N; i++) {
            if (esplora(orizzontale ? i : 0, orizzontale ? 0 : i, g, orizzontale, strada)) {
                System.out.println(g + " ha vinto con la sequenza " + strada);
                return;
            }
        }
        System.out.println("Mi dispiace, " + g + " non ha ancora vinto.");
    }

    static boolean esplora(int r, int c, String g, boolean orizzontale, List<String> strada) {
        if (r < 0 || c < 0 || r >= N || c >= N || !campo[r][c].equalsIgnoreCase(g)) {
            return false;
        }
        campo[r][c] = "-";
        boolean ok = orizzontale ? c == N - 1 : r == N - 1;
        for (int k = 0; k < 6 && !ok; k++) {
            ok = esplora(r + VICINI[k][0], c + VICINI[k][1], g, orizzontale, strada);
        }
        if (ok) {
            strada.add(0, String.valueOf((char) ('A' + c)) + (r + 1));
        }
        return ok;
    }
}
