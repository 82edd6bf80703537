#programma schedina
schedina=[]
casa=0
fuori=0
pareggio=0
for i in range(5):
    x=input("inserisci 1, X o 2: ")
    schedina.append(x)
print("segni:",*schedina)
for x in schedina:
    if x=="1":
        casa=+1
    elif x=="2":
        fuori+=1
    elif x=="X" or x=="x":
        pareggio+=1
print("vittorie in casa",casa)
print("vittorie fuori casa",fuori)
print("pareggi",pareggio)
