//Cognome Nome 12345
import java.io.*;
import java.util.*;

public class Esercizio {
	static char[][] tav = new char[9][9];
	static boolean[][] visto = new boolean[9][9];
	static ArrayList<String> seq = new ArrayList<String>();

	static boolean cerca(int r, int c, char g) {
		if (r < 0 || r > 8 || c < 0 || c > 8) return false;
		if (visto[r][c] || tav[r][c] != g) return false;
		visto[r][c] = true;
		seq.add("" + (char) ('A' + c) + (r + 1));
		if (g == 'x' && c == 8) return true;
		if (g == 'o' && r == 8) return true;
		if (cerca(r, c + 1, g) || cerca(r - 1, c + 1, g) || cerca(r + 1, c, g)
				|| cerca(r + 1, c - 1, g) || cerca(r - 1, c, g) || cerca(r, c - 1, g))
			return true;
		seq.remove(seq.size() - 1);
		return false;
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new FileReader(args[0]));
		char g = args[1].toLowerCase().charAt(0);
		br.readLine();
		for (int i = 0; i < 9; i++) {
			String s = br.readLine().trim().toLowerCase();
			for (int j = 0; j < 9; j++)
				tav[i][j] = s.charAt(3 + 2 * j);
		}
		br.close();
		for (int i = 0; i < 9; i++) {
			if (g == 'x' ? cerca(i, 0, g) : cerca(0, i, g)) {
				System.out.println(g + " ha vinto con la sequenza " + String.join(", ", seq));
				return;
			}
		}
		System.out.println(g + " non ha vinto");
	}
}
