//OV
class Tattico : Giocatore
{
    readonly int[] preferite = { 4, 0, 2, 6, 8, 1, 3, 5, 7 };

    public override int Muovi(char[] v)
    {
        foreach (int p in preferite) if (v[p] == ' ') return p;
        return 0;
    }
}

class Imitatore : Tattico
{
    int ultima;

    public override void Osserva(char[] v, int casella) { ultima = casella; }

    public override int Muovi(char[] v) { return v[8 - ultima] == ' ' ? 8 - ultima : base.Muovi(v); }
}
