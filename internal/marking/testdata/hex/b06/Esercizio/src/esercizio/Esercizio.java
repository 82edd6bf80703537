//Cognome Nome 12345
/*
 * To change this license header, choose License Headers in Project Properties.
 * To change this template file, choose Tools | Templates
 * and open the template in the editor.
 */
package esercizio;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.util.Stack;

/**
 *
 * @author studente
 */
public class Esercizio {

    static final int N = 9;

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        if (args.length < 2 || !(args[1].equals("X") || args[1].equals("O"))) {
            System.out.println("Devi indicare il file e il giocatore (X oppure O)");
            System.exit(1);
        }
        char gioc = args[1].charAt(0);
        char[][] t = new char[N][N];
        try (BufferedReader br = new BufferedReader(new FileReader(args[0]))) {
            br.readLine();
            for (int i = 0; i < N; i++) {
                String[] pezzi = br.readLine().trim().split("\\s+");
                for (int j = 0; j < N; j++) {
                    t[i][j] = pezzi[j + 1].charAt(0);
                }
            }
        } catch (IOException ex) {
            System.out.println("Errore di lettura: " + ex.getMessage());
            return;
        }
        Stack<String> pila = new Stack<>();
        boolean vinto = false;
        for (int i = 0; i < N && !vinto; i++) {
            vinto = (gioc == 'X') ? esplora(t, i, 0, gioc, pila) : esplora(t, 0, i, gioc, pila);
        }
        if (vinto) {
            System.out.println(gioc + " ha vinto con la sequenza " + pila);
        } else {
            System.out.println(gioc + " NON ha vinto");
        }
    }

    static boolean esplora(char[][] t, int i, int j, char gioc, Stack<String> pila) {
        if (i < 0 || j < 0 || i == N || j == N || t[i][j] != gioc) {
            return false;
        }
        t[i][j] = '#';
        pila.push("" + (char) ('A' + j) + (i + 1));
        if ((gioc == 'X' ? j : i) == N - 1) {
            return true;
        }
        int[][] d = {{1, 0}, {0, 1}, {1, -1}, {-1, 1}, {0, -1}, {-1, 0}};
        for (int[] x : d) {
            if (esplora(t, i + x[0], j + x[1], gioc, pila)) {
                return true;
            }
        }
        pila.pop();
        return false;
    }
}
