//Cognome Nome 100003
package verifica.hex;

import java.nio.file.*;
import java.util.*;

public class Esercizio {
    record Cella(int riga, int col) {
        public String toString() { return (char) (65 + col) + String.valueOf(riga + 1); }
        List<Cella> vicine() {
            return List.of(new Cella(riga - 1, col), new Cella(riga - 1, col + 1), new Cella(riga, col - 1),
                           new Cella(riga, col + 1), new Cella(riga + 1, col - 1), new Cella(riga + 1, col));
        }
    }

    public static void main(String[] args) throws Exception {
        List<String> righe = Files.readAllLines(Path.of(args[0]));
        String g = args[1];
        boolean orizz = g.equalsIgnoreCase("x");
        System.out.println("Scacchiera letta:");
        righe.forEach(System.out::println);
        Set<Cella> mie = new LinkedHashSet<>();
        for (int r = 0; r < 9; r++) {
            StringTokenizer st = new StringTokenizer(righe.get(r + 1));
            st.nextToken();
            for (int c = 0; st.hasMoreTokens(); c++)
                if (st.nextToken().equalsIgnoreCase(g)) mie.add(new Cella(r, c));
        }
        Map<Cella, Cella> padre = new HashMap<>();
        Deque<Cella> coda = new ArrayDeque<>();
        for (Cella c : mie)
            if ((orizz ? c.col() : c.riga()) == 0) { padre.put(c, null); coda.add(c); }
        while (!coda.isEmpty()) {
            Cella c = coda.poll();
            if ((orizz ? c.col() : c.riga()) == 8) {
                LinkedList<Cella> cammino = new LinkedList<>();
                for (; c != null; c = padre.get(c)) cammino.addFirst(c);
                System.out.println("\n" + g + " ha vinto con la sequenza " + cammino);
                return;
            }
            for (Cella v : c.vicine())
                if (mie.contains(v) && !padre.containsKey(v)) { padre.put(v, c); coda.add(v); }
        }
        System.out.println("\nIl giocatore " + g + " NON ha vinto.");
    }
}
