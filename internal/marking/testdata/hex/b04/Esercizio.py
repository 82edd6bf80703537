#Cognome Nome 12345
import sys
import time

LETTERE = "ABCDEFGHI"

def leggi(nome):
    f = open(nome)
    righe = f.readlines()
    f.close()
    pedine = {}
    for r in range(1, 10):
        riga = righe[r].strip()[1:].strip()
        for c in range(9):
            pedine[(r, c)] = riga[c*2].lower()
    return pedine

tav = leggi(sys.argv[1])
g = sys.argv[2].lower()
print("Controllo il tavoliere...")
time.sleep(0.5)

if g == "x":
    strade = [[p] for p in tav if p[1] == 0 and tav[p] == g]
else:
    strade = [[p] for p in tav if p[0] == 1 and tav[p] == g]
usate = [s[0] for s in strade]
vincente = None
while strade and vincente == None:
    s = strade.pop(0)
    r, c = s[-1]
    if (g == "x" and c == 8) or (g == "o" and r == 9):
        vincente = s
    for p in [(r-1, c), (r-1, c+1), (r, c-1), (r, c+1), (r+1, c-1), (r+1, c)]:
        if tav.get(p) == g and p not in usate:
            usate.append(p)
            strade.append(s + [p])

if vincente:
    print(g, "ha vinto con la sequenza", ", ".join(LETTERE[c] + str(r) for r, c in vincente))
else:
    print("Mi dispiace,", g, "non ha ancora vinto")
