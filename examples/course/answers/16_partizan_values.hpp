// The answers to chapter 16: Partizan values.
#pragma once

#include <foregone/foregone.hpp>
#include <foregone/partizan.hpp>

namespace chapter_16 {

namespace fg = foregone;

constexpr fg::short_game quarter("{0 | {0 | 1}}");

static_assert(quarter + quarter + quarter + quarter == 1);

}  // namespace chapter_16
