using System;
using System.IO;

class Trial
{
    static void Main()
    {
        Console.Write("prompt");
        string both = Console.ReadLine() + File.ReadAllText("in.txt").Trim();
        File.WriteAllText("out.txt", both);
        Console.WriteLine(both);
    }
}
