//Cognome Nome 12345
import java.io.*;

public class Esercizio {
	static char[][] t = new char[9][9];

	static void carica(String nome) {
		BufferedReader in = new BufferedReader(new FileReader(nome));
		in.readLine();
		for (int i = 0; i < 9; i++) {
			String s = in.readLine().trim();
			for (int j = 0; j < 9; j++) t[i][j] = s.charAt(3 + j * 2);
		}
	}

	static boolean vai(int i, int j, char g, String s) {
		if (i < 0 || j < 0 || i > 8 || j > 8 || t[i][j] != g) return false;
		t[i][j] = '.';
		s += " " + (char) (65 + j) + (i + 1);
		if (g == 'x' && j == 8 || g == 'o' && i == 8) {
			System.out.println(g + " ha vinto con la sequenza" + s);
			return true;
		}
		return vai(i, j+1, g, s) || vai(i+1, j, g, s) || vai(i-1, j+1, g, s) || vai(i+1, j-1, g, s) || vai(i-1, j, g, s) || vai(i, j-1, g, s);
	}

	public static void main(String[] args) {
		carica(args[0]);
		char g = args[1].charAt(0);
		for (int k = 0; k < 9; k++)
			if (g == 'x' && vai(k, 0, g, "") || g == 'o' && vai(0, k, g, "")) return;
		System.out.println("non ha vinto");
	}
}
