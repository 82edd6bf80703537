import time

segni = []
print("Benvenuto nel programma della schedina!")
while len(segni) < 5:
    s = input("Dammi un segno (1/X/2): ").strip().upper()
    if s in ["1", "X", "2"]:
        segni.append(s)
    else:
        print("Questo non è un segno")
time.sleep(1)
print("La tua schedina:", segni)
print("Pareggi:", segni.count("X"))
print("Vittorie della squadra di casa:", segni.count("1"))
print("Vittorie della squadra ospite:", segni.count("2"))
input("Premi invio per chiudere")
