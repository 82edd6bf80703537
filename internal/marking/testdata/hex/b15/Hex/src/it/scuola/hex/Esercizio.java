//Cognome Nome 12345
package it.scuola.hex;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;

public class Esercizio {
    static Set<String> pedine = new HashSet<>();

    static String nome(int riga, int colonna) {
        return String.valueOf((char) ('A' + colonna)) + riga;
    }

    static List<String> catena(int riga, int colonna, boolean x) {
        if (!pedine.remove(nome(riga, colonna))) return null;
        List<String> l = null;
        if (x ? colonna == 8 : riga == 8) l = new LinkedList<>();
        if (l == null) l = catena(riga, colonna + 1, x);
        if (l == null) l = catena(riga + 1, colonna, x);
        if (l == null) l = catena(riga - 1, colonna + 1, x);
        if (l == null) l = catena(riga + 1, colonna - 1, x);
        if (l == null) l = catena(riga - 1, colonna, x);
        if (l == null) l = catena(riga, colonna - 1, x);
        if (l != null) l.add(0, nome(riga, colonna));
        return l;
    }

    public static void main(String[] args) throws IOException {
        List<String> linee = Files.readAllLines(Paths.get(args[0]));
        linee.remove(0);
        for (int i = 0; i < 9; i++)
            for (int j = 0; j < 9; j++)
                if (linee.get(i).trim().substring(3 + 2 * j, 4 + 2 * j).equalsIgnoreCase(args[1]))
                    pedine.add(nome(i, j));
        boolean x = args[1].equalsIgnoreCase("x");
        for (int i = 0; i < 9; i++) {
            List<String> l = x ? catena(i, 0, true) : catena(0, i, false);
            if (l != null) {
                System.out.println(args[1] + " ha vinto con la sequenza " + String.join(", ", l));
                System.exit(0);
            }
        }
        System.out.println("Per " + args[1] + " niente vittoria");
    }
}
