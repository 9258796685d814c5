s = input()
print(s.count("tiwiti"))
