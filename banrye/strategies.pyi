from strategies import *
from strategies import chessboard as chessboard
from strategies import dice as dice
from strategies import generic as generic
from strategies import graphs as graphs
from strategies import paper as paper
from strategies import ramps as ramps
from strategies import records as records
from strategies import words as words
