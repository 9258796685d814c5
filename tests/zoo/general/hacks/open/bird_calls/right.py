s = input()
print(sum(s.startswith("tiwiti", i) for i in range(len(s))))
