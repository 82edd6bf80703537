//Cognome Nome 100845
import java.io.*;

// numero le caselle "a onde" dal lato di arrivo, poi scendo dal lato di partenza
public class Esercizio {
    static final int N = 9;
    static final int[][] VICINI = {{-1,0},{-1,1},{0,-1},{0,1},{1,-1},{1,0}};
    static int[][] onda = new int[N][N];

    static int[] vicinoCon(int r, int c, int valore) {
        for (int[] v : VICINI) {
            int a = r + v[0], b = c + v[1];
            if (a >= 0 && a < N && b >= 0 && b < N && onda[a][b] == valore) return new int[] {a, b};
        }
        return null;
    }

    public static void main(String[] argv) throws IOException {
        boolean ics = argv[1].equalsIgnoreCase("x");
        BufferedReader br = new BufferedReader(new FileReader(argv[0]));
        br.readLine();
        for (int r = 0; r < N; r++) {
            String[] pezzi = br.readLine().trim().split("\\s+");
            for (int c = 0; c < N; c++)
                if (!pezzi[c + 1].equalsIgnoreCase(argv[1])) onda[r][c] = -1;
                else if ((ics ? c : r) == N - 1) onda[r][c] = 1;
        }
        for (int passo = 1; passo < N * N; passo++)
            for (int r = 0; r < N; r++)
                for (int c = 0; c < N; c++)
                    if (onda[r][c] == 0 && vicinoCon(r, c, passo) != null) onda[r][c] = passo + 1;
        System.out.println("Controllo il giocatore " + argv[1] + "...");
        for (int k = 0; k < N; k++) {
            int[] p = ics ? new int[] {k, 0} : new int[] {0, k};
            if (onda[p[0]][p[1]] <= 0) continue;
            System.out.print(argv[1] + " ha vinto con la sequenza ");
            while (onda[p[0]][p[1]] > 1) {
                System.out.printf("%c%d, ", 'A' + p[1], p[0] + 1);
                p = vicinoCon(p[0], p[1], onda[p[0]][p[1]] - 1);
            }
            System.out.printf("%c%d%n", 'A' + p[1], p[0] + 1);
            return;
        }
        System.out.println("Non c'e' un percorso che unisce i due lati");
    }
}
