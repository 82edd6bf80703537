//Cognome Nome 100012
import java.nio.file.*;
import java.util.*;

public class Esercizio {
    static final int ULTIMA = 8;
    static List<String> linee;
    static Set<String> usate = new HashSet<>();

    static char pedina(int riga, int colonna) {
        String l = linee.get(riga + 1).replaceAll("\\s", "");
        return Character.toLowerCase(l.charAt(colonna + 1));
    }

    static boolean collega(int riga, int colonna, char g, String finora) {
        if (riga < 0 || colonna < 0 || riga > ULTIMA || colonna > ULTIMA) return false;
        String nome = Character.toString('A' + colonna) + (riga + 1);
        if (pedina(riga, colonna) != g || !usate.add(nome)) return false;
        if (g == 'x' && colonna == ULTIMA || g == 'o' && riga == ULTIMA) {
            System.out.println(g + " ha vinto con la sequenza " + finora + nome);
            return true;
        }
        finora += nome + ", ";
        return collega(riga, colonna + 1, g, finora) || collega(riga + 1, colonna, g, finora)
            || collega(riga - 1, colonna + 1, g, finora) || collega(riga + 1, colonna - 1, g, finora)
            || collega(riga - 1, colonna, g, finora) || collega(riga, colonna - 1, g, finora);
    }

    public static void main(String[] args) throws Exception {
        System.out.println("=== HEX 9x9 ===");
        linee = Files.readAllLines(Paths.get(args[0]));
        char g = args[1].charAt(0);
        for (int i = 0; i < ULTIMA; i++) {
            if (g == 'x' && collega(i, 0, g, "")) return;
            if (g == 'o' && collega(0, i, g, "")) return;
        }
        System.out.println(g + " non vince");
    }
}
