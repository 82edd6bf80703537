cantina = {}

f = open("cantina.txt", "r")
for riga in f:
    try:
        nome, numero = riga.strip().split(":")
        numero = int(numero)
        if numero < 0:
            raise ValueError
        cantina[nome] = numero
    except ValueError:
        print("riga ignorata:", riga.strip())
f.close()

for nome in cantina:
    print(nome, "->", cantina[nome])

nome = input("nome del vino: ")
numero = int(input("numero bottiglie: "))
if nome in cantina:
    cantina[nome] =+ numero
else:
    cantina[nome] = numero

f = open("cantina.txt", "w")
print("nuova lista")
for nome in cantina:
    print(nome, "->", cantina[nome])
    f.write(f"{nome}:{cantina[nome]}\n")
f.close()
