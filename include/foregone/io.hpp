// Text and files: reading what people type, and drawing boards.
#pragma once

// GCC compares a template's parameters with the globals that follow it, such as a user's `rules`.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

#include <foregone/io/bake.hpp>
#include <foregone/io/book_file.hpp>
#include <foregone/io/checkpoint.hpp>
#include <foregone/io/game_notations.hpp>
#include <foregone/io/graphviz.hpp>
#include <foregone/io/heap_rules_text.hpp>
#include <foregone/io/replace_file.hpp>
#include <foregone/io/size_text.hpp>
#include <foregone/io/table_file.hpp>

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif
