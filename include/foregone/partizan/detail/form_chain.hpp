// A search for a canonical form, as a chain of constants.
//
// A link holds only the forms and the values of parts that it found. The next link reads those of
// all the links into a fresh search, which then finds its way down from the root again.
#pragma once

#include <foregone/core/detail/chain.hpp>
#include <foregone/partizan/detail/form_code.hpp>
#include <foregone/partizan/detail/partizan_audit.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

enum class forming_status : unsigned char {
  open,
  done,
  cycle,
  broken_rules,
  too_large,
  stuck,
  no_position,
  owns_memory
};

/// Elements past the last one written cost a compiler nothing.
template <class Key>
struct form_link {
  static constexpr std::size_t most_parts = 1024;
  static constexpr std::size_t most_words = 32'768;

  const form_link* before = nullptr;
  forming_status status = forming_status::open;
  std::size_t all_parts = 0;  ///< In this link and those before.
  std::size_t parts = 0;
  std::size_t size = 0;
  Key keys[most_parts]{};
  form_id values[most_parts]{};
  std::int64_t words[most_words]{};  ///< The new forms. In the last link, the code of the answer.
};

template <auto Rules, auto... Position>
struct forming_job {
  using search_type = form_search<std::remove_cv_t<decltype(Rules)>>;
  using state = form_link<typename search_type::key>;
  static constexpr std::uint64_t first_fuel = 32;
  static constexpr int links_per_fuel = 3;
  static constexpr std::uint64_t most_fuel = state::most_parts;
#if defined(__clang__)
  static constexpr int most_links = 200;
#else
  static constexpr int most_links = 40;  // Each is many times as long, and its memory stays in use.
#endif

  static constexpr state first() { return {}; }
  static constexpr bool done(const state& now) { return now.status != forming_status::open; }

  static constexpr state next(const state& before, std::uint64_t fuel) {
    search_type search({});
    form_algebra& table = search.table;
    table.ok = search.known.reserve(before.all_parts + fuel, table.limits);
    buffer<form_id> listed;
    listed.push_back(form_table::zero);
    listed.push_back(form_table::candidate);
    restore(before, search, listed);

    const auto start = opening();
    if (before.before == nullptr) {
      partizan_audit<std::remove_cv_t<decltype(Rules)>>().begin_call(Rules, &start, 1, table);
    }
    const form_id g = search.value(Rules, start, fuel);
    state after{.before = &before};
    if (!table.ok) {
      after.status = status_for(table.cause().kind());
    } else if (g != search_type::abandoned) {
      const form_code code = detail::encode(table, g);
      after.status = forming_status::done;
      keep_words(after, code.data(), code.size);
    } else {
      for (std::size_t i = before.all_parts; i < search.known.size(); ++i) {
        if (search.known[i] == search_type::abandoned) continue;
        after.keys[after.parts] = search.known.key(i);
        after.values[after.parts] = search.known[i];
        after.parts += 1;
      }
      after.all_parts = before.all_parts + after.parts;
      buffer<std::int64_t> words;
      for (auto h = static_cast<form_id>(listed.size()); h < table.forms.size(); ++h) {
        detail::write_form(table, h, words, [](form_id option) { return option; });
      }
      keep_words(after, words.data(), words.size());
    }
    return after;
  }

 private:
  static constexpr typename search_type::position opening() {
    if constexpr (sizeof...(Position) == 0) {
      return Rules.start();
    } else {
      return (Position, ...);
    }
  }

  static constexpr forming_status status_for(error_kind kind) {
    if (kind == error_kind::broken_rules) return forming_status::broken_rules;
    return kind == error_kind::cycle ? forming_status::cycle : forming_status::too_large;
  }

  /// Forms are read in the order in which they were made, so each has its old number.
  static constexpr void restore(const state& link, search_type& search, buffer<form_id>& listed) {
    if (link.before == nullptr) return;
    restore(*link.before, search, listed);
    detail::read_forms(search.table, link.words, link.size, listed);
    for (std::size_t i = 0; i < link.parts; ++i) search.known.insert(link.keys[i], link.values[i]);
  }

  static constexpr void keep_words(state& link, const std::int64_t* words, std::size_t size) {
    if (size > state::most_words) {
      link.status = forming_status::too_large;
      return;
    }
    for (std::size_t i = 0; i < size; ++i) link.words[i] = words[i];
    link.size = size;
  }
};

}  // namespace foregone::detail
