import os
import sys

# `python -m` puts the working folder first, where a solution may be named random.py or heapq.py.
if sys.path and sys.path[0] == os.getcwd():
    sys.path.append(sys.path.pop(0))

from .cli import main

main()
