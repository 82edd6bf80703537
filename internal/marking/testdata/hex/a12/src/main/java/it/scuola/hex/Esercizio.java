//Cognome Nome 12345
package it.scuola.hex;

import java.io.File;
import java.util.Scanner;
import java.util.Stack;

public class Esercizio {
    public static final String VERDE = "\u001B[32m";
    public static final String ROSSO = "\u001B[31m";
    public static final String RESET = "\u001B[0m";

    public static void main(String[] args) {
        try (Scanner lettore = new Scanner(new File(args[0]))) {
            boolean isX = args[1].equalsIgnoreCase("X");
            boolean[][] mia = new boolean[11][11];
            lettore.nextLine();
            while (lettore.hasNextInt()) {
                int r = lettore.nextInt();
                for (int c = 1; c <= 9; c++) mia[r][c] = lettore.next().equalsIgnoreCase(args[1]);
            }
            int[][] mosse = {{-1, 0}, {-1, 1}, {0, 1}, {1, 0}, {1, -1}, {0, -1}};
            Stack<int[]> pila = new Stack<>();
            for (int i = 1; i <= 9 && pila.empty(); i++) {
                int[] inizio = isX ? new int[]{i, 1} : new int[]{1, i};
                if (mia[inizio[0]][inizio[1]]) pila.push(inizio);
                while (!pila.empty() && pila.peek()[isX ? 1 : 0] != 9) {
                    int[] p = pila.peek();
                    mia[p[0]][p[1]] = false;
                    int[] prossima = null;
                    for (int[] m : mosse)
                        if (mia[p[0] + m[0]][p[1] + m[1]]) prossima = new int[]{p[0] + m[0], p[1] + m[1]};
                    if (prossima == null) pila.pop();
                    else pila.push(prossima);
                }
            }
            Thread.sleep(300);
            if (pila.empty()) {
                System.out.println(ROSSO + "Niente vittoria per " + args[1] + RESET);
            } else {
                System.out.println(VERDE + "Complimenti, " + args[1] + " ha vinto!" + RESET);
                System.out.println("Sequenza di " + pila.size() + " celle:");
                for (int[] p : pila) System.out.printf("%c%d ", 'A' + p[1] - 1, p[0]);
                System.out.println();
            }
        } catch (Exception e) {
            System.out.println("Errore: " + e.getMessage());
        }
    }
}
