both = input("prompt") + open("in.txt").read().strip()
with open("out.txt", "w") as out:
    print(both, file=out)
print(both)
