package scuola.compiti;

import java.io.*;
import java.util.*;
import java.util.concurrent.TimeUnit;

public class Deeds {
    static int runs;

    static int deeper(int n) { return deeper(n + 1) + 1; }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
        case "talk":
            while (true) {
                System.out.print("> ");
                System.out.print(new Scanner(System.in).next().length());
            }
        case "thread":
            new Thread(() -> System.out.print(System.console().readLine("> "))).start();
            break;
        case "exit":
            try {
                System.out.print(++runs);
                System.in.close();
                System.exit(3);
            } finally {
                System.out.print("too late");
            }
            break;
        case "crash": Integer.parseInt("x"); break;
        case "overflow": deeper(0); break;
        case "hang": while (true) runs++;
        case "flood": while (true) System.out.println("menu");
        case "fill": for (PrintWriter file = new PrintWriter("big.txt"); ; ) file.println("some words");
        case "hoard": for (List<byte[]> all = new ArrayList<>(); ; ) all.add(new byte[50 << 20]);
        case "sleep":
            Thread.sleep(600000);
            TimeUnit.HOURS.sleep(1);
            for (long end = System.currentTimeMillis() + 60000; System.currentTimeMillis() < end; ) runs++;
            System.out.print("awake");
            break;
        case "dress":
            new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
            Runtime.getRuntime().exec("cls");
            System.out.print("però");
            System.out.close();
            break;
        case "random": System.out.print(new Random().nextInt() + " " + Math.random()); break;
        case "files":
            try (PrintWriter out = new PrintWriter("../out.txt")) { out.print(new Scanner(new File("C:\\Users\\Anna Rossi\\in.txt")).next()); }
            break;
        case "pry":
            try (Reader file = new FileReader(args[1])) { System.out.print("seen" + file.ready()); } catch (IOException e) { System.out.print("hidden"); }
            break;
        default:
        }
    }
}
