// Tables that are shared among the ranks of an MPI program. No other header leads to <mpi.h>.
#pragma once

// GCC compares a template's parameters with the globals that follow it, such as a user's `rules`.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

#include <foregone/mpi/retrograde.hpp>
#include <foregone/mpi/table_file.hpp>

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif
