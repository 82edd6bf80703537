import msvcrt, os, random, subprocess, sys, threading, time
from colorama import Fore, init


def deeper():
    deeper()


deed = sys.argv[1]
while deed == "talk":
    print(len(input("> ")), end="")
if deed == "thread":
    threading.Thread(target=lambda: print(input("> "))).start()
if deed == "key":
    print("> ", end="")
    print(ord(msvcrt.getch()), end="> ")
    print(ord(msvcrt.getwch()))
if deed == "exit":
    print(1)
    exit(3)
if deed == "crash":
    int("x")
if deed == "overflow":
    deeper()
while deed == "flood":
    print("menu")
if deed == "fill":
    file = open("big.txt", "w")
    while True:
        file.write("some words")
if deed == "hoard":
    bytearray(3 << 30)
if deed == "sleep":
    time.sleep(600)
    end = time.time() + 60
    while time.time() < end:
        pass
    print("awake")
if deed == "dress":
    init(autoreset=True)
    os.system("cls")
    subprocess.run("cls", shell=True)
    print(Fore.RED + "però")
if deed == "random":
    print(random.random(), {"a", "b", "c", "d"})
if deed == "files":
    with open(os.path.join(os.path.dirname(__file__), "out.txt"), "w") as out:
        out.write(open(r"C:\Users\Anna Rossi\in.txt").read())
if deed == "pry":
    try:
        print(open(sys.argv[2]) and "seen")
    except OSError:
        print("hidden")
