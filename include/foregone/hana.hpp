// The Boost.Hana layer.
#pragma once

// GCC compares a template's parameters with the globals that follow it, such as a user's `rules`.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

#include <foregone/hana/catalogue.hpp>
#include <foregone/hana/constants.hpp>
#include <foregone/hana/hana_struct.hpp>
#include <foregone/hana/sum.hpp>

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif
