"""An orchard has N trees at distinct points. The shortest possible fence is put around all of
them. Print twice the area inside the fence, which may be 0.
"""

from banrye import Problem


def read(r):
    n = r.integer("N", 3, 100_000)
    return r.records("tree", n, (-(10**8), 10**8), (-(10**8), 10**8), distinct=True)


problem = Problem("orchard-fence", read=read, reference="right.cpp")
