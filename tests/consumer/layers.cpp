// A program that needs what foregone::hana and foregone::threads bring.
#include <foregone/hana.hpp>
#include <foregone/threads.hpp>

#include <boost/hana/tuple.hpp>
#include <thread>

int main() {
  unsigned long long value = 0;
  std::thread([&value] {
    const auto game = foregone::sum(foregone::take_away{3}, foregone::take_away{4});
    value = foregone::grundy(game, boost::hana::make_tuple(5, 7));
  }).join();
  return value == ((5 % 4) ^ (7 % 5)) ? 0 : 1;
}
