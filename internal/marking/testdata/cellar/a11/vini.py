import os

lista=[]
f=open("vini.txt","r")
for r in f:
    d=r.split()
    if len(d)!=2 or not d[1].isdigit():
        print("riga sbagliata nel file")
    else:
        lista.append([d[0],int(d[1])])
f.close()

os.system("cls")
while True:
    print("\nV = visualizza\nC = consegna\nS = salva\nE = esci")
    s=input("cosa vuoi fare? ").lower()
    if s=="c":
        nome=input("nome: ")
        n=int(input("bottiglie: "))
        for v in lista:
            if v[0]==nome:
                v[1]=n
                break
        else:
            lista.append([nome,n])
    if s=="v" or s=="c":
        for v in lista:
            print(v[0],v[1])
    elif s=="s":
        f=open("vini.txt","w")
        for v in lista:
            print(v[0],v[1],file=f)
        f.close()
        print("salvato")
    elif s=="e":
        break
