//OB
interface IControllo { char Vincitore(char[,] m); }

class PerRighe : IControllo
{
    public char Vincitore(char[,] m)
    {
        for (int r = 0; r < 3; r++)
            if (m[r, 0] != ' ' && m[r, 0] == m[r, 1] && m[r, 1] == m[r, 2]) return m[r, 0];
        return ' ';
    }
}

//OG
class PerDiagonali : IControllo
{
    public char Vincitore(char[,] m)
    {
        bool tris = m[0, 0] == m[1, 1] && m[1, 1] == m[2, 2] || m[0, 2] == m[1, 1] && m[1, 1] == m[2, 0];
        return tris ? m[1, 1] : ' ';
    }
}

//OR
class Regole
{
    public static char Esito(char[] v)
    {
        char[,] m = new char[3, 3], girata = new char[3, 3];
        for (int n = 0; n < 9; n++) m[n / 3, n % 3] = girata[n % 3, n / 3] = v[n]
        char[] esiti = { new PerRighe().Vincitore(m), new PerRighe().Vincitore(girata), new PerDiagonali().Vincitore(m) };
        foreach (char e in esiti) if (e != ' ') return e;
        return System.Array.IndexOf(v, ' ') < 0 ? '=' : ' ';
    }
}
