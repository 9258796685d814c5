#include "testlib.h"

int main(int argc, char *argv[]) {
  registerGen(argc, argv, 1);
  std::vector<int> values(rnd.next(1, 12));
  for (int &value : values) value = rnd.next(-50, 50);
  println(values.size());
  println(values);
}
