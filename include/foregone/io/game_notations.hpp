// The notation of every game that the library ships.
#pragma once

#include <foregone/io/board_notations.hpp>
#include <foregone/io/grid_notations.hpp>
#include <foregone/io/heap_notations.hpp>
#include <foregone/io/notation.hpp>
