#include "testlib.h"

int main(int argc, char *argv[]) {
  registerValidation(argc, argv);
  int n = inf.readInt(1, 100000, "N");
  inf.readEoln();
  inf.readInts(n, -1000, 1000, "A");
  inf.readEoln();
  inf.readEof();
}
