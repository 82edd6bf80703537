//Cognome Nome 12345
import java.io.*;
import java.util.*;

public class Esercizio {
	static String[][] tab = new String[9][9];

	static void leggi(String nome) {
		Scanner sc = new Scanner(new File(nome));
		sc.nextLine();
		for (int i = 0; i < 9; i++) {
			sc.next();
			for (int j = 0; j < 9; j++) tab[i][j] = sc.next();
		}
	}

	static String trova(int i, int j, String g) {
		if (i < 0 || j < 0 || i > 8 || j > 8 || !tab[i][j].equals(g)) return "";
		tab[i][j] = ".";
		String cella = (char) (65 + j) + "" + (i + 1);
		if (g.equals("x") && j == 8 || g.equals("o") && i == 8) return cella;
		int[][] v = {{0,1},{1,0},{0,-1},{-1,0},{1,-1},{-1,1}};
		for (int k = 0; k < v.length(); k++) {
			String resto = trova(i + v[k][0], j + v[k][1], g);
			if (!resto.equals("")) return cella + ", " + resto;
		}
		return "";
	}

	public static void main(String[] args) {
		leggi(args[0]);
		String ris = "";
		for (int i = 0; i < 9 && ris.equals(""); i++)
			ris = args[1].equals("x") ? trova(i, 0, "x") : trova(0, i, "o");
		if (ris.equals("")) System.out.println(args[1] + " non ha vinto");
		else System.out.println(args[1] + " ha vinto con la sequenza " + ris);
	}
}
