//CB
static class Regole
{
    public static readonly int[] Terne = { 7, 56, 448, 73, 146, 292, 273, 84 };

    public static int Maschera(char[] celle, char chi)
    {
        int bit = 0;
        for (int n = 0; n < celle.Length; n++) bit |= celle[n] == chi ? 1 << n : 0;
        return bit;
    }

    public static char Esito(char[] celle)
    {
        int croci = Maschera(celle, 'X'), cerchi = Maschera(celle, 'O');
        foreach (int terna in Terne)
        {
            if ((croci & terna) == terna) return 'X';
            if ((cerchi & terna) == terna) return 'O';
        }
        return (croci | cerchi) == 511 ? '=' : ' ';
    }
}
