// expect: foregone_the_rules_have_changed_so_bake_again
#define STORED_MOST 4
#include "data/pile_1.hpp"
