//Cognome Nome 100024
import java.nio.file.*;
import java.util.*;

public class Esercizio {
    static final int N = 9;

    public static void main(String[] args) throws Exception {
        List<String> righe = Files.readAllLines(Paths.get(args[0]));
        char io = Character.toLowerCase(args[1].charAt(0));
        String campo = "";
        for (int i = 1; i <= N; i++) campo += righe.get(i).toLowerCase().replaceAll("[^xo.]", "").substring(0, N);
        System.out.println("Campo letto! Angoli: A1, I1, A9, I9. Tocca a " + io + ", incrociamo le dita");
        int[] padre = new int[N * N];
        Arrays.fill(padre, -2);
        Queue<Integer> coda = new LinkedList<>();
        for (int i = 0; i < N; i++) {
            int p = io == 'x' ? i * N : i;
            if (campo.charAt(p) == io) { padre[p] = -1; coda.add(p); }
        }
        int[] salti = {-N, -N + 1, -1, 1, N - 1, N};
        while (!coda.isEmpty()) {
            int p = coda.poll();
            if (io == 'x' ? p % N == N - 1 : p / N == N - 1) {
                LinkedList<String> s = new LinkedList<>();
                for (int q = p; q >= 0; q = padre[q]) s.addFirst((char) (65 + q % N) + "" + (q / N + 1));
                System.out.println(io + " ha vinto con la sequenza " + String.join(", ", s));
                System.out.println("GG, bastavano " + s.size() + " pedine");
                return;
            }
            for (int d : salti) {
                int q = p + d;
                if (q >= 0 && q < N * N && padre[q] == -2 && campo.charAt(q) == io) { padre[q] = p; coda.add(q); }
            }
        }
        System.out.println(io + " non ha ancora vinto, ritenta e sarai piu' fortunato");
    }
}
