// Codes with all of CGSuite's marks, for games in which a move leaves at most four heaps.
#pragma once

#include <foregone/games/detail/code_reader.hpp>

#include <string_view>

namespace foregone {

/// A code in which a digit may be a list of how many heaps a move leaves, and a mark says that they
/// all differ (`!`), are not all equal (`?`) or are all equal (`=`): `general_code{"8?.0"}`,
/// `{"0.{1,2=,4}[3]"}`. The data are public so that it can be a template argument.
struct general_code : detail::marked_code {
  // These are templates only so that including this file compiles no parser.

  /// Reads `code` as the constructor does, but returns its error as a value.
  template <class Self = general_code>
  [[nodiscard]] static constexpr expected<Self> try_parse(std::string_view code) {
    return detail::code_reader<Self>(code).read();
  }

  constexpr general_code() = default;

  /// The rules of `code`.
  /// Errors: `bad_input` for a text that is no such code, or one whose moves leave over four heaps.
  template <class Self = general_code>
  constexpr explicit general_code(std::string_view code)
      : general_code(try_parse<Self>(code).value()) {}
};

}  // namespace foregone
