// A round-robin over servers that keeps its turn while they join and leave.
#include <iostream>
#include <rankring/ring.hpp>
#include <string>

int main() {
  rankring::keyed_ring<std::string> servers{"a", "b", "c"};
  const auto dispatch = [&](int requests) {
    while (requests-- > 0) std::cout << servers.next() << (requests > 0 ? ' ' : '\n');
  };

  dispatch(4);
  // A joiner goes last in this lap. With insert_after, steady joining would starve the others.
  servers.insert_before("d");
  dispatch(4);
  servers.erase("b");  // whose turn it was; the turn passes to c
  dispatch(4);
}
