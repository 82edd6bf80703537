//Cognome Nome 12345
package compito;

import java.io.*;
import java.util.*;

public class Esercizio {

	static char[][] board = new char[9][9];
	static int[][] dir = {{0,1},{1,0},{-1,1},{1,-1},{-1,0},{0,-1}};

	// pr e pc sono la cella da cui arrivo
	static String segui(int r, int c, int pr, int pc, char player) {
		String qui = Character.toString((char)('A'+c)) + (r+1);
		if(player=='x' && c==8) return qui;
		if(player=='o' && r==8) return qui;
		for(int[] d : dir) {
			int r2=r+d[0], c2=c+d[1];
			if(r2<0 || r2>8 || c2<0 || c2>8) continue;
			if(r2==pr && c2==pc) continue;
			if(board[r2][c2]==player) {
				String s = segui(r2, c2, r, c, player);
				if(!s.equals("")) return qui + ", " + s;
			}
		}
		return "";
	}

	public static void main(String[] args) {
		try {
			Scanner sc = new Scanner(new File(args[0]));
			sc.nextLine();
			for(int i=0;i<9;i++) {
				String riga = sc.nextLine().toLowerCase().trim();
				for(int j=0;j<9;j++) board[i][j]=riga.charAt(2*j+3);
			}
		} catch(IOException e) {
			e.printStackTrace();
		}
		char player = args[1].toLowerCase().charAt(0);
		String s = "";
		for(int i=0;i<9 && s.equals("");i++) {
			if(player=='x' && board[i][0]=='x') s=segui(i,0,-1,-1,'x');
			if(player=='o' && board[0][i]=='o') s=segui(0,i,-1,-1,'o');
		}
		if(s.equals("")) System.out.println(player + " non ha vinto");
		else System.out.println(player + " ha vinto con la sequenza " + s);
	}
}
