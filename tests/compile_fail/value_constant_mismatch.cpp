// expect: outcome::loss|outcome\)-1|aka -1
#include <foregone/hana.hpp>

using win = decltype(foregone::outcome_c<foregone::outcome::win>);
constexpr win proof = foregone::value_c<foregone::take_away{3}, 8>;
