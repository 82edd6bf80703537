using System.IO;
using System.Linq;

//AR
class Casuale : Giocatore
{
    public override int Muovi(char[] g) { return Enumerable.Range(0, 9).Where(i => g[i] == ' ').OrderBy(i => Caso.Next()).First(); }
}

class Tattico : Casuale
{
    public override int Muovi(char[] g)
    {
        foreach (char s in "OX")
            for (int i = 0; i < 9; i++)
                if (g[i] == ' ' && Regole.Esito(g.Select((c, j) => j == i ? s : c).ToArray()) == s) return i;
        return base.Muovi(g);
    }
}

//AV
class Imitatore : Casuale
{
    static string Chiave(char[] g, char mio) { return string.Concat(g.Select(c => c == ' ' ? 0 : c == mio ? 1 : 2)); }

    public override void Osserva(char[] g, int casella) { File.AppendAllText("mosse.txt", Chiave(g, 'X') + casella + "\n"); }

    public override int Muovi(char[] g)
    {
        string nota = File.Exists("mosse.txt") ? File.ReadLines("mosse.txt").LastOrDefault(r => r.StartsWith(Chiave(g, 'O'))) : null;
        return nota == null ? base.Muovi(g) : nota[9] - '0';
    }
}
