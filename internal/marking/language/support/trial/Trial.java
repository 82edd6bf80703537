import java.io.*;
import java.util.Scanner;

public class Trial {
    public static void main(String[] args) throws IOException {
        System.out.print("prompt");
        String both = new Scanner(System.in).next() + new Scanner(new File("in.txt")).next();
        try (PrintWriter out = new PrintWriter("out.txt")) { out.println(both); }
        System.out.println(both);
    }
}
