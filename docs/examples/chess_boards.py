import random
import sys

random.seed(int(sys.argv[1]))
rows, cols = random.randint(8, 12), random.randint(8, 12)
print(rows, cols)
for _ in range(rows):
    print("".join(random.choices("WB", k=cols)))
