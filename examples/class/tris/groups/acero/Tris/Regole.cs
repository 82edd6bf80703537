using System;
using System.Linq;

static class Regole
{
    //AB
    static readonly string[] Linee = { "012", "345", "678", "036", "147", "258", "048", "246" };

    public static char Esito(char[] g)
    {
        foreach (char s in "XO")
            if (Linee.Any(linea => linea.All(c => g[c - '0'] == s))) return s;
        if (g.Contains(' ')) return ' ';
        int scarto = Coppie(g, 'X') - Coppie(g, 'O');
        return scarto > 0 ? 'X' : scarto < 0 ? 'O' : '=';
    }

    //AG
    static int Coppie(char[] g, char s)
    {
        int meglio = 0;
        for (int a = 0; a < 9; a++)
            for (int b = a + 1; b < 9; b++)
            {
                if (g[a] != s || g[b] != s || Math.Abs(a % 3 - b % 3) > 1 || b / 3 - a / 3 > 1) continue;
                g[a] = g[b] = '.';
                meglio = Math.Max(meglio, 1 + Coppie(g, s));
                g[a] = g[b] = s;
            }
        return meglio;
    }
}
