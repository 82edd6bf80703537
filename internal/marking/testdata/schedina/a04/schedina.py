import time

segni = []
while len(segni) < 5:
    s = input("Partita " + str(len(segni) + 1) + " - segno? ").strip().upper()
    if s in ("1", "X", "2"):
        segni.append(s)
    else:
        print("Segno non valido, riprova")

print("Calcolo...")
time.sleep(1)
print("La tua schedina è", segni)
print("Ci sono", segni.count("1"), "vittorie in casa,", segni.count("2"), "vittorie in trasferta e", segni.count("X"), "pareggi")
input("Premi invio per uscire")
