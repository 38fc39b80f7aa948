// expect: foregone: the rules have changed since pile_2 was baked
#define STORED_MOST 4
#include "data/pile_2.hpp"
