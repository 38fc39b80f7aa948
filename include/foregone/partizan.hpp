// Games in which Left and Right have different moves, and their values in Conway's sense.
#pragma once

// GCC compares a template's parameters with the globals that follow it, such as a user's `rules`.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

// Errors are reported inside these. They come first so that the compiler's trail of includes is
// short.
#include <foregone/core/detail/constants/verdict.hpp>
#include <foregone/core/error.hpp>
#include <foregone/core/expected.hpp>
#include <foregone/partizan/detail/not_partizan.hpp>

#include <foregone/partizan/atomic_weight.hpp>
#include <foregone/partizan/canonical_form.hpp>
#include <foregone/partizan/check_rules.hpp>
#include <foregone/partizan/cooling.hpp>
#include <foregone/partizan/thermograph.hpp>
#include <foregone/partizan/valued.hpp>

#include <foregone/games/alternating.hpp>
#include <foregone/games/clobber.hpp>
#include <foregone/games/domineering.hpp>
#include <foregone/games/sized.hpp>
#include <foregone/games/toads_and_frogs.hpp>

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif
