using System;
using System.Windows.Forms;

// La finestra data dall'insegnante. Ogni gruppo scrive Regole, Tattico e Imitatore.
// Una griglia ha nove caratteri: 'X', 'O' o ' '. Regole.Esito dà 'X', 'O', '=' o, a partita aperta, ' '.
abstract class Giocatore
{
    protected static readonly Random Caso = new Random();
    public abstract int Muovi(char[] griglia);
    public virtual void Osserva(char[] griglia, int casella) { }
}

class Finestra : Form
{
    readonly Button[] caselle = new Button[9];
    readonly ComboBox modo = new ComboBox { Dock = DockStyle.Bottom, DropDownStyle = ComboBoxStyle.DropDownList };
    char[] griglia;
    char turno;
    Giocatore macchina;

    Finestra()
    {
        for (int i = 0; i < 9; i++)
        {
            int casella = i;
            caselle[i] = new Button { Left = i % 3 * 80, Top = i / 3 * 70, Width = 80, Height = 70 };
            caselle[i].Click += delegate { Clic(casella); };
        }
        Controls.AddRange(caselle);
        Controls.Add(modo);
        modo.Items.AddRange(new object[] { "Due giocatori", "Tattica fissa", "Imitazione" });
        modo.SelectedIndexChanged += delegate { Comincia(); };
        modo.SelectedIndex = 0;
    }

    void Comincia()
    {
        griglia = new string(' ', 9).ToCharArray();
        foreach (Button casella in caselle) casella.Text = "";
        macchina = new Giocatore[] { null, new Tattico(), new Imitatore() }[modo.SelectedIndex];
        turno = macchina is Imitatore && new Random().Next(2) == 0 ? 'O' : 'X';
        if (turno == 'O') Gioca(macchina.Muovi(griglia));
    }

    void Clic(int casella)
    {
        if (griglia[casella] != ' ') return;
        if (macchina != null) macchina.Osserva(griglia, casella);
        if (Gioca(casella) && macchina != null) Gioca(macchina.Muovi(griglia));
    }

    bool Gioca(int casella)
    {
        griglia[casella] = turno;
        caselle[casella].Text = turno.ToString();
        turno = turno == 'X' ? 'O' : 'X';
        char esito = Regole.Esito(griglia);
        if (esito == ' ') return true;
        MessageBox.Show(esito == '=' ? "Pareggio" : "Vince " + esito);
        Comincia();
        return false;
    }

    [STAThread]
    static void Main() { Application.Run(new Finestra { Text = "Tris" }); }
}
