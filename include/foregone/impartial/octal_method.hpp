// Grundy values of games that split heaps in two.
#pragma once

#include <foregone/impartial/octal_table.hpp>

namespace foregone::detail {

template <class Void = void>
class octal_method {
 public:
  explicit octal_method(const move_code& code) { table_.code = code; }
  [[nodiscard]] const value_history<Void>& values() const { return table_.values; }
  [[nodiscard]] bool reserve(heap count) { return table_.values.reserve(count); }
  [[nodiscard]] std::optional<failure> advance(heap count) {
    while (table_.values.size() < count) {
      if (auto cause = table_.step()) return cause;
    }
    return std::nullopt;
  }

 private:
  octal_table<Void> table_;
};

}  // namespace foregone::detail
