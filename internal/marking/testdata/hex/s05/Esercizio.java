//Cognome Nome 100005
import java.io.*;

public class Esercizio {
    static final int N = 9;
    static final int[][] DIR = {{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}};

    public static void main(String[] args) throws IOException {
        char chi = args[1].charAt(0);
        boolean[][] mia = new boolean[N][N];
        int[][] dist = new int[N][N];
        BufferedReader br = new BufferedReader(new FileReader(args[0]));
        br.readLine();
        for (int i = 0; i < N; i++) {
            String s = br.readLine().toLowerCase().replace(" ", "").substring(1);
            for (int j = 0; j < N; j++) {
                mia[i][j] = s.charAt(j) == chi;
                if (mia[i][j] && (chi == 'x' ? j : i) == N - 1) dist[i][j] = 1;
            }
        }
        // propago la distanza finché si può, così so già da dove è meglio partire
        for (int d = 1; d < N * N; d++)
            for (int i = 0; i < N; i++)
                for (int j = 0; j < N; j++)
                    if (dist[i][j] == d)
                        for (int[] v : DIR) {
                            int a = i + v[0], b = j + v[1];
                            if (dentro(a, b) && mia[a][b] && dist[a][b] == 0) dist[a][b] = d + 1;
                        }
        for (int k = 0; k < N; k++) {
            int i = chi == 'x' ? k : 0, j = chi == 'x' ? 0 : k;
            if (dist[i][j] == 0) continue;
            String out = nome(i, j);
            while (dist[i][j] > 1)
                for (int[] v : DIR)
                    if (dentro(i + v[0], j + v[1]) && dist[i + v[0]][j + v[1]] == dist[i][j] - 1) {
                        i += v[0];
                        j += v[1];
                        out += ", " + nome(i, j);
                        break;
                    }
            System.out.println(chi + " ha vinto con la sequenza " + out);
            return;
        }
        System.out.println("Per " + chi + " non c'è ancora una vittoria");
    }

    static boolean dentro(int i, int j) { return i >= 0 && j >= 0 && i < N && j < N; }
    static String nome(int i, int j) { return "" + (char) ('A' + j) + (i + 1); }
}
