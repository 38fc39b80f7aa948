// Written by foregone::bake: 13 positions in 25 bytes.
#pragma once

#include <foregone/foregone.hpp>

#include "support/stored_rules.hpp"

// clang-format off
// NOLINTBEGIN
inline constexpr const char* run_time_pile_2_foregone_pages[] = {
"\1\4\5\11\15\141\102\63\10\14\101\62\200\3\342\2\344\2\346\2\350\1\112\114\136"};

struct run_time_pile_2_foregone_record {
  static constexpr const char* foregone_name = "run_time_pile_2";
  static constexpr auto foregone_rules() {
    return (stored::run_time_pile{}
    );
  }
  static constexpr auto foregone_start =
      []([[maybe_unused]] const auto& foregone_game, [[maybe_unused]] auto& foregone_first) {
    
    ;
  };
  static constexpr auto foregone_form = 2092789425003139053U;
  static constexpr auto foregone_members = 0U;
  static constexpr auto foregone_sample_count = 1U;
  static constexpr ::foregone::detail::baked_sample foregone_samples[] = {
    {"bacbccbecbidcbkcdbmceboccbkbdbibebobcbgdbmbebiccbedbiddbkcebmccbocdbkbebibcbobdbgebmbcbicdbi"
     "debkccbmcdbocebkbcbibdbobebgcbmbdbice", 16267812409624786253U},
  };
};

static_assert(::foregone::detail::may_be_unchanged<run_time_pile_2_foregone_record>,
              "foregone: the rules have changed since run_time_pile_2 was baked: bake it again");

inline constexpr ::foregone::baked_table run_time_pile_2(
    run_time_pile_2_foregone_record::foregone_rules(),
    {run_time_pile_2_foregone_pages, 12, 13},
    ::foregone::detail::late_check<run_time_pile_2_foregone_record>());
// NOLINTEND
