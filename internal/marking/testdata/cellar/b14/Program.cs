using System;
using System.IO;

namespace ConsoleApplication1
{
    class Program
    {
        static void Main(string[] args)
        {
            string[] righe = File.ReadAllLines("vini.txt");
            string[] nomi = new string[righe.Length];
            int[] bottiglie = new int[righe.Length];
            int n = 0;
            foreach (string r in righe)
            {
                string[] s = r.Split(',');
                int b;
                if (s.Length == 2 && Int32.TryParse(s[1], out b) && b >= 0)
                {
                    nomi[n] = s[0];
                    bottiglie[n] = b;
                    n++;
                }
                else Console.WriteLine("Errore nel file");
            }
            for (int i = 0; i < n; i++)
                Console.WriteLine(nomi[i] + " " + bottiglie[i]);
            Console.WriteLine("Inserire il nome");
            string nome = Console.ReadLine();
            Console.WriteLine("Inserire le bottiglie");
            int q = Convert.ToInt32(Console.ReadLine());
            int pos = Array.IndexOf(nomi, nome);
            if (pos == -1)
            {
                nomi[n] = nome;
                bottiglie[n] = q;
                n++;
            }
            else bottiglie[pos] += q;
            StreamWriter w = new StreamWriter("vini.txt");
            for (int i = 0; i < n; i++)
            {
                Console.WriteLine(nomi[i] + " " + bottiglie[i]);
                w.WriteLine(nomi[i] + "," + bottiglie[i]);
            }
            w.Close();
            Console.ReadLine();
        }
    }
}
