//Cognome Nome 100052
package verifica;

import java.nio.file.*;
import java.util.*;

public class Esercizio {
    public static void main(String[] args) throws Exception {
        if (args.length != 2) {
            System.out.println("Uso: java Esercizio <file> <x|o>");
            return;
        }
        List<String> righe = Files.readAllLines(Paths.get(args[0]));
        String g = args[1].toLowerCase();
        Set<String> pedine = new TreeSet<>();
        System.out.println("Scacchiera letta:");
        for (String r : righe) System.out.println(r);
        for (int i = 1; i <= 9; i++) {
            String[] p = righe.get(i).trim().split("\\s+");
            for (int j = 1; j < p.length; j++)
                if (p[j].equalsIgnoreCase(g)) pedine.add("" + (char) (64 + j) + i);
        }
        System.out.println("Il giocatore " + g + " ha " + pedine.size() + " pedine. Controllo se ha vinto...");
        int asse = g.equals("x") ? 0 : 1;
        Stack<String> pila = new Stack<>();
        for (String s : pedine)
            if (s.charAt(asse) == "A1".charAt(asse)) pila.push(s);
        int[] dc = {0, 1, -1, 1, -1, 0}, dr = {-1, -1, 0, 0, 1, 1};
        while (!pila.empty()) {
            String cammino = pila.pop();
            String u = cammino.substring(cammino.length() - 2);
            if (!pedine.remove(u)) continue;
            if (u.charAt(asse) == "I9".charAt(asse)) {
                System.out.println(g + " ha vinto con la sequenza " + cammino);
                return;
            }
            for (int k = 0; k < 6; k++) {
                String v = "" + (char) (u.charAt(0) + dc[k]) + (char) (u.charAt(1) + dr[k]);
                if (pedine.contains(v)) pila.push(cammino + ", " + v);
            }
        }
        System.out.println("Mi dispiace, " + g + " non ha ancora collegato i suoi lati.");
    }
}
