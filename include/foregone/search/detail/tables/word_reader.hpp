// Making a position again from its word, for the samples that a baked header holds.
#pragma once

#include <foregone/search/detail/tables/spelling.hpp>

#include <bit>
#include <concepts>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace foregone::detail {

/// Undoes what `speller` does. Its letters are written from 'a' to 'p', and a zero ends them.
struct word_reader {
  const char* letters;
  bool failed = false;      ///< The letters ran out, or a part cannot be made from them.
  bool read_bytes = false;  ///< It has met a part that is known only by its bytes.

  constexpr std::uint64_t number() {
    std::uint64_t bits = 0;
    for (unsigned shift = 0; *letters != 0 && shift < 64; shift += 3) {
      const auto letter = static_cast<unsigned>(*letters - 'a');
      letters += 1;
      bits |= std::uint64_t{letter % 8} << shift;
      if (letter < 8) return bits;
    }
    failed = true;
    return 0;
  }

  template <class T>
  constexpr void read(T& value) {
    if constexpr (word_key<T>) {
      using plain = decltype(detail::portable_number(value));
      if constexpr (std::is_signed_v<plain> || loose_enum<T>) {
        value = static_cast<T>(detail::unfolded(number()));
      } else {
        value = static_cast<T>(number());
      }
    } else if constexpr (type_shape<T> == shape::members || type_shape<T> == shape::array) {
      read_parts(value);
    } else if constexpr (type_shape<T> == shape::optional && requires { value.emplace(); }) {
      value.reset();
      if (number() != 0) read(value.emplace());
    } else if constexpr (type_shape<T> == shape::list) {
      read_items(value);
    } else if constexpr (has_plain_bytes<T> && std::is_copy_assignable_v<T>) {
      raw_bytes<sizeof(T)> bytes{};
      read_bytes = true;
      number();
      read(bytes.at);
      value = std::bit_cast<T>(bytes);
    } else {
      failed = true;
    }
  }

 private:
  template <class T>
  constexpr void read_parts(T& value) {
    if constexpr (type_shape<T> == shape::array) {
      for (auto& item : value) read(item);
    } else {
      detail::for_each_part(value, [&]<class Part>(Part& part) {
        // For a bit-field the walk gives a copy. Baking finds that out, so no header tries it.
        if (std::is_constant_evaluated() || lies_in(value, part)) {
          this->read(const_cast<std::remove_const_t<Part>&>(part));
        } else {
          failed = true;
        }
      });
    }
  }

  template <class T>
  constexpr void read_items(T& items) {
    using item = item_of<T>;
    if constexpr (!std::is_copy_assignable_v<item> || !std::default_initializable<item>) {
      failed = true;
    } else if constexpr (requires(item each) {
                           items.clear();
                           items.push_back(each);
                         }) {
      items.clear();
      for (std::uint64_t left = number(); left > 0 && !failed; --left) {
        item each{};
        read(each);
        items.push_back(each);
      }
    } else {
      std::vector<item> all;
      read_items(all);
      if constexpr (requires { items = T(all.begin(), all.end()); }) {
        items = T(all.begin(), all.end());
      } else if constexpr (requires { items = T(all); }) {
        items = T(all);
      } else {
        failed = true;
      }
    }
  }

  static bool lies_in(const auto& whole, const auto& part) {
    return reinterpret_cast<std::uintptr_t>(&part) - reinterpret_cast<std::uintptr_t>(&whole) <
           sizeof whole;
  }
};

}  // namespace foregone::detail
