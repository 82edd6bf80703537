#Cognome Nome 12345
import sys
import time

lettere = "ABCDEFGHI"
f = open(sys.argv[1])
righe = f.readlines()[1:10]
f.close()
giocatore = sys.argv[2].lower()
tavola = [r.lower().split()[1:] for r in righe]

if giocatore == "x":
    percorsi = [[(i, 0)] for i in range(9) if tavola[i][0] == "x"]
else:
    percorsi = [[(0, i)] for i in range(9) if tavola[0][i] == "o"]
visitate = [p[0] for p in percorsi]

print("Analisi del tavoliere in corso...")
time.sleep(0.5)
while len(percorsi) > 0:
    p = percorsi.pop(0)
    r, c = p[-1]
    if (giocatore == "x" and c == 8) or (giocatore == "o" and r == 8):
        print(giocatore, "vince! Percorso:", " -> ".join(lettere[b] + str(a + 1) for a, b in p))
        break
    for a, b in [(r-1, c), (r-1, c+1), (r, c-1), (r, c+1), (r+1, c-1), (r+1, c)]:
        if 0 <= a < 9 and 0 <= b < 9 and tavola[a][b] == giocatore and (a, b) not in visitate:
            visitate.append((a, b))
            percorsi.append(p + [(a, b)])
else:
    print(giocatore, "non vince")
