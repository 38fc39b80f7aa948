// One more heap for either half of the type-level example. The script defines JOB.
#include "../../../examples/course/18_games_in_types.cpp"  // NOLINT(bugprone-suspicious-include)

template <int Zero>
constexpr bool nim_baseline = true;

template <int Zero>
constexpr bool nim_in_types = !decltype(wins_in_types(hana::int_c<48 + Zero>))::value;

template <int Zero>
constexpr bool nim_in_values = !decltype(wins_in_values(hana::int_c<48 + Zero>))::value;

template <int Zero>
constexpr bool nim_1000_in_types = !decltype(wins_in_types(hana::int_c<1000 + Zero>))::value;

template <int Zero>
constexpr bool nim_1000_in_values = !decltype(wins_in_values(hana::int_c<1000 + Zero>))::value;

#if defined(JOB)
static_assert(JOB<0>);
#endif
