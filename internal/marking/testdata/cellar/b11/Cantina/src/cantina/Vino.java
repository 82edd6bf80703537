package cantina;

public class Vino {
	private String nome;
	private int bottiglie;

	public Vino(String nome, int bottiglie) {
		if (nome.isEmpty() || bottiglie < 0)
			throw new IllegalArgumentException();
		this.nome = nome;
		this.bottiglie = bottiglie;
	}
	public String getNome() { return nome; }
	public int getBottiglie() { return bottiglie; }
	public void aggiungi(int n) { bottiglie += n; }

	@Override
	public String toString() {
		return "Vino [nome=" + nome + ", bottiglie=" + bottiglie + "]";
	}
}
