// expect: a period can be proved only for rules that have a finite code
#include <foregone/foregone.hpp>

int main() { foregone::find_period(foregone::nim{}, 100); }
