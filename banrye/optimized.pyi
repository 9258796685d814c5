from optimized import *
