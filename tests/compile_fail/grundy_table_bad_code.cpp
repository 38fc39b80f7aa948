// expect: a_code_has_a_digit_that_is_not_in_its_base
#include <foregone/foregone.hpp>

constexpr foregone::octal mistyped{"0.7x"};
