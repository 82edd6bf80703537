//Cognome Nome 100057
import java.nio.file.*;
import java.util.*;

/* parto dal traguardo e torno indietro, cosi la sequenza esce gia' dritta (furbo eh) */
public class Esercizio {
    public static void main(String[] args) throws Exception {
        long t0 = System.currentTimeMillis();
        String g = args[1].toLowerCase();
        Set<String> mie = new TreeSet<>();
        for (String l : Files.readAllLines(Path.of(args[0]))) {
            String[] p = l.trim().split(" +");
            if (!p[0].matches("[1-9]")) continue;
            for (int i = 1; i < p.length; i++) if (p[i].equalsIgnoreCase(g)) mie.add((char) (64 + i) + p[0]);
        }
        System.out.println("Il giocatore " + g + " possiede " + mie.size() + " celle: " + mie);
        Map<String, String> dopo = new HashMap<>();
        Deque<String> q = new ArrayDeque<>();
        for (String c : mie) if (c.contains(g.equals("x") ? "I" : "9")) { dopo.put(c, null); q.add(c); }
        String esito = "Mi spiace, " + g + " ha perso (o la partita non e' finita)";
        while (!q.isEmpty()) {
            String c = q.poll();
            if (c.contains(g.equals("x") ? "A" : "1")) {
                esito = g + " ha vinto con la sequenza " + c;
                while ((c = dopo.get(c)) != null) esito += ", " + c;
                break;
            }
            for (String d : mie) {
                int a = d.charAt(0) - c.charAt(0), b = d.charAt(1) - c.charAt(1);
                if (Math.abs(a) <= 1 && Math.abs(b) <= 1 && a != b && !dopo.containsKey(d)) { dopo.put(d, c); q.add(d); }
            }
        }
        System.out.println(esito);
        System.out.println("Tempo: " + (System.currentTimeMillis() - t0) + " ms, un fulmine");
    }
}
